"""The page's logic, in plain Python. Only `ui.browser` touches the browser."""

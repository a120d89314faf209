"""The browser's Back and Forward."""

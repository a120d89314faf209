"""The command line and its tools. Host only: none of this goes to the browser."""

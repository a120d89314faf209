"""Searches run in a worker, so that the board never waits for one."""

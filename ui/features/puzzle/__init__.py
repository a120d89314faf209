"""The daily puzzle: its table, its result and its calendar."""

"""The Hint button."""

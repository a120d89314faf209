"""The coach on the page: its answers during a game, the review, and the player for lines."""

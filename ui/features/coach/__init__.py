"""The coach: its answers during a game, the review, and the player for lines."""

"""The review of a game's decisions, trying one again, and meeting it later as an exercise."""

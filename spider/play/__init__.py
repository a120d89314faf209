"""A player's games, records and settings, and how they are stored."""

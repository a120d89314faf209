"""Offers a new version of the game."""

"""Stops the clock and hides the cards."""

"""Searches that see every card."""

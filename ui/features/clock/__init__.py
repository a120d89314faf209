"""Keeps the clock's figure and the date current."""

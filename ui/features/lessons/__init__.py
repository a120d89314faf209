"""Lessons: small tables that are played, not read."""

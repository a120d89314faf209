"""Bring your own deal."""

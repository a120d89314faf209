"""Undoing as far as the last card turned over, deal or empty column filled."""

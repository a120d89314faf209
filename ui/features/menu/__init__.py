"""The More menu."""

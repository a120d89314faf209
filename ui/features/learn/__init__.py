"""A newcomer's welcome, and How to play."""

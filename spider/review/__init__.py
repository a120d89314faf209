"""The review of a game's decisions. It is given tables alone, so it cannot see a hidden card."""

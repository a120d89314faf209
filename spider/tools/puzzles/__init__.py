"""Mining the daily puzzles from played games, and proving their par."""

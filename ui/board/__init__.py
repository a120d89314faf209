"""The board: where cards lie, how they move, and how that is put in words."""

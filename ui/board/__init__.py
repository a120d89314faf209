"""The board: where cards lie, how they move, and what pointers and keys do to them."""

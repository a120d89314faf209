"""What pointers and keys do to the cards."""

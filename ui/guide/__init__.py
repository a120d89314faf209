"""How to play. Imported only when it is opened."""

"""History: the finished games, each to be replayed, reviewed, shared or played again."""

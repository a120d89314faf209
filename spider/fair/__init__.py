"""Help that sees only what the player sees: it takes a `Table`, never a `Position`."""

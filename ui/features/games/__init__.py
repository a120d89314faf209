"""Going from one game to another: New game, Your games, links, and proving deals."""

"""Going from one game to another: new games, links, and proving deals."""

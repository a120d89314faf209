"""How a game ends: No way forward, Finish, the celebration and the result."""

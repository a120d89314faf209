"""What the features share: the game in play, its events, the intents, and what is on show."""

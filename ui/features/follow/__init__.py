"""A game in another app: entering its table, and following along."""

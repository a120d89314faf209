"""A folder for each thing that a player would name. `feature.py` is its way in."""

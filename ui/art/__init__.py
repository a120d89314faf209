"""The cards and icons.

`cards` runs in the browser and only points into the sprite. The other modules draw that sprite,
once, when the site is built.
"""

"""The cards and icons.

`cards` and `icons` run in the browser and only point into the sprite. The other modules draw
that sprite, once, when the site is built.
"""

"""The cards, icons and sounds.

`cards` and `tones` run in the browser, and `cards` only points into the sprite. The other modules
draw that sprite, once, when the site is built.
"""

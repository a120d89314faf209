"""The cards, icons and sounds.

`cards`, `felt` and `tones` run in the browser, and the first two only point into the sprite. The
other modules draw that sprite, once, when the site is built.
"""

"""What every part of the page is made of: markup, widgets, and what it may ask of a browser."""

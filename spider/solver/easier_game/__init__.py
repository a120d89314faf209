"""An easier game than Spider, with far fewer positions. What is lost in it is lost in Spider.

Most of Spider's positions differ only in which seven lies on which eight. The easier game does
not decide that: it keeps groups of parents and children, and lets any child lie on any parent of
its group, whichever suits it at each moment. docs/coach.md has the argument.
"""

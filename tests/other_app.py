"""The app that a followed game is really played in. It alone has the hidden cards."""

import re

from spider.partial import as_seen
from spider.play.links import make_fragment
from spider.position import play


class OtherApp:
    def __init__(self, position):
        self.position, self._before = position, []

    @property
    def link(self):
        return make_fragment(as_seen(self.position.table))

    def play(self, move):
        self._before.append(self.position)
        self.position = play(self.position, move).position

    def undo(self):
        self.position = self._before.pop()

    def shows(self, question):
        """The card that answers a question about the last move."""
        column = int(re.search(r"column (\d+)", question)[1]) - 1
        if "dealt" in question:
            return self._before[-1].stock[0][column]
        return self.position.table.columns[column].up[0]

"""What the puzzle's table and screens are given."""

from typing import NamedTuple

from spider.play.puzzle_diary import PuzzleDiary
from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.intents import Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


class PuzzleNeeds(NamedTuple):
    play: Play
    status: Status
    cover: Cover
    suggestion: Suggestion
    intents: Intents
    searches: Searches
    host: Host
    diary: PuzzleDiary

"""What every part of the coach is handed."""

from typing import NamedTuple

from ui.features.coach.way_back import WayBack
from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.intents import (
    Intents,
)
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


class Needs(NamedTuple):
    play: Play
    status: Status
    cover: Cover
    suggestion: Suggestion
    intents: Intents
    searches: Searches
    host: Host
    way_back: WayBack

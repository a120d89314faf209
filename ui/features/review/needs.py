"""What every part of the review is handed."""

from typing import NamedTuple

from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.intents import Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.worker.client import Searches


class ReviewNeeds(NamedTuple):
    play: Play
    status: Status
    cover: Cover
    intents: Intents
    searches: Searches
    host: Host

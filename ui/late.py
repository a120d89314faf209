"""The wiring of every feature that the board can start without, which come once it is live."""

from ui.features.coach.feature import CoachFeature
from ui.features.endgame.feature import Endgame
from ui.features.follow.feature import Follow
from ui.features.hints.feature import Hints
from ui.features.history.feature import HistoryFeature
from ui.features.learn.feature import Learn
from ui.features.lessons.feature import Lessons
from ui.features.longer_undo.feature import LongerUndo
from ui.features.menu.feature import Menu
from ui.features.own_deal.feature import OwnDeal
from ui.features.proving.feature import Proving
from ui.features.puzzle.feature import DailyPuzzle
from ui.features.records.feature import RecordsFeature
from ui.features.review.feature import ReviewFeature
from ui.features.settings.feature import SettingsFeature
from ui.features.sound.feature import SoundEffects
from ui.features.updates.feature import Updates
from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.intents import Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


def wire(
    play: Play,
    status: Status,
    cover: Cover,
    suggestion: Suggestion,
    display: Display,
    intents: Intents,
    host: Host,
) -> None:
    searches = Searches(host)
    # Features hear of an event, and fill the display, in this order, after those of ui/app.py.
    Proving(play, status, intents, searches, host)
    SoundEffects(play, status, intents, host)
    Hints(play, status, cover, suggestion, display, intents, searches)
    Menu(cover, display, intents)
    LongerUndo(play, cover, display, intents, host)
    Follow(play, status, cover, display, intents, host)
    OwnDeal(play, cover, display, intents, host)
    ReviewFeature(play, status, cover, display, intents, searches, host)
    CoachFeature(play, status, cover, suggestion, display, intents, searches, host)
    Endgame(play, status, cover, display, intents, searches, host)
    RecordsFeature(play, cover, display, intents, host)
    HistoryFeature(play, cover, display, intents, host)
    SettingsFeature(play, status, cover, display, intents, host)
    Lessons(play, status, cover, suggestion, display, intents)
    Learn(cover, display, intents)
    Updates(play, display, intents, host)
    DailyPuzzle(play, status, cover, suggestion, display, intents, searches, host)

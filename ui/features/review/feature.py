"""The ways to the review and to Your mistakes, which are loaded when they are first wanted."""

from typing import TYPE_CHECKING

from spider.partial import PartialPosition
from spider.play.game import Outcome
from spider.play.past_games import identity_of, line_to_keep
from spider.text import _, ngettext
from ui.features.review.needs import ReviewNeeds
from ui.kit.host import Host
from ui.kit.markup import Child
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.events import Ended, Event, brings_another_game
from ui.state.intents import Do, Intents, ShowReview
from ui.state.play import Play
from ui.state.status import Status
from ui.state.wording import cards_lacking
from ui.worker.client import Searches

if TYPE_CHECKING:
    from ui.features.review.study import Study


class ReviewFeature:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._needs = ReviewNeeds(play, status, cover, intents, searches, host)
        self._play = play
        self._of_this_game: Study | None = None
        intents.handle(Do.SHOW_REVIEW, self._review_this_game)
        intents.handle(ShowReview, self._review)
        display.menu[MenuGroup.THIS_GAME].add(self._review_item)
        display.menu[MenuGroup.GENERAL].add(self._mistakes_item)
        display.costliest_decision.add(self._costliest_decision)
        play.listen(self._follow)

    def _follow(self, event: Event) -> None:
        if self._of_this_game and brings_another_game(event, self._play.game):
            self._of_this_game.stop_unless_watched()
            self._of_this_game = None
        # While the result of a loss is read, so that it can lead with what the review finds.
        lost = isinstance(event, Ended) and event.outcome is Outcome.LOST
        if lost and self._reviewable and not self._play.session.is_in_play(self._play.game.opening):
            self._this_game().start()

    @property
    def _reviewable(self) -> bool:
        return bool(self._play.game.outcome) and not self._play.game.unknown

    def _this_game(self) -> "Study":
        from ui.features.review.study import Study

        if self._of_this_game is None:
            game = self._play.game
            assert not isinstance(game.deal, PartialPosition)
            subject = ShowReview(
                game.deal, line_to_keep(game), game.deal_on_empty, identity_of(game)
            )
            self._of_this_game = Study(self._needs, subject)
        return self._of_this_game

    def _review_this_game(self) -> None:
        if self._reviewable:
            self._open(self._this_game())
        elif self._play.game.outcome:
            self._needs.status.say(cards_lacking(self._play.game))

    def _review(self, subject: ShowReview) -> None:
        from ui.features.review.study import Study

        begun = self._of_this_game
        self._open(begun if begun and begun.subject == subject else Study(self._needs, subject))

    def _open(self, study: "Study") -> None:
        from ui.features.review.panel import ReviewPanel

        ReviewPanel(self._needs, study).open()

    def _costliest_decision(self) -> str | None:
        if self._play.game.outcome is not Outcome.LOST or not self._reviewable:
            return None
        forks = self._this_game().forks
        return forks[0].damage if forks else None

    def _review_item(self) -> Child:
        review = self._review_this_game if self._reviewable else None
        return menu_item("review", _("Review"), review)

    def _mistakes_item(self) -> Child:
        from spider.play.exercises import read_workbook

        session = self._play.session
        due = len(read_workbook(session.vault).due(session.today))
        # Translators: a number of decisions.
        note = ngettext("{n} to try again today", "{n} to try again today", due) if due else ""
        return menu_item("target", _("Your mistakes"), self._show_mistakes, note)

    def _show_mistakes(self) -> None:
        from ui.features.review.mistakes import YourMistakes

        self._needs.cover.go_on_to(YourMistakes(self._needs))

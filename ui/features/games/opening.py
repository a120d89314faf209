"""Puts a game on the table, after asking about whichever game that would cost."""

from collections.abc import Callable
from functools import partial

from spider.difficulty import Difficulty
from spider.errors import BadInput
from spider.play.game import Game, Mode
from spider.play.session import TAKE_BACK_SECONDS, Opened
from spider.text import _
from ui.board.speech import describe_tops
from ui.kit.host import Cancel, Host
from ui.kit.sounds import Sound
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.intents import Do, FindFreshDeal, Intents, PlaySound
from ui.state.play import Play
from ui.state.status import Status


class Opener:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        intents: Intents,
        host: Host,
    ) -> None:
        self._play, self._session, self._status, self._cover = play, play.session, status, cover
        self._intents, self._host = intents, host
        self.offers_take_back = False
        self._stop_offer_timer: Cancel = lambda: None

    def open(self, opener: Callable[[], Opened]) -> Opened | None:
        """Clear the way to the board, run one of the session's openers and say what happened."""
        before = self._play.game
        self._cover.clear()
        try:
            opened = self._play.open(opener)
        except BadInput as problem:
            self._status.refuse(str(problem))
            return None
        if opened is Opened.NO_ROOM:
            self._ask_for_room(then=partial(self.open, opener))
        elif opened in (Opened.NEW, Opened.RESUMED, Opened.FORFEITED):
            self._announce(opened, before)
        return opened

    def resume(self, game: Game) -> None:
        self.open(partial(self._session.resume, game))

    def new_game(
        self,
        suits: int | None,
        deal_on_empty: bool | None,
        difficulty: Difficulty | None,
        giving_up: Game | None = None,
    ) -> None:
        suits = suits or self._play.settings.suits
        difficulty = difficulty or self._play.settings.difficulty
        again = partial(self.new_game, suits, deal_on_empty, difficulty)
        begin = partial(self._session.new_game, suits, deal_on_empty, giving_up, difficulty)
        opened = self.open(begin)
        if opened is Opened.AT_STAKE:
            self._ask_to_give_up(suits, _("New game"), again)
        elif opened is Opened.NOT_READY:
            self._intents.send(FindFreshDeal(suits, difficulty, partial(again, giving_up)))

    def make_it_count(self, giving_up: Game | None = None) -> None:
        opened = self.open(partial(self._session.make_it_count, giving_up))
        if opened is Opened.AT_STAKE:
            self._ask_to_give_up(self._play.game.suits, _("Make it count"), self.make_it_count)
        elif opened is Opened.NEW:
            self._status.say(_("This game now counts."))

    def take_back(self) -> None:
        self._end_offer()
        self._cover.clear()
        taken_back = self._play.open(self._session.take_back)
        self._status.say(
            _("Your game is back.") if taken_back else _("It is too late to take that back.")
        )

    def show_your_games(self) -> None:
        from ui.features.games.your_games import YourGames

        self._cover.go_on_to(YourGames(self._play, self._cover, self.resume))

    def _ask_for_room(self, then: Callable[[], object]) -> None:
        from ui.features.games.your_games import MakeRoom

        self._cover.open(MakeRoom(self._play, self._cover, then))

    def _ask_to_give_up(self, suits: int, label: str, go_on: Callable[[Game], object]) -> None:
        from ui.features.games.your_games import forfeit_question

        game = self._session.free_game_under_way(suits)
        assert game is not None
        keep = _("Keep playing") if game.tag == self._play.game.tag else _("Resume it")
        agree, decline = Offer(label, partial(go_on, game)), Offer(keep, partial(self.resume, game))
        self._cover.open(forfeit_question(self._cover, game, agree, decline))

    def _announce(self, opened: Opened, before: Game) -> None:
        game, tops = self._play.game, describe_tops(self._play.table)
        if opened is Opened.FORFEITED:
            self._status.say(_("The last game counts as lost."), spoken=tops)
            self._stop_offer_timer()
            self.offers_take_back = True
            self._stop_offer_timer = self._host.later(TAKE_BACK_SECONDS, self._end_offer)
        elif game.outcome:
            self._intents.send(Do.SHOW_RESULT)
        elif game.tag != before.tag:
            spoken = " ".join((_("New game."), tops)) if opened is Opened.NEW else tops
            self._status.say(_greeting(game), spoken=spoken)
            self._intents.send(PlaySound(Sound.DEAL))

    def _end_offer(self) -> None:
        self.offers_take_back = False


def _greeting(game: Game) -> str:
    if game.told and not game.moves:
        return _("Make each move here and in the other app. Hint suggests one.")
    if game.under_way:
        return _("This game was waiting for you.")
    if game.catching_up:
        return _("Win this game to fill the day in.")
    if game.mode is Mode.PRACTICE:
        return _("Practice is not recorded.")
    if game.coached:
        return _("The coach has looked at this game, which counts as a hint.")
    return _("Earlier help or practice with this game counts as a hint.") if game.hints else ""

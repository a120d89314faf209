"""The ways to enter a table and to follow it, which are loaded when they are first wanted."""

from typing import TYPE_CHECKING

from spider.text import _
from ui.kit.host import Host
from ui.kit.markup import Child
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Prompt
from ui.state.events import Event
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.raw_input import Sweep
from ui.state.status import Status

if TYPE_CHECKING:
    from ui.features.follow.asking import Asking


class Follow:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        host: Host,
    ) -> None:
        self._play, self._status, self._cover = play, status, cover
        self._intents, self._host = intents, host
        self._asking: Asking | None = None
        play.listen(self._follow)
        intents.handle(Do.ENTER_TABLE, self._enter_table)
        intents.handle(Sweep, self._sweep)
        display.verdict.add(lambda: self._in_view.view() if self._in_view else None)
        display.played_out.add(lambda: self._asking.table if self._asking else None)
        display.marks.add(lambda: self._in_view.marks if self._in_view else None)
        display.typing.add(lambda: self._in_view.press if self._in_view else None)
        display.closed_by_escape.add(lambda: intents.action(Do.UNDO) if self._in_view else None)
        display.prompt.add(self._prompt)
        display.menu[MenuGroup.OTHER_GAMES].add(self._way_in)
        display.menu[MenuGroup.THIS_GAME].add(self._menu_items)

    @property
    def _in_view(self) -> "Asking | None":
        return self._asking if self._play.game_on_show else None

    @property
    def _following(self) -> bool:
        return self._play.game.told is not None and not self._play.game.outcome

    def _follow(self, event: Event) -> None:
        self._asking = None
        if self._play.game.told:
            from ui.features.follow.asking import carry_on

            self._asking = carry_on(self._play, self._status, event, self._correction())

    def _way_in(self) -> Child:
        note = _("Enter its table, and the solver helps")
        # Translators: a menu item. "Enter its table, and the solver helps" stands under it.
        return menu_item("another-app", _("Stuck in another app?"), self._enter_table, note)

    def _menu_items(self) -> Child:
        if not self._following:
            return None
        share = menu_item("share", _("Share this table"), self._share)
        return menu_item("pencil", *self._correction()), share

    def _prompt(self) -> Prompt | None:
        """It makes way for whatever is said, and is then still in the menu."""
        free = self._play.game_on_show and not self._status.message.text
        return Prompt((self._correction(),)) if self._following and free else None

    def _correction(self) -> Offer:
        return Offer(_("Correct a card"), self._correct)

    def _enter_table(self) -> None:
        from ui.features.follow.outline import enter_table

        enter_table(self._play, self._cover, self._intents)

    def _sweep(self, sweep: Sweep) -> None:
        from ui.features.follow.entering import EnterCards

        if isinstance(screen := self._cover.screen, EnterCards):
            screen.sweep(sweep)

    def _correct(self) -> None:
        from ui.features.follow.correcting import CorrectACard

        self._cover.go_on_to(CorrectACard(self._play, self._cover))

    def _share(self) -> None:
        from ui.features.follow.exporting import ShareTable

        self._cover.go_on_to(ShareTable(self._play.game, self._host))

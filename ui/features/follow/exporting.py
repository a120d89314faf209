"""Taking a followed game elsewhere: as a link with its moves, or as a file of the present table."""

from spider.formats import to_deal_text
from spider.play.game import Game
from spider.play.links import make_fragment
from spider.text import _
from ui.kit.host import Host
from ui.kit.markup import Child, el
from ui.kit.widgets import menu_item
from ui.state.cover import Screen
from ui.state.sharing import Sharing


class ShareTable(Screen):
    def __init__(self, game: Game, host: Host) -> None:
        self._game, self._host, self._sharing = game, host, Sharing(host)

    def title(self) -> str:
        return _("Share this table")

    def view(self) -> Child:
        items = (
            menu_item("link", _("Share a link"), self._link, _("It carries on from this move")),
            # Translators: the file has two question marks for each unknown card.
            menu_item("download", _("Save as a file"), self._save, _("Unknown cards are ??")),
        )
        return el("div", items, class_="menu-list"), self._sharing.view()

    def _link(self) -> None:
        game = self._game
        # With every card known, a link that had the moves would open as a replay.
        start, line = (game.opening, game.line) if game.unknown else (game.position, ())
        self._sharing.share(self._host.address + make_fragment(start, line or None))

    def _save(self) -> None:
        self._host.download("spider-table.txt", to_deal_text(self._game.position))

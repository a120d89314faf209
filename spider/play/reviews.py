"""Reviews as far as they have got, so that none is worked out twice. They are safe to lose."""

from binascii import crc32

from spider.moves import Line
from spider.play.archive import MOST_GAMES, REVIEWS_PREFIX
from spider.play.documents import Format, field
from spider.play.past_games import pack_line, table_text
from spider.play.storage import Vault
from spider.position import Position

_REVIEW: Format[str] = Format(
    "review", lambda text: {"found": text}, lambda fields: field(fields, "found", str)
)


class ReviewShelf:
    """The place of one line's review. Its key is a serial number and the line's fingerprint."""

    def __init__(self, vault: Vault, opening: Position, line: Line) -> None:
        self._vault = vault
        self._fingerprint = f"{crc32(f'{table_text(opening)} {pack_line(line)}'.encode()):08x}"

    def read(self) -> str:
        name = self._name_among(self._vault.names(REVIEWS_PREFIX, present=True))
        return (name and self._vault.read(name, _REVIEW)) or ""

    def write(self, text: str) -> None:
        names = self._vault.names(REVIEWS_PREFIX, present=True)
        if not (name := self._name_among(names)):
            serials = (each.split(".")[1] for each in names)
            serial = max((int(each) for each in serials if each.isdecimal()), default=0) + 1
            name = f"{REVIEWS_PREFIX}{serial:07}.{self._fingerprint}"
            for old in [*names, name][:-MOST_GAMES]:
                self._vault.write(old, _REVIEW, None)
        self._vault.write(name, _REVIEW, text)
        self._vault.flush()

    def _name_among(self, names: list[str]) -> str:
        return next((name for name in names if name.endswith(self._fingerprint)), "")

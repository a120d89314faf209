"""What the player has chosen."""

import re
from dataclasses import dataclass, fields
from enum import StrEnum

from spider.cards import PACKS
from spider.difficulty import Difficulty
from spider.play.documents import Fields, Format, bad_field, field, one_of


class TapMode(StrEnum):
    ONE_TAP = "one-tap"
    SELECT = "select"


class HintStyle(StrEnum):
    HINT = "hint"
    PLAN = "plan"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class CardBack(StrEnum):
    WEB = "web"
    TRELLIS = "trellis"
    WAVES = "waves"
    SUNBURST = "sunburst"


class Felt(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    SLATE = "slate"


@dataclass(frozen=True, slots=True)
class Settings:
    suits: int = 1
    deal_on_empty: bool = False  # the house rule, as last chosen for a new game
    tap_mode: TapMode = TapMode.ONE_TAP
    move_in_steps: bool = False
    hint_style: HintStyle = HintStyle.HINT
    card_counter: bool = False
    dim_unmovable: bool = False
    live_coach: bool = False
    large_print: bool = False
    card_back: CardBack = CardBack.WEB
    felt: Felt = Felt.GREEN
    four_colour: bool = False
    theme: Theme = Theme.SYSTEM
    left_handed: bool = False
    hide_clock_and_score: bool = False
    classic_score: bool = False
    sound: bool = False
    vibration: bool = False
    difficulty: Difficulty = Difficulty.ANY  # as last chosen for a new game
    language: str = ""  # a tag such as "pt-BR", in place of the browser's preference


def _encode(settings: Settings) -> Fields:
    return {each.name: getattr(settings, each.name) for each in fields(settings)}


def _decode(document: Fields) -> Settings:
    """A setting that is absent takes its default, so adding one needs no new version."""
    chosen: Fields = {}
    for name, default in _encode(Settings()).items():
        if name in document:
            chosen[name] = (
                _language(document)
                if name == "language"
                else one_of(document, name, _choices(default))
            )
    return Settings(**chosen)


def _language(document: Fields) -> str:
    """Any tag is sound, since another site may have more languages."""
    tag = field(document, "language", str)
    if not re.fullmatch(r"([a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2})?", tag):
        raise bad_field("language")
    return tag


def _choices(default: object) -> tuple[object, ...]:
    if isinstance(default, StrEnum):
        return tuple(type(default))
    return (False, True) if isinstance(default, bool) else tuple(PACKS)


SETTINGS = Format("settings", _encode, _decode)

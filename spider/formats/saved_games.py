"""Files that a program wrote for itself, and nobody would edit: which it is, and what is in it."""

import re
from collections.abc import Callable

from spider.errors import BadInput
from spider.formats import other_games, windows
from spider.formats.decoding import check_size, tidy, to_text
from spider.formats.kpat import from_kpat
from spider.formats.places import BadDeal
from spider.formats.xml_tree import BrokenXml, Element, parse_xml
from spider.partial import AnyPosition
from spider.text import _

# Any other markup is only the title of a deal text.
_XML = r"(?m)^[^\S\n]*+\ufeff?(<(?:\?xml|!DOCTYPE|kpat-game|dealer\s|Root>|svg\s[^<>]*xmlns))"


def read_saved_game(source: str | bytes) -> AnyPosition | None:
    """None if it may be a text or JSON."""
    if isinstance(source, bytes):
        other_games.check_kind_of_file(source)  # first, as a photograph is usually too big
    check_size(source)
    if isinstance(source, bytes) and source.startswith(windows.SIGNATURE):
        try:
            return _read("Windows", windows.from_windows, windows.xml_in(source))
        except BadInput:
            windows.check_game_name(source)
            raise
    text = source if isinstance(source, str) else to_text(source)
    opening = re.search(_XML, text)
    return _from_xml(tidy(text[opening.start(1) :])) if opening else None


def _from_xml(text: str) -> AnyPosition:
    """The root is looked for in the text, so that a file that will not parse has a name too."""
    root = re.search(r"<(?![?!])([\w-]*)", text)
    match root and root[1]:
        case "kpat-game":
            return _read("KPat", from_kpat, text)
        case "Root":
            return _read("Windows", windows.from_windows, text)
        case "dealer":
            raise BadInput(
                _("that is KPat’s older format, .kpatience: open it in KPat and save it as .kpat")
            )
        case "svg":
            raise other_games.picture()
        case "html":
            raise BadInput(_("that is a web page: save the deal as plain text or JSON"))
    raise BadInput(_("that is XML, but it is cut short or no saved game of Windows 7 or KPat"))


def _read(program: str, read: Callable[[Element], AnyPosition], xml: str) -> AnyPosition:
    try:
        return read(parse_xml(xml))
    except BrokenXml as broken:
        if broken.cut:
            # Translators: {program} is Windows or KPat, here and in the next messages.
            message = _(
                "that {program} saved game is cut short: its end is missing", program=program
            )
        else:
            message = _("that {program} saved game is damaged: its XML is broken", program=program)
    except BadDeal as problem:
        message = _(
            "that {program} saved game is damaged: {problem}", program=program, problem=problem
        )
    raise BadInput(message)

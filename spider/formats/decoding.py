"""From the bytes of any editor, and the characters of any keyboard, to plain text."""

import codecs
import json
import re
import unicodedata

from spider.errors import LARGEST_INPUT, BadInput
from spider.text import _

# Soft hyphen, zero-width and direction marks, emoji selectors, byte-order mark, DOS end of file.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"


def check_size(source: str | bytes) -> None:
    if len(source) > LARGEST_INPUT or (
        isinstance(source, str) and len(source.encode(errors="replace")) > LARGEST_INPUT
    ):
        raise BadInput(_("that is over 1 MB, far too big for a deal"))


def decode(source: str | bytes) -> str:
    check_size(source)
    text = source if isinstance(source, str) else to_text(source)
    if re.search("[\0-\x08]", text):
        raise BadInput(_("that is not a text file: save the deal as plain text or JSON"))
    return text


def tidy(text: str) -> str:
    """One kind of line end and of space, no full-width forms, and nothing invisible."""
    visible = re.sub(f"{_INVISIBLE}|{_TERMINAL_COLOUR}", "", text)
    # A character at a time: normalising a long string of accents takes quadratic time.
    plain = visible.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(visible)})
    return re.sub(r"[^\S\n]", " ", "\n".join(plain.replace("\r\r\n", "\n").splitlines()))


def to_text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="windows-code-page")


def _rest_as_code_page(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start :].decode("cp1252", "replace"), len(error.object)


# The Windows code pages agree on all that a deal needs: dashes, quotes and the no-break space.
codecs.register_error("windows-code-page", _rest_as_code_page)

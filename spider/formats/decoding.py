"""From the bytes of any editor, and the characters of any keyboard, to plain text."""

import re
import unicodedata

from spider.errors import BadInput
from spider.text import _

LARGEST_INPUT = 1_000_000  # bytes

_UTF16_LITTLE, _UTF16_BIG = b"\xff\xfe", b"\xfe\xff"
_UTF32_MARKS = (b"\xff\xfe\0\0", b"\0\0\xfe\xff")
# Soft hyphen, zero-width and direction marks, emoji selectors, byte-order mark, DOS end of file.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"


def decode(source: str | bytes) -> str:
    if len(source) > LARGEST_INPUT or (
        isinstance(source, str) and len(source.encode(errors="replace")) > LARGEST_INPUT
    ):
        raise BadInput(_("that is over 1 MB, far too big for a deal"))
    text = source if isinstance(source, str) else _guess_encoding(source)
    if re.search("[\0-\x08]", text):
        raise BadInput(_("that is not a text file: save the deal as plain text or JSON"))
    return text


def tidy(text: str) -> str:
    """One kind of line end and of space, no full-width forms, and nothing invisible."""
    visible = re.sub(f"{_INVISIBLE}|{_TERMINAL_COLOUR}", "", text)
    # A character at a time: normalising a long string of accents takes quadratic time.
    plain = visible.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(visible)})
    return re.sub(r"[^\S\n]", " ", "\n".join(plain.replace("\r\r\n", "\n").splitlines()))


def _guess_encoding(data: bytes) -> str:
    if data.startswith(_UTF32_MARKS):
        return data.decode("utf-32", "replace")
    if data.startswith((_UTF16_LITTLE, _UTF16_BIG)):
        return data.decode("utf-16", "replace")
    if b"\0" in data:
        # UTF-16 with no mark: the zeros are the high halves of ASCII characters.
        big = data[0::2].count(0) > data[1::2].count(0)
        if data.count(0) < len(data) // 8:
            raise BadInput(_("that is not a text file: save the deal as plain text or JSON"))
        return ((_UTF16_BIG if big else _UTF16_LITTLE) + data).decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # An older code page. Only a title, a comment or a no-break space can need it.
        return data.translate(bytes.maketrans(b"\x96\x97\x93\x94", b'--""')).decode("latin-1")

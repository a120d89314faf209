"""The errors whose message is written for the player."""

from spider.text import _

LARGEST_INPUT = 1_000_000  # bytes
_LONGEST_QUOTE = 40


class SpiderError(Exception):
    """Something that a person can put right. The message names the cause."""


class BadInput(SpiderError, ValueError):
    """Text or data that is not the card, move, deal or file that it should be."""


def quote(text: str) -> str:
    """Someone's input, cut short and made safe to print in a message."""
    shown = "".join(letter if letter.isprintable() else "�" for letter in text[:_LONGEST_QUOTE])
    return _("“{name}”", name=shown + "…" * (len(text) > _LONGEST_QUOTE))

"""The status line: the last thing said to the player."""

from collections.abc import Iterable
from typing import NamedTuple

from ui.board.stage import Look, Mark
from ui.kit.listeners import Listeners
from ui.kit.widgets import Offer


class Message(NamedTuple):
    number: int = 0  # counts up, so that the same words are announced again
    text: str = ""
    spoken: str = ""  # for screen readers alone
    offers: tuple[Offer, ...] = ()
    marks: tuple[Mark, ...] = ()
    notes: tuple[str, ...] = ()  # a few words each, in small print after the text
    refusal: bool = False
    stock_look: Look | None = None
    afterwords: int = 0  # counts what has been spoken since the text was shown


class Status:
    def __init__(self) -> None:
        self.message = Message()
        self.refusals: Listeners[[]] = Listeners()

    def say(
        self,
        text: str,
        *offers: Offer,
        spoken: str = "",
        marks: Iterable[Mark] = (),
        notes: Iterable[str] = (),
    ) -> int:
        """Gives the message's number, with which it can be withdrawn."""
        self.message = Message(
            self.message.number + 1, text, spoken, offers, tuple(marks), tuple(notes)
        )
        return self.message.number

    def clear(self) -> None:
        self.say("")

    def withdraw(self, number: int | None) -> None:
        """Clear that message, unless another has taken its place."""
        if number == self.message.number:
            self.clear()

    def announce(self, *sentences: str) -> None:
        """Speak to screen readers, and leave the line of text as it is."""
        spoken, afterwords = " ".join(filter(None, sentences)), self.message.afterwords + 1
        self.message = self.message._replace(spoken=spoken, afterwords=afterwords)

    def refuse(
        self, text: str, *offers: Offer, faults: Iterable[Mark] = (), stock: bool = False
    ) -> None:
        self.say(text, *offers, marks=faults)
        self.message = self.message._replace(refusal=True, stock_look="fault" if stock else None)
        self.refusals.tell()

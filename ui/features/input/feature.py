"""Connects pointers and keys to the hand that moves the cards."""

from ui.features.input.gestures import Gestures
from ui.features.input.hand import Hand
from ui.features.input.key_list import KeyList
from ui.features.input.keys import Keyboard
from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play
from ui.state.raw_input import (
    KeyPressed,
    PointerDown,
    PointerMove,
    PointerUp,
)
from ui.state.status import Status


class Input:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        host: Host,
    ) -> None:
        hand = Hand(play, status, cover, display, host.now)
        gestures = Gestures(hand, host.later)
        keyboard = Keyboard(hand, play, status, cover, display, intents)
        intents.handle(PointerDown, lambda press: gestures.down(*press))
        intents.handle(PointerMove, lambda move: gestures.move(*move))
        intents.handle(PointerUp, lambda release: gestures.up(*release))
        intents.handle(Do.CANCEL_POINTER, gestures.cancel)
        intents.handle(Do.LET_GO, hand.let_go)
        intents.handle(KeyPressed, keyboard.press)
        intents.handle(Do.SHOW_KEYS, lambda: cover.go_on_to(KeyList()))
        cover.screen_changes.listen(gestures.cancel)

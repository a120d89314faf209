"""Connects pointers and keys to the hand that moves the cards."""

from ui.features.input.gestures import Gestures
from ui.features.input.hand import Hand
from ui.features.input.keys import Keyboard
from ui.features.input.pointing import Pointing
from ui.features.input.sending import Sender
from ui.kit.host import Host
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.raw_input import BareClick, Hover, KeyPressed, PointerDown, PointerMove, PointerUp
from ui.state.status import Status
from ui.state.suggestion import Suggestion


class Input:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        display: Display,
        intents: Intents,
        host: Host,
    ) -> None:
        self._cover = cover
        self._sender = sender = Sender(play, status, suggestion, host.now)
        self._hand = hand = Hand(play, status, cover, display, sender)
        self._gestures = gestures = Gestures(hand, host.later)
        keyboard = Keyboard(hand, play, status, cover, display, intents, host.now)
        intents.handle(PointerDown, gestures.down)
        intents.handle(PointerMove, gestures.move)
        intents.handle(PointerUp, gestures.up)
        intents.handle(Hover, Pointing(hand, gestures, keyboard, display).hover)
        intents.handle(BareClick, hand.click)
        intents.handle(Do.CANCEL_POINTER, self._interrupt)
        intents.handle(Do.LET_GO, self._let_go)
        intents.handle(KeyPressed, keyboard.press)
        intents.handle(Do.SHOW_KEYS, self._show_keys)
        cover.screen_changes.listen(self._interrupt)
        play.listen_to_board(lambda _event: gestures.cancel())

    def _show_keys(self) -> None:
        from ui.features.input.key_list import KeyList

        self._cover.go_on_to(KeyList())

    def _interrupt(self) -> None:
        self._gestures.cancel()
        self._sender.end_cycle()

    def _let_go(self) -> None:
        self._interrupt()
        self._hand.let_go()

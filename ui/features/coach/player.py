"""Plays a line on the board, moving no card in the game."""

from collections.abc import Callable
from functools import partial

from spider.moves import Line
from spider.play.links import make_fragment
from spider.solver.findings import Findings
from spider.solver.knowledge import Route
from spider.text import _, pgettext
from ui.board.speech import describe_steps
from ui.board.stage import Stage
from ui.features.coach.consultation import Consultation, Inquiry
from ui.features.coach.timeline import timeline
from ui.kit.host import Cancel, Shared
from ui.kit.markup import Child, Node, el
from ui.kit.sounds import sound_of
from ui.kit.widgets import (
    button,
    icon_button,
    number_text,
)
from ui.state.cover import Panel, Screen
from ui.state.intents import (
    OpenPractice,
    PlaySound,
)
from ui.state.wording import describe_move, read_aloud

SECONDS_A_MOVE = 0.8
SPEEDS = (1, 2, 4, 8, 0.5)


class Player(Panel):
    """`lead_in` is the line from the deal's opening to the start of the route."""

    name = "player"

    def __init__(self, consultation: Consultation, route: Route, lead_in: Line = ()) -> None:
        self.consultation, self.needs = consultation, consultation.needs
        self.route, self.lead_in = route, lead_in
        self.index = 0
        self.speed: float = SPEEDS[0]
        self._stepped = False  # the position on show came from the one before it
        self._stop_playing: Cancel | None = None

    @property
    def playing(self) -> bool:
        return self._stop_playing is not None

    def stage(self) -> Stage:
        steps = self.route.steps[self.index - 1 : self.index] if self._stepped else ()
        stage = Stage(self.route.positions[self.index].table, route=steps)
        return stage if self.playing or self.index == len(self.route) else self._pointing(stage)

    def _pointing(self, stage: Stage) -> Stage:
        """A paused board shows the move to come."""
        return stage.pointing_at(self.route.steps[self.index].move)

    def press(self, key: str) -> bool:
        actions: dict[str, Callable[[], object]] = {
            "ArrowLeft": partial(self.step, -1),
            "ArrowRight": partial(self.step, +1),
            "Home": partial(self.go_to, 0),
            "End": partial(self.go_to, len(self.route)),
            "p": self.play_or_pause,
            "P": self.play_or_pause,
        }
        if action := actions.get(key):
            action()
        return action is not None

    def closed(self) -> None:
        self.pause()

    def go_to(self, index: int) -> None:
        self.pause()
        self._show(max(0, min(index, len(self.route))))

    def step(self, moves: int) -> None:
        self.go_to(self.index + moves)
        route, index = self.route, self.index
        place = _("Move {number} of {count}", number=index, count=len(route))
        last = route.steps[index - 1 : index] if index else ()
        told = describe_steps(route.positions[index - 1].table, last) if last else ""
        self.needs.status.announce(read_aloud(place), told)

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
        elif len(self.route):
            self._show(self.index % len(self.route))
            self._play_on()

    def pause(self) -> None:
        if self._stop_playing:
            self._stop_playing()
        self._stop_playing = None

    def try_from_here(self) -> None:
        needs, consultation = self.needs, self.consultation
        line = self.lead_in + self.route.line[: self.index]
        needs.way_back.remember(self, self.way_back_label(), consultation.opening)
        needs.intents.send(OpenPractice(consultation.deal, line, consultation.deal_on_empty))
        if not needs.cover.screen:  # which would be asking for room among the player's games
            text = _("Practice from here. It is not recorded.")
            needs.status.say(text, spoken=needs.status.message.spoken)

    def way_back_label(self) -> str:
        raise NotImplementedError

    def copy_link(self) -> None:
        needs = self.needs
        link = needs.host.address + make_fragment(
            self.consultation.deal, self.lead_in + self.route.line, self.consultation.deal_on_empty
        )

        def copied(outcome: Shared) -> None:
            if outcome == "failed":
                needs.cover.open(_LinkToCopy(link))
            else:
                needs.status.say(_("Replay link copied."))

        needs.host.copy(link, copied)

    # Parts of a view

    def _heading(self, headline: str, note: Child, back: Node | None = None) -> Node:
        link = (
            icon_button("link", _("Copy replay link"), self.copy_link) if len(self.route) else None
        )
        close = icon_button("close", _("Close"), self.needs.cover.clear)
        tools = el("span", link, close, class_="tools")
        return el("div", back, el("h2", headline), el("p", note), tools, class_="heading")

    def _timeline(self, found: Findings | None = None) -> Node:
        return timeline(self.route, self.index, found, self.go_to)

    def _caption(self) -> str:
        """The move that led to the position on show."""
        if not self.index:
            return pgettext("the position before the first move", "Start")
        table, step = self.route.positions[self.index - 1].table, self.route.steps[self.index - 1]
        move = describe_move(table, step.move)
        return _("{number}/{count} · {move}", number=self.index, count=len(self.route), move=move)

    def _transport(self) -> Node:
        icon, label = (
            ("pause", _("Pause")) if self.playing else ("play", pgettext("a playback", "Play"))
        )
        speed = el(
            "button",
            f"{number_text(self.speed)}×",
            type="button",
            class_="icon-button speed",
            aria_label=_("Speed: {speed}×", speed=number_text(self.speed)),
            on_click=self._next_speed,
        )
        return el(
            "div",
            icon_button("first", _("To the start"), partial(self.step, -len(self.route))),
            icon_button("chevron-left", _("Previous move"), partial(self.step, -1), repeats=True),
            el("span", icon_button(icon, label, self.play_or_pause), class_="play"),
            icon_button("chevron-right", _("Next move"), partial(self.step, +1), repeats=True),
            icon_button("last", _("To the end"), partial(self.step, len(self.route))),
            speed,
            class_="transport",
        )

    def _try_button(self) -> Node | None:
        if self.route.positions[self.index].won:
            return None
        # Translators: play on from the position that is shown, as practice.
        return button(_("Try from here"), self.try_from_here, look="primary")

    def _show(self, index: int) -> None:
        self._stepped = index == self.index + 1
        self.index = index

    def _play_on(self) -> None:
        self._stop_playing = self.needs.host.later(SECONDS_A_MOVE / self.speed, self._advance)

    def _advance(self) -> None:
        self.needs.intents.send(PlaySound(sound_of(self.route.steps[self.index])))
        self._show(self.index + 1)
        if self.index < len(self.route):
            self._play_on()
        else:
            self._stop_playing = None

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]


class InquiringPlayer(Player):
    """A player that searches for as long as it is open, which counts as using the coach."""

    _inquiry: Inquiry

    def open(self) -> None:
        self.consultation.charge()
        self.needs.play.settle()
        self.needs.cover.open_panel(self)
        self._inquiry.start()

    def closed(self) -> None:
        super().closed()
        self._inquiry.stop()


class _LinkToCopy(Screen):
    """For a browser that keeps its clipboard shut."""

    name = "replay-link"

    def __init__(self, link: str) -> None:
        self._link = link

    def title(self) -> str:
        return _("Copy replay link")

    def view(self) -> Child:
        field = el("textarea", self._link, readonly=True, rows=5, autofocus=True)
        return el("label", _("Select this link and copy it."), field)

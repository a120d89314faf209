"""How to play: five short pages in one dialog."""

from collections.abc import Callable

from spider.play import score
from ui.guide import examples
from ui.guide.drawing import draw_example, draw_whole_run
from ui.markup import Child, Node, el
from ui.screen import Screen
from ui.widgets import button, segments
from ui.words import guide as words
from ui.words.rules import SUIT_COUNTS


class Guide(Screen):
    title = words.TITLE
    name = "guide"

    def __init__(self, show_keys: Callable[[], object]) -> None:
        self._pages: dict[str, Callable[[], Child]] = {
            words.RULES: _rules,
            words.CONTROLS: lambda: _controls(show_keys),
            words.SCORING: _scoring,
            words.STRATEGY: _strategy,
            words.QUESTIONS: _questions,
        }
        self._turn_to(words.RULES)

    def view(self) -> Child:
        topics = {topic: topic for topic in self._pages}
        return [segments(words.TOPICS, topics, self._topic, self._turn_to), self._page]

    def _turn_to(self, topic: str) -> None:
        self._topic = topic
        # The key gives each page an element of its own, which starts scrolled to its top.
        self._page = el(
            "section",
            self._pages[topic](),
            class_="guide-page",
            aria_label=topic,
            tabindex=0,
            data_key=topic,
        )


def _rules() -> Child:
    return [
        _passage(words.AIM),
        el("div", draw_whole_run(), class_="guide-figures"),
        _passage(words.MOVING, examples.MOVING),
        _passage(words.RUNS, examples.RUNS),
        _passage(words.SPACES, examples.SPACES),
        _passage(words.DEALING),
    ]


def _controls(show_keys: Callable[[], object]) -> Child:
    passages = words.TAPPING, words.DRAGGING, words.BUTTONS, words.TALL_COLUMNS, words.KEYBOARD
    return [map(_passage, passages), button(words.SHOW_KEYS, show_keys, icon_name="keyboard")]


def _scoring() -> Child:
    costs = {"action": score.ACTION_COST, "seconds": round(1 / score.SECOND_COST)}
    bonus = tuple(text.format(**costs) for text in words.BONUS)
    return [_passage(words.POINTS), _points_table(), _passage(bonus), _passage(words.COUNTERS)]


def _points_table() -> Node:
    points = {
        words.FOR_CARD: score.CARD_POINTS,
        words.FOR_RUN: score.RUN_POINTS,
        words.FOR_WIN: score.FULL_BONUS,
    }
    headings = [el("th", text, scope="col") for text in (words.POINTS_FOR, *SUIT_COUNTS.values())]
    rows = [
        el(
            "tr",
            el("th", label, scope="row"),
            [el("td", f"{base * score.factor_for(suits):,g}") for suits in SUIT_COUNTS],
        )
        for label, base in points.items()
    ]
    return el("table", el("thead", el("tr", headings)), el("tbody", rows))


def _strategy() -> Child:
    return [
        _passage(words.EXPOSE, examples.EXPOSE),
        _passage(words.IN_SUIT, examples.IN_SUIT),
        _passage(words.WORTH_OF_SPACE, examples.WORTH_OF_SPACE),
        map(_passage, (words.KINGS, words.HOLD_THE_STOCK, words.COUNTING)),
    ]


def _questions() -> Child:
    passages = (
        words.WINNABLE,
        words.SUITS,
        words.RECORDS,
        words.STUCK,
        words.LEAVING,
        words.NAME,
        words.RELATIVES,
    )
    return [
        el("details", el("summary", question), [el("p", text) for text in answer])
        for question, *answer in passages
    ]


def _passage(passage: tuple[str, ...], drawn: tuple[examples.Example, ...] = ()) -> Child:
    heading, *paragraphs = passage
    return [
        el("h3", heading),
        [el("p", text) for text in paragraphs],
        el("div", map(draw_example, drawn), class_="guide-figures") if drawn else None,
    ]

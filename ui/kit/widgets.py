"""The controls that every screen is made of."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from spider.text import conventions
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el

T = TypeVar("T")
# What a control does. With None there is nothing to do it, and the control is left out.
Action: TypeAlias = Callable[[], object] | None


class Offer(NamedTuple):
    label: str
    act: Action


def button(
    label: str,
    act: Action,
    *,
    look: Literal["plain", "primary", "danger", "quiet"] = "plain",
    icon_name: str | None = None,
    autofocus: bool = False,
) -> Node | None:
    if act is None:
        return None
    return el(
        "button",
        icon(icon_name) if icon_name else None,
        el("span", label),
        type="button",
        class_=f"button {look}",
        autofocus=autofocus,
        on_click=act,
    )


def icon_button(
    icon_name: str, label: str, act: Callable[[], object], *, repeats: bool = False
) -> Node:
    """One that `repeats` takes both presses of a double tap."""
    return el(
        "button",
        icon(icon_name),
        type="button",
        class_="icon-button",
        aria_label=label,
        title=label,
        data_repeats=repeats,
        on_click=act,
    )


def actions(*buttons: Child) -> Node:
    """The row of buttons that ends a dialog."""
    return el("div", *buttons, class_="actions")


def menu_item(icon_name: str, label: str, act: Action, note: str = "") -> Node | None:
    if act is None:
        return None
    return el(
        "button",
        icon(icon_name),
        el("span", label, el("small", f" {note}") if note else None),
        type="button",
        class_="menu-item",
        on_click=act,
    )


def switch(label: str, on: bool, change: Callable[[bool], object], note: str = "") -> Node:
    box = el("input", type="checkbox", checked=on, on_input=lambda value: change(bool(value)))
    words = el("span", label, el("small", f" {note}") if note else None)
    return el("label", words, box, class_="switch")


def segments(
    legend: str,
    options: Mapping[T, Child],
    chosen: T | None,
    choose: Callable[[T], object],
    note: str = "",
    look: str = "",
) -> Node:
    """One choice out of a few, side by side."""
    buttons = [
        el(
            "button",
            label,
            type="button",
            aria_pressed=str(value == chosen).lower(),
            on_click=partial(choose, value),
        )
        for value, label in options.items()
    ]
    return el(
        "fieldset",
        el("legend", legend),
        el("div", buttons),
        el("small", note) if note else None,
        class_=f"segments {look}".strip(),
    )


def tiles(figures: Mapping[str, str]) -> Node:
    pairs = [el("div", el("dt", name), el("dd", value)) for name, value in figures.items()]
    return el("dl", pairs, class_="tiles")


def medal() -> Node:
    """Gold within an element of the class `earned`, and otherwise an outline."""
    return el("span", icon("trophy"), class_="medal")


def number_text(number: float) -> str:
    return conventions().number(number)


def spoken(text: str) -> Node:
    """Text for screen readers alone."""
    return el("span", text, class_="spoken")

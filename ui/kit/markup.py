"""HTML and SVG as plain data. Strings are always text, so nothing can be injected."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import TypeAlias

_VOID_TAGS = frozenset({"input", "br", "hr", "img"})


@dataclass(frozen=True, slots=True)
class Node:
    tag: str
    attributes: Mapping[str, str]
    children: tuple["Node | str", ...] = ()
    on_click: Callable[[], object] | None = None
    # Gets a field's value as it changes; a checkbox gives "on" or "".
    on_input: Callable[[str], object] | None = None


Child: TypeAlias = Node | str | Iterable["Child"] | None


def el(
    tag: str,
    *children: Child,
    on_click: Callable[[], object] | None = None,
    on_input: Callable[[str], object] | None = None,
    **attributes: str | float | bool | None,
) -> Node:
    """An element. `aria_label` becomes `aria-label` and `class_` becomes `class`.

    Children may be nested lists. A child or attribute that is None or False is left out.
    """
    named = {
        _attribute_name(name): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    return Node(tag, named, tuple(_flatten(children)), on_click, on_input)


def to_html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    if node.tag in _VOID_TAGS:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(to_html, node.children))}</{node.tag}>"


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _flatten(children: Iterable[Child]) -> list[Node | str]:
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None:
            flat += _flatten(child)
    return flat

"""Icons for buttons. Their names are the keys of `ICONS` in ui/art/icon_shapes.py."""

from functools import cache

from ui.kit.markup import Node, el


@cache
def icon(name: str) -> Node:
    """A decoration in the colour of the text around it, which has to say what it means."""
    return el(
        "svg",
        el("use", href=f"#icon-{name}"),
        class_="icon",
        viewBox="0 0 24 24",
        width=24,
        height=24,
        aria_hidden="true",
    )

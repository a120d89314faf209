"""The figure in the felt. The style sheet shows the one that belongs to the nearest `data-felt`."""

from collections.abc import Iterable

from spider.play.settings import Felt
from ui.kit.markup import Node, el


def woven(felts: Iterable[Felt]) -> Node:
    figures = [el("use", href=f"#weave-{felt}", class_=felt.value) for felt in felts]
    return el("svg", figures, class_="weave", viewBox="-100 -100 200 200", aria_hidden="true")

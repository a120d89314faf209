"""The text field, with line numbers and marks.

A textarea can show neither, so it lies, with no background, on a copy of its text that has both.
The copy also gives it its height, so that the two scroll as one.
"""

from collections.abc import Sequence

from spider.formats.marks import Span
from ui.kit.markup import Child, Node, el

_MOST_NUMBERED = 500  # lines: three times a deal file with a line for each card


def editor(textarea: Node, text: str, marks: Sequence[Span]) -> Node:
    lines, start = [], 0
    for number, line in enumerate(text.split("\n", _MOST_NUMBERED), 1):
        end = start + len(line)
        here = [(max(a, start), min(b, end)) for a, b in marks if a < end and b > start]
        parts = _marked(text, start, end, here)
        lines.append(el("div", parts, data_line=number, class_="faulty" if here else None))
        start = end + 1
    copy = el("div", lines, class_="copy", aria_hidden="true", translate="no")
    return el("div", el("div", copy, textarea), class_="editor", dir="ltr")


def _marked(text: str, start: int, end: int, marks: Sequence[Span]) -> list[Child]:
    parts: list[Child] = []
    for mark_start, mark_end in marks:
        if mark_start >= start:
            parts += [text[start:mark_start], el("mark", text[mark_start:mark_end])]
            start = mark_end
    # The space gives an empty line its height.
    return [*parts, text[start:end] + " "]

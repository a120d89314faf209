"""XML as a tree of elements."""

# ElementTree is built on this parser, which alone is part of the browser's Python itself.
import pyexpat
from dataclasses import dataclass, field

from spider.errors import BadInput
from spider.text import _

_DEEPEST = 50


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    text: str = ""

    def find_all(self, path: str) -> list["Element"]:
        """The elements at a path of tags, like "Cards/Card"."""
        found = [self]
        for tag in path.split("/"):
            found = [child for parent in found for child in parent.children if child.tag == tag]
        return found

    def text_of(self, tag: str) -> str:
        return "".join(child.text for child in self.find_all(tag)).strip()


class BrokenXml(Exception):
    """`cut` is whether it was sound as far as it went."""

    def __init__(self, cut: bool) -> None:
        self.cut = cut


def parse_xml(text: str) -> Element:
    """The root. Whatever follows its end is ignored."""
    document = Element("", {})
    path = [document]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(path) > _DEEPEST:
            raise BrokenXml(cut=False)
        path[-1].children.append(element := Element(tag, attributes))
        path.append(element)

    def add_text(data: str) -> None:
        if not data.isspace():
            path[-1].text += data

    def refuse_declaration(*_details: object) -> None:
        raise BadInput(
            _("that file has a document type declaration (DOCTYPE), which no saved game needs")
        )

    parser = pyexpat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: path.pop()
    parser.CharacterDataHandler = add_text
    parser.StartDoctypeDeclHandler = refuse_declaration
    try:
        parser.Parse(text.encode(errors="replace"), False)
        cut = True  # unless the root has ended
    except pyexpat.ExpatError:
        cut = False
    if len(path) > 1 or not document.children:
        raise BrokenXml(cut)
    return document.children[0]

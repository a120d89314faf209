"""Keeps a piece of the page equal to a `Node`, touching only what changed."""

from dataclasses import dataclass
from itertools import count
from typing import Any

import js

from ui.browser import calls
from ui.kit.markup import Node

SVG = "http://www.w3.org/2000/svg"
_HANDLER = "data-on"
_KEY = "data-key"  # an element is replaced when this changes, which restarts its animation
_create_text = js.document.createTextNode
_create_html, _create_in = js.document.createElement, js.document.createElementNS


@dataclass(slots=True)
class _Mounted:
    node: Node | str
    element: Any
    children: list["_Mounted"]
    handler: str | None = None


class Dom:
    def __init__(self) -> None:
        self._roots: dict[str, _Mounted] = {}
        self._handlers: dict[str, _Mounted] = {}
        self._numbers = count()

    def show(self, node: Node) -> None:
        """Update the element that has the node's id."""
        name = node.attributes["id"]
        if name in self._roots:
            self._update(self._roots[name], node, svg=node.tag in ("svg", "g"))
        else:
            self._roots[name] = self._adopt(js.document.getElementById(name), node)

    def handler_at(self, target: Any) -> Node | None:
        """The nearest node around an event's target that has a handler."""
        element = calls.closest(target, f"[{_HANDLER}]")
        mounted = self._handlers.get(calls.get_attribute(element, _HANDLER)) if element else None
        return mounted.node if mounted and isinstance(mounted.node, Node) else None

    def _adopt(self, element: Any, node: Node | str) -> _Mounted:
        """Take over what the page came with, so that focus and a press under way survive."""
        svg = element.parentNode.namespaceURI == SVG
        if isinstance(node, str) or element.nodeName.lower() != node.tag:
            mounted = self._create(node, svg)
            element.replaceWith(mounted.element)
            return mounted
        present = {name: element.getAttribute(name) for name in element.getAttributeNames()}
        old = list(element.childNodes)
        pairs = zip(old, node.children, strict=False)
        mounted = _Mounted(Node(node.tag, present), element, [self._adopt(*pair) for pair in pairs])
        for extra in old[len(node.children) :]:
            extra.remove()
        self._update(mounted, node, svg)
        return mounted

    def _create(self, node: Node | str, svg: bool) -> _Mounted:
        if isinstance(node, str):
            return _Mounted(node, _create_text(node), [])
        mounted = _Mounted(Node(node.tag, {}), create_element(node.tag, svg), [])
        self._update(mounted, node, svg)
        return mounted

    def _update(self, mounted: _Mounted, node: Node | str, svg: bool) -> None:
        old, mounted.node = mounted.node, node
        if old is node:
            return
        if isinstance(old, str) or isinstance(node, str):
            if old != node:
                mounted.element.data = node
            return
        if old.attributes != node.attributes:
            _set_attributes(mounted.element, old, node)
        if mounted.handler is None and (node.on_click or node.on_input):
            mounted.handler = str(next(self._numbers))
            mounted.element.setAttribute(_HANDLER, mounted.handler)
            self._handlers[mounted.handler] = mounted
        self._update_children(mounted, node, svg or node.tag == "svg")

    def _update_children(self, parent: _Mounted, node: Node, svg: bool) -> None:
        children = parent.children
        if _has_lost_text(children, node):
            parent.element.replaceChildren(*(child.element for child in children))
        for index, child in enumerate(node.children):
            if index == len(children):
                children.append(self._create(child, svg))
                calls.append(parent.element, children[index].element)
            elif children[index].node is child:
                continue
            elif _kind(children[index].node) == _kind(child):
                self._update(children[index], child, svg)
            else:
                old, children[index] = children[index], self._create(child, svg)
                old.element.replaceWith(children[index].element)
                self._forget(old)
        while len(children) > len(node.children):
            children[-1].element.remove()
            self._forget(children.pop())

    def _forget(self, mounted: _Mounted) -> None:
        if mounted.handler is not None:
            del self._handlers[mounted.handler]
        for child in mounted.children:
            self._forget(child)


def create_element(tag: str, svg: bool) -> Any:
    if svg or tag == "svg":
        return _create_in(SVG, tag)
    return _create_html(tag)


def _has_lost_text(children: list[_Mounted], node: Node) -> bool:
    """Whether text that is about to change has been replaced, as page translation does."""
    for index, child in enumerate(children):
        changes = isinstance(child.node, str) and node.children[index : index + 1] != (child.node,)
        if changes and not child.element.isConnected:
            return True
    return False


def _kind(node: Node | str) -> tuple[str, str | None] | None:
    return None if isinstance(node, str) else (node.tag, node.attributes.get(_KEY))


def _set_attributes(element: Any, old: Node, new: Node) -> None:
    for name in old.attributes.keys() - new.attributes.keys():
        calls.remove_attribute(element, name)
    for name, value in new.attributes.items():
        if old.attributes.get(name) != value:
            calls.set_attribute(element, name, value)
    if new.tag in ("input", "textarea"):
        # Once a field has been used, only its properties change what it shows.
        element.checked = "checked" in new.attributes
        if "value" in new.attributes and element.value != new.attributes["value"]:
            element.value = new.attributes["value"]

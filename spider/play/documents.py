"""Versioned JSON documents: the envelope of everything that is stored or backed up."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, TypeAlias, TypeVar

from spider.errors import BadInput, SpiderError
from spider.text import _

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]

_LARGEST_COUNT = 10**9
_MOST_BRACKETS = 10_000
_DEEPEST = 20


class NewerVersion(BadInput):
    """A later release wrote this, and only a later release can read it."""


@dataclass(frozen=True, slots=True)
class Format(Generic[T]):
    name: str
    encode: Callable[[T], Fields]
    decode: Callable[[Fields], T]  # checks everything, and raises `SpiderError` if it is unsound
    # migrations[0] turns version 1 into version 2, and so on. Adding one raises the version.
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def wrap(self, value: T) -> Fields:
        return {"format": self.name, "version": self.version, **self.encode(value)}

    def unwrap(self, document: object) -> T:
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise bad_field("format")
        version = whole(document, "version", least=1)
        if version > self.version:
            # Translators: "it" is a file, or saved data. The clause follows a colon.
            raise NewerVersion(_("it comes from a newer version of the game"))
        for migrate in self.migrations[version - 1 :]:
            document = migrate(document)
        return self.decode(document)

    def dumps(self, value: T) -> str:
        return json.dumps(self.wrap(value), separators=(",", ":"))

    def loads(self, text: str) -> T:
        return self.unwrap(parse_json(text))


def parse_json(text: str) -> object:
    # Measured first, because deep nesting can overflow a browser's stack, and that is fatal.
    brackets = text.count("[") + text.count("{")
    if brackets > _MOST_BRACKETS or (brackets > _DEEPEST and _depth(text) > _DEEPEST):
        raise BadInput(_("it is too deeply nested, or has too many parts"))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(_("it is cut off or garbled at line {line}", line=error.lineno)) from None
    except ValueError:  # a number with thousands of digits
        raise BadInput(_("it is cut off or garbled")) from None


def _depth(text: str) -> int:
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)[: 2 * _MOST_BRACKETS]
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def bad_field(name: str) -> SpiderError:
    # Translators: {name} is the English name of a field in a file.
    return BadInput(_("its “{name}” is missing or wrong", name=name))


def field(fields: Fields, name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:  # not isinstance: true is not a number
        raise bad_field(name)
    return value


def optional(fields: Fields, name: str, kind: type[T]) -> T | None:
    return None if fields.get(name) is None else field(fields, name, kind)


def whole(fields: Fields, name: str, least: int = 0, most: int = _LARGEST_COUNT) -> int:
    number = field(fields, name, int)
    if not least <= number <= most:
        raise bad_field(name)
    return number


def list_of(fields: Fields, name: str, kind: type[T]) -> list[T]:
    items = field(fields, name, list)
    if any(type(item) is not kind for item in items):
        raise bad_field(name)
    return items


def one_of(fields: Fields, name: str, choices: Collection[T]) -> T:
    value = fields.get(name)
    for choice in choices:
        if choice == value and isinstance(choice, type(value)):
            return choice
    raise bad_field(name)

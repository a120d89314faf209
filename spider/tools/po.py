"""Reading and checking PO files. Babel could, but a build has only the standard library."""

import gettext
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from spider.catalogue import COUNTS, key
from spider.errors import SpiderError

FIELD = re.compile(r"(\{[a-z_]+\})")
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*(".*")')
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;\n]+)")


class PoEntry(NamedTuple):
    context: str
    english: tuple[str, ...]  # with its plural, if it has one
    translated: tuple[str, ...]  # each plural form
    fuzzy: bool = False

    @property
    def key(self) -> str:
        return key(self.context, *self.english) if self.context else key(*self.english)


@dataclass(frozen=True)
class Translation:
    entries: list[PoEntry]
    form_count: int
    forms: str  # as a `Catalogue` has them

    def fault(self, entry: PoEntry) -> str | None:
        """Why the entry cannot be used, if it cannot."""
        counted = len(entry.english) > 1
        if not any(entry.translated):
            return "it is not translated"
        if entry.fuzzy:
            return "it is marked as fuzzy"
        if len(entry.translated) != (wanted := self.form_count if counted else 1):
            return f"it needs {wanted} forms, and has {len(entry.translated)}"
        fields = set(FIELD.findall(entry.english[-1]))
        allowed = fields | {"{n}"} if counted else fields
        for form, text in enumerate(entry.translated):
            found = set(FIELD.findall(text))
            # A form that serves one count alone can say it in a word.
            spelled_out = {"{n}"} if counted and self.forms.count(str(form)) <= 1 else set()
            if not text.strip():
                return f"form {form} is empty"
            if missing := fields - found - spelled_out:
                return f"“{text}” lacks {min(missing)}"
            if found - allowed or re.search("[{}]", FIELD.sub("", text)):
                return f"“{text}” has a field or a brace that the English lacks"
        return None


def read_translation(path: Path) -> Translation:
    entries = _entries(path)
    header = "".join(entry.translated[0] for entry in entries if entry.english == ("",))
    try:
        [(count, rule)] = _PLURAL_RULE.findall(header)
        forms = [*map(gettext.c2py(rule.strip()), range(COUNTS))]
    except ValueError:
        forms = []
    if not forms or max(forms) >= int(count):
        raise SpiderError(f"{path}: its header needs a sound Plural-Forms line.")
    messages = [entry for entry in entries if entry.english != ("",)]
    return Translation(messages, int(count), "".join(map(str, forms)))


def _entries(path: Path) -> list[PoEntry]:
    blocks: list[dict[str, str]] = []
    part, fuzzy = "msgstr", False
    for number, raw in enumerate(path.read_bytes().splitlines(), 1):
        try:
            line = raw.decode("utf-8-sig").strip()
            if line.startswith("#") or not line:
                # The flag of an entry that is commented out goes with it.
                fuzzy = "fuzzy" in line if line.startswith("#,") else fuzzy and line[:2] != "#~"
                continue
            [(keyword, quoted)] = _LINE.findall(line) if _LINE.fullmatch(line) else []
            if keyword in ("msgctxt", "msgid") and part.startswith("msgstr"):
                blocks.append({"fuzzy": ""} if fuzzy else {})
                fuzzy = False
            part = keyword or part
            blocks[-1][part] = blocks[-1].get(part, "") + json.loads(quoted, strict=False)
        except (ValueError, IndexError):
            raise SpiderError(f"{path}, line {number}: that is not a PO file in UTF-8.") from None
    return [
        PoEntry(
            block.get("msgctxt", ""),
            tuple(text for name, text in block.items() if name.startswith("msgid")),
            tuple(text for name, text in sorted(block.items()) if name.startswith("msgstr")),
            "fuzzy" in block,
        )
        for block in blocks
    ]

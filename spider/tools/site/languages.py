"""Turns each PO file into a script for site/language.js to load, and a manifest for the app."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from spider.catalogue import Catalogue
from spider.text import isolated_left_to_right
from spider.tools.assets import ROOT
from spider.tools.po import FIELD, read_translation
from spider.tools.site.archives import Files
from spider.tools.site.page import ask_ui

LOCALES = ROOT / "locales"
ENGLISH = "en-GB"
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
# A stretch of notation or Latin words, such as 2s-42 or KS 4H | 7S, but no plain number.
_LATIN = re.compile(
    r'(?=\d*[-A-Za-z♠♥♦♣])\w(?:(?:[-\w ./|",+⌘♠♥♦♣]|: (?=\w))*[\w♠♥♦♣])?(?::(?=[»”"]))?', re.ASCII
)


class LanguageFiles(NamedTuple):
    scripts: Files
    manifests: Files
    choices: dict[str, object]  # what language.js chooses from


def tag_of(path: Path) -> str:
    return path.stem.replace("_", "-")


def reads_right_to_left(tag: str) -> bool:
    return tag.partition("-")[0] in _RIGHT_TO_LEFT


def compile_catalogue(path: Path) -> Catalogue:
    """An entry that is missing, fuzzy or faulty is left out, and so shows in English."""
    translation, texts = read_translation(path), {}
    for entry in translation.entries:
        if not translation.fault(entry):
            forms = entry.translated
            if reads_right_to_left(tag_of(path)):
                forms = tuple(map(_with_latin_isolated, forms))
            texts[entry.key] = forms if len(entry.english) > 1 else forms[0]
    return Catalogue(texts, translation.forms)


def make_languages(manifest: str) -> LanguageFiles:
    """`manifest` is the English one. A language is on offer once it has a name of its own."""
    catalogues = {tag_of(path): compile_catalogue(path) for path in sorted(LOCALES.glob("*.po"))}
    packed = {tag: [each.texts, each.forms] for tag, each in catalogues.items()}
    words = ask_ui("ui.shell_words", json.dumps({ENGLISH: [{}, ""], **packed}))
    english = words.pop(ENGLISH)
    scripts, manifests, names = {}, {}, {ENGLISH: english["name"]}
    for tag, own in words.items():
        if own["name"] == english["name"]:
            continue
        names[tag], direction = own["name"], "rtl" if reads_right_to_left(tag) else "ltr"
        data = {"tag": tag, "dir": direction, "text": own["text"], "shell": own["shell"]}
        # The catalogue stays text, for Python to parse.
        script = f"spiderLanguage.offer({_json(data | {'catalogue': _json(packed[tag])})});\n"
        # A script has no way to name its encoding, so a byte-order mark overrules the host's.
        scripts[f"locales/{tag}.js"] = script.encode("utf-8-sig")
        app = json.loads(manifest) | own["app"] | {"lang": tag, "dir": direction}
        manifests[f"manifest-{tag}.json"] = _json(app).encode()
    return LanguageFiles(scripts, manifests, {"names": names, "shell": english["shell"]})


def _with_latin_isolated(text: str) -> str:
    parts = FIELD.split(text)
    parts[::2] = (
        _LATIN.sub(lambda found: isolated_left_to_right(found[0]), part) for part in parts[::2]
    )
    return "".join(parts)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

"""`make messages`: brings each PO file up to date with the source, and starts any that is named.

Needs Babel, which comes with the `dev` extra.
"""

import re
import sys
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from spider.errors import SpiderError
from spider.tools.assets import ROOT
from spider.tools.po import read_translation
from spider.tools.site.languages import LOCALES

_HEADING = "# Spider Solitaire. docs/languages.md says how to translate it."
# The command line stays in English.
_SOURCES = [("tools/**", "ignore"), ("**.py", "python")]
# Header lines that would change with every run, or hold only a placeholder.
_NOISE = re.compile(rb'(?m)^"(POT-Creation|Generated-By|.*(EMAIL@ADDRESS|LL@li|YEAR-MO)).*\n')


@cache
def template() -> Catalog:
    """Every message that a player reads, with the files that have it but no line numbers."""
    found = Catalog()
    for package in ("spider", "ui"):
        for path, _, message, comments, context in extract_from_dir(
            ROOT / package, _SOURCES, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            place = (f"{package}/{Path(path).as_posix()}", 0)
            found.add(message, None, [place], auto_comments=comments, context=context)
    return found


def updated(path: Path) -> Catalog:
    """A changed message takes the translation of its likeness, marked as fuzzy."""
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    else:
        catalogue = Catalog(Locale.parse(path.stem), header_comment=_HEADING, fuzzy=False)
        catalogue.project, catalogue.version = "Spider", "Solitaire"
    catalogue.update(template())
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "45% instead" for a printf field
    written = BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_previous=True)
    return _NOISE.sub(b"", written.getvalue()).rstrip() + b"\n"


def main(new_languages: list[str]) -> None:
    named = {LOCALES / f"{name.replace('-', '_')}.po" for name in new_languages}
    for path in sorted({*LOCALES.glob("*.po"), *named}):
        if path.exists():
            read_translation(path)  # which names the line of any fault
        path.write_bytes(as_po(updated(path)))
        translation = read_translation(path)
        faults = [
            (entry, fault) for entry in translation.entries if (fault := translation.fault(entry))
        ]
        print(f"{path.name}: {len(faults)} of {len(translation.entries)} messages still to do")
        for entry, fault in faults:
            if any(entry.translated) and not entry.fuzzy:
                print(f"  {fault}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (SpiderError, UnknownLocaleError, ValueError) as error:
        sys.exit(str(error))

"""The words that are needed without Python, in each language. The site's builder runs this."""

import json
import sys
from collections.abc import Iterator

from spider.catalogue import Catalogue
from spider.text import Language, _, pgettext, use_language
from ui.boot_words import boot_words
from ui.kit.markup import Node
from ui.shell import app_shell


def shell_words() -> dict[str, object]:
    app = {
        "name": _("Spider Solitaire"),
        # Translators: under the app's icon on a home screen. Twelve letters at most.
        "short_name": pgettext("the app's short name", "Spider"),
        "description": _(
            "Spider Solitaire with only winnable deals, a daily deal and an honest coach."
        ),
    }
    return {
        # Translators: not the word for English, but your own language's name, such as "Deutsch".
        "name": pgettext("this language, named in itself", "English"),
        "app": app,
        "text": boot_words(),
        "shell": [*_texts(app_shell())],
    }


def _texts(node: Node) -> Iterator[str]:
    yield from (
        node.attributes[name] for name in ("aria-label", "title") if name in node.attributes
    )
    for child in node.children:
        yield from [child] if isinstance(child, str) else _texts(child)


if __name__ == "__main__":
    words = {}
    for tag, packed in json.load(sys.stdin).items():
        use_language(Language(Catalogue(*packed)))
        words[tag] = shell_words()
    print(json.dumps(words))

"""The tags that make a link to the site unfold in a chat, with a title and a picture."""

import re
from html import escape, unescape

from spider.tools.assets import ROOT

PICTURE = ROOT / "site/link-preview.jpg"
WIDTH, HEIGHT = 1200, 630
_ALT = "A game of Spider Solitaire on a green table"


def add_tags(page: str, url: str, picture: str) -> str:
    """With no `url`, the picture's address is relative, which only some programs follow."""
    [title] = map(unescape, re.findall(r"<title>(.*?)</title>", page))
    [description] = map(unescape, re.findall(r'<meta name="description" content="(.*?)"', page))
    shared = {"title": title, "description": description, "image": url + picture, "image:alt": _ALT}
    size = {"image:width": str(WIDTH), "image:height": str(HEIGHT)}
    open_graph = {"type": "website", "url": url, **shared, **size}
    twitter = {"card": "summary_large_image", **shared}
    tags = [
        f'<meta {prefix}:{name}" content="{escape(content)}">'
        for prefix, fields in (('property="og', open_graph), ('name="twitter', twitter))
        for name, content in fields.items()
        if content
    ]
    return page.replace("<!-- link preview -->", "\n".join(tags))

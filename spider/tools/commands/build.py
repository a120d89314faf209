"""`spider build FOLDER`: the static site."""

import argparse
import re
from pathlib import Path
from urllib import parse

from spider.errors import quote
from spider.tools.commands.common import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("build", help="write the static site, ready for any web host")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it does not exist")
    parser.add_argument(
        "--url",
        type=_site_url,
        help="where the site will be, so that a link to it shows a picture in any chat",
    )
    add_runtime(parser)
    parser.set_defaults(run=run)


def add_runtime(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="take the archives of Pyodide and the rest of the runtime from DIR, with no network",
    )


def run(args: argparse.Namespace) -> int:
    from spider.tools.site.brotli import brotli_copies
    from spider.tools.site.build import assemble
    from spider.tools.site.folder import write_site
    from spider.tools.site.javascript import JavaScript
    from spider.tools.site.runtime import load_runtime

    files = assemble(load_runtime(args.runtime), args.url or "")
    files |= brotli_copies(files, JavaScript(args.runtime))
    write_site(files, args.folder)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built the site in {args.folder}: {len(files)} files, {megabytes:.1f} MB.")
    return 0


def _site_url(text: str) -> str:
    """The site's folder, from any address of its page."""
    found = re.fullmatch(r"(?i)(https?://[^\s/?#@]+)(/[^?#]*)?([?#].*)?", text.strip())
    if found is None:
        example = "https://example.org/spider/"
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a web address like {example}")
    folder = (found[2] or "").removesuffix("/index.html").rstrip("/")
    return f"{found[1]}{parse.quote(folder, safe='/%')}/"

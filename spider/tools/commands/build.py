"""`spider build FOLDER`: the static site."""

import argparse
from pathlib import Path

from spider.tools.commands.common import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("build", help="write the static site, ready for any web host")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it does not exist")
    add_runtime(parser)
    parser.set_defaults(run=run)


def add_runtime(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="take the Pyodide, PyScript and micropip archives from DIR, with no network",
    )


def run(args: argparse.Namespace) -> int:
    from spider.tools.site.build import assemble
    from spider.tools.site.folder import write_site
    from spider.tools.site.runtime import load_runtime

    files = assemble(load_runtime(args.runtime))
    write_site(files, args.folder)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built the site in {args.folder}: {len(files)} files, {megabytes:.1f} MB.")
    return 0

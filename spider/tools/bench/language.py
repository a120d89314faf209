"""`spider bench language`: what a language adds to a start, against English."""

import argparse
import json
from statistics import median

from spider.errors import SpiderError
from spider.tools.bench.startup import Visit, compress, visit
from spider.tools.commands.common import Commands, count

_PREFER = "Object.defineProperty(navigator, 'languages', {{ value: [{}] }})"


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser(
        "language", help="time and bytes that a language adds to a start"
    )
    parser.add_argument("tag", nargs="?", default="ar", metavar="TAG", help="default: ar")
    parser.add_argument("--runs", type=count, default=9, metavar="N", help="default: 9")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        from spider.tools.bench.browser import SiteHost, new_profile
    except ModuleNotFoundError:
        raise SpiderError("This benchmark needs Playwright: pip install playwright") from None
    from spider.tools.site.build import assemble
    from spider.tools.site.languages import ENGLISH, LOCALES, tag_of
    from spider.tools.site.runtime import load_runtime

    tags = sorted(map(tag_of, LOCALES.glob("*.po")))
    if args.tag not in tags:
        raise SpiderError(f"{args.tag} is not one of the translations: {', '.join(tags)}.")
    visits: dict[str, list[list[Visit]]] = {ENGLISH: [], args.tag: []}
    with SiteHost(assemble(load_runtime())) as host:
        host.alter = compress
        for path, content in host.files.items():
            compress(path, {}, content)  # now, so that no visit waits for it
        for number in range(args.runs):
            for tag in sorted(visits, reverse=bool(number % 2)):
                with new_profile() as profile:
                    profile.add_init_script(_PREFER.format(json.dumps(tag)))
                    visits[tag].append([visit(profile, host, host.url) for _ in range(2)])

    print(f"{f'Time to a live board, median of {args.runs}':36}{args.tag:>8} English   Ratio")
    for index, name in enumerate(("First visit", "Later visit")):
        for label, figure in ((name, "live"), ("  main-thread CPU", "cpu")):
            own, english = (
                median(getattr(pair[index], figure) for pair in visits[tag])
                for tag in (args.tag, ENGLISH)
            )
            print(f"{label:36}{own:6.3f} s{english:6.3f} s{own / english:8.3f}")
    own, english = (visits[tag][0][0].bytes_to_live for tag in (args.tag, ENGLISH))
    print(f"More to download, gzipped           {(own - english) / 1e3:.1f} KB")
    return 0

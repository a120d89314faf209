"""`spider bench NAME`: the measurements behind the figures in the manual."""

from importlib import import_module

from spider.tools.commands.common import Commands

# Modules of spider.tools.bench.
BENCHMARKS: tuple[str, ...] = (
    "solver",
    "startup",
    "language",
    "storage",
    "page",
    "coach",
    "autoplay",
    "plan_wait",
    "review",
    "grades",
)


def register(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and strength")
    benchmarks = parser.add_subparsers(title="benchmarks", metavar="NAME", required=True)
    for name in BENCHMARKS:
        import_module(f"spider.tools.bench.{name}").register(benchmarks)

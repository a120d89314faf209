"""The Python that the browser loads, in parts: for the board, for the features, for the worker."""

import base64
import hashlib
import re
import zipfile
from dataclasses import dataclass

from spider.tools.assets import PACKAGE, ROOT
from spider.tools.site.archives import Files, fingerprint, pack, pack_solid, unpack
from spider.tools.site.compiler import Compiler
from spider.tools.site.imports import loaded_with
from spider.tools.site.runtime import Runtime

# The site's wheel is told apart by its hash, so its version never changes.
_DISTRIBUTION = "spider_solitaire-1"
_METADATA = "Metadata-Version: 2.1\nName: spider-solitaire\nVersion: 1\n"
_WHEEL = "Wheel-Version: 1.0\nGenerator: spider\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_SPRITE = (
    "backs",
    "courts",
    "emblem",
    "heads",
    "icon_shapes",
    "pips",
    "shapes",
    "sprite",
    "weaves",
)
_HOST_ONLY = (
    "spider/tools/",
    "spider/data/",
    "spider/__main__.py",
    "ui/shell.py",
    "ui/shell_words.py",
    *(f"ui/art/{name}.py" for name in _SPRITE),
)
_PACK_READER = "ui/browser/packs.pyc"
_PAGE_ENTRY = "ui/browser/main.py"
# What only the worker runs, and so the features need not wait for.
_SEARCHES = re.compile(
    r"spider/(fair/(plan|planner|dead_end)"
    r"|solver/(autoplay|beam|coach|easier_game|grading|proof|proof_columns|rejoin|review|solve)"
    r"|review/(appraisal|comparison|judging))[./]"
)


@dataclass(frozen=True)
class Packages:
    boot: bytes  # what Python needs before it can read a pack
    library: bytes
    board: bytes
    features: bytes
    worker_library: bytes
    micropip: bytes
    wheel: bytes  # the game's sources, which micropip installs in the worker

    @property
    def wheel_name(self) -> str:
        """A wheel's name has a place for a build tag, which must start with a digit."""
        return f"{_DISTRIBUTION}-0{fingerprint({'': self.wheel})}-py3-none-any.whl"


def make_packages(runtime: Runtime) -> Packages:
    compiler = Compiler(runtime)
    whole = unpack(runtime.pyodide["python_stdlib.zip"])
    library = compiler.compile(trim(whole, "before play"))
    boot = compiler.compile(trim(whole, "boot"))
    compiler.start_with(boot | library)
    later = compiler.compile(trim(whole, "later") | runtime.json5)
    pyscript = compiler.compile(_pyscript_modules(runtime))
    sources = game_sources()
    game = compiler.compile(sources)
    board = {f"{path}c": game[f"{path}c"] for path in loaded_with(_PAGE_ENTRY, sources)}
    features = {path for path in game.keys() - board.keys() if not _SEARCHES.match(path)}
    engine = {path: code for path, code in game.items() if path.startswith("spider/")}
    return Packages(
        boot=pack(boot | {"sitecustomize.pyc": game[_PACK_READER]}, zipfile.ZIP_STORED),
        library=pack_solid(library),
        board=pack_solid(pyscript | board | compiler.generated_by(board)),
        features=pack_solid(later | {path: game[path] for path in features}),
        worker_library=pack_solid(later | compiler.compile(trim(whole, "worker only"))),
        micropip=_wheel(compiler.compile(runtime.micropip)),
        wheel=_game_wheel(sources | {_beside_source(path): engine[path] for path in engine}),
    )


def game_sources() -> Files:
    """`spider` and `ui`, exactly as they are on this disk."""
    paths = {
        path.relative_to(package.parent).as_posix(): path
        for package in (PACKAGE, ROOT / "ui")
        for pattern in ("*.py", "fair/planner/weights/*.txt", "solver/beam/tariffs/*.txt")
        for path in package.rglob(pattern)
    }
    return {
        name: path.read_bytes() for name, path in paths.items() if not name.startswith(_HOST_ONLY)
    }


def trim(library: Files, heading: str) -> Files:
    """The modules that site/library.txt lists under the heading."""
    listing = (ROOT / "site/library.txt").read_text(encoding="utf-8")
    lines = listing.split(f"[{heading}]\n")[1].partition("\n[")[0].splitlines()
    kept = tuple(f"{line}." for line in lines if not line.startswith(("#", "-")))
    dropped = tuple(f"{line[1:]}." for line in lines if line.startswith("-"))
    return {
        path: content
        for path, content in library.items()
        if (module := path.replace("/", ".")).startswith(kept)
        and not module.startswith(dropped)
        and not module.endswith(".__main__.py")
    }


def _pyscript_modules(runtime: Runtime) -> Files:
    """PyScript writes these out at each start, and Python would compile them each time."""
    return {
        f"pyscript/{name}": source
        for name, source in runtime.pyscript.items()
        if name.endswith(".py")
    }


def _beside_source(path: str) -> str:
    return re.sub(r"(\w+)\.pyc$", r"__pycache__/\1.cpython-314.pyc", path)


def _game_wheel(files: Files) -> bytes:
    about = {"METADATA": _METADATA, "WHEEL": _WHEEL}
    return _wheel(
        files | {f"{_DISTRIBUTION}.dist-info/{name}": text.encode() for name, text in about.items()}
    )


def _wheel(files: Files) -> bytes:
    """The files with a RECORD that is true of them."""
    about = next(path for path in files if path.endswith(".dist-info/WHEEL"))
    record = about.removesuffix("WHEEL") + "RECORD"
    lines = [
        f"{path},sha256={_record_hash(content)},{len(content)}\n"
        for path, content in sorted(files.items())
        if path != record
    ]
    return pack(files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def _record_hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")

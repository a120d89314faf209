"""The Python that the browser loads: the standard library, micropip, the game and its searches."""

import base64
import hashlib
import re
from dataclasses import dataclass

from spider.tools.assets import PACKAGE, ROOT
from spider.tools.site.archives import Files, fingerprint, pack, unpack
from spider.tools.site.compiler import UnderNode, compile_library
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
    *(f"ui/art/{name}.py" for name in _SPRITE),
)
# What only the worker runs, and so nobody has to download before play.
_SEARCHES = re.compile(
    r"spider/(fair/(plan|planner|dead_end)"
    r"|solver/(autoplay|beam|coach|easier_game|proof|proof_columns|rejoin|review|solve)"
    r"|review/(appraisal|comparison|judging))[./]"
)


@dataclass(frozen=True)
class Packages:
    library: bytes
    micropip: bytes
    game: bytes
    searches: bytes
    compiled: bool

    @property
    def game_name(self) -> str:
        """A wheel's name has a place for a build tag, which must start with a digit."""
        return f"{_DISTRIBUTION}-0{fingerprint({'': self.game})}-py3-none-any.whl"


def make_packages(runtime: Runtime) -> Packages:
    library = trim(unpack(runtime.pyodide["python_stdlib.zip"])) | runtime.json5
    micropip, game = runtime.micropip, game_sources()
    found = compile_library(library, runtime.pyodide)
    if found is None:
        return Packages(pack(library), _wheel(micropip), *_split(game), compiled=False)
    compiler, packed_library = found
    if isinstance(compiler, UnderNode):
        compiler.start_with(packed_library)
    micropip, game = compiler.compile(micropip), compiler.compile(game)
    return Packages(packed_library, _wheel(micropip), *_split(game), compiled=True)


def game_sources() -> Files:
    """`spider` and `ui`, exactly as they are on this disk."""
    paths = {
        path.relative_to(package.parent).as_posix(): path
        for package in (PACKAGE, ROOT / "ui")
        for pattern in ("*.py", "fair/planner/weights/*.txt")
        for path in package.rglob(pattern)
    }
    return {
        name: path.read_bytes() for name, path in paths.items() if not name.startswith(_HOST_ONLY)
    }


def trim(library: Files) -> Files:
    """The modules that site/library.txt lists."""
    lines = (ROOT / "site/library.txt").read_text(encoding="utf-8").splitlines()
    kept = tuple(f"{line}." for line in lines if not line.startswith(("#", "-")))
    dropped = tuple(f"{line[1:]}." for line in lines if line.startswith("-"))
    return {
        path: content
        for path, content in library.items()
        if (module := path.replace("/", ".")).startswith(kept)
        and not module.startswith(dropped)
        and not module.endswith(".__main__.py")
    }


def _split(game: Files) -> tuple[bytes, bytes]:
    """The page's wheel, and the zip of the searches."""
    later = {path for path in game if _SEARCHES.match(path.replace("__pycache__/", ""))}
    page = {path: content for path, content in game.items() if path not in later}
    return _game_wheel(page), pack({path: game[path] for path in later})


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

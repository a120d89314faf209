"""Compiles and loads the C++ that training and mining run on. The game itself has none."""

import ctypes
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from spider.errors import SpiderError

_FLAGS = "-std=c++17 -O3 -march=native -fno-math-errno -shared -fPIC -fno-semantic-interposition"


def compile_library(source: Path, shared: str = "") -> ctypes.CDLL:
    """`shared` is what the source gets by including shared.hpp."""
    with TemporaryDirectory() as folder:
        Path(folder, "shared.hpp").write_text(shared, encoding="utf-8")
        built = Path(folder, f"{source.stem}.so")
        command = [os.environ.get("CXX", "c++"), *_FLAGS.split(), "-I", folder, "-o", str(built)]
        try:
            subprocess.run([*command, str(source)], check=True)
        except FileNotFoundError:
            raise SpiderError(f"This needs a C++ compiler: {command[0]} was not found") from None
        return ctypes.CDLL(str(built))


def can_build(library: Callable[[], ctypes.CDLL]) -> bool:
    """Whether this machine has a compiler that makes the library."""
    try:
        library()
    except (SpiderError, OSError, subprocess.CalledProcessError):
        return False
    return True

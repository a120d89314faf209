"""The pinned runtime of site/runtime.toml: fetched once, and checked at every build."""

import io
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path

from spider.errors import SpiderError
from spider.tools.site import cache, registries
from spider.tools.site.archives import Files, unpack
from spider.tools.site.pins import Pin, pins

_ATTEMPTS = 2


@dataclass(frozen=True)
class Runtime:
    pyodide: Files
    pyscript: Files
    micropip: Files
    json5: Files
    folder: Path | None = field(default=None, compare=False)  # that its archives were given in


def load_runtime(folder: Path | None = None) -> Runtime:
    """From the archives in `folder`, with no network; else from the cache or the registries."""
    with ThreadPoolExecutor() as pool:
        loading = {part: pool.submit(load_pin, pin, folder) for part, pin in pins().items()}
        return Runtime(**{part: files.result() for part, files in loading.items()}, folder=folder)


def load_pin(pin: Pin, folder: Path | None = None) -> Files:
    return _extract(pin, _fetch(pin) if folder is None else _find(pin, folder))


def _find(pin: Pin, folder: Path) -> bytes:
    """The pinned archive, wherever it is under `folder` and whatever it was saved as."""
    if not folder.is_dir():
        raise SpiderError(f"The runtime folder {folder} does not exist.")
    candidates = [path for path in folder.rglob(f"*{Path(pin.archive).suffix}") if path.is_file()]
    for path in sorted(candidates, key=lambda path: path.name != pin.archive):
        if pin.accepts(content := path.read_bytes()):
            return content
    if any(path.name == pin.archive for path in candidates):
        raise SpiderError(f"{pin.archive} in {folder} is damaged: its hash is not the pinned one.")
    needed = ", ".join(each.archive for each in pins().values())
    raise SpiderError(f"{pin.archive} is not in {folder}. The runtime folder needs {needed}.")


def _fetch(pin: Pin) -> bytes:
    name = f"runtime/{pin.archive}"
    content = cache.read(name)
    if content is None or not pin.accepts(content):
        content = _download(pin)
        cache.write(name, content)
    return content


def _download(pin: Pin) -> bytes:
    if sys.stderr.isatty():
        sys.stderr.write(f"Downloading {pin.name} {pin.version}…\n")
    for _ in range(_ATTEMPTS):
        try:
            content = registries.download(pin)
        except HTTPException:
            cause = "the download was cut off"
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "reason", error)).rstrip(".")
        else:
            if pin.accepts(content):
                return content
            cause = "it arrived damaged, with a hash that is not the pinned one"
    raise SpiderError(
        f"Could not download {pin.archive} from the {pin.registry} registry: {cause}."
        " Check the network and try again, or give a folder that holds it with --runtime DIR."
    )


def _extract(pin: Pin, content: bytes) -> Files:
    if pin.registry == "pypi":
        wheel = unpack(content)
        return {name: wheel[name] for name in pin.files or wheel}
    files = {}
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        for member in archive:
            if member.name in pin.files and (stream := archive.extractfile(member)):
                files[member.name.rpartition("/")[2]] = stream.read()
    return files

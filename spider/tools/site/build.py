"""Putting the site together, in memory. Every file but the entry points has a hash in its name."""

import hashlib
import html
import json
import re
import tomllib
from pathlib import PurePosixPath

from spider.play.bank import index_json
from spider.tools.assets import ROOT
from spider.tools.site import link_preview
from spider.tools.site.archives import Files, fingerprint, integrity
from spider.tools.site.languages import make_languages
from spider.tools.site.packages import Packages, make_packages
from spider.tools.site.page import render_page
from spider.tools.site.pins import pins
from spider.tools.site.runtime import Runtime

_CLASSIC_SCRIPTS = ("boot.js", "language.js", "start.js", "preview.js")
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


class Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self.addresses: dict[str, str] = {}  # by the name that the sources know a file by

    def add(self, name: str, content: bytes, address: str = "") -> None:
        path = PurePosixPath(name)
        address = address or f"assets/{path.stem}-{fingerprint({'': content})}{path.suffix}"
        self.files[address] = content
        self.addresses[name] = address

    def add_together(self, source: str, label: str, files: Files) -> None:
        """Files that know each other by name share a folder, which carries the hash."""
        folder = f"assets/{label}-{fingerprint(files)}"
        for name, content in sorted(files.items()):
            self.add(f"{source}/{name}", content, f"{folder}/{name}")

    def link(self, text: str) -> str:
        """The text with each quoted name of a source replaced by its built address."""
        return re.sub(
            r'(?<=")(\./)?([\w./-]+)(?=")',
            lambda found: (found[1] or "") + self.addresses.get(found[2], found[2]),
            text,
        )


def assemble(runtime: Runtime, url: str = "") -> Files:
    """`url` is the folder that the site will be in, with its last slash, if that is known."""
    site = Site()
    packages = make_packages(runtime)
    _add_python(site, runtime, packages)
    _add_sources(site)
    languages = _add_manifests_and_languages(site)
    site.add("licences.txt", _licences(runtime), "licences.txt")

    files = {
        name: {"url": address, "size": len(site.files[address])}
        for name, address in sorted(site.addresses.items())
    }
    worker = _text("site/sw.js")
    build: dict[str, object] = {
        "version": "$VERSION",
        "files": files,
        "languages": languages,
    }
    # Only chat programs ask for the picture, so neither the page nor the offline copy lists it.
    picture = link_preview.PICTURE.read_bytes()
    picture_name = f"link-preview-{fingerprint({'': picture})}.jpg"
    template = link_preview.add_tags(site.link(_text("index.html")), url, picture_name)
    # Inline, it costs neither a request nor a TOML reader.
    config = json.dumps(tomllib.loads(site.link(_text("pyscript.toml"))))
    template = template.replace('"pyscript.toml"', f'"{html.escape(config)}"')
    page = render_page(template, build).encode()
    version = fingerprint(site.files | {"index.html": page, "sw.js": worker.encode()})
    hashes = {address: integrity(content) for address, content in sorted(site.files.items())}
    release = json.dumps({"version": version, "files": hashes}, indent=2)
    return site.files | {
        picture_name: picture,
        "index.html": page.replace(b"$VERSION", version.encode()),
        "sw.js": worker.replace("$RELEASE", release).encode(),
    }


def _add_python(site: Site, runtime: Runtime, packages: Packages) -> None:
    # Many hosts know no MIME type for .mjs, and browsers refuse a module without one.
    pyodide = {
        "pyodide.js": _without_source_map(runtime.pyodide["pyodide.mjs"]),
        "pyodide.asm.js": runtime.pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": runtime.pyodide["pyodide.asm.wasm"],
    }
    site.add_together("pyodide", "pyodide", pyodide)
    pyscript = {
        name: _without_source_map(content)
        for name, content in runtime.pyscript.items()
        if name.endswith(".js")
    }
    site.add_together("pyscript", "pyscript", pyscript)
    site.add("python_boot.zip", packages.boot)
    site.add("python_stdlib.pack", packages.library)
    site.add("board.pack", packages.board)
    site.add("features.pack", packages.features)
    site.add("worker_library.pack", packages.worker_library)
    site.add("spider_solitaire.whl", packages.wheel, f"assets/{packages.wheel_name}")

    lock = json.loads(runtime.pyodide["pyodide-lock.json"])
    micropip = lock["packages"]["micropip"]
    address = f"assets/micropip-{fingerprint({'': packages.micropip})}/{micropip['file_name']}"
    site.add("micropip.whl", packages.micropip, address)
    micropip |= {"file_name": address, "sha256": hashlib.sha256(packages.micropip).hexdigest()}
    lock["packages"] = {"micropip": micropip}
    site.add("pyodide-lock.json", json.dumps(lock).encode())


def _add_sources(site: Site) -> None:
    scripts = {path.name: path.read_bytes() for path in (ROOT / "site").glob("*.js")}
    del scripts["sw.js"]
    for name in _CLASSIC_SCRIPTS:
        site.add(f"site/{name}", scripts.pop(name))
    site.add_together("site", "scripts", scripts)
    for pattern in ("site/icons/[!.]*", "deals/*.txt", "deals/grades/*.txt"):
        for path in sorted(ROOT.glob(pattern)):
            site.add(path.relative_to(ROOT).as_posix(), path.read_bytes())
    site.add("bank.json", index_json(ROOT / "deals").encode())
    sheets = sorted((ROOT / "site/style").glob("*.css"), key=lambda p: (p.stem != "base", p.name))
    site.add("site/style.css", b"\n".join(sheet.read_bytes() for sheet in sheets))


def _add_manifests_and_languages(site: Site) -> dict[str, object]:
    """An installed app is updated from its manifest's address, which must therefore stay."""
    manifest = site.link(_text("site/manifest.json"))
    languages = make_languages(manifest)
    for name, content in {"manifest.json": manifest.encode(), **languages.manifests}.items():
        site.add(name, content, name)
    for name, content in languages.scripts.items():
        site.add(name, content)
    return languages.choices


def _licences(runtime: Runtime) -> bytes:
    versions = {part: pin.version for part, pin in pins().items()}
    about = f"micropip-{versions['micropip']}.dist-info"
    return (
        _text("site/licences.txt")
        .format(
            **versions,
            mit=_text("LICENSE"),
            apache=runtime.pyscript["LICENSE"].decode(),
            mozilla=runtime.micropip[f"{about}/licenses/LICENSE"].decode(),
        )
        .encode()
    )


def _text(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def _without_source_map(script: bytes) -> bytes:
    return _SOURCE_MAP.sub(b"\n", script)

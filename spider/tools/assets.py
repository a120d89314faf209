"""Where the site's sources and the bank are: in the checkout, or in the installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = PACKAGE / "data"

# The folder with ui/, site/, deals/, locales/, index.html and pyscript.toml.
ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent

"""The DOM methods that every move needs, as plain functions whose first argument is the element.

`element.method` makes a new proxy at each use, which costs several times as much as the call.
"""

from typing import Any

import js


def _method(name: str) -> Any:
    return js.Function.prototype.call.bind(getattr(js.Element.prototype, name))


animate = _method("animate")
append = _method("append")
clone = _method("cloneNode")
closest = _method("closest")
get_attribute = _method("getAttribute")
remove = _method("remove")
remove_attribute = _method("removeAttribute")
replace_with = _method("replaceWith")
set_attribute = _method("setAttribute")

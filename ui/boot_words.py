"""What the page says before Python is running. The builder hands these to boot.js."""

from spider.text import _


def boot_words() -> dict[str, str]:
    """boot.js fills in the fields."""
    return {
        "DOWNLOADING": _("Loading… {percent}%"),
        "STARTING": _("Starting…"),
        "TRY_AGAIN": _("Try again"),
        "DETAILS": _("Details: {details}"),
        "NO_JAVASCRIPT": _(
            "The game needs JavaScript. Allow it for this site, then reload the page."
        ),
        "OPENED_AS_FILE": _(
            "The game cannot run when it is opened as a file. Run “spider play”, or put "
            "this folder on a web server and open its address."
        ),
        "BROWSER_TOO_OLD": _(
            "This browser is too old for the game. It needs Safari 16.4 (iOS 16.4 on an iPhone or "
            "iPad), Chrome or Edge 112, or Firefox 121, or anything newer. Update the browser, or "
            "use another one."
        ),
        "SANDBOXED": _(
            "The game cannot run inside this page. Open the address below in a tab of its own. If "
            "the page is yours, add allow-same-origin to the frame’s sandbox."
        ),
        "NO_WEBASSEMBLY": _(
            "The game needs WebAssembly, which this browser lacks or has switched off. "
            "Update the browser, allow WebAssembly for this site (Lockdown Mode blocks it), "
            "or use another browser."
        ),
        "FILE_MISSING": _(
            "The game cannot start, because a file is missing from this site. Try again "
            "later. If the site is yours, upload the whole built folder again."
        ),
        "FILE_DAMAGED": _(
            "The game cannot start, because a file did not arrive whole. Check your "
            "connection and try again. If the site is yours, upload the whole built folder "
            "again."
        ),
        "WRONG_SCRIPT_TYPE": _(
            "The game cannot start, because this site sends scripts as “{type}”. If the "
            "site is yours, have it send .js files as text/javascript."
        ),
        "CRASHED": _(
            "The game could not start in this browser. Your games and records are safe. Try "
            "again, or update the browser: the game needs at least Safari 16.4, Chrome or Edge "
            "112, or Firefox 121."
        ),
    }

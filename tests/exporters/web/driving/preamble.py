"""Puts scripts ahead of a page's own. WebKit's driver cannot, so they go into the file in every browser."""

import json
from pathlib import Path

from tests.exporters.web.driving.browsers import PATIENCE_SECONDS, Browser

_CHARSET = b'<meta charset="utf-8">'


def with_preamble(html: bytes, browser: Browser, is_phone: bool, motion: str, script: str) -> bytes:
    """A policy in a <meta> binds only what follows it, so the page's stays as it is, and in force."""
    assert _CHARSET in html
    media = {"pointer": "coarse", "hover": "none"} if is_phone else {"pointer": "fine", "hover": "hover"}
    # Half the driver's patience, so that the script gives up first and says what it waited for.
    harness = {"media": media | {"prefers-reduced-motion": motion}, "patience": PATIENCE_SECONDS * 1000 / 2}
    is_needed = {
        "watch": True,
        "elements": True,
        "clock": True,
        "media": not browser.emulates_media,
        "downloads": not browser.saves_downloads,
        "repeats": not browser.repeats_keys,
    }
    sources = [Path(__file__).with_name(f"{name}.js").read_text("utf-8") for name in is_needed if is_needed[name]]
    # An element each, so that the watch hears of a syntax error in the test's script.
    elements = "".join(
        f"<script>document.currentScript.remove(); (() => {{\n{source}\n}})();</script>"
        for source in [f"window.harness = {json.dumps(harness)};", *sources, script.replace("</script", r"<\/script")]
    )
    return html.replace(_CHARSET, _CHARSET + elements.encode(), 1)

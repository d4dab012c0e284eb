"""The browser tests' own tools, so that a test means the same in every browser."""

import pytest

from tests.exporters.web.visitor import SCREENS

PLAIN = b"""<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  body { margin: 0; height: 100vh; touch-action: none; }
  @media (prefers-reduced-motion: reduce) { body { order: 1; } }
</style>
<textarea></textarea><button>Press</button>"""
LISTEN = """window.heard = [];
for (const type of ["pointerdown", "click", "keydown", "keyup"]) addEventListener(type, (event) => heard.push(event));
"""


def heard(page, kind, field):
    return page.evaluate(f"heard.filter((event) => event.type === '{kind}').map((event) => event.{field})")


def test_screens_are_exact_and_media_queries_follow(tabs):
    page = tabs.open(PLAIN, SCREENS["phone"])
    assert page.evaluate("[matchMedia('(pointer: coarse)').matches, getComputedStyle(document.body).order]") == [1, "1"]
    for width, height, _ in SCREENS.values():
        page.resize(width, height)
        assert tuple(page.evaluate("[innerWidth, innerHeight]")) == page.screenshot().size == (width, height)
    page = tabs.open(PLAIN, SCREENS["desktop"], motion="no-preference")
    assert page.evaluate("[matchMedia('(pointer: fine)').matches, getComputedStyle(document.body).order]") == [1, "0"]
    page.evaluate("document.body.style.background = 'blue'")
    assert [page.screenshot().getpixel(corner) for corner in ((1279, 0), (0, 799))] == [(0, 0, 255)] * 2


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_double_tap_is_two_real_clicks(tabs, screen):
    page = tabs.open(PLAIN, SCREENS[screen], script=LISTEN)
    page.tap(300, 700, count=2)
    kind = "touch" if screen == "phone" and tabs.browser.has_touch else "mouse"
    assert heard(page, "pointerdown", "pointerType") == [kind, kind]
    assert heard(page, "click", "isTrusted && [event.x, event.y]") == [[300, 700]] * 2


def test_keys_are_held_and_typed(tabs):
    page = tabs.open(PLAIN, SCREENS["desktop"], script=LISTEN)
    page.focus("button")
    page.hold("Enter", repeats=2)
    assert heard(page, "keydown", "repeat") == [False, True, True]
    assert (heard(page, "keyup", "code"), heard(page, "click", "isTrusted")) == (["Enter"], [True] * 3)
    page.click("textarea")
    page.type("old")
    page.press("Control+a")
    page.type("A +\nb")
    assert page.evaluate_on("textarea", "(field) => field.value") == "A +\nb"


@pytest.mark.parametrize("attempt", [1, 2])
def test_tabs_share_a_storage_that_begins_empty(tabs, attempt):
    first = tabs.open(PLAIN, SCREENS["small phone"], script="onstorage = (event) => (window.told = event.newValue);")
    assert first.evaluate("localStorage.length") == 0
    first.evaluate("localStorage.setItem('from', 'first')")
    second = tabs.duplicate(first)
    assert second.wait_for("localStorage.getItem('from')") == "first"
    second.evaluate("localStorage.setItem('from', 'second')")
    assert first.wait_for("window.told") == "second"


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("throw new Error('Thrown')", "Thrown"),
        ("Promise.reject(new Error('Rejected'))", "Rejected"),
        ("console.error('Logged')", "Logged"),
        ("onload = () => (new Image().src = URL.createObjectURL(new Blob()))", "Content Security Policy"),
    ],
    ids=["thrown", "rejected", "logged", "request"],
)
def test_a_fault_is_noticed_and_outlives_a_reload(tabs, script, fault):
    page = tabs.open(
        PLAIN, SCREENS["desktop"], script=f"if (!sessionStorage.ran) {{ sessionStorage.ran = 1; {script} }}"
    )
    page.wait_for("harness.faults().length")
    page.reload()
    assert fault in " ".join(page.take_faults())


def test_leaving_the_page_is_a_fault(tabs):
    page = tabs.open(PLAIN, SCREENS["desktop"])
    tabs.browser.driver.get("about:blank")
    assert page.take_faults() == ["Request for about:blank"]
    tabs.browser.driver.get(page.path.as_uri())

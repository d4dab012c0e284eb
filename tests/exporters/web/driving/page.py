"""One tab, used in the same way in every browser."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from tests.exporters.web.driving import actions
from tests.exporters.web.driving.actions import Point
from tests.exporters.web.driving.browsers import PATIENCE_SECONDS, Browser


class Screen(NamedTuple):
    width: int
    height: int
    is_phone: bool = False


# Values travel as JSON text, which every driver leaves alone.
_EVALUATE = """const values = JSON.parse(arguments[0]);
return (async () => (%s
))().then((value) => typeof value === "function" ? value(...values) : value)
  .then((value) => JSON.stringify({ value }), (error) => JSON.stringify({ error: String(error) }));"""

_FILL = """(field, text) => {
  field.focus();
  field.select();
  document.execCommand(text ? "insertText" : "delete", false, text);
}"""

_SELECT = """(list, value) => {
  list.selectedIndex = [...list.options].find((option) => option.value === value).index;
  for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
}"""

_SCRIPTED_FINGERS = """(paths) => {
  const targets = paths.map(([start]) => document.elementFromPoint(...start));
  const send = (type, step) => paths.forEach((path, finger) => {
    const [clientX, clientY] = path.at(step);
    const pointer = { pointerId: 10 + finger, pointerType: "touch", isPrimary: finger === 0 };
    targets[finger].dispatchEvent(new PointerEvent(type, { ...pointer, clientX, clientY, bubbles: true }));
  });
  paths[0].forEach((_, step) => send(step ? "pointermove" : "pointerdown", step));
  send("pointerup", -1);
}"""

_CAUGHT_DOWNLOAD = """async () => {
  const { name, blob } = await harness.until(() => harness.downloads.shift(), "a download");
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return [name, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")];
}"""


class ScriptError(Exception):
    pass


def _eventually(look, what: str):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < end, f"Waited in vain for {what}"
        time.sleep(0.02)
    return found


class Page:
    """A selector means its first match. `text` narrows it to elements whose words or label hold that text."""

    def __init__(self, browser: Browser, tab: str, path: Path, screen: Screen, motion: str):
        self.browser, self.path, self.screen, self.motion, self._tab = browser, path, screen, motion, tab
        self._pointer = "touch" if screen.is_phone and browser.has_touch else "mouse"
        browser.bring_forward(tab)
        browser.set_viewport(*screen)
        browser.set_motion(motion)
        browser.driver.get(path.as_uri())
        self._wait_for_viewport()

    @property
    def _driver(self):
        self.browser.bring_forward(self._tab)
        return self.browser.driver

    def resize(self, width: int, height: int) -> None:
        self.screen = self.screen._replace(width=width, height=height)
        self.browser.bring_forward(self._tab)
        self.browser.set_viewport(*self.screen)
        self._wait_for_viewport()
        self.settle()

    def settle(self) -> None:
        """The page hears of a new size, its own or a part's, with the next frame."""
        self.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")

    def _wait_for_viewport(self) -> None:
        self.wait_for(f"matchMedia('(width: {self.screen.width}px) and (height: {self.screen.height}px)').matches")

    def reload(self) -> None:
        self._driver.refresh()

    def take_faults(self) -> list[str]:
        """The errors and requests since the last call."""
        address = self._driver.current_url.partition("#")[0]
        if address != self.path.as_uri():
            return [f"Request for {address}"]
        return self.evaluate("harness.breathe().then(harness.takeFaults)") + self.browser.logged_faults()

    # Scripts

    def evaluate(self, script: str, *values: Any) -> Any:
        """The value of an expression. A function is called with `values`, and a promise is awaited."""
        result = json.loads(self._driver.execute_script(_EVALUATE % script, json.dumps(values)))
        if "error" in result:
            raise ScriptError(result["error"])
        return result.get("value")

    def evaluate_on(self, selector: str, function: str, *values: Any, text: str | None = None) -> Any:
        """Wait for an element, and call a function with it and `values`."""
        script = f"async (selector, text, ...values) => ({function})(await harness.find(selector, text), ...values)"
        return self.evaluate(script, selector, text, *values)

    def wait_for(self, expression: str) -> Any:
        return self.evaluate(f"(what) => harness.until(() => ({expression}), what)", expression)

    def pause_clock(self) -> None:
        self.evaluate("harness.pauseClock()")

    def run_clock(self, milliseconds: float) -> None:
        self.evaluate(f"harness.runClock({milliseconds})")

    # What it shows

    def count(self, selector: str) -> int:
        return len(self.text_contents(selector))

    def text_contents(self, selector: str) -> list[str]:
        return self.evaluate("(all) => [...document.querySelectorAll(all)].map((each) => each.textContent)", selector)

    def text_content(self, selector: str) -> str:
        return self.evaluate_on(selector, "(element) => element.textContent")

    def inner_text(self, selector: str) -> str:
        return self.evaluate_on(selector, "(element) => element.innerText")

    def box(self, selector: str) -> dict[str, float]:
        return self.evaluate_on(selector, "(element) => element.getBoundingClientRect()")

    def is_enabled(self, selector: str) -> bool:
        return self.evaluate_on(selector, "(element) => !element.disabled")

    def is_visible(self, selector: str, text: str | None = None) -> bool:
        return self.evaluate_on(
            selector, "(element) => element.checkVisibility({ visibilityProperty: true })", text=text
        )

    def screenshot(self, selector: str | None = None) -> Image.Image:
        if selector:
            self.evaluate_on(selector, "(element) => element.scrollIntoView({ block: 'nearest' })")
        self.browser.bring_forward(self._tab)
        image = self.browser.screenshot()
        if not selector:
            return image
        box = self.box(selector)
        return image.crop([round(box[edge]) for edge in ("left", "top", "right", "bottom")])

    # The pointer is a finger on a phone, if the browser has touch, and otherwise the mouse.

    def _act(self, *sources: dict) -> None:
        self._driver.execute("actions", {"actions": sources})

    def tap(self, x: float, y: float, count: int = 1, gap: int = 0) -> None:
        """Taps in a row are `gap` milliseconds apart, or more on a busy machine."""
        self._act(actions.taps(self._pointer, (x, y), count, gap))

    def click(self, selector: str, text: str | None = None, count: int = 1) -> None:
        self.tap(*self.evaluate("harness.reach", selector, text), count)

    def drag(self, *path: Point) -> None:
        self._act(actions.stroke(self._pointer, path))

    def pinch(self, *paths: Sequence[Point]) -> None:
        """A path for each finger, all of one length. A browser without touch gets scripted pointer events."""
        if self.browser.has_touch:
            self._act(*(actions.stroke("touch", path, finger) for finger, path in enumerate(paths)))
        else:
            self.evaluate(_SCRIPTED_FINGERS, paths)

    # The keyboard

    def focus(self, selector: str, text: str | None = None) -> None:
        self.evaluate_on(selector, "(element) => element.focus()", text=text)

    def press(self, *keys: str) -> None:
        """Keys such as "u", "Enter", "Space", "ArrowLeft" or "Control+z", one after another."""
        self._act(actions.keyboard([action for key in keys for action in actions.keystroke(key)]))

    def hold(self, key: str, repeats: int) -> None:
        """Hold a key down until it has repeated so many times, and let go."""
        if self.browser.repeats_keys:
            strokes = ["keyDown"] * (1 + repeats) + ["keyUp"]
        else:
            self.evaluate(f"harness.repeatsLeft = {repeats}")
            strokes = ["keyDown", "keyUp"] * (1 + repeats)
        self._act(actions.keyboard(actions.keystroke(key, strokes)))

    def type(self, text: str) -> None:
        """Key by key. WebKit has no keys for emoji, which need `fill`."""
        self.press(*("Enter" if character == "\n" else character for character in text))

    def fill(self, selector: str, text: str) -> None:
        """Replace a field's text at one stroke, as pasting does."""
        self.evaluate("harness.reach", selector)
        self.evaluate_on(selector, _FILL, text)

    def select_option(self, selector: str, value: str) -> None:
        self.evaluate("harness.reach", selector)
        self.evaluate_on(selector, _SELECT, value)

    # Downloads

    def download(self, selector: str) -> Path:
        """Click, and return the file that this hands over. It lasts until the next download."""
        folder = self.browser.downloads
        for earlier in folder.iterdir():
            earlier.unlink()
        self.click(selector)
        if not self.browser.saves_downloads:
            name, digits = self.evaluate(_CAUGHT_DOWNLOAD)
            (folder / name).write_bytes(bytes.fromhex(digits))
        return _eventually(self._finished_download, "a download")

    def _finished_download(self) -> Path | None:
        files = list(self.browser.downloads.iterdir())
        is_partial = any(file.suffix in (".part", ".crdownload") or file.name.startswith(".") for file in files)
        return files[0] if files and not is_partial and files[0].stat().st_size else None

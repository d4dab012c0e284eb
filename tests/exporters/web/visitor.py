"""A person at the page, who knows only what it shows."""

from collections.abc import Iterator
from contextlib import contextmanager

from runeboard_engine import GameRecord, load_record
from tests.exporters.web.driving.page import Page, Screen
from tests.exporters.web.driving.tabs import Tabs

SCREENS = {
    "short phone": Screen(375, 553, is_phone=True),
    "small phone": Screen(360, 640, is_phone=True),
    "phone": Screen(390, 760, is_phone=True),
    "landscape": Screen(740, 360, is_phone=True),
    "desktop": Screen(1280, 800),
}

# The page tells a double tap by the times of its events. Each press comes `harness.gap` after the last, on any machine.
TEMPO = """harness.gap = 1000;
harness.time = 0;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (harness.time += harness.gap), true);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => harness.time });
"""

_SET_UP = """(controllers, names, speed) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const set = (field, value) => {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
  };
  while (all("#seats li").length > controllers.length) all("#seats .remove").pop().click();
  for (let count = all("#seats li").length; count < controllers.length; count++) all("#add-player")[0].click();
  controllers.forEach((controller, seat) => set(all("#seats select")[seat], controller));
  names.forEach((name, seat) => set(all("#seats input")[seat], name));
  set(all("#speed")[0], speed);
}"""

_PLACE_OF = """(id) => {
  const { width, spaces } = JSON.parse(document.getElementById("playable").text);
  const [{ x, y }, sheet] = [spaces.find((each) => each.id === id), document.getElementById("sheet")];
  const box = sheet.getBoundingClientRect();
  return [box.left + (x * box.width) / width, box.top + (y * box.width) / width];
}"""

# One round trip a step keeps whole games quick.
_LOOK = """async () => {
  await harness.until(() => document.body.dataset.waits, "a person's turn");
  const controls = (selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { left, top, width, height } = (element.querySelector(".ring") ?? element).getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const reachable = document.elementFromPoint(x, y)?.closest(selector) != null;
    return { ...element.dataset, x, y, reachable, pressed: element.ariaPressed === "true" };
  });
  const spaces = (selector) => [...document.querySelectorAll(selector)]
    .sort((a, b) => (a.dataset.seat ?? 0) - (b.dataset.seat ?? 0)).map((element) => element.dataset.space);
  return {
    step: document.body.dataset.waits,
    targets: controls(".target"),
    buttons: controls("#actions button:not([aria-disabled])"),
    pawns: spaces(".pawn"),
    tiles: spaces("#tiles > g"),
    headline: document.getElementById("headline").textContent,
  };
}"""


class Visitor:
    def __init__(self, page: Page, tabs: Tabs):
        self.page, self._tabs = page, tabs

    def second_tab(self) -> "Visitor":
        """The same file, with the same storage. Using either tab brings it to the front."""
        return Visitor(self._tabs.duplicate(self.page), self._tabs)

    def start(self, *controllers: str, speed: str = "instant", names: tuple[str, ...] = ()) -> dict:
        self.page.evaluate_on("#setup-dialog[open]", f"(_, ...all) => ({_SET_UP})(...all)", controllers, names, speed)
        self.page.click("#start")
        return self.look()

    def look(self) -> dict:
        """What the page shows, once it waits for a person."""
        return self.page.evaluate(_LOOK)

    def press(self, control: dict) -> dict:
        assert control["reachable"], f"{control} is covered or out of view"
        self.page.tap(control["x"], control["y"])
        return self.look()

    def step(self, count: int = 1) -> dict:
        """Take the first thing on offer, a number of times."""
        seen = self.look()
        for _ in range(count):
            assert seen["step"] != "over"
            seen = self.press((seen["targets"] or seen["buttons"])[0])
        return seen

    @contextmanager
    def hurrying(self, gap: int) -> Iterator[None]:
        """After a moment's thought, presses follow each other by so many milliseconds."""
        self.page.evaluate(f"harness.time += 1000, harness.gap = {gap}")
        yield
        self.page.evaluate("harness.gap = 1000")

    def place_of(self, space: str) -> tuple[float, float]:
        return self.page.evaluate(_PLACE_OF, space)

    def pin(self, space: str, text: str) -> None:
        self.page.click("#remark")
        self.page.settle()
        self.page.tap(*self.place_of(space))
        self.page.fill("#remark-text", text)
        self.page.click("#pin")
        self.page.settle()

    def change_saved_games(self, function: str) -> None:
        """For what would take too long to play."""
        key = "Object.keys(localStorage).find((each) => each.endsWith(':games'))"
        self.page.evaluate(f"localStorage[{key}] = JSON.stringify(({function})(JSON.parse(localStorage[{key}])))")
        self.page.reload()

    def download(self, comment: str | None = None, game: int | None = None) -> GameRecord:
        self.page.click("#send")
        if game is not None:
            self.page.select_option("#which-game", str(game))
        if comment is not None:
            self.page.fill("#comment", comment)
        file = self.page.download("#download")
        assert file.name.endswith(".record.json")
        self.page.press("Escape")
        return load_record(file)

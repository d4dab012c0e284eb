"""A person at the page, who knows only what it shows."""

from runeboard_engine import GameRecord, load_record
from tests.exporters.web.driving.page import Page, Screen
from tests.exporters.web.driving.tabs import Tabs

SCREENS = {
    "small phone": Screen(360, 640, is_phone=True),
    "phone": Screen(390, 760, is_phone=True),
    "landscape": Screen(740, 360, is_phone=True),
    "desktop": Screen(1280, 800),
}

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
    buttons: controls("#actions button:enabled"),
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
        while self.page.count("#seats li") > len(controllers):
            self.page.click("#seats li:last-child button", "Remove")
        while self.page.count("#seats li") < len(controllers):
            self.page.click("button", "Add a player")
        for number, controller in enumerate(controllers, 1):
            self.page.select_option(f"#seats li:nth-child({number}) select", controller)
        for number, name in enumerate(names, 1):
            self.page.fill(f"#seats li:nth-child({number}) input", name)
        self.page.select_option("#speed", speed)
        self.page.click("button", "Start the game")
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

    def download(self, comment: str | None = None) -> GameRecord:
        self.page.click("#send")
        if comment is not None:
            self.page.fill("#comment", comment)
        file = self.page.download("#download")
        assert file.name.endswith(".record.json")
        self.page.press("Escape")
        return load_record(file)

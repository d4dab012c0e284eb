"""A person at the page, who knows only what it shows."""

from playwright.sync_api import Page

from runeboard_engine import GameRecord, load_record

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

# One round trip a step keeps whole games quick.
_LOOK = """async () => {
  while (!document.body.dataset.waits) await new Promise((resolve) => setTimeout(resolve));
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
    def __init__(self, page: Page, has_touch: bool, faults: list[str]):
        self.page, self.has_touch, self.faults = page, has_touch, faults

    def start(self, *controllers: str, speed: str = "instant", names: tuple[str, ...] = ()) -> dict:
        rows = self.page.locator("#seats li")
        while rows.count() > len(controllers):
            rows.last.get_by_label("Remove").click()
        while rows.count() < len(controllers):
            self.page.get_by_text("Add a player").click()
        for index, controller in enumerate(controllers):
            rows.nth(index).locator("select").select_option(controller)
        for index, name in enumerate(names):
            rows.nth(index).locator("input").fill(name)
        self.page.select_option("#speed", speed)
        self.page.get_by_text("Start the game").click()
        return self.look()

    def look(self) -> dict:
        """What the page shows, once it waits for a person."""
        return self.page.evaluate(_LOOK)

    def press(self, control: dict) -> dict:
        assert control["reachable"], f"{control} is covered or out of view"
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(control["x"], control["y"])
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
        with self.page.expect_download() as download:
            self.page.click("#download")
        assert download.value.suggested_filename.endswith(".record.json")
        self.page.keyboard.press("Escape")
        return load_record(download.value.path())

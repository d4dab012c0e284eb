"""Starts each browser through its WebDriver, and holds all that differs between them."""

import io
import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

from PIL import Image, ImageGrab
from selenium import webdriver

# Every driver is given by its path, so Selenium's manager never runs. Should it ever, it stays offline.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

PATIENCE_SECONDS = 40
# All files share one storage in Chromium and WebKit. Firefox has one for each file, and no test reuses a file.
_CLEAR_STORAGE = "try { localStorage.clear(); sessionStorage.clear(); } catch {}"


class MissingProgramError(Exception):
    pass


def _program(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise MissingProgramError(f"there is no `{names[0]}` on PATH")
    return path


class Browser:
    """One process, with a first tab that stays open. Its settings and downloads go under `home`."""

    name: str
    has_touch = True
    repeats_keys = False
    saves_downloads = True
    emulates_media = False
    _tab_kind = "tab"

    def __init__(self, home: Path):
        self.downloads = home / "downloads"
        self.downloads.mkdir()
        self._blank_page = home / "blank.html"
        self._blank_page.write_text("<!doctype html>")
        folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "CACHE", "DATA")}
        # With no bus named, a browser starts a D-Bus daemon that outlives it.
        environment = os.environ | folders | {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        with ExitStack() as self._running:
            self.driver = self._start(environment)
            self._running.callback(self.driver.quit)
            self.driver.set_script_timeout(PATIENCE_SECONDS)
            self.first_tab = self._front_tab = self.driver.current_window_handle
            self._running = self._running.pop_all()

    def _start(self, environment: dict[str, str]) -> webdriver.Remote:
        raise NotImplementedError

    def set_viewport(self, width: int, height: int, is_phone: bool) -> None:
        raise NotImplementedError

    def set_motion(self, motion: str) -> None:
        """Does nothing unless `emulates_media`."""

    def logged_faults(self) -> list[str]:
        """Errors and requests since the last call, where the driver reports any."""
        return []

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def bring_forward(self, tab: str) -> None:
        if tab != self._front_tab:
            self.driver.switch_to.window(tab)
            self._front_tab = tab

    def new_tab(self) -> str:
        self.driver.switch_to.new_window(self._tab_kind)
        self._front_tab = self.driver.current_window_handle
        return self._front_tab

    def reset(self) -> None:
        """Back to one blank tab, with empty storage and no key or button held."""
        for tab in set(self.driver.window_handles) - {self.first_tab}:
            self.bring_forward(tab)
            self.driver.close()
        self.bring_forward(self.first_tab)
        self.driver.execute("clearActionState")
        # Twice, as a page may forbid its storage or save as it leaves, and Chromium can lose a new page's clearing.
        self.driver.execute_script(_CLEAR_STORAGE)
        self.driver.get(self._blank_page.as_uri())
        self.driver.execute_script(_CLEAR_STORAGE)
        self.logged_faults()

    def quit(self) -> None:
        self._running.close()


class Chromium(Browser):
    name = "chromium"
    emulates_media = True

    def _start(self, environment):
        options = webdriver.ChromeOptions()
        options.binary_location = _program("chromium", "chromium-browser")
        for flag in ("headless", "hide-scrollbars", "disable-gpu", "disable-quic", "disable-component-update"):
            options.add_argument(f"--{flag}")
        # Headless, it would tell media queries that there is no mouse.
        mouse = "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
        options.add_argument(f"--blink-settings={mouse}")
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "ALL"})
        options.add_experimental_option("perfLoggingPrefs", {"enablePage": False})
        driver = webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"), env=environment))
        driver.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(self.downloads)}
        )
        driver.get("about:blank")
        for log in ("browser", "performance"):
            driver.get_log(log)
        return driver

    def set_viewport(self, width, height, is_phone):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone, "maxTouchPoints": 5})

    def set_motion(self, motion):
        features = [{"name": "prefers-reduced-motion", "value": motion}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def logged_faults(self):
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        sent = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
        addresses = [each["request"]["url"] for each in sent if not self._opens_a_page(each)]
        requests = [f"Request for {each}" for each in addresses if not each.startswith(("data:", "blob:"))]
        return requests + [entry["message"] for entry in self.driver.get_log("browser")]

    @staticmethod
    def _opens_a_page(request: dict) -> bool:
        return request.get("type") == "Document" and request["initiator"]["type"] == "other"


class Firefox(Browser):
    name = "firefox"
    repeats_keys = True

    def _start(self, environment):
        options = webdriver.FirefoxOptions()
        options.binary_location = _program("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.enable_bidi = True
        preferences = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
            # Scroll bars take no room, as on a phone.
            "ui.useOverlayScrollbars": 1,
            # Spare processes only cost time here.
            "dom.ipc.processPrelaunch.enabled": False,
            "dom.ipc.keepProcessesAlive.file": 1,
            "fission.autostart": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"), env=environment))

    def set_viewport(self, width, height, is_phone):
        # Unlike the window, the viewport has no least width.
        self.driver.browsing_context.set_viewport(context=self._front_tab, viewport={"width": width, "height": height})


class WebKit(Browser):
    name = "webkit"
    has_touch = saves_downloads = False
    # The driver cannot show a tab that is behind another.
    _tab_kind = "window"
    _WINDOW_SPACING = 2000

    # The toolbar keeps the window 447 pixels wide, until its buttons have no room of their own.
    _NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; border-width: 0; }"
    # A frame reaches the display some frames after the page has drawn it.
    _VIEWPORT_ONCE_PAINTED = """return (async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return [screenX, screenY + outerHeight - innerHeight, screenX + innerWidth, screenY + outerHeight];
    })();"""

    def _start(self, environment):
        service_path = _program("WebKitWebDriver")
        style = Path(environment["XDG_CONFIG_HOME"], "gtk-3.0", "gtk.css")
        style.parent.mkdir(parents=True)
        style.write_text(self._NARROW_TOOLBAR)
        self._display = self._start_display()
        environment |= {
            "DISPLAY": self._display,
            "GDK_BACKEND": "x11",
            "GDK_SCALE": "1",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, compositing is OpenGL in software, which doubles the time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        # Otherwise a file is foreign even to itself, and each of its errors reads "Script error."
        options.add_argument("--allow-file-access-from-file-urls=true")
        return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(service_path, env=environment))

    def _start_display(self) -> str:
        """WebKitGTK cannot run headless. Xvfb picks a free display, and prints its number once it is ready."""
        command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "6000x1200x24", "-nolisten", "tcp"]
        server = self._running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self._running.callback(server.terminate)
        return f":{int(server.stdout.readline())}"

    def set_viewport(self, width, height, is_phone):
        sizes = self.driver.execute_script("return [innerWidth, innerHeight, outerWidth, outerHeight]")
        inner_width, inner_height, outer_width, outer_height = sizes
        if (inner_width, inner_height) != (width, height):
            self.driver.set_window_size(width + outer_width - inner_width, height + outer_height - inner_height)

    def new_tab(self):
        tab = super().new_tab()
        # Side by side, so that none covers another in a screenshot.
        self.driver.set_window_position((len(self.driver.window_handles) - 1) * self._WINDOW_SPACING, 0)
        return tab

    def screenshot(self):
        """Read off the display, since the driver's own never returns without compositing."""
        box = self.driver.execute_script(self._VIEWPORT_ONCE_PAINTED)
        return ImageGrab.grab(tuple(box), xdisplay=self._display).convert("RGB")


BROWSERS = {each.name: each for each in (Chromium, Firefox, WebKit)}

"""What to do next with a file that has been exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from runeboard_editor.widgets.notice import Notice


def announce(path: Path, notice: Notice) -> None:
    def show(target: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(target)):
            notice.tell(f"No program on this computer opens {target}.")

    ways: dict[str, Callable[[], object]] = {"Open it": partial(show, path), "Show folder": partial(show, path.parent)}
    advice = " Send that one file to your players." if path.suffix.lower() == ".html" else ""
    notice.offer(f"Wrote {path.name}.{advice}", ways, "Close")

"""Run by an installed application's Python: balance and tune a board in the real window, and print what it showed."""

import json
import os
import traceback

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from runeboard_editor.shell import launch
from runeboard_editor.shell.window import Window
from runeboard_samples import sample


def tour():
    """Yields what it waits for."""
    yield lambda: Window.opened and Window.opened[0].isVisible()
    (window,) = Window.opened
    window.go_to("test", "balance")
    tune = window.steps.test.balance.buttons["tune"]
    yield lambda: window.steps.test.balance.balance and not window.background.is_busy and tune.isEnabled()
    before = window.steps.test.balance.balance.simulation.mean_turns
    assert window.steps.test.balance.widget().width() <= window.steps.test.balance.viewport().width()
    QTimer.singleShot(0, tune.click)
    yield QApplication.activeModalWidget
    dialog = QApplication.activeModalWidget()
    dialog.aims.minutes.setValue(dialog.aims.minutes.value() * 0.75)
    dialog.start_button.click()
    yield lambda: not dialog.is_working
    assert dialog.board, dialog.message.text()
    dialog.accept_button.click()
    yield (
        lambda: (
            window.document.board is dialog.board
            and window.steps.test.balance.balance
            and not window.background.is_busy
        )
    )
    after = window.steps.test.balance.balance.simulation.mean_turns
    print(json.dumps({"platform": QApplication.platformName(), "before": before, "after": after}), flush=True)
    window.document.history.undo()
    window.close()


def go_on(steps, is_ready=lambda: True):
    try:
        if is_ready():
            is_ready = next(steps, None)
    except Exception:
        traceback.print_exc()
        os._exit(1)
    if is_ready:
        QTimer.singleShot(20, lambda: go_on(steps, is_ready))


def application_on_tour(make=launch._application):
    application = make()
    QTimer.singleShot(0, lambda: go_on(tour()))
    return application


launch._application = application_on_tour
launch.open_window(sample("little-loch"), None)

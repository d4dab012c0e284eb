"""For `bench_live`: makes moves in `nessies-maze` with the Balance panel in view, in this checkout or in 7302530.

For each line that names a move, it prints the seconds from the mouse's release or the edit until fresh figures are
painted, until the board is drawn and until the verdict, and then the mean length that it found.
"""

import sys
import time

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.shell.window import Window
from runeboard_engine.edits import arrange
from runeboard_engine.edits.basic import ref
from runeboard_samples import sample

_DRAG_PX = 8
MOVES = {
    "drag": "A space dragged and let go",
    "nudge": "A space moved at once",
    "zone": "The Kraken moved, changing play",
}


def on_drawn(window, tell):
    backdrop = window.canvas._backdrop
    render = backdrop.render
    backdrop.render = lambda *arguments: (render(*arguments), tell())


class Mover:
    def __init__(self):
        self.window = window = Window()
        window.showNormal()
        window.resize(1366, 740)
        window.filing.adopt(sample("nessies-maze"))
        if hasattr(window, "steps"):
            window.go_to("test", "balance")
            self.panel, self.background = window.steps.test.balance, window.background
        else:
            window.show_panel("Balance")
            self.panel, self.background = window.balance, window.lab
        self.seen, self.number = {}, 0
        self.ticker = QTimer(window, interval=50)
        self.ticker.start()
        # Painting a label paints all else that is due too, as the next frame would.
        self.panel.measurer.glimpsed.connect(lambda: (self.panel.headline.repaint(), self.note("figures")))
        self.panel.measurer.measured.connect(lambda: self.note("verdict"))
        on_drawn(window, lambda: self.note("drawn"))
        self.settle()

    def note(self, what):
        self.seen.setdefault(what, time.perf_counter())

    def settle(self, *awaited):
        window, until = self.window, time.perf_counter() + 0.3
        while time.perf_counter() < until or not (
            self.panel.balance
            and not self.background.is_busy
            and window.checker.is_done
            and set(awaited) <= self.seen.keys()
        ):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def mouse(self, kind, x, y):
        canvas, left = self.window.canvas, Qt.MouseButton.LeftButton
        point = canvas.viewport.to_widget(x, y)
        QApplication.sendEvent(canvas, QMouseEvent(kind, point, point, left, left, Qt.KeyboardModifier.AltModifier))

    def make(self, move):
        self.number += 1
        document, sign = self.window.document, (1, -1)[self.number % 2]
        space = [each for each in document.board.spaces if each.kind == "plain"][9 + self.number % 40]
        reach = sign * _DRAG_PX / self.window.canvas.viewport.scale
        if move == "drag":
            self.mouse(QEvent.Type.MouseButtonPress, space.x, space.y)
            for step in range(1, 5):
                self.mouse(QEvent.Type.MouseMove, space.x, space.y + reach * step / 4)
            self.settle()
        before, self.seen, start = document.board, {}, time.perf_counter()
        if move == "drag":
            self.mouse(QEvent.Type.MouseButtonRelease, space.x, space.y + reach)
        elif move == "nudge":
            document.edit("Move", lambda board: arrange.move(board, [ref(space)], 0, sign))
        else:
            # Somewhere new each time, since the background process remembers boards that it has played.
            dx, dy = 23 * (self.number % 7) - 140, 19 * (self.number // 7 % 9) - 80
            document.edit("Move", lambda board: arrange.move(board, set(map(ref, board.zones)), dx, dy))
        assert document.board != before
        self.settle("figures", "drawn", "verdict")
        found = [self.seen[what] - start for what in ("figures", "drawn", "verdict")]
        found.append(self.panel.balance.simulation.mean_turns)
        document.history.undo()
        self.settle()
        return found


if __name__ == "__main__":
    collect_garbage_rarely()
    sys.setswitchinterval(0.0005)
    application, mover = QApplication([]), Mover()
    print("ready", flush=True)
    for line in sys.stdin:
        print(*mover.make(line.strip()), flush=True)
    mover.window.document.history.setClean()
    mover.window.close()

"""Drives a window with real mouse and key events, in the board's millimeters."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


def shown(holder, kind):
    # Qt shows what was just added to a layout from a posted event.
    QApplication.processEvents()
    return [each for each in holder.findChildren(kind) if each.isVisibleTo(holder)]


def unfold(holder):
    for button in shown(holder, QAbstractButton):
        if button.property("folds") and not button.isChecked():
            button.click()


class Designer:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.canvas, self.document = qtbot, window, window.canvas, window.document
        self._held = NONE
        self.gestures = 0
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        QApplication.processEvents()

    @property
    def board(self):
        return self.document.board

    def at(self, x, y):
        return min(self.board.spaces, key=lambda space: abs(space.x - x) + abs(space.y - y))

    def _send(self, kind, place, button, modifiers):
        if isinstance(place, str):
            place = self.canvas.board.space(place).x, self.canvas.board.space(place).y
        point = self.canvas.viewport.to_widget(*place)
        QApplication.sendEvent(
            self.canvas,
            QMouseEvent(kind, point, QPointF(self.canvas.mapToGlobal(point)), button, self._held, modifiers),
        )
        self.canvas.repaint()

    def press(self, place, modifiers=PLAIN, button=LEFT):
        self._held = button
        self.gestures += 1
        self.canvas.setFocus()
        self._send(QEvent.Type.MouseButtonPress, place, button, modifiers)

    def move(self, place, modifiers=PLAIN):
        self._send(QEvent.Type.MouseMove, place, NONE, modifiers)

    def release(self, place, modifiers=PLAIN):
        button, self._held = self._held, NONE
        self._send(QEvent.Type.MouseButtonRelease, place, button, modifiers)

    def click(self, *places, modifiers=PLAIN, button=LEFT):
        for place in places:
            self.move(place, modifiers)
            self.press(place, modifiers, button)
            self.release(place, modifiers)

    def double_click(self, place):
        self.click(place)
        self._held = LEFT
        self._send(QEvent.Type.MouseButtonDblClick, place, LEFT, PLAIN)
        self.release(place)

    def drag(self, first, *rest, modifiers=PLAIN, button=LEFT):
        self.press(first, modifiers, button)
        for place in rest:
            self.move(place, modifiers)
        self.release(rest[-1], modifiers)

    def keys(self, *names):
        for name in names:
            self.gestures += 1
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.focusWidget() or self.window, combination.key(), combination.keyboardModifiers())

    def command(self, title):
        action = self.window.menus.actions[title]
        assert action.isEnabled(), title
        self.gestures += 1
        action.trigger()

    def push(self, button):
        assert button.isEnabled()
        self.gestures += 1
        QTest.mouseClick(button, LEFT)

    def push_titled(self, holder, title):
        self.push(next(each for each in shown(holder, QPushButton) if each.text() == title))

    def type_into(self, field, text, then="Return"):
        widget = self.window.steps.board.inspector.widget_for(field)
        QApplication.processEvents()
        # Getting to the field is one gesture, and what is typed there another.
        self.gestures += 1
        widget.setFocus()
        widget.selectAll()
        QTest.keyClicks(widget, text)
        self.keys(then)

    def pick(self, box, text):
        self.gestures += 1
        box.setCurrentText(text)
        box.activated.emit(box.currentIndex())

    def issues(self):
        self.qtbot.waitUntil(lambda: self.window.checker.is_done, timeout=20_000)
        self.window.status.verdict.setChecked(True)
        cards = {card.objectName(): card for card in self.window.checking.issues.cards}
        # The canvas has its usual size again, and the cards stay.
        self.window.status.verdict.setChecked(False)
        return cards

    def verdict(self):
        self.issues()
        return self.window.status.line.text

    def in_dialog(self, open_it, operate):
        """A modal dialog runs its own loop, so it is operated from a timer, and closed if that fails."""
        failures = []

        def guarded():
            dialog = QApplication.activeModalWidget()
            try:
                operate(dialog)
            except BaseException as error:
                failures.append(error)
                dialog.done(0)

        QTimer.singleShot(0, guarded)
        open_it()
        self.activate()
        if failures:
            raise failures[0]

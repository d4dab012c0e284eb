"""Leads a designer through a first game."""

from collections.abc import Mapping
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.starting.lessons import FAREWELL, Journey, Lesson
from runeboard_editor.steps.attention import StepName
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.table import STEPS
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.pieces import button, configured, label, literal, styled, tip
from runeboard_editor.widgets.profile import settings
from runeboard_engine.language import tr

_KEY = "starting/guide"
_BAR_PX, _BAR_GAP_PX, _BAR_HEIGHT_PX = 16, 3, 6


def _remember(state: Literal["begun", "over"]) -> None:
    settings().setValue(_KEY, state)


class _Progress(QWidget):
    """A bar for each step."""

    def __init__(self) -> None:
        super().__init__()
        self.reached = 0
        self.setFixedSize(len(STEPS) * (_BAR_PX + _BAR_GAP_PX), _BAR_HEIGHT_PX)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for at in range(len(STEPS)):
                painter.setBrush(QColor(colors().accent if at < self.reached else colors().line))
                bar = QRectF(at * (_BAR_PX + _BAR_GAP_PX), 0, _BAR_PX, _BAR_HEIGHT_PX)
                painter.drawRoundedRect(bar, _BAR_HEIGHT_PX / 2, _BAR_HEIGHT_PX / 2)


class Guide(QFrame):
    """A strip under the board. It shows and hides itself, and keeps one height, so the board never moves for it."""

    def __init__(self, desk: Desk, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self._journey: Journey | None = None
        self.lesson: Lesson | None = None
        self._progress, self.caption, self.text = _Progress(), label("", "small"), label("", "strong")
        self.go = button("", self._go, role="primary")
        self.next = button(tr("Not now"), self._pass, tr("Leave this out, and see what comes next."))
        self.skip = button("", self._end, role="link")
        self._lay_out()
        self.hide()
        desk.filing.opened.connect(self._board_opened)
        desk.filing.exported.connect(self._exported)
        desk.document.changed.connect(self._follow)
        desk.checker.updated.connect(self._follow)

    def _lay_out(self) -> None:
        configured(styled(self, "panel"), accessibleName=tr("Guide"))
        # However long the words, the board keeps its room.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.caption.setWordWrap(False)
        self.text.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        for line, widgets, stretched in (
            (top, (self._progress, self.caption, self.skip), self.caption),
            (bottom, (self.text, self.go, self.next), self.text),
        ):
            line.setSpacing(GAP)
            stretched.setMinimumWidth(1)
            for widget in widgets:
                line.addWidget(widget, int(widget is stretched))
        for each in (self.go, self.next, self.skip):
            # A click leaves the keyboard with the board.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, 2, GAP, 2)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addLayout(bottom)

    def begin(self) -> None:
        """On the open board, as it is now."""
        _remember("begun")
        self._journey = Journey(self._desk.document.board, self._desk.document.board)
        self._follow()
        self.show()

    def enter(self, step: StepName) -> None:
        if self._journey:
            self._journey.enter(step)
            self._follow()

    def follow_playtest(self, is_playing: bool) -> None:
        if self._journey:
            self._journey.is_playing = is_playing
            self._journey.has_played |= is_playing
            self._follow()

    def _board_opened(self) -> None:
        """Whoever begins by opening a file has made a game before, or is looking at somebody else's."""
        state = settings().value(_KEY)
        if not self._desk.document.book and (state == "begun" or (state is None and self._desk.filing.source is None)):
            self.begin()
        else:
            self._put_away()

    def _exported(self) -> None:
        if self._journey:
            _remember("over")
            self._journey.has_exported = True
            self._follow()

    def _follow(self) -> None:
        if journey := self._journey:
            journey.board = self._desk.document.board
            if (errors := self._desk.checker.errors) is not None:
                journey.has_errors = bool(errors)
            self._show(journey.lesson(), journey.step)

    def _show(self, lesson: Lesson, step: StepName) -> None:
        self.lesson = lesson
        self._progress.reached = number = list(STEPS).index(lesson.step) + 1
        self._progress.update()
        title = tr(STEPS[lesson.step].title)
        self.caption.setText(tr("Your game, step {number} of {all}: {step}", number=number, all=len(STEPS), step=title))
        self.text.setText(tr(lesson.text))
        self.text.setToolTip(tip(tr(lesson.text)))
        self.setAccessibleDescription(tr(lesson.text))
        leads_elsewhere = lesson.command or lesson.begin or lesson.step != step
        self.go.setText(literal(tr(lesson.button)))
        self.go.setVisible(bool(lesson.button and leads_elsewhere))
        self.next.setVisible(lesson.is_optional)
        self.skip.setText(tr("Close the guide") if lesson is FAREWELL else tr("Skip the guide"))

    def _go(self) -> None:
        if (lesson := self.lesson) and lesson.command:
            self._actions[lesson.command].trigger()
        elif lesson:
            self._desk.go_to(lesson.step)
            if lesson.begin:
                lesson.begin(self._desk)

    def _pass(self) -> None:
        if self._journey and self.lesson:
            self._journey.passed.add(self.lesson)
            self._follow()

    def _end(self) -> None:
        _remember("over")
        self._desk.canvas.setFocus()
        self._put_away()

    def _put_away(self) -> None:
        self._journey = self.lesson = None
        self.hide()

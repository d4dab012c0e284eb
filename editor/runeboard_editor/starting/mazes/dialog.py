"""What the two dialogs share: choices at the left, and a preview that follows them."""

import secrets
from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.background.client import Background, Listener
from runeboard_editor.background.mazes import Made
from runeboard_editor.canvas import pixmaps
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import take_typing
from runeboard_editor.widgets.pieces import Column, button, configured, label, thin_progress
from runeboard_engine import Board, RuneboardError
from runeboard_engine.board.book import Book
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Drawing

Task = tuple[Callable[..., None], object]
"""A job of the background process, and what it is given."""
_PAUSE_MS = 140
_CHOICES_PX = 440
_STALE_OPACITY = 0.35


class Preview(QWidget):
    """Pages side by side. They are pale once they no longer show what is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Preview"))
        self.pages: Sequence[Drawing] = ()
        self.is_current = False
        self._painted: tuple[QSize, QPixmap] | None = None

    def show_pages(self, pages: Sequence[Drawing]) -> None:
        self.pages, self.is_current, self._painted = pages, True, None
        self.update()

    def outdate(self) -> None:
        self.is_current = False
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._painted or self._painted[0] != self.size():
            self._painted = self.size(), pixmaps.side_by_side(self.pages, self.width(), self.height(), GAP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(1 if self.is_current else _STALE_OPACITY)
            painter.drawPixmap(0, 0, self._painted[1])


class MakingDialog(QDialog):
    def __init__(self, background: Background, parent: QWidget, title: str, use: str, another: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._background = background
        self.work: Board | Book | None = None
        """What accepting the dialog yields."""
        self.wants_to_print = self._is_wanted = False
        self.seed = secrets.randbelow(10_000)
        self._listener: Listener | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._run(self.previewing))
        self.choices, self.preview, self.progress = Column(), Preview(), thin_progress()
        self.choices.setFixedWidth(_CHOICES_PX)
        self.progress.setAccessibleName(tr("Progress"))
        self.message = configured(plain_label(), alignment=Qt.AlignmentFlag.AlignCenter)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.another = configured(button(another, self._vary), icon=icons.icon("refresh", "accent"))
        self.stop = configured(button(tr("Stop"), self.changed), visible=False)
        self.use = button(use, lambda: self._want(to_print=False), role="primary")
        self.print = configured(button(tr("Print it…"), lambda: self._want(to_print=True)))
        self.print.setIcon(icons.icon("printer-outline", "accent"))
        self._lay_out()

    @property
    def is_making(self) -> bool:
        return self._pause.isActive() or self._background.runs_for(self._listener)

    def previewing(self) -> Task:
        """Raises `RuneboardError` if the choices ask for nothing that can be made."""
        raise NotImplementedError

    def finishing(self) -> Task:
        """If the preview does not bring the work with it."""
        return self.previewing()

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        # A second Enter, while the work is made, must not give it up.
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        for each in (self.print, self.use):
            buttons.addButton(each, QDialogButtonBox.ButtonRole.AcceptRole)
        foot = QHBoxLayout()
        foot.addWidget(self.another)
        foot.addWidget(self.stop)
        foot.addWidget(buttons, 1)
        shown = QVBoxLayout()
        shown.addWidget(self.preview, 1)
        shown.addWidget(self.progress)
        shown.addWidget(self.message)
        shown.addLayout(foot)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, MARGIN, MARGIN, MARGIN)
        whole.addWidget(self.choices)
        whole.addLayout(shown, 1)
        self.resize(QSize(1180, 680).boundedTo(self.screen().availableSize() * 0.92))

    def add(self, title: str, *widgets: QWidget) -> None:
        """A heading over some of the choices."""
        column = self.choices.column
        column.addSpacing(GAP if column.count() else 0)
        column.addWidget(label(title, "strong"))
        for widget in widgets:
            widget.setAccessibleName(widget.accessibleName() or title)
            column.addWidget(widget)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.use.setDefault(True)
            self.changed()

    def changed(self, *_: object) -> None:
        self._stop()
        self.work = None
        self.preview.outdate()
        self._set_wanted(False)
        self._pause.start()

    def _vary(self) -> None:
        self.seed += 1
        self.changed()

    def _set_wanted(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        for part in (self.choices, self.use, self.print, self.another):
            part.setEnabled(not is_wanted)
        self.stop.setVisible(is_wanted)

    def _want(self, *, to_print: bool) -> None:
        """Whoever is quicker than the preview gets what they chose, as soon as it is made."""
        if not take_typing(self.choices):
            return
        self.wants_to_print = to_print
        if self.work is not None:
            self.accept()
            return
        self._set_wanted(True)
        self._run(self.finishing)

    def _run(self, task: Callable[[], Task]) -> None:
        self._stop()
        try:
            job, wish = task()
        except RuneboardError as error:
            self._finished(str(error))
            return
        self.progress.setRange(0, 0)
        self.message.setText(tr("Carving…"))
        self._listener = Listener(self._receive, self._show_progress, self._finished, self.message.setText)
        self._background.run(self._listener, job, wish)

    def _show_progress(self, share: float) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(round(share * 100))

    def _receive(self, made: Made) -> None:
        self.work = made.work
        if made.pages:
            self.preview.show_pages(made.pages)
            self.message.setText(made.caption)
        if self._is_wanted and self.work is not None:
            self.accept()

    def _finished(self, failure: str) -> None:
        self._show_progress(0)
        self._set_wanted(False)
        if failure:
            self.message.setText(failure)

    def _stop(self) -> None:
        self._pause.stop()
        if self._background.runs_for(self._listener):
            self._background.cancel()

    def done(self, result: int) -> None:
        self._stop()
        self._finished("")
        super().done(result)

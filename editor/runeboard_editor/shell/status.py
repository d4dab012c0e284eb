"""The status bar: a hint for the tool, the pointer's place, and the verdict."""

from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.problems.listing import verdict_sign
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import heading, tip
from runeboard_engine.words.english import counted


class Status(QStatusBar):
    def __init__(self, checker: Checker, canvas: Canvas) -> None:
        super().__init__()
        self._checker = checker
        self.hint, place, self._sign, self.verdict = (
            plain_label(wrap=False),
            plain_label(wrap=False),
            QLabel(),
            heading(""),
        )
        self.verdict.setWordWrap(False)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(self.hint, 1)
        for widget in (place, self._sign, self.verdict):
            self.addPermanentWidget(widget)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(4, 0, 6, 0)
        canvas.pointed.connect(lambda x, y: place.setText(f"{x:.0f}, {y:.0f} mm  "))
        checker.updated.connect(self._show_verdict)
        checker.completed.connect(self._show_verdict)

    def show_hint(self, text: str) -> None:
        self.hint.setText(text)
        self.hint.setToolTip(tip(text))

    def _show_verdict(self) -> None:
        findings, errors, proved = self._checker.findings, self._checker.errors or [], self._checker.verdict
        if errors:
            text, sign = counted(len(errors), "error"), icons.icon("close-circle", "error")
        elif proved:
            sign = icons.icon(*verdict_sign(self._checker))
            text = proved.headline
        else:
            text, sign = "Checking…", icons.icon("timer-sand")
        if findings and len(findings) > len(errors):
            text += f" · {counted(len(findings) - len(errors), 'warning')}"
        self.verdict.setToolTip(tip(proved.scope) if proved else "")
        self.verdict.setText(text)
        self._sign.setPixmap(sign.pixmap(16))

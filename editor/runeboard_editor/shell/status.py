"""The status bar: a hint for the tool, and the verdict, which opens the details."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStatusBar

from runeboard_editor.document.checker import Checker
from runeboard_editor.problems.verdict import line_of
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.pieces import configured, label, literal, styled, tip
from runeboard_engine.language import tr


class Status(QStatusBar):
    def __init__(self, checker: Checker) -> None:
        super().__init__(sizeGripEnabled=False)
        self._checker = checker
        self.hint = configured(label("", "muted"), wordWrap=False)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.verdict = styled(configured(QPushButton(), objectName="verdict", checkable=True), "quiet")
        self.verdict.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verdict.setToolTip(tip(tr("Show or hide the details.")))
        self.verdict.setMinimumWidth(100)
        self.addWidget(self.hint, 1)
        self.addPermanentWidget(self.verdict)
        self.setContentsMargins(GAP, 0, GAP, 0)
        checker.updated.connect(self._show_verdict)
        checker.completed.connect(self._show_verdict)
        self._show_verdict()

    def show_hint(self, text: str) -> None:
        self.hint.setText(text)
        self.hint.setToolTip(tip(text))

    def _show_verdict(self) -> None:
        self.line = line = line_of(self._checker)
        self.verdict.setText(literal(line.text))
        self.verdict.setIcon(icons.icon(line.icon, line.ink))

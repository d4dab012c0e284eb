"""While it has nothing to list, the Issues panel lends its height to the testers' figures."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from runeboard_editor.document.checker import Checker
from runeboard_editor.panels.issues import IssuesPanel

_ROOMY_PX = 760
"""Of the Testers panel. With this much it needs no more."""
_USUAL_PX = 200


class IssuesRoom(QObject):
    def __init__(
        self, window: QMainWindow, docks: Mapping[str, QDockWidget], issues: IssuesPanel, checker: Checker
    ) -> None:
        super().__init__(window)
        self._window, self._issues, self._checker = window, issues, checker
        self._lender, self._borrower = docks["Issues"], docks["Testers"]
        self._had_issues = False
        checker.updated.connect(self._take_back)
        checker.completed.connect(self._take_back)

    def lend(self) -> None:
        if not self._checker.findings and self._borrower.height() < _ROOMY_PX:
            self._resize(self._lender.minimumSizeHint().height())

    def _take_back(self) -> None:
        """Only as the first issue appears, so that a height which the designer then chooses stays."""
        if self._checker.findings is None:
            return
        had, self._had_issues = self._had_issues, bool(self._checker.findings)
        if self._had_issues and not had and self._issues.is_squeezed:
            self._resize(_USUAL_PX)

    def _resize(self, height: int) -> None:
        if self._lender.isVisible() and not self._lender.isFloating():
            rest = self._lender.height() + self._borrower.height() - height
            self._window.resizeDocks([self._borrower, self._lender], [rest, height], Qt.Orientation.Vertical)

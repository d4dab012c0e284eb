"""Tabs whose pages are made when they are first opened."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from runeboard_editor.widgets.pieces import bare
from runeboard_editor.widgets.tab_order import stops_in, tab_after


class Tabs(QTabWidget):
    def __init__(self, name: str, pages: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName(name)
        self.tabBar().setAccessibleName(name)
        self.tabBar().setExpanding(True)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._unmade = dict(enumerate(pages.values()))
        self.currentChanged.connect(self._make)
        for title in pages:
            self.addTab(QWidget(), title)

    def _make(self, index: int) -> None:
        if (make := self._unmade.pop(index, None)) and (holder := self.widget(index)):
            bare(QVBoxLayout(holder)).addWidget(page := make())
            page.show()
            tab_after(self.tabBar(), stops_in(page))

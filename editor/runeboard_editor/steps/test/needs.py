"""Explains the step's warning on the page that it opens on, and leads to the page that knows more."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.steps.attention import Attention, Need
from runeboard_editor.steps.base import Desk
from runeboard_editor.widgets.pieces import Card, bare, button, row
from runeboard_engine.language import marked, tr

_LINKS = {"balance": marked("See it in Balance"), "testers": marked("See it in Testers")}


def warning_of(attention: Attention, page: str) -> Need | None:
    need = attention.of("test", page)
    return need if need and need.level != "fine" else None


class Needs(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._attention = desk.attention
        self.cards = {page: Card("", "alert", "warning") for page in _LINKS}
        column = bare(QVBoxLayout(self))
        column.setSpacing(4)
        for page, card in self.cards.items():
            go = partial(desk.go_to, "test", page)
            card.clicked.connect(go)
            card.body.setSpacing(0)
            card.body.addWidget(row(link := button(tr(_LINKS[page]), go, role="link"), stretch=True))
            card.setFocusProxy(link)
            column.addWidget(card)
        desk.attention.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for page, card in self.cards.items():
            if need := warning_of(self._attention, page):
                card.text.setText(need.text)
                card.setAccessibleName(need.text)
            card.setVisible(need is not None)

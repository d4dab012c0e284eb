"""How often each of the designer's spaces and cards fires, and what it is worth."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import clear, heading, tip
from runeboard_engine.balance.rounding import amount
from runeboard_engine.balance.summary import FEWER_THAN_LANDINGS, Use, worth_told
from runeboard_engine.words.english import quoted

_TITLES = "Spaces and cards", "A game", "For the player"
_HINT = "How often each fires in a game, and what it does for that player each time. A swap depends on the others."


class UsesTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setToolTip(tip(_HINT))
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 4, 0, 8)
        self.grid.setVerticalSpacing(3)
        self.grid.setColumnStretch(0, 1)

    def show_uses(self, uses: Sequence[Use]) -> None:
        clear(self.grid)
        self.setVisible(bool(uses))
        rows = [[heading(title) for title in _TITLES]]
        for use in uses:
            name = use.name if use.sort == "Type" else f"{use.sort} {quoted(use.name)}"
            worth = "" if use.worth is None else worth_told(use.worth)
            times = amount(use.times) + (f" in {amount(use.landings)}\nlandings" if use.landings else "")
            rows.append([plain_label(text) for text in (name, times, worth)])
        for row, (first, *numbers) in enumerate(rows):
            first.setMinimumWidth(100)
            self.grid.addWidget(first, row, 0)
            for column, label in enumerate(numbers, start=1):
                label.setWordWrap(False)
                self.grid.addWidget(label, row, column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        if any(use.landings for use in uses):
            self.grid.addWidget(plain_label(FEWER_THAN_LANDINGS), len(rows), 0, 1, len(_TITLES))

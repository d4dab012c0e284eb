"""How often each of the designer's spaces and cards fires, and what it does for the player."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import clear, heading
from runeboard_engine.balance.summary import FEWER_THAN_LANDINGS, Use, use_told
from runeboard_engine.words.english import quoted


class UsesList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 4, 0, 8)
        self.column.setSpacing(0)

    def show_uses(self, uses: Sequence[Use]) -> None:
        clear(self.column)
        self.setVisible(bool(uses))
        labels = []
        for use in uses:
            told = plain_label(use_told(use))
            told.setContentsMargins(0, 0, 0, 6)
            labels += [heading(use.name if use.sort == "Type" else f"{use.sort} {quoted(use.name)}"), told]
        if any(use.landings for use in uses):
            labels.append(plain_label(FEWER_THAN_LANDINGS))
        for label in labels:
            label.setMinimumWidth(100)
            self.column.addWidget(label)

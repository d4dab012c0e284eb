"""How often each of the designer's spaces and cards fires, and what it does for the player."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import clear, label
from runeboard_engine.balance.summary import FEWER_THAN_LANDINGS, Use, use_title, use_told
from runeboard_engine.language import tr


class UsesList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 4, 0, 8)
        self.column.setSpacing(0)

    def show_uses(self, uses: Sequence[Use], caveat: str) -> None:
        clear(self.column)
        labels = []
        for use in uses:
            told = plain_label(use_told(use))
            told.setContentsMargins(0, 0, 0, 6)
            labels += [label(use.name if use.sort == "Type" else use_title(use), "strong"), told]  # not a message
        if uses and caveat:
            labels.append(label(caveat, "strong"))
        if any(use.landings for use in uses):
            labels.append(label(tr(FEWER_THAN_LANDINGS), "muted"))
        for each in labels:
            each.setMinimumWidth(100)
            self.column.addWidget(each)

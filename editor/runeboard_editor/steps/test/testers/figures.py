"""The table of people beside bots."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import clear, label, tip
from runeboard_engine.language import tr
from runeboard_engine.playtests.summary import METHOD, Block

_TOP = Qt.AlignmentFlag.AlignTop


class FiguresTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setToolTip(tip(tr(METHOD)))
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 4, 0, 4)
        self.grid.setVerticalSpacing(3)
        self.grid.setColumnStretch(1, 1)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        clear(self.grid)
        self.setVisible(bool(blocks))
        for column, title in enumerate((tr("Played"), tr("Simulated")), start=1):
            self.grid.addWidget(label(title, "strong"), 0, column)
        row = 1
        for block in blocks:
            caption = label(block.title, "strong")
            caption.setContentsMargins(0, 6 * (row > 1), 0, 0)
            self.grid.addWidget(caption, row, 0, 1, 3)
            for cells in block.rows:
                row += 1
                for column, text in enumerate(cells):
                    self.grid.addWidget(plain_label(text, wrap=column < 2), row, column, _TOP)
            row += 1

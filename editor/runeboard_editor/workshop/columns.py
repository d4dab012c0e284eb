"""Asks which column is which, for a table whose header does not say."""

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_engine.board import limits
from runeboard_engine.formats.card_table import Columns, Role, Table

_ROLES: dict[Role | None, str] = {
    None: "Leave out",
    "text": "Text",
    "answer": "Answer",
    "count": "Copies",
    "color": "Color",
}
_ROWS_SHOWN = 8


class ColumnsDialog(QDialog):
    def __init__(self, table: Table, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Which column is which?")
        filled = sorted({at for _, cells in table.rows for at, cell in enumerate(cells) if cell})[
            : limits.TABLE_COLUMNS
        ]
        rows, self.boxes = table.rows[:_ROWS_SHOWN], {at: QComboBox() for at in filled}
        grid = QTableWidget(len(rows) + 1, len(filled))
        grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        grid.horizontalHeader().setDefaultSectionSize(150)
        grid.setHorizontalHeaderLabels([table.header[at][:40] if at < len(table.header) else "" for at in filled])
        grid.horizontalHeader().setVisible(bool(table.header))
        grid.verticalHeader().hide()
        counting = [str(number) for number in range(1, len(rows) + 1)]
        is_numbered = (
            len(filled) > 2
            and [cells[filled[0]].rstrip(".") for _, cells in rows if filled[0] < len(cells)] == counting
        )
        guesses = dict(zip(filled[is_numbered:], (_ROLES["text"], _ROLES["answer"]), strict=False))
        if table.header:
            guesses = {at: _ROLES[role] for role, at in table.columns.items()}
        for column, (at, box) in enumerate(self.boxes.items()):
            box.addItems(list(_ROLES.values()))
            box.setCurrentText(guesses.get(at, _ROLES[None]))
            box.currentIndexChanged.connect(lambda _index, box=box: self._keep_apart(box))
            grid.setCellWidget(0, column, box)
            for line, (_, cells) in enumerate(rows, start=1):
                grid.setItem(line, column, QTableWidgetItem(cells[at][:200] if at < len(cells) else ""))
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        lack = "No column is called “Answer”." if table.header else "The table has no header."
        layout.addWidget(plain_label(f"{lack} Say what each column holds. One must be the text."))
        layout.addWidget(grid)
        layout.addWidget(self._buttons)
        self.resize(660, 400)

    def _keep_apart(self, chosen: QComboBox) -> None:
        for box in self.boxes.values():
            if box is not chosen and box.currentIndex() == chosen.currentIndex() > 0:
                box.setCurrentIndex(0)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled("text" in self.columns())

    def columns(self) -> Columns:
        return {role: at for at, box in self.boxes.items() if (role := list(_ROLES)[box.currentIndex()])}

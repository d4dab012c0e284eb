"""Shows how a table is read, and lets the designer change it: the sheet, the encoding, the header and the columns."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import configured, heading, row, styled
from runeboard_engine import BoardError
from runeboard_engine.board import limits
from runeboard_engine.formats.card_table import Table, take
from runeboard_engine.formats.tables.decoding import ENCODINGS
from runeboard_engine.formats.tables.headers import Columns, Role
from runeboard_engine.language import marked, tr, tr_as, trn
from runeboard_engine.words.text import briefly

_ROLES: dict[Role | None, str] = {
    None: marked("Leave out"),
    "text": marked("Text"),
    "answer": marked("Answer"),
    "count": marked("Copies"),
    "color": marked("Color"),
}
_ROWS_SHOWN = 50
_COLUMN_PX, _TEXT_PX = 120, 280
Rereader = Callable[..., Table]
"""Reads the file again with another `sheet` or `encoding`."""


def likely_columns(table: Table) -> Columns:
    if "text" in table.columns:
        return table.columns
    filled = [at for at in table.filled if at not in table.columns.values()]
    top = table.rows[:8]
    is_numbered = len(table.filled) > 2 and all(
        filled and each.cell(filled[0]).rstrip(".") == str(number) for number, each in enumerate(top, 1)
    )
    sides: tuple[Role, ...] = ("text", "answer")
    return {**dict(zip(sides, filled[is_numbered:], strict=False)), **table.columns}


class ColumnsDialog(QDialog):
    def __init__(self, table: Table, parent: QWidget, reread: Rereader | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Cards from a table"))
        self.table, self._reread = table, reread
        self._likely_header = table.header_at
        self._unread: str | None = None
        """Why the chosen sheet or encoding gives no table."""
        self.boxes: dict[int, QComboBox] = {}
        self.sheet, self.encoding, self.has_header = QComboBox(), QComboBox(), QCheckBox()
        self.sample, self.outcome = configured(heading(""), wordWrap=False), plain_label()
        self.grid = configured(QTableWidget(), wordWrap=False, accessibleName=tr("The table"))
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.has_header.clicked.connect(self._set_header)
        layout = QVBoxLayout(self)
        layout.addLayout(self._choices())
        for widget in (self.has_header, plain_label(tr("Say what each column holds:")), self.grid, self.outcome):
            layout.addWidget(widget)
        layout.addWidget(self._buttons)
        self.resize(700, 500)
        self._show(likely_columns(table))

    def _choices(self) -> QFormLayout:
        """Only those that this file leaves open."""
        form, origin = QFormLayout(), self.table.origin
        if origin.other_sheets:
            titles = {
                name: tr("{name} (hidden)", name=name) if is_hidden else name
                for name, is_hidden in origin.sheets.items()
            }
            hint = plain_label(tr("This workbook has several sheets. Load them one at a time."), wrap=False)
            self.sheet.setAccessibleName(title := tr_as("of a workbook", "Sheet"))
            form.addRow(title, row(self._chooser(self.sheet, "sheet", titles, origin.sheet), hint, stretch=True))
        if origin.sample:
            hint = plain_label(tr("If a letter in the line below is wrong, choose another."), wrap=False)
            chooser = self._chooser(
                self.encoding, "encoding", {key: tr(name) for key, name in ENCODINGS.items()}, origin.encoding
            )
            chooser.setAccessibleName(title := tr("Alphabet"))
            form.addRow(title, row(chooser, hint, stretch=True))
            form.addRow(tr("It reads"), self.sample)
        return form

    def _chooser(self, box: QComboBox, name: str, titles: Mapping[str, str], chosen: str | None) -> QWidget:
        for value, title in titles.items():
            box.addItem(title, value)
        box.setCurrentIndex(box.findData(chosen))
        box.setMaxVisibleItems(len(ENCODINGS))
        box.currentIndexChanged.connect(lambda: self._read_again(name, box.currentData()))
        return box

    def _read_again(self, name: str, value: str) -> None:
        assert self._reread is not None
        old = self.table
        try:
            self.table, self._unread = self._reread(**{name: value}), None
        except BoardError as error:
            self._unread = str(error)
        else:
            is_chosen, self._likely_header = old.header_at != self._likely_header, self.table.header_at
            if name == "encoding" and is_chosen:
                self.table = self.table._replace(header_at=old.header_at)
        # What was said of the columns holds in any encoding, unless the header now tells more.
        is_alike = name == "encoding" and self.table.columns == old.columns
        self._show(self.columns() if is_alike else likely_columns(self.table))

    def _set_header(self, has_header: bool) -> None:
        self.table = self.table._replace(header_at=(self._likely_header or 0) if has_header else None)
        self._show(self.table.columns if has_header and "text" in self.table.columns else self.columns())

    def _show(self, columns: Columns) -> None:
        table, every = self.table, self.table.sheet.rows
        self.sample.setText("" if self._unread else table.origin.sample or "")
        number = every[self._likely_header or 0].number if every else 1
        self.has_header.setText(tr("Row {number} has the columns' names, and is not a card", number=number))
        self.has_header.setChecked(table.header_at is not None)
        self.has_header.setEnabled(bool(every))
        self._fill_grid(columns)
        self._tell_outcome()

    def _fill_grid(self, columns: Columns) -> None:
        table, grid, roles = self.table, self.grid, {at: role for role, at in columns.items()}
        shown, rows = sorted({*table.filled[: limits.TABLE_COLUMNS], *roles}), table.rows[:_ROWS_SHOWN]
        self.boxes = {at: configured(QComboBox(), accessibleName=tr("Column {number}", number=at + 1)) for at in shown}
        grid.setRowCount(0)
        grid.setRowCount(len(rows) + 1)
        grid.setColumnCount(len(shown))
        grid.setHorizontalHeaderLabels([briefly(table.header[at]) if at < len(table.header) else "" for at in shown])
        grid.setVerticalHeaderLabels(["", *(str(each.number) for each in rows)])
        grid.horizontalHeader().setVisible(bool(table.header))
        grid.setEnabled(self._unread is None)
        for column, (at, box) in enumerate(self.boxes.items()):
            box.addItems(list(map(tr, _ROLES.values())))
            box.setCurrentIndex(list(_ROLES).index(roles.get(at)))
            box.currentIndexChanged.connect(lambda _index, box=box: self._keep_apart(box))
            grid.setCellWidget(0, column, box)
            grid.setColumnWidth(column, _TEXT_PX if roles.get(at) == "text" else _COLUMN_PX)
            for line, each in enumerate(rows, start=1):
                grid.setItem(line, column, QTableWidgetItem(briefly(each.cell(at), 200)))

    def _keep_apart(self, chosen: QComboBox) -> None:
        for box in self.boxes.values():
            if box is not chosen and box.currentIndex() == chosen.currentIndex() > 0:
                box.setCurrentIndex(0)
        self._tell_outcome()

    def _tell_outcome(self) -> None:
        fault = self._unread or (
            tr("One column must be the text.") if self.boxes and "text" not in self.columns() else ""
        )
        lines = [fault]
        if not fault:
            try:
                cards, notes = take(self.table, self.columns())
                lines = [
                    trn("This gives {count} card.", "This gives {count} cards.", sum(card.count for card in cards)),
                    *notes,
                ]
            except BoardError as error:
                lines = [fault := str(error)]
        self.outcome.setText("\n".join(lines))
        self.style().polish(styled(self.outcome, "strong" if fault else "muted"))
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)

    def columns(self) -> Columns:
        return {role: at for at, box in self.boxes.items() if (role := list(_ROLES)[box.currentIndex()])}

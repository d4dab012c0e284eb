"""The workshop's page for a deck: its cards in a table, with a preview of the current one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QHeaderView, QTableView

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import CANCEL
from runeboard_editor.widgets.pieces import button, configured, row
from runeboard_editor.workshop.card_rows import COLUMNS, CardRows, CardsChange, CardTable, ColorCell
from runeboard_editor.workshop.columns import ColumnsDialog
from runeboard_editor.workshop.pages import Page
from runeboard_engine import Board, Card, Deck, RuneboardError
from runeboard_engine.board.effects import EffectList
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.edits.components import Key
from runeboard_engine.formats import card_table
from runeboard_engine.formats.disk import read_file
from runeboard_engine.games.phrases import phrases_of
from runeboard_engine.words.english import counted, listed
from runeboard_exporters.scene.components import card_back, card_front

_CARD_PIXELS = 236
_TABLES = "Tables (*.csv *.tsv *.txt *.xlsx)"
_REPLACE, _ADD = "Replace them", "Add to them"


class DeckPage(Page):
    def __init__(self, document: Document, key: Key, say: Callable[[str], None]) -> None:
        super().__init__(document, key)
        self._say = say
        self.add_field(Deck, "name", "Name")
        self.model = CardRows(document.board, self.record(), self._edit_cards)
        self.table = self._new_table()
        self.picture.setFixedSize(round(_CARD_PIXELS * 0.74), _CARD_PIXELS)
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows.addRow(row(self.table, self.picture))
        self.buttons = {
            "paste": button("Paste rows", self.paste, "Copy rows in a spreadsheet, and paste them here."),
            "load": button("Load a table…", self._load, "From a CSV, tab-separated or XLSX file."),
            "remove": button("Remove cards", self._remove, "Those that are selected."),
        }
        self.total = dialogs.plain_label(wrap=False)
        self.rows.addRow(row(*self.buttons.values(), self.total, stretch=True))
        self.has_own = QCheckBox()
        self.has_own.clicked.connect(self._toggle_own)
        self.own = self.new_sentences(self._own_effects, self._with_own_effects)
        self.rows.addRow(self.has_own)
        self.rows.addRow(self.own)
        self.section("What the deck's cards do")
        self.sentences = self.own_sentences()
        self.rows.addRow(self.wording)
        self.rows.addRow(self.sentences)
        self.section("The deck itself")
        for name, title in (
            ("returns", "Cards go straight back"),
            ("size", "Printed size"),
            ("icon", "Mark on the back"),
        ):
            self.add_field(Deck, name, title)
        self.table.setCurrentIndex(self.model.index(0, 0))
        self.table.selectionModel().currentRowChanged.connect(lambda: self._show_card())

    def _new_table(self) -> QTableView:
        table = configured(CardTable(), wordWrap=False, alternatingRowColors=True, accessibleName="Cards")
        table.setFixedHeight(_CARD_PIXELS)
        table.setModel(self.model)
        table.setItemDelegateForColumn(list(COLUMNS).index("color"), ColorCell(table))
        table.verticalHeader().setDefaultSectionSize(24)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((90, 54, 60, 110), start=1):
            table.setColumnWidth(column, width)
        for keys, action in (
            (QKeySequence.StandardKey.Paste, self.paste),
            (QKeySequence.StandardKey.Delete, self._remove),
        ):
            QShortcut(keys, table, action, context=Qt.ShortcutContext.WidgetShortcut)
        return table

    def _edit_cards(self, label: str, change: CardsChange) -> bool:
        return self.document.edit(label, lambda board: self.write("cards", board, change(self.record(board).cards)))

    def _current(self, board: Board | None = None) -> PlacedCard | None:
        deck, at = self.record(board), self.table.currentIndex().row()
        return PlacedCard(deck, at + 1, deck.cards[at]) if 0 <= at < len(deck.cards) else None

    def _own_effects(self, board: Board) -> EffectList:
        current = self._current(board)
        return (current and current.card.effects) or ()

    def _with_own_effects(self, board: Board, effects: EffectList | None) -> Board:
        if (current := self._current(board)) is None:
            return board
        cards = list(current.deck.cards)
        cards[current.number - 1] = current.card.replace(effects=effects)
        return self.write("cards", board, cards)

    def _toggle_own(self) -> None:
        effects = self.record().effects if self.has_own.isChecked() else None
        self.document.edit("Change card", lambda board: self._with_own_effects(board, effects))

    def _remove(self) -> None:
        gone = {index.row() for index in self.table.selectedIndexes()}
        self._edit_cards("Remove cards", lambda cards: [card for at, card in enumerate(cards) if at not in gone])

    def paste(self) -> None:
        text = QApplication.clipboard().text()

        def read() -> card_table.Table:
            # A spreadsheet puts tabs between cells. Without a header to go by, a comma is part of the text.
            table = card_table.table_of_text(text)
            return table if table.header else card_table.table_of_text(text, "\t")

        if len(text.strip().splitlines()) == 1 and "\t" not in text and self.table.hasFocus():
            if self.model.flags(index := self.table.currentIndex()) & Qt.ItemFlag.ItemIsEditable:
                self.model.setData(index, text.strip())
        else:
            self._take(read)

    def _load(self) -> None:
        if path := dialogs.file_to_open(self, "Load cards", _TABLES):
            self._take(lambda: read_file(path, card_table.table_of))

    def _take(self, read: Callable[[], card_table.Table]) -> None:
        try:
            table = read()
            if (columns := self._columns_of(table)) is None:
                return
            cards = card_table.cards_of(table, columns)
        except RuneboardError as error:
            dialogs.tell(self, "Cannot take these cards", str(error))
            return
        old: Sequence[Card] = self.record().cards
        question = f"The deck has {counted(len(old), 'row')} already."
        how = dialogs.ask(self, "Cards", question, [_ADD, _REPLACE, CANCEL]) if old else _ADD
        new = [*old, *cards] if how == _ADD else card_table.with_effects_of(old, cards)
        if how != CANCEL and self._edit_cards("Take cards", lambda _: new):
            unused = table.unused(columns)
            self._say(f"Took {counted(len(cards), 'row')}." + (f" Left alone: {listed(unused[:8])}." if unused else ""))

    def _columns_of(self, table: card_table.Table) -> card_table.Columns | None:
        if table.header or not table.rows:
            return table.columns
        if not any(any(cells[1:]) for _, cells in table.rows):
            return {"text": 0}
        dialog = ColumnsDialog(table, self)
        columns = dialog.columns() if dialog.exec() else None
        dialog.deleteLater()
        return columns

    def _show_card(self) -> None:
        board, current = self.document.board, self._current()
        figure = card_front(board, current) if current else card_back(board, self.record())
        self.picture.setPixmap(pixmaps.figure_pixmap(figure, _CARD_PIXELS))
        self.has_own.setEnabled(current is not None)
        self.has_own.setText(f"{f'Card {current.number}' if current else 'This card'} does something of its own")
        self.has_own.setChecked(current is not None and current.card.effects is not None)
        self.own.setVisible(self.has_own.isChecked())
        self.own.refresh()

    def refresh(self) -> None:
        board, deck = self.document.board, self.record()
        self.model.follow(board, deck)
        super().refresh()
        self.total.setText(f"  {counted(deck.total, 'card')}")
        self.preview(None, phrases_of(board).sentence(deck.effects))
        self._show_card()

"""The rules editor's page for a deck: its cards in a table, with a preview of the current one."""

from collections.abc import Callable, Mapping
from functools import reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QHeaderView, QLabel, QTableView

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.cell_drafts import DraftedCell, Index
from runeboard_editor.document.document import Document
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.steps.rules import table_loading
from runeboard_editor.steps.rules.card_rows import COLUMNS, CardRows, CardsChange, CardTable, ColorCell, with_cell
from runeboard_editor.steps.rules.pages import Page
from runeboard_editor.steps.rules.table_loading import Loaded, asks
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.pieces import button, configured, row, tip
from runeboard_engine import Board, Card, Deck, RuneboardError
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.effects import EffectList
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.components import Key
from runeboard_engine.edits.pieces import name_in
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.words.english import counted
from runeboard_exporters.scene.card_layout import POSTER_ASPECT
from runeboard_exporters.scene.components import back_aspect, card_back, card_front

_CARD_PIXELS, _BACK_PIXELS = 236, 150
_TABLES = "Tables (*.csv *.tsv *.txt *.xlsx)"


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
        self.inlet = Inlet(self.table, self._add_pictures, limits.CARDS)
        self.face = FaceButton(
            document, self._card, self._with_card, aspect=lambda: POSTER_ASPECT, invitation="Picture or icon…"
        )
        self.face.receive_on(self.picture)
        self.face.setFixedWidth(self.picture.width())
        self.face.setToolTip(tip("The icon, drawing or picture on this card's front."))
        self.buttons = {
            "paste": button("Paste rows", self.paste, "Copy rows in a spreadsheet, and paste them here."),
            "load": button("Load a table…", self._load, "From a CSV, tab-separated or XLSX file."),
            "pictures": button("Add pictures…", self.inlet.browse, "Each becomes a card. Or drop them on the table."),
            "remove": button("Remove cards", self._remove, "Those that are selected."),
        }
        self.total = dialogs.plain_label(wrap=False)
        self.rows.addRow(row(row(*self.buttons.values(), self.total, stretch=True), self.face))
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
        self.add_field(Deck, "returns", "Cards go straight back")
        self.add_field(Deck, "size", "Printed size")
        self.add_face(
            "On the back", "An icon, a drawing, or a picture that fills the back.", lambda: back_aspect(self.record())
        )
        self.back = QLabel()
        self.rows.addRow("", self.back)
        self.table.setCurrentIndex(self.model.index(0, 0))
        self.table.selectionModel().currentRowChanged.connect(lambda: self._show_card())

    def _new_table(self) -> QTableView:
        table = configured(CardTable(), wordWrap=False, alternatingRowColors=True, accessibleName="Cards")
        table.setFixedHeight(_CARD_PIXELS)
        table.setModel(self.model)
        table.setItemDelegate(DraftedCell(self.document, self._with_cell, table))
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

    def _with_cell(self, index: Index, typed: str, board: Board) -> Board:
        return self.write("cards", board, with_cell(index, typed, self.record(board).cards))

    def _edit_cards(self, label: str, change: CardsChange) -> bool:
        return self.document.edit(label, lambda board: self.write("cards", board, change(self.record(board).cards)))

    def _current(self, board: Board | None = None) -> PlacedCard | None:
        deck, at = self.record(board), self.table.currentIndex().row()
        return PlacedCard(deck, at + 1, deck.cards[at]) if 0 <= at < len(deck.cards) else None

    def _own_effects(self, board: Board) -> EffectList:
        current = self._current(board)
        return (current and current.card.effects) or ()

    def _card(self) -> Card | None:
        current = self._current()
        return current.card if current else None

    def _with_card(self, board: Board, changes: Mapping[str, object]) -> Board:
        if (current := self._current(board)) is None:
            return board
        cards = list(current.deck.cards)
        cards[current.number - 1] = current.card.replace(**changes)
        return self.write("cards", board, cards)

    def _with_own_effects(self, board: Board, effects: EffectList | None) -> Board:
        return self._with_card(board, {"effects": effects})

    def _add_pictures(self, assets: list[Asset]) -> None:
        """In a deck that asks, the file's name answers the question of the last card with a picture."""
        deck = self.record()
        is_quiz = asks(deck)
        question = next((card.text for card in reversed(deck.cards) if card.picture), "")
        cards = [
            Card(text=question if is_quiz else name, answer=name if is_quiz else "", picture=Cutout(asset=asset.id))
            for asset in assets
            for name in [name_in(asset.name)]
        ]
        if self.document.edit(
            "Add cards", lambda board: self.write("cards", reduce(with_asset, assets, board), [*deck.cards, *cards])
        ):
            self.table.setCurrentIndex(self.model.index(len(deck.cards), 0))

    def _toggle_own(self) -> None:
        effects = self.record().effects if self.has_own.isChecked() else None
        self.document.edit("Change card", lambda board: self._with_own_effects(board, effects))

    def _remove(self) -> None:
        self.document.commit_draft()
        gone = {index.row() for index in self.table.selectedIndexes()}
        self._edit_cards("Remove cards", lambda cards: [card for at, card in enumerate(cards) if at not in gone])

    def paste(self) -> None:
        text, mime = QApplication.clipboard().text(), QApplication.clipboard().mimeData()
        # A spreadsheet offers a picture of its rows too.
        if mime and (mime.hasUrls() or not text.strip()) and self.inlet.paste(mime):
            return

        if len(text.strip().splitlines()) == 1 and "\t" not in text and self.table.hasFocus():
            if self.model.flags(index := self.table.currentIndex()) & Qt.ItemFlag.ItemIsEditable:
                self.model.setData(index, text.strip())
        else:
            self._take(lambda deck: table_loading.from_text(self, deck, text))

    def _load(self) -> None:
        if path := dialogs.file_to_open(self, "Load cards", _TABLES):
            self._take(lambda deck: table_loading.from_file(self, deck, path, self.document.board.language))

    def _take(self, load: Callable[[Deck], Loaded | None]) -> None:
        self.document.commit_draft()
        try:
            loaded = load(self.record())
        except RuneboardError as error:
            dialogs.tell(self, "Cannot take these cards", str(error))
            return
        if loaded and self._edit_cards("Take cards", lambda _: loaded.cards):
            self._say(loaded.report)

    def _show_card(self) -> None:
        board, current = self.document.board, self._current()
        figure = card_front(board, current) if current else card_back(board, self.record())
        self.picture.setPixmap(pixmaps.figure_pixmap(figure, _CARD_PIXELS))
        self.face.setEnabled(current is not None)
        self.face.refresh()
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
        self.back.setPixmap(pixmaps.figure_pixmap(card_back(board, deck), _BACK_PIXELS))
        self._show_card()

"""The page for a deck: its questions as a list or its cards in a table, over the cards as they are printed."""

from collections.abc import Callable, Mapping
from functools import partial, reduce

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QHeaderView, QTableView, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.cell_drafts import DraftedCell, Index
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.steps.rules import table_loading
from runeboard_editor.steps.rules.card_rows import COLUMNS, CardRows, CardsChange, CardTable, ColorCell, with_cell
from runeboard_editor.steps.rules.examples import own_cards
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.gallery import Gallery
from runeboard_editor.steps.rules.pages import Page
from runeboard_editor.steps.rules.questions import Questions
from runeboard_editor.steps.rules.table_loading import Loaded
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.pieces import bare, button, configured, heading, row, tip
from runeboard_engine import Board, Card, Deck, RuneboardError
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.effects import EffectList
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.board.rule_options import family_of, turn_deck_of
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.components import Key
from runeboard_engine.edits.pieces import name_in
from runeboard_engine.edits.questions import asks
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import tr, trn
from runeboard_exporters.scene.card_layout import POSTER_ASPECT
from runeboard_exporters.scene.components import back_aspect, card_back

_TABLE_PX, _BACK_PX, _FACE_PX = 200, 150, 190


def _stacked(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    column = bare(QVBoxLayout(holder))
    column.setSpacing(4)
    for widget in widgets:
        column.addWidget(widget)
    return holder


class DeckPage(Page):
    def __init__(self, document: Document, key: Key, say: Callable[[str], None]) -> None:
        super().__init__(document, key)
        self._say, deck = say, self.record()
        self._wants_table = not asks(deck) or any(card.picture for card in deck.cards)
        self.title = configured(heading(""), wordWrap=False)
        self.switch = button("", lambda: self.show_table(not self._wants_table), role="link")
        self.questions, self.gallery = Questions(self, self._take_text), Gallery(document.board, deck)
        self._in_a_table, self._of_one_card = self._make_table(), self._make_card_settings()
        self.rows.addRow(row(self.title, self.switch, stretch=True))
        self.rows.addRow(_stacked(self.questions, self._in_a_table, self.gallery, self._of_one_card))
        self.section(tr("What the cards do"))
        self.sentences = self.own_sentences()
        self.rows.addRow(self.wording)
        self.rows.addRow(self.sentences)
        self._add_deck_settings()
        self.table.setCurrentIndex(self.model.index(0, 0))
        self.table.selectionModel().currentRowChanged.connect(lambda: self._show_card())
        self.questions.box.moved.connect(self._go_to_row)
        self.gallery.selectionModel().currentRowChanged.connect(lambda index, _: self._picked(index.row()))

    def _make_table(self) -> QWidget:
        self.model = CardRows(self.document.board, self.record(), self._edit_cards)
        self.table = self._new_table()
        self.inlet = Inlet(self.table, self._add_pictures, limits.CARDS)
        pictures = tr("Each becomes a card. Or drop them on the table.")
        self.buttons = {
            "paste": button(tr("Paste rows"), self.paste, tr("Copy rows in a spreadsheet, and paste them here.")),
            "load": button(tr("Load a table…"), self._load, tr("From a CSV, tab-separated or XLSX file.")),
            "pictures": button(tr("Add pictures…"), self.inlet.browse, pictures),
            "remove": button(tr("Remove cards"), self._remove, tr("Those that are selected.")),
        }
        return _stacked(self.table, Sentence(self.buttons))

    def _make_card_settings(self) -> QWidget:
        invitation = tr("A picture for this card…")
        self.face = FaceButton(
            self.document, self._card, self._with_card, aspect=lambda: POSTER_ASPECT, invitation=invitation
        )
        self.face.receive_on(self.gallery)
        self.face.setFixedWidth(_FACE_PX)
        self.face.setToolTip(tip(tr("The icon, drawing or picture on this card's front.")))
        self.has_own = QCheckBox(tr("This card does something else"))
        self.has_own.clicked.connect(self._toggle_own)
        self.is_forced = QCheckBox(tr("Whoever holds this card must play it"))
        self.is_forced.clicked.connect(self._toggle_forced)
        self.own = self.new_sentences(self._own_effects, self._with_own_effects)
        return _stacked(Sentence({"face": self.face, "own": self.has_own}), self.own, self.is_forced)

    def _add_deck_settings(self) -> None:
        self.more(tr("The deck's name, size and back"))
        self.add_field("name", tr("Name"), fields.text)
        self.add_field("returns", tr("Each card goes straight back into the deck"), fields.tick)
        sizes = {"poker": tr("Playing cards, 63 × 88 mm"), "mini": tr("Small cards, 44 × 63 mm")}
        self.add_field("size", tr("Printed size"), partial(fields.choice, sizes))
        hint = tr("An icon, a drawing, or a picture that fills the back.")
        self.add_face(tr("On the back"), hint, lambda: back_aspect(self.record()))
        self.rows.addRow("", self.picture)

    def _new_table(self) -> QTableView:
        table = configured(CardTable(), wordWrap=False, alternatingRowColors=True, accessibleName=tr("Cards"))
        table.setFixedHeight(_TABLE_PX)
        table.setModel(self.model)
        # While a cell is being typed, Tab still goes to the next.
        table.setTabKeyNavigation(False)
        table.setItemDelegate(DraftedCell(self.document, self._with_cell, table))
        table.setItemDelegateForColumn(list(COLUMNS).index("color"), ColorCell(table))
        table.verticalHeader().setDefaultSectionSize(24)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((90, 58, 62, 100), start=1):
            table.setColumnWidth(column, width)
        table.paste_wanted.connect(self.paste)
        table.removal_wanted.connect(self._remove)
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
            tr("Add cards"), lambda board: self.write("cards", reduce(with_asset, assets, board), [*deck.cards, *cards])
        ):
            self.table.setCurrentIndex(self.model.index(len(deck.cards), 0))

    def _toggle_own(self) -> None:
        effects = self.record().effects if self.has_own.isChecked() else None
        if not self.document.edit(tr("Change card"), lambda board: self._with_own_effects(board, effects)):
            self._show_card()

    def _toggle_forced(self) -> None:
        changes = {"forced": self.is_forced.isChecked()}
        self.document.edit(tr("Change card"), lambda board: self._with_card(board, changes))

    def _remove(self) -> None:
        self.document.commit_draft()
        gone = {index.row() for index in self.table.selectedIndexes()}
        self._edit_cards(tr("Remove cards"), lambda cards: [card for at, card in enumerate(cards) if at not in gone])

    def paste(self) -> None:
        text, mime = QApplication.clipboard().text(), QApplication.clipboard().mimeData()
        # A spreadsheet offers a picture of its rows too.
        if mime and (mime.hasUrls() or not text.strip()) and self.inlet.paste(mime):
            return

        if len(text.strip().splitlines()) == 1 and "\t" not in text and self.table.hasFocus():
            if self.model.flags(index := self.table.currentIndex()) & Qt.ItemFlag.ItemIsEditable:
                self.model.setData(index, text.strip())
        else:
            self._take_text(text)

    def _take_text(self, text: str) -> None:
        self._take(lambda deck: table_loading.from_text(self, deck, text))

    def _load(self) -> None:
        if path := dialogs.file_to_open(self, tr("Load cards"), f"{tr('Tables')} (*.csv *.tsv *.txt *.xlsx)"):
            self._take(lambda deck: table_loading.from_file(self, deck, path, self.document.board.language))

    def _take(self, load: Callable[[Deck], Loaded | None]) -> None:
        """Examples give way unasked, where the deck has nothing else."""
        self.document.commit_draft()
        deck = self.record()
        try:
            loaded = load(deck if own_cards(self.document.board, deck) else deck.replace(cards=()))
        except RuneboardError as error:
            dialogs.tell(self, tr("Cannot take these cards"), str(error))
            return
        if loaded and self._edit_cards(tr("Add cards"), lambda _: loaded.cards):
            self._say(loaded.report)

    @property
    def shows_table(self) -> bool:
        return self._wants_table or not asks(self.record())

    def show_table(self, is_wanted: bool) -> None:
        self.document.commit_draft()
        self._wants_table = is_wanted
        self.refresh()
        self.start_on_cards()

    def start_on_cards(self, at: int | None = None) -> None:
        """Gives them the keyboard."""
        if at is not None:
            self._go_to_row(at)
            self.questions.box.go_to(at)
        (self.table if self.shows_table else self.questions.box).setFocus()

    def _go_to_row(self, at: int) -> None:
        if 0 <= at != self.table.currentIndex().row():
            self.table.setCurrentIndex(self.model.index(at, 0))

    def _picked(self, at: int) -> None:
        if self.gallery.hasFocus():
            self._go_to_row(at)
            self.questions.box.go_to(at)

    def _show_card(self) -> None:
        current = self._current()
        if current:
            self.gallery.show_card(current.number - 1)
        self.face.setEnabled(current is not None)
        self.face.refresh()
        self.has_own.setEnabled(current is not None)
        self.has_own.setChecked(current is not None and current.card.effects is not None)
        self.own.setVisible(self.has_own.isChecked())
        self.own.refresh()
        rules, is_forced = self.document.board.rules, current is not None and current.card.forced
        self.is_forced.setVisible(is_forced or (turn_deck_of(rules) == self.key[1] and family_of(rules).hand > 0))
        self.is_forced.setEnabled(current is not None)
        self.is_forced.setChecked(is_forced)

    def drop_typing(self) -> None:
        self.questions.box.drop_typing()

    def refresh(self) -> None:
        board, deck, in_a_table = self.document.board, self.record(), self.shows_table
        self.model.follow(board, deck)
        self.gallery.fronts.follow(board, deck)
        super().refresh()
        if not in_a_table:
            self.questions.refresh()
        self.questions.setVisible(not in_a_table)
        self._in_a_table.setVisible(in_a_table)
        self._of_one_card.setVisible(in_a_table)
        self.title.setText(trn("{count} card", "{count} cards", deck.total) if in_a_table else tr("Your questions"))
        self.switch.setText(tr("Type them as a list") if in_a_table else tr("Show a table, with pictures"))
        self.switch.setVisible(asks(deck))
        self.preview(None, phrases_of(board).sentence(deck.effects))
        self.picture.setPixmap(pixmaps.figure_pixmap(card_back(board, deck), _BACK_PX))
        self._show_card()

"""The rules editor: a list of the board's types, decks, tokens and throws, and a page for one of them.

It has no state of its own. Every change is an edit of the board, and can be undone.
"""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QMenu, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.rules.deck_page import DeckPage
from runeboard_editor.steps.rules.pages import Page, ThrowPage, TokenPage, TypePage
from runeboard_editor.steps.rules.table_loading import asks
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, button, clear, configured, literal, row
from runeboard_engine import Board, Deck, SpaceType, Throw, Token
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board import limits
from runeboard_engine.board.components import Component
from runeboard_engine.board.effects import Again, Move
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import Key, delete_component, find, key_of, put_component, with_free_name
from runeboard_engine.edits.ready_made import equipped, own_specials
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.language import listed
from runeboard_engine.words.english import quoted
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import SET_INKS, theme_of
from runeboard_exporters.scene import components, spots

_HEADINGS = {"types": "Spaces", "decks": "Decks", "tokens": "Tokens", "throws": "Special throws"}
_WELCOME = (
    "Make your own sorts of space here, with decks of cards and tokens to collect.\n\n"
    "Press New, and begin with a ready-made space or an empty one."
)


def _deck_sign(board: Board, deck: Deck) -> Figure:
    return components.card_back(board, deck) if deck.picture else Figure([glyph("cards", SET_INKS[0], 1)])


def _entries(board: Board) -> Iterator[tuple[Key, str, Figure]]:
    theme = theme_of(board)
    for own in board.types:
        yield key_of(own), own.title, spots.figure(Look(icon=faces.of_type(board, own)), theme)
    yield from ((key_of(deck), deck.title, _deck_sign(board, deck)) for deck in board.decks)
    yield from ((key_of(token), token.title, components.token(board, token, 10)) for token in board.tokens)
    for at, throw in enumerate(throws_of(board.rules)):
        yield ("throws", str(at)), " and ".join(map(str, throw.faces)), Figure([glyph("dice-multiple", SET_INKS[0], 1)])


def _with_throws(board: Board, throws: list[Throw]) -> Board:
    return board.replace(rules=board.rules.replace(throws=throws))


def _one_more_turn(faces: tuple[int, ...]) -> Throw:
    """Its effects take the place of the move, so the move is one of them."""
    return Throw(faces=faces, effects=(Move(by=max(-limits.WALK, min(sum(faces), limits.WALK))), Again()))


class RulesEditor(QWidget):
    def __init__(self, bench: Workbench, toolbox: Toolbox) -> None:
        super().__init__()
        self.setWindowTitle("Rules and Cards")
        self._bench, self._toolbox, self._document = bench, toolbox, bench.document
        self._keys: list[Key | None] = []
        self.page: Page | None = None
        self.list = configured(QListWidget(), iconSize=QSize(22, 22), accessibleName="Spaces, decks and tokens")
        self.buttons = {
            "new": button("New", lambda: None),
            "duplicate": button("Duplicate", self._duplicate),
            "delete": button(
                "Delete", self._delete, "Also takes it off the spaces, and out of the rules, that name it."
            ),
        }
        self.buttons["new"].setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        self.message, self._holder = plain_label(), Column()
        self._holder.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._lay_out()
        self.list.currentRowChanged.connect(lambda at: self._show(self._keys[at] if at >= 0 else None))
        self._document.changed.connect(self._follow_board)
        self._document.refused.connect(self.message.setText)

    def _lay_out(self) -> None:
        side, body = QVBoxLayout(), QHBoxLayout()
        self.list.setFixedWidth(200)
        side.addWidget(self.buttons["new"])
        side.addWidget(self.list)
        side.addWidget(row(self.buttons["duplicate"], self.buttons["delete"]))
        body.addLayout(side)
        body.addWidget(self._holder, 1)
        footer = QHBoxLayout()
        footer.addWidget(self.message, 1)
        footer.addWidget(button("Close", self.hide))
        layout = QVBoxLayout(self)
        layout.addLayout(body)
        layout.addLayout(footer)
        self.resize(QSize(1000, 680).boundedTo(self.screen().availableSize() * 0.9))

    def open_on(self, type_id: str | None) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        is_first_look = self.page is None
        self._follow_board()
        ready = [each for each in own_specials(self._document.board) if each.type == type_id and each.brings]
        if ready:
            self._add_ready(ready[0])
        elif type_id:
            self.select(("types", type_id))
        elif is_first_look and (quiz := next((deck for deck in self._document.board.decks if asks(deck)), None)):
            # Questions are what a quiz's designer has come to change.
            self.select(key_of(quiz))

    def select(self, key: Key) -> None:
        if key in self._keys:
            self.list.setCurrentRow(self._keys.index(key))

    def _follow_board(self) -> None:
        if not self.isVisible():
            return
        board, chosen, place = self._document.board, self.page and self.page.key, self.list.currentRow()
        self.message.clear()
        self.buttons["new"].setEnabled(game_of(board).takes_own_rules)
        self.list.blockSignals(True)
        self.list.clear()
        self._keys = []
        for key, title, figure in _entries(board):
            if not any(each and each[0] == key[0] for each in self._keys[-1:]):
                self._add_heading(_HEADINGS[key[0]])
            self.list.addItem(QListWidgetItem(pixmaps.figure_icon(figure), title[:60]))
            self._keys.append(key)
        if chosen not in self._keys or chosen is None:
            chosen = next(filter(None, [*self._keys[max(place, 0) :], *self._keys[::-1]]), None)
        self.list.setCurrentRow(self._keys.index(chosen) if chosen else -1)
        self.list.blockSignals(False)
        self._show(chosen)

    def _add_heading(self, text: str) -> None:
        item, font = QListWidgetItem(text), self.list.font()
        font.setBold(True)
        item.setFont(font)
        item.setForeground(self.palette().windowText())
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.list.addItem(item)
        self._keys.append(None)

    def _show(self, key: Key | None) -> None:
        self.buttons["duplicate"].setEnabled(key is not None)
        self.buttons["delete"].setEnabled(key is not None)
        if self.page is None or self.page.key != key:
            self._drop_page()
            self.page = None if key is None else self._new_page(key)
            game = game_of(self._document.board)
            hint = _WELCOME if game.takes_own_rules else f"{game.title} has no rules of your own. The pawn games do."
            self._holder.column.addWidget(self.page or plain_label(hint))
        if self.page:
            self.page.refresh()

    def _drop_page(self) -> None:
        """Its record may be gone, so what is half typed must not be written on the way out."""
        for widget in self.page.findChildren(QWidget) if self.page else ():
            widget.blockSignals(True)
        if self.page:
            self._document.set_draft(None)
        self.page = None
        clear(self._holder.column)

    def _new_page(self, key: Key) -> Page:
        if key[0] == "types":
            return TypePage(self._document, key, self._paint)
        if key[0] == "decks":
            return DeckPage(self._document, key, self.message.setText)
        return (TokenPage if key[0] == "tokens" else ThrowPage)(self._document, key)

    def hideEvent(self, event: QHideEvent) -> None:
        self._document.commit_draft()
        if not event.spontaneous():
            self._drop_page()

    def _paint(self, type_id: str) -> None:
        self._bench.choices.special = next(each for each in own_specials(self._document.board) if each.type == type_id)
        self.hide()
        self._toolbox.choose("special")

    def _fill_menu(self, menu: QMenu) -> None:
        # On a Mac, a button does not take the keyboard from a field.
        self._document.commit_draft()
        board = self._document.board
        menu.clear()
        for title, blank in (
            ("Space", SpaceType(id="new", name="My space")),
            ("Deck of cards", Deck(id="new", name="Cards")),
            ("Token", Token(id="new", name="Gem", most=5)),
        ):
            menu.addAction(title, partial(self.add, blank))
        if falls := in_the_box(board).falls:
            menu.addAction("Special throw", partial(self._add_throw, _one_more_turn(falls[-1].faces)))
        menu.addSection("Ready-made spaces")
        for special in own_specials(board):
            if special.brings:
                menu.addAction(literal(special.name), partial(self._add_ready, special))

    def add(self, component: Component) -> None:
        new = with_free_name(self._document.board, component, new_id())
        if self._document.edit(f"Add {key_of(new)[0][:-1]}", lambda board: put_component(board, new)):
            self.select(key_of(new))
            if self.page:
                self.page.start_typing("name")

    def _add_ready(self, special: SpecialSpace) -> None:
        self._document.edit("Add type", lambda board: equipped(board, special))
        self.select(("types", special.type or ""))

    def _add_throw(self, throw: Throw) -> None:
        throws = throws_of(self._document.board.rules)
        self._document.edit("Add throw", lambda board: _with_throws(board, [*throws, throw]))
        self.select(("throws", str(len(throws))))

    def _duplicate(self) -> None:
        self._document.commit_draft()
        if isinstance(self.page, ThrowPage):
            self._add_throw(self.page.record())
        elif self.page:
            self.add(find(self._document.board, self.page.key))

    def _delete(self) -> None:
        if self.page is None:
            return
        key, throws = self.page.key, list(throws_of(self._document.board.rules))
        if key[0] == "throws":
            del throws[int(key[1])]
            self._document.edit("Delete throw", lambda board: _with_throws(board, throws))
        else:
            before, title = self._document.board, self.page.record().title
            self._document.edit(f"Delete {key[0][:-1]}", lambda board: delete_component(board, key))
            after = self._document.board
            kept: list[Component] = [*after.types, *after.decks]
            if changed := [quoted(each.title) for each in kept if each != find(before, key_of(each))]:
                self.message.setText(f"{quoted(title)} is gone from the rules of {listed(changed[:5])} too.")


class RulesStep(Step):
    """A page is "types/ID" for one of the designer's own spaces, or "options"."""

    width = 600

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.panel = self.editor = RulesEditor(desk.bench, desk.toolbox)

    def enter(self, page: str | None) -> None:
        self.editor.open_on(page and page.removeprefix("types/"))

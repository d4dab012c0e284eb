"""How it is played: the game, how it is won, and those of its options that apply to the board, as sentences."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.fields import Commit, Field
from runeboard_editor.forms.fold import Fold
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.rules.color_order import ColorOrder, about_order
from runeboard_editor.steps.rules.consequences import consequences, warning_of_game
from runeboard_editor.steps.rules.effect_fields import adder
from runeboard_editor.steps.rules.option_rows import Ticked, in_a_sentence, option_field
from runeboard_editor.steps.rules.sentences import Sentences
from runeboard_editor.steps.rules.shelf import AFTERWARD
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import label, row
from runeboard_editor.widgets.tab_order import stops_in
from runeboard_engine import Board
from runeboard_engine.board.rule_options import order_of, turn_deck_of
from runeboard_engine.edits.components import key_of
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.questions import asks
from runeboard_engine.edits.ready_made import unused_key_colors, with_another_key
from runeboard_engine.edits.rule_options import with_option, with_way_to_win
from runeboard_engine.games.options import GAMES_IN_SHORT, SLOT, Group, RuleOption, applying, is_in_force, options_of
from runeboard_engine.games.table import GAMES, game_of, in_the_box, instruction_of
from runeboard_engine.games.winning import WAYS, way_to_win, winning_in_short
from runeboard_engine.language import marked, tr

_SPACING_PX = 10
_FOLDS: dict[Group, str] = {
    "pawns": marked("Several pawns, and house rules as in Ludo"),
    "rounds": marked("After each turn or round"),
    "more": marked("More"),
}


def layout_key(board: Board) -> object:
    """A page suits every board that has the same."""
    scores = [(token.id, token.title) for token in board.tokens if not token.shared and way_to_win(board) == "most"]
    return board.rules.game, way_to_win(board), [(deck.id, deck.title) for deck in board.decks], scores


def _described(board: Board) -> tuple[str, str]:
    """Its game's name and gist. A race is called as on the welcome page, by what its cards make of it."""
    if deck := next((each for each in board.decks if each.id == turn_deck_of(board.rules)), None):
        title = tr("Color trail") if any(card.color for card in deck.cards) else tr("Card race")
        return title, tr("There are no dice: play a card, and do what it shows.")
    if game_of(board).takes_own_rules and in_the_box(board).dice and any(map(asks, board.decks)):
        return tr("Quiz"), tr("A dice race with question cards.")
    return tr(game_of(board).title), tr(GAMES_IN_SHORT.get(board.rules.game, ""))


class OptionsPage(Form):
    added = Signal(object, bool)
    """As the chooser's."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        board = document.board
        self.key = layout_key(board)
        self.controls: dict[str, Field] = {}
        """The fields inside the sentences."""
        self.groups: dict[Group, Fold] = {}
        self.in_short, self.ending, self.about_order = (label("", "muted") for _ in range(3))
        self.rows.setVerticalSpacing(_SPACING_PX)
        games = fields.choice({name: tr(game.title) for name, game in GAMES.items()}, self._game_committer())
        self._add_sentence("game", games, tr("The game"), lambda: tr("The game is {value}"))
        self.rows.addRow(self.in_short)
        if game_of(board).takes_own_rules and not game_of(board).is_puzzle:
            self._add_winning()
        self._add_group("main")
        if game_of(board).is_puzzle:
            self._add_keys()
        for group, title in _FOLDS.items():
            if names := self._names_in(group):
                self.groups[group] = self.more(tr(title))
                self.groups[group].set_open(group != "more" and any(is_in_force(board, name) for name in names))
                self.rows.setVerticalSpacing(_SPACING_PX)
                self._add_group(group)

    def _names_in(self, group: Group) -> list[str]:
        board = self.document.board
        return [name for name, option in options_of(board).items() if option.group(board) == group]

    def _add_group(self, group: Group) -> None:
        options = options_of(self.document.board)
        for name in self._names_in(group):
            add = self._add_effects if name in AFTERWARD else self._add_order if name == "order" else self._add_option
            add(name, options[name])

    def _add_order(self, name: str, option: RuleOption) -> None:
        order = ColorOrder(self.document, lambda board: order_of(board.rules), partial(with_option, name))
        self.controls[name] = Field(order, lambda _: order.refresh(), is_wide=True)
        self.section(tr("Order of colors"))
        self.add(name, "", self.controls[name], partial(self._value, name))
        order.setAccessibleName(option.sentence(self.document.board))
        self.rows.addRow(self.about_order)

    def _add_keys(self) -> None:
        def add() -> None:
            if self.document.edit(title, with_another_key):
                self.added.emit(key_of(self.document.board.types[-2]), False)

        self.section(tr("Keys and doors"))
        self.add_keys = adder(title := tr("Add a key and its door"), add)
        self.rows.addRow(row(self.add_keys, stretch=True))
        self.section(tr("What the solver is told"))
        self.rows.addRow(self.ending)

    def _add_winning(self) -> None:
        commit = self._telling_committer("winning", title := tr("How is it won?"), with_way_to_win)
        ways = fields.choice({way: tr(each) for way, each in WAYS.items()}, commit)
        self._add_sentence("winning", ways, title, lambda: title)
        self._add_group("winning")
        self.rows.addRow(self.ending)

    def _telling_committer(self, name: str, title: str, write: Callable[[Board, Any], Board]) -> Commit:
        """It tells of what else had to change."""
        commit, document = self.committer(title, write), self.document

        def write_and_tell(read: Callable[[], object]) -> None:
            before = document.board
            commit.write(read)
            if news := consequences(before, document.board, name):
                document.remarked.emit(news)

        return Commit(write_and_tell, commit.draft)

    def _add_effects(self, name: str, option: RuleOption) -> None:
        sentences = Sentences(
            self.document, lambda board: getattr(board.rules, name), partial(with_option, name), AFTERWARD[name]
        )
        self.controls[name] = Field(sentences, lambda _: sentences.refresh())
        self.rows.addRow(label(option.sentence(self.document.board), "strong"))
        self.add(name, "", self.controls[name], partial(self._value, name))

    def _add_option(self, name: str, option: RuleOption) -> None:
        def wording() -> str:
            return option.sentence(self.document.board)

        title = wording().replace(SLOT, "…")
        commit = self._telling_committer(name, title, partial(with_option, name))
        if option.when_ticked and SLOT not in wording():
            self._add_ticked(name, Field(plain_label(title), lambda _: None), title, commit, option.when_ticked)
            return
        self.controls[name] = field = option_field(self.document.board, name, option, commit)
        if option.when_ticked:
            self._add_ticked(name, in_a_sentence(field, title, wording), title, commit, option.when_ticked)
        elif field.is_wide:
            self.add(name, title, field, partial(self._value, name))
        else:
            self._add_sentence(name, field, title, wording)

    def _add_ticked(self, name: str, inside: Field, title: str, commit: Commit, on: Callable[[Board], object]) -> None:
        off = type(self.document.board.rules).model_fields[name].default
        ticked = Ticked(inside, title, commit, off, lambda: on(self.document.board))
        self.controls.setdefault(name, Field(ticked.tick, ticked.show_value))
        self.add(name, "", Field(ticked, ticked.show_value), partial(self._value, name))

    def _add_sentence(self, name: str, field: Field, title: str, wording: Callable[[], str]) -> None:
        self.controls[name] = field
        self.add(name, "", in_a_sentence(field, title, wording), partial(self._value, name))

    def _value(self, name: str) -> Any:
        board = self.document.board
        if name == "winning":
            return way_to_win(board)
        return game_of(board).players(board) if name == "players" else getattr(board.rules, name)

    def _game_committer(self) -> Commit:
        commit = self.committer(tr("The game"), self._with_game)

        def write(read: Callable[[], Any]) -> None:
            warning = warning_of_game(self.document.board, game := read())
            answers = [marked("Change the game"), dialogs.CANCEL]
            if warning and dialogs.ask(self, tr("Change the game"), warning, answers) == dialogs.CANCEL:
                self.refresh()
            else:
                commit.write(lambda: game)

        return Commit(write, commit.draft)

    def _with_game(self, board: Board, game: str) -> Board:
        return with_game(board, game, (before.rules for _, before, _ in self.document.past()))

    def in_use(self) -> str | None:
        """The option that has the keyboard."""
        focused = self.window().focusWidget()
        return next(
            (name for name, field in self.fields.items() if focused and field.widget.isAncestorOf(focused)), None
        )

    def open_like(self, other: "OptionsPage") -> None:
        for group in self.groups.keys() & other.groups.keys():
            if other.groups[group].is_open:
                self.groups[group].set_open(True)

    def start_typing(self, name: str) -> None:
        if name in self.controls:
            self.reveal(name)
            widget = self.controls[name].widget
            stops = (each for each in stops_in(widget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
            (widget if widget.focusPolicy().value else next(stops, widget)).setFocus()

    def refresh(self) -> None:
        board = self.document.board
        title, in_short = _described(board)
        games = self.controls["game"].widget
        assert isinstance(games, QComboBox)
        games.setItemText(list(GAMES).index(board.rules.game), title)
        self.in_short.setText(in_short)
        if "winning" in self.controls:
            self.ending.setText(winning_in_short(board))
            self._open_rows.setRowVisible(self.ending, bool(self.ending.text()))
        elif game_of(board).is_puzzle:
            self.about_order.setText(about_order(board))
            self.ending.setText(instruction_of(board))
            self.add_keys.setEnabled(bool(unused_key_colors(board)))
        super().refresh()
        shown = {"game", "winning", *applying(board)}
        for name in self.controls:
            self.set_shown(name, name in shown)

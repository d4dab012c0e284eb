"""How it is played: the game, and those of its options that apply to the board, as sentences."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit

from runeboard_editor.document.document import Document
from runeboard_editor.forms import color_fields, fields
from runeboard_editor.forms.fields import Commit, Field
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.rules.flow import Sentence, fit_to_its_text
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.pieces import label
from runeboard_engine import Board
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.questions import asks
from runeboard_engine.games.options import GAMES_IN_SHORT, SLOT, RuleOption, applying, options_of
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.text import briefly, quoted

_NUMBER_PX, _LIST_PX = 70, 190


def layout_key(board: Board) -> object:
    """A page suits every board that has the same."""
    return board.rules.game, [(deck.id, deck.title) for deck in board.decks]


def _described(board: Board) -> tuple[str, str]:
    """Its game's name and gist. A race is called as on the welcome page, by what its cards make of it."""
    if deck := next((each for each in board.decks if each.id == turn_deck_of(board.rules)), None):
        title = tr("Color trail") if any(card.color for card in deck.cards) else tr("Card race")
        return title, tr("A race with no dice: turn a card, and do what it shows. The first to finish wins.")
    if board.rules.game == "dice" and any(map(asks, board.decks)):
        return tr("Quiz"), tr("A dice race with question cards. The first to finish wins.")
    return tr(game_of(board).title), tr(GAMES_IN_SHORT.get(board.rules.game, ""))


def _with_option(name: str, board: Board, value: object) -> Board:
    return board.replace(rules=board.rules.replace(**{name: value}))


def _players(board: Board, commit: Commit) -> Field:
    return fields.span(commit, 1, game_of(board).most_players, (tr("Fewest players"), tr("Most players")))


def _turn_deck(board: Board, commit: Commit) -> Field:
    decks = {each.id: tr("draw a card from {deck}", deck=quoted(briefly(each.title))) for each in board.decks}
    return fields.choice({None: tr("throw the dice"), **decks}, commit, shows_colors=False)


_OWN_FIELDS = {"players": _players, "deck": _turn_deck}


def _field_by_its_type(board: Board, name: str, option: RuleOption, commit: Commit) -> Field:
    model = type(board.rules)
    schema, (least, most) = fields.properties(model)[name], fields.bounds(model, name)
    schema, is_optional = schema.get("anyOf", [schema])[0], "anyOf" in schema
    if "enum" in schema:
        return fields.choice({word: tr(option.choices.get(word, word)) for word in schema["enum"]}, commit)
    if schema["type"] == "object":
        is_chart = schema["additionalProperties"]["type"] == "array"
        return color_fields.chart(commit) if is_chart else color_fields.counts(commit, least, most, columns=4)
    makers: dict[str, Callable[[], Field]] = {
        "boolean": partial(fields.tick, commit),
        "array": partial(fields.words, commit, tr("such as 1, 1, 2, 3")),
        "string": partial(fields.text, commit, is_optional=is_optional),
        "integer": partial(fields.whole, commit, least, most),
    }
    is_whole = schema["type"] == "integer"
    if schema["type"] == "number" or (is_whole and is_optional):
        return fields.number(commit, least, most, is_whole=is_whole, is_optional=is_optional)
    return makers[schema["type"]]()


class OptionsPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        board = document.board
        self.key = layout_key(board)
        self.controls: dict[str, Field] = {}
        """The fields inside the sentences."""
        self.rows.setVerticalSpacing(10)
        games = {name: tr(game.title) for name, game in GAMES.items()}
        game = fields.choice(games, self._game_committer())
        self._add_sentence("game", game, tr("The game"), lambda _: tr("The game is {value}"))
        self.in_short = label("", "muted")
        self.rows.addRow(self.in_short)
        options = options_of(board)
        # What is in force never folds away.
        folded = [name for name, each in options.items() if each.is_seldom_used and not self._is_set(name)]
        for name in (name for name in options if name not in folded):
            self._add_option(name, options[name])
        self.more()
        self.rows.setVerticalSpacing(10)
        for name in folded:
            self._add_option(name, options[name])

    def _is_set(self, name: str) -> bool:
        rules = self.document.board.rules
        return type(rules).model_fields[name].default is None and getattr(rules, name) is not None

    def _add_option(self, name: str, option: RuleOption) -> None:
        board = self.document.board
        title = option.sentence(board).replace(SLOT, "…")
        commit = self.committer(title, partial(_with_option, name))
        is_own = name in _OWN_FIELDS
        field = _OWN_FIELDS[name](board, commit) if is_own else _field_by_its_type(board, name, option, commit)
        if isinstance(field.widget, QLineEdit):
            field.widget.setFixedWidth(_NUMBER_PX if isinstance(self._value(name), int | float) else _LIST_PX)
        if field.is_wide:
            self.controls[name] = field
            self.add(name, title, field, partial(self._value, name))
        else:
            self._add_sentence(name, field, title, option.sentence)

    def _add_sentence(self, name: str, field: Field, title: str, wording: Callable[[Board], str]) -> None:
        self.controls[name], sentence = field, Sentence({"value": field.widget})
        field.widget.setAccessibleName(title)

        def show(value: object) -> None:
            field.show(value)
            sentence.say(wording(self.document.board))
            if isinstance(field.widget, QComboBox):
                fit_to_its_text(field.widget)

        self.add(name, "", Field(sentence, show), partial(self._value, name))

    def _value(self, name: str) -> Any:
        board = self.document.board
        return game_of(board).players(board) if name == "players" else getattr(board.rules, name)

    def _game_committer(self) -> Commit:
        commit = self.committer(tr("The game"), self._with_game)

        def write(read: Callable[[], object]) -> None:
            rules, game = self.document.board.rules, read()
            is_lost = game != rules.game and (throws_of(rules) or turn_deck_of(rules) or vars(rules).get("faces"))
            if is_lost and not self._may_lose_the_dice():
                self.refresh()
            else:
                commit.write(lambda: game)

        return Commit(write, commit.draft)

    def _may_lose_the_dice(self) -> bool:
        warning = tr(
            "Only a dice race has your own die, special throws or a deck for each turn. "
            "They return if you change back before you close the board."
        )
        answers = [marked("Change the game"), dialogs.CANCEL]
        return dialogs.ask(self, tr("Change the game"), warning, answers) != dialogs.CANCEL

    def _with_game(self, board: Board, game: str) -> Board:
        return with_game(board, game, (before.rules for _, before, _ in self.document.past()))

    def start_typing(self, name: str) -> None:
        if name in self.controls:
            self.reveal(name)
            widget = self.controls[name].widget
            inside = (each for each in widget.findChildren(QLineEdit))
            (widget if widget.focusPolicy().value else next(inside, widget)).setFocus()

    def refresh(self) -> None:
        title, in_short = _described(self.document.board)
        games = self.controls["game"].widget
        assert isinstance(games, QComboBox)
        games.setItemText(list(GAMES).index(self.document.board.rules.game), title)
        self.in_short.setText(in_short)
        super().refresh()
        shown = {"game", *applying(self.document.board)}
        for name in self.controls:
            self.set_shown(name, name in shown)

"""A field inside its sentence, perhaps behind the tick that turns it on, and the field for each rule option."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QWidget

from runeboard_editor.forms import color_fields, fields
from runeboard_editor.forms.fields import Commit, Field
from runeboard_editor.steps.rules.flow import Sentence, fit_to_its_text
from runeboard_editor.widgets.pieces import bare, configured, tip
from runeboard_engine import Board
from runeboard_engine.common.numerals import read_list
from runeboard_engine.games.options import RuleOption
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.words.text import briefly, quoted

_NUMBER_PX, _LIST_PX = 70, 190


def in_a_sentence(field: Field, title: str, wording: Callable[[], str]) -> Field:
    sentence = Sentence({"value": field.widget})
    field.widget.setAccessibleName(title)

    def show(value: object) -> None:
        field.show(value)
        sentence.say(wording())
        if isinstance(field.widget, QComboBox):
            fit_to_its_text(field.widget)

    return Field(sentence, show)


class Ticked(QWidget):
    """A click on its words ticks it too. While it is off, its field shows what a tick would bring."""

    def __init__(self, inside: Field, title: str, commit: Commit, off: object, on: Callable[[], object]) -> None:
        super().__init__()
        self._inside, self._off, self._on = inside, off, on
        self.tick = configured(QCheckBox(), accessibleName=title)
        self.tick.clicked.connect(lambda: commit(on() if self.tick.isChecked() else off))
        line = bare(QHBoxLayout(self))
        line.addWidget(self.tick, 0, Qt.AlignmentFlag.AlignTop)
        line.addWidget(inside.widget, 1)

    def show_value(self, value: object) -> None:
        self.tick.setChecked(value != self._off)
        self._inside.show(self._on() if value == self._off else value)
        # Level with the first line.
        self.tick.setFixedHeight(self._inside.widget.minimumSizeHint().height())

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.tick.click()


def _players(board: Board, commit: Commit) -> Field:
    return fields.span(commit, 1, game_of(board).most_players, (tr("Fewest players"), tr("Most players")))


def _turn_deck(board: Board, commit: Commit) -> Field:
    decks = {each.id: tr("draw a card from {deck}", deck=quoted(briefly(each.title))) for each in board.decks}
    return fields.choice({None: tr("throw the dice"), **decks}, commit, shows_colors=False)


def _score(board: Board, commit: Commit) -> Field:
    return fields.choice({each.id: each.title for each in board.tokens if not each.shared}, commit, shows_colors=False)


def _totals(_board: Board, commit: Commit) -> Field:
    field = fields.line(commit, read_list)
    field.widget.setFixedWidth(_NUMBER_PX)
    field.widget.setToolTip(tip(tr("One total of the dice, or several, such as 1, 6.")))
    return Field(field.widget, lambda totals: field.show(", ".join(map(str, totals))))


_OWN_FIELDS = {"players": _players, "deck": _turn_deck, "score": _score, "enter": _totals, "again_on": _totals}


def option_field(board: Board, name: str, option: RuleOption, commit: Commit) -> Field:
    if name in _OWN_FIELDS:
        return _OWN_FIELDS[name](board, commit)
    field = _by_its_type(board, name, option, commit)
    if isinstance(field.widget, QLineEdit):
        field.widget.setFixedWidth(_NUMBER_PX if isinstance(getattr(board.rules, name), int | float) else _LIST_PX)
    return field


def _by_its_type(board: Board, name: str, option: RuleOption, commit: Commit) -> Field:
    model = type(board.rules)
    schema: dict[str, Any] = fields.properties(model)[name]
    least, most = fields.bounds(model, name)
    schema, is_optional = schema.get("anyOf", [schema])[0], "anyOf" in schema and not option.when_ticked
    if "enum" in schema:
        return fields.choice({word: tr(option.choices.get(word, word)) for word in schema["enum"]}, commit)
    if schema["type"] == "object":
        is_chart = schema["additionalProperties"]["type"] == "array"
        return color_fields.chart(commit) if is_chart else color_fields.counts(commit, least, most, columns=4)
    makers: dict[str, Callable[[], Field]] = {
        "boolean": partial(fields.tick, commit),
        "array": partial(fields.words, commit, tr("such as 1, 1, 2, 3")),
        "string": partial(fields.text, commit, is_optional=is_optional),
        "integer": partial(fields.whole, commit, option.least or least, most),
    }
    is_whole = schema["type"] == "integer"
    if schema["type"] == "number" or (is_whole and is_optional):
        return fields.number(commit, least, most, is_whole=is_whole, is_optional=is_optional)
    return makers[schema["type"]]()

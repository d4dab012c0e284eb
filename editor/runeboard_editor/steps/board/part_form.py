"""The inspector's form for the selected parts of one sort. What is seldom changed is folded away."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.widgets.pieces import button
from runeboard_engine import Board
from runeboard_engine.board.parts import Part
from runeboard_engine.edits import basic
from runeboard_engine.edits.symmetry import Symmetry
from runeboard_engine.language import tr


class Errands(NamedTuple):
    """What the inspector's buttons ask of the window."""

    aim_goto: Callable[[], None]
    edit_rule: Callable[[str], None]
    """Given a page of the Rules step."""
    crop: Callable[[], None]
    symmetry: Callable[[], Symmetry | None]


class PartForm(Form):
    model: type[Part]

    def __init__(self, document: Document, selected: Callable[[], Sequence[Part]], errands: Errands) -> None:
        super().__init__(document)
        self._selected, self.errands = selected, errands
        self.build(document.board, self.parts())

    @classmethod
    def shape(cls, board: Board, parts: Sequence[Any]) -> object:
        """All that `build` goes by, other than the board's words and the number of parts."""
        return None

    def build(self, board: Board, parts: Sequence[Any]) -> None:
        raise NotImplementedError

    def parts(self) -> list[Any]:
        return [part for part in self._selected() if isinstance(part, self.model)]

    def shared(self, read: Callable[[Any], object]) -> object:
        values = set(map(read, self.parts()))
        return values.pop() if len(values) == 1 else fields.MIXED

    def value(self, name: str) -> object:
        return self.shared(lambda part: getattr(part, name))

    def write(self, name: str, board: Board, value: Any) -> Board:
        return basic.update(board, map(basic.ref, self.parts()), **{name: value})

    def add_own(self, name: str, title: str, make: Callable[[fields.Commit], fields.Field], hint: str = "") -> None:
        """For one of the parts' own fields."""
        self.add_edited(name, title, make, partial(self.value, name), partial(self.write, name), hint)

    def add_number(self, name: str, title: str, hint: str = "") -> None:
        least, most = fields.bounds(self.model, name)
        self.add_own(name, title, partial(fields.number, least=least, most=most), hint)

    def add_choice(self, name: str, title: str, titles: Mapping[Any, str], hint: str = "") -> None:
        self.add_own(name, title, partial(fields.choice, titles, shows_colors=False), hint)

    def add_button(self, name: str, title: str, deed: Callable[[], object], hint: str = "") -> None:
        self.add(name, "", fields.Field(button(title, deed), lambda _: None), tuple, hint)

    def add_place(self) -> None:
        self.add_number("x", tr("From the left (mm)"))
        self.add_number("y", tr("From the top (mm)"))

"""The inspector: the selection's fields, or the board's if nothing is selected."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.forms.title_field import HINT, title_field
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.steps.board.board_form import BoardForm
from runeboard_editor.steps.board.path_form import PathForm
from runeboard_editor.tools.editing import make_live
from runeboard_editor.widgets.pieces import Column, button, clear
from runeboard_engine import Board
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board.parts import Art, Link, Part, Picture, Space, Text, Zone
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.edits import basic
from runeboard_engine.edits.components import find
from runeboard_engine.edits.decor.pictures import set_side
from runeboard_engine.edits.decor.scenery import cleared
from runeboard_engine.edits.decor.titles import restyled, title_banners
from runeboard_engine.edits.live_paths.making import paths_in
from runeboard_engine.edits.symmetry import Symmetry
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.words.catalog import designers_words, in_their_words
from runeboard_engine.words.english import counted
from runeboard_engine.words.places import name_of

_SHOWN: dict[type[Part], tuple[str, tuple[str, ...]]] = {
    Space: (
        "space",
        ("label", "color", "kind", "type", "face", "target", "number", "x", "y", "radius", "shape", "rune", "locked"),
    ),
    Link: ("link", ("one_way", "bend")),
    Zone: ("{Kraken.one} zone", ("danger",)),
    Text: ("text", ("text", "style", "size", "angle", "x", "y")),
    Art: ("drawing", ("name", "width", "angle", "mirrored", "x", "y")),
    Picture: ("picture", ("role", "width", "height", "angle", "mirrored", "x", "y")),
}
_ROLES = {"background": "Printed", "sketch": "A sketch to trace"}
_ONLY_FOR_KIND = {"target": "goto", "number": "start"}


class Errands(NamedTuple):
    """What the inspector's buttons ask of the window."""

    aim_goto: Callable[[], None]
    edit_rule: Callable[[object], None]
    edit_look: Callable[[], None]
    crop: Callable[[], None]
    symmetry: Callable[[], Symmetry | None]


def _are_the_title(board: Board, parts: Sequence[Part]) -> bool:
    texts = {part for part in parts if isinstance(part, Text)}
    return bool(texts) and texts <= set(title_banners(board))


class _PartForm(Form):
    """The fields of the selected parts of one type."""

    def __init__(
        self, document: Document, model: type[Part], selected: Callable[[], Sequence[Part]], errands: Errands
    ) -> None:
        super().__init__(document)
        self._model, self._selected = model, selected
        noun, names = _SHOWN[model]
        noun, parts = in_their_words(document.board, noun), self._parts()
        self.section(counted(len(parts), noun) if len(parts) > 1 else noun[0].upper() + noun[1:])
        for name in names:
            if name in _ONLY_FOR_KIND and self._value("kind") != _ONLY_FOR_KIND[name]:
                continue
            if name == "type":
                self._add_type(errands.edit_rule)
            elif name == "role":
                field = fields.choice(_ROLES, self.committer("use", partial(self._write, name)))
                self.add(name, "Use", field, partial(self._value, name))
            elif name == "text" and _are_the_title(document.board, parts):
                self.add(name, "Title", title_field(self, self._parts), self._title, HINT)
            elif name == "face":
                self._add_face()
            elif name == "rune" and not document.board.shows_runes:
                continue
            elif name == "target" and len(parts) == 1:
                self.add(name, "Target", fields.caption(), self._target_name)
                self.rows.addRow("", button("Pick on the board", errands.aim_goto))
            else:
                self.add_model_field(model, name, partial(self._value, name), partial(self._write, name))
        if model is Space and len(parts) == 1:
            self._add_single_space_fields()
        if model is Picture and len(parts) == 1:
            self.rows.addRow("", button("Crop…", errands.crop))

    def _add_type(self, edit_rule: Callable[[object], None]) -> None:
        if types := self.document.board.types:
            titles: dict[str | None, str] = {None: "none", **{each.id: each.title for each in types}}
            field = fields.choice(titles, self.committer("type", partial(self._write, "type")), shows_colors=False)
            self.add("type", "Type", field, partial(self._value, "type"), "One of your own sorts of space.")
            self.add("rule", "", fields.caption(), self._rule)
            self.rows.addRow("", button("Edit the rule…", lambda: edit_rule(self._value("type"))))

    def _add_face(self) -> None:
        def write(board: Board, face: dict[str, Any]) -> Board:
            return basic.update(board, map(basic.ref, self._parts()), **face)

        chooser = FaceButton(self.document, lambda: next(iter(self._parts()), None), write, nothing="None")
        field = fields.Field(chooser, lambda _: chooser.refresh())
        self.add("face", "Face", field, lambda: None, "An icon, a drawing or a picture of your own.")

    def _title(self) -> str:
        return text_of(self.document.board, self._parts()[0])

    def _rule(self) -> str:
        own = find(self.document.board, ("types", str(self._value("type")))) if self._value("type") else None
        return phrases_of(self.document.board).rule(own)[:300] if own else ""

    def _parts(self) -> list[Any]:
        return [part for part in self._selected() if isinstance(part, self._model)]

    def _value(self, name: str) -> object:
        values = {getattr(part, name) for part in self._parts()}
        return values.pop() if len(values) == 1 else fields.MIXED

    def _target_name(self) -> str:
        target = self._parts()[0].target
        return name_of(self.document.board, self.document.board.space(target)) if target else "none yet"

    def _write(self, name: str, board: Board, value: Any) -> Board:
        refs = [basic.ref(part) for part in self._parts()]
        if self._model is Picture and name in ("width", "height"):
            return set_side(board, refs, name, value)
        if name == "type":
            return basic.put(board, *basic.retyped(board, [board.space(each.id) for each in self._parts()], value))
        if self._model is Text and name == "style":
            return cleared(restyled(board, self._parts(), value))
        changed = basic.update(board, refs, **{name: value})
        return cleared(changed) if self._model is Text else changed

    def _add_single_space_fields(self) -> None:
        def note() -> str:
            return "\n".join(note.text for note in self.document.board.notes if note.space == self._value("id"))

        commit = self.committer("note", lambda board, text: basic.set_note(board, self._parts()[0].id, text))
        self.add(
            "note",
            "Note",
            fields.field_for({"type": "string"}, commit),
            note,
            "For you and your testers. It is never printed.",
        )
        self.add(
            "id",
            "Id",
            fields.caption(),
            partial(self._value, "id"),
            "What the file and the command line call this space.",
        )


class Inspector(Column):
    def __init__(self, document: Document, errands: Errands) -> None:
        super().__init__()
        self._document, self._errands = document, errands
        self._forms: list[Form] = []
        self._selected: list[Part] = []
        self._layout_key: object = None
        document.selection_changed.connect(self._refresh)

    def widget_for(self, name: str) -> QWidget:
        return next(form.fields[name].widget for form in self._forms if name in form.fields)

    def start_typing(self, name: str) -> None:
        self.ensureWidgetVisible(self.widget_for(name))
        next(form for form in self._forms if name in form.fields).start_typing(name)

    def _refresh(self) -> None:
        self._selected = self._document.selected
        board = self._document.board
        names = [(each.id, each.title) for each in (*board.types, *board.decks)]
        counts = Counter(map(type, self._selected))
        kinds = {part.kind for part in self._selected if isinstance(part, Space)}
        is_on_a_path = bool(board.paths) and len(paths_in(board, self._document.selection)) == 1
        space = self._document.selected_space
        could_flow = space and space.shape == "circle" and not is_on_a_path and space.id in neighbors_of(board.links)
        key = (
            bool(could_flow),
            is_on_a_path,
            _are_the_title(board, self._selected),
            counts,
            kinds & set(_ONLY_FOR_KIND.values()),
            len(kinds),
            board.rules.game,
            names,
            board.shows_runes,
            designers_words(board),
        )
        # Forms are kept while they fit, so that the keyboard stays in its field.
        if key != self._layout_key:
            self._layout_key = key
            clear(self.column)
            self._forms = [
                _PartForm(self._document, model, lambda: self._selected, self._errands)
                for model in _SHOWN
                if model in counts
            ]
            self._forms[:0] = [PathForm(self._document, self._errands.symmetry)] if is_on_a_path else []
            self._forms = self._forms or [BoardForm(self._document, self._errands.edit_look)]
            if could_flow:
                hint = "Then its run can be bent, and given more or fewer spots (Q)."
                self._forms[0].rows.insertRow(1, button("Make its path live", partial(make_live, self._document), hint))
            for form in self._forms:
                self.column.addWidget(form)
        for form in self._forms:
            form.refresh()

"""The rules editor's pages for a type, a token and a special throw, and what all its pages share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form, properties
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.steps.rules.sentences import Sentences, space_titles
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, row
from runeboard_engine import Board, BoardError, SpaceType, Throw, Token
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.common.numerals import read_list
from runeboard_engine.edits.components import Key, find, put_component
from runeboard_engine.games.table import in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.words.english import quoted
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import components, spots

_PREVIEW = 92
_HOLDS = {"nothing": "does not hold a pawn", "company": "until another pawn comes", "list": "until one of these comes"}


class Page(Form):
    """It edits one record of the board, and lives only while the board has that record."""

    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document)
        self.key = key
        self.picture, self.wording = QLabel(), plain_label()
        self.wording.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.wording.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.wording.setMinimumWidth(100)
        self.rows.setVerticalSpacing(6)
        self._editors: list[Sentences] = []

    def record(self, board: Board | None = None) -> Any:
        return find(board or self.document.board, self.key)

    def with_record(self, board: Board, record: Any) -> Board:
        return put_component(board, record)

    def value(self, name: str) -> Any:
        return getattr(self.record(), name)

    def write(self, name: str, board: Board, value: object) -> Board:
        others = (each for each in getattr(board, self.key[0], ()) if each.id != self.key[1])
        if name == "name" and any(each.title == value for each in others):
            raise BoardError(f"Another one is named {quoted(str(value))}. Players could not tell the two apart.")
        return self.with_record(board, self.record(board).replace(**{name: value}))

    def add_field(self, model: type[BaseModel], name: str, title: str) -> None:
        schema, commit = properties(model)[name], self.committer(title, partial(self.write, name))
        self.add(name, title, fields.field_for(schema, commit), partial(self.value, name), schema["description"])

    def add_face(self, title: str, hint: str, aspect: Callable[[], float] | None = None) -> None:
        def write(board: Board, face: Mapping[str, object]) -> Board:
            return self.with_record(board, self.record(board).replace(**face))

        face = FaceButton(self.document, self.record, write, aspect=aspect)
        self.add("icon", title, fields.Field(face, lambda _: face.refresh()), self.record, hint)

    def new_sentences(self, read: Callable[[Board], Any], write: Callable[[Board, Any], Board]) -> Sentences:
        self._editors.append(Sentences(self.document, read, write))
        return self._editors[-1]

    def own_sentences(self) -> Sentences:
        return self.new_sentences(lambda board: self.record(board).effects, partial(self.write, "effects"))

    def preview(self, figure: Figure | None, wording: str) -> None:
        if figure:
            self.picture.setPixmap(pixmaps.figure_pixmap(figure, _PREVIEW))
        self.wording.setText(wording)

    def refresh(self) -> None:
        super().refresh()
        for editor in self._editors:
            editor.refresh()


class TypePage(Page):
    def __init__(self, document: Document, key: Key, paint: Callable[[str], None]) -> None:
        super().__init__(document, key)
        self.paint = button(
            "Paint it on the board", lambda: paint(key[1]), "Then click the spaces that should have it."
        )
        self.rows.addRow(row(self.picture, self.wording, self.paint))
        self.add_field(SpaceType, "name", "Name")
        self.add_face("Face", "The icon, drawing or picture on its spaces. By default it follows from what they do.")
        self.add_field(SpaceType, "caption", "Caption")
        self.section("When a pawn arrives")
        self.sentences = self.own_sentences()
        self.rows.addRow(self.sentences)
        self.section("The space itself")
        self.add_field(SpaceType, "stops", "Stops every move")
        self.add_field(SpaceType, "safe", "Is safe to share")
        self.add("holds", "Holds a pawn", fields.choice(_HOLDS, self.committer("holding", self._hold)), self._holding)
        frees = self.committer("what frees a pawn", lambda board, items: self.write("holds", board, items or ()))
        self.add("frees", "Totals or colors", fields.words(frees, "such as 6, or red"), self._frees)

    def _holding(self) -> str:
        return "list" if isinstance(self.value("holds"), tuple) else self.value("holds") or "nothing"

    def _frees(self) -> object:
        return self.value("holds") if self._holding() == "list" else None

    def _hold(self, board: Board, how: str) -> Board:
        box = in_the_box(board)
        usual = [fall.total for fall in box.falls[-1:]] or box.drawn_colors[:1] or ["red"]
        return self.write("holds", board, {"nothing": None, "company": "company", "list": self._frees() or usual}[how])

    def refresh(self) -> None:
        super().refresh()
        board, own = self.document.board, self.record()
        self.rows.setRowVisible(self.fields["frees"].widget, self._holding() == "list")
        look = Look(icon=faces.of_type(board, own), caption=phrases_of(board).caption(own))
        self.fields["caption"].widget.setProperty("placeholderText", look.caption)
        self.preview(spots.figure(look, theme_of(board)), f"{own.title}: {phrases_of(board).rule(own)}")


class TokenPage(Page):
    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document, key)
        self.rows.addRow(row(self.picture, self.wording))
        self.add_field(Token, "name", "Name")
        self.add_face("Face", "The icon, drawing or picture on the tokens.")
        self.add_field(Token, "start", "Each starts with")
        self.add_field(Token, "most", "Most to hold")

    def refresh(self) -> None:
        super().refresh()
        hint = "Spaces and cards hand it out with Take, spend it with Give back, and look at it with If you have."
        hint += " Name it in the singular, such as Gem."
        self.preview(components.token(self.document.board, self.record(), 10), hint)


class ThrowPage(Page):
    """Its key has its place in the list."""

    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document, key)
        self.rows.addRow(self.wording)
        numbers = self.committer("faces", lambda board, faces: self.write("faces", board, faces or ()))
        self.add(
            "faces",
            "The dice show",
            fields.words(numbers, "such as 3, 6", partial(read_list, has_ranges=False)),
            partial(self.value, "faces"),
            "In any order.",
        )
        titles = {None: "anywhere", **space_titles(document, self.value("origin"))}
        origin = fields.choice(titles, self.committer("origin", partial(self.write, "origin")), shows_colors=False)
        self.add("origin", "Thrown from", origin, partial(self.value, "origin"))
        self.section("In place of the move")
        self.sentences = self.own_sentences()
        self.rows.addRow(self.sentences)

    def record(self, board: Board | None = None) -> Throw:
        return throws_of((board or self.document.board).rules)[int(self.key[1])]

    def with_record(self, board: Board, record: Throw) -> Board:
        throws = list(throws_of(board.rules))
        throws[int(self.key[1])] = record
        return board.replace(rules=board.rules.replace(throws=throws))

    def refresh(self) -> None:
        super().refresh()
        self.preview(None, phrases_of(self.document.board).throw(self.record()))

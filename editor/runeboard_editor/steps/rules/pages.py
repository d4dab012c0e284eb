"""The pages for a type, a token and a special throw, and what they share with a deck's."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.fields import Commit, Field
from runeboard_editor.forms.form import Form
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.steps.rules.counts import Gains, Needs
from runeboard_editor.steps.rules.rule_editor import RuleEditor
from runeboard_editor.steps.rules.sections import look_of, with_throws
from runeboard_editor.steps.rules.sentences import Sentences
from runeboard_editor.steps.rules.spaces import space_titles
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, label, row
from runeboard_engine import Board, BoardError, Space, Throw, Token
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.common.numerals import read_list
from runeboard_engine.edits.components import Key, find, put_component, spaces_with
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import color_name, words_of
from runeboard_engine.words.text import quoted
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import components, spots

_PREVIEW = 72
_HOLDS = {
    "nothing": marked("on its next turn, as usual"),
    "company": marked("only when another pawn comes"),
    "list": marked("only with certain numbers or colors"),
}


class Page(Form):
    """It edits one record of the board, and lives only while the board has that record."""

    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document)
        self.key = key
        self.picture, self.wording = QLabel(self), plain_label()
        self.wording.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.wording.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.wording.setMinimumWidth(100)
        self._editors: list[RuleEditor[Any]] = []

    def record(self, board: Board | None = None) -> Any:
        return find(board or self.document.board, self.key)

    def with_record(self, board: Board, record: Any) -> Board:
        return put_component(board, record)

    def spaces(self) -> list[Space]:
        """Those to light on the board."""
        return spaces_with(self.document.board, self.key)

    def value(self, name: str) -> Any:
        return getattr(self.record(), name)

    def write(self, name: str, board: Board, value: object) -> Board:
        others = (each for each in getattr(board, self.key[0], ()) if each.id != self.key[1])
        if name == "name" and any(each.title == value for each in others):
            raise BoardError(
                tr("Another one is named {name}. Players could not tell the two apart.", name=quoted(str(value)))
            )
        return self.with_record(board, self.record(board).replace(**{name: value}))

    def add_field(self, name: str, title: str, make: Callable[[Commit], Field], hint: str = "") -> None:
        self.add_edited(name, title, make, partial(self.value, name), partial(self.write, name), hint)

    def add_face(self, title: str, hint: str, aspect: Callable[[], float] | None = None) -> None:
        def write(board: Board, face: Mapping[str, object]) -> Board:
            return self.with_record(board, self.record(board).replace(**face))

        face = FaceButton(self.document, self.record, write, aspect=aspect)
        self.add("icon", title, Field(face, lambda _: face.refresh()), self.record, hint)

    def new_sentences(self, read: Callable[[Board], Any], write: Callable[[Board, Any], Board]) -> Sentences:
        self._editors.append(sentences := Sentences(self.document, read, write))
        return sentences

    def own_sentences(self) -> Sentences:
        return self.new_sentences(lambda board: self.record(board).effects, partial(self.write, "effects"))

    def preview(self, figure: Figure | None, wording: str) -> None:
        if figure:
            self.picture.setPixmap(pixmaps.figure_pixmap(figure, _PREVIEW))
        self.wording.setText(wording)

    def drop_typing(self) -> None:
        """It is about to go, perhaps with its record."""

    def refresh(self) -> None:
        super().refresh()
        for editor in self._editors:
            editor.refresh()


def _read_releases(text: str) -> list[str]:
    """Colors are typed in the designer's language."""
    colors: dict[str, str] = {color_name(color).casefold(): color for color in COLORS}
    return [colors.get(word.casefold(), word) for word in read_list(text)]


class TypePage(Page):
    def __init__(self, document: Document, key: Key, paint: Callable[[str], None]) -> None:
        super().__init__(document, key)
        hint = tr("Then click the spaces that should have it.")
        self.paint, self.count = button(tr("Put it on the board"), lambda: paint(key[1]), hint), label("", "muted")
        self.count.setSizePolicy(self.wording.sizePolicy())
        self.rows.addRow(row(self.picture, self.wording))
        self.rows.addRow(row(self.count, self.paint))
        self.add_field("name", tr("Name"), fields.text)
        self.add_face(tr("Picture"), tr("On its spaces. Unless you choose one, it follows from what they do."))
        self.needs = Needs(document, lambda board: self.record(board).needs, partial(self.write, "needs"))
        self._editors.append(self.needs)
        self.add("needs", "", Field(self.needs, lambda _: None), self.record)
        self.section(tr("When a pawn lands here"))
        self.sentences = self.own_sentences()
        self.rows.addRow(self.sentences)
        own = self.record()
        self.more().set_open(own.is_safe or own.home or bool(own.passing))
        self._add_passing()
        self.add_field("caption", tr("Words on the space"), fields.text, tr("A word or two, under its picture."))
        self.add_field("stops", tr("Every pawn must stop here"), fields.tick)
        self.add_field("safe", tr("Pawns share this space in peace"), fields.tick)
        home = tr("A player is home once all their pawns are on such spaces, or at the finish.")
        self.add_field("home", tr("A pawn here counts as home, and may still move"), fields.tick, home)
        holds = partial(fields.choice, {how: tr(title) for how, title in _HOLDS.items()})
        self.add_edited("holds", tr("A pawn may leave"), holds, self._holding, self._hold)
        self.add_edited(
            "frees",
            tr("Which ones"),
            lambda commit: fields.words(commit, tr("such as 6, or red"), _read_releases),
            lambda: [color_name(each) if each in COLORS else each for each in self._frees()],
            lambda board, items: self.write("holds", board, items or ()),
        )

    def _add_passing(self) -> None:
        self.passing = Gains(self.document, lambda board: self.record(board).passing, partial(self.write, "passing"))
        self._editors.append(self.passing)
        self.add(
            "passing",
            tr("Whoever passes it or lands on it gets"),
            Field(self.passing, lambda _: None, is_wide=True),
            self.record,
            tr("A number below zero is a toll."),
        )

    def _holding(self) -> str:
        return "list" if isinstance(self.value("holds"), tuple) else self.value("holds") or "nothing"

    def _frees(self) -> Any:
        return self.value("holds") if self._holding() == "list" else ()

    def _hold(self, board: Board, how: str) -> Board:
        box = in_the_box(board)
        usual = [fall.total for fall in box.falls[-1:]] or box.drawn_colors[:1] or ["red"]
        return self.write("holds", board, {"nothing": None, "company": "company", "list": self._frees() or usual}[how])

    def refresh(self) -> None:
        super().refresh()
        board, own, count = self.document.board, self.record(), len(self.spaces())
        is_puzzle = game_of(board).is_puzzle
        # What another game has left behind stays in view, so that it can be taken off.
        for name in ("needs", "passing", "stops", "safe", "home", "holds"):
            self.set_shown(name, is_puzzle == (name == "needs") or getattr(own, name) not in ({}, False, None))
        self.set_shown("frees", self._holding() == "list")
        own = inventory_of(board).types[own.id]
        look = look_of(board, own)
        look = look if look.lock and not look.icon else look._replace(caption=phrases_of(board).caption(own))
        self.fields["caption"].widget.setProperty("placeholderText", look.caption)
        self.preview(
            spots.figure(look, theme_of(board)),
            words_of(board)("sheet.type", type=own.title, rule=phrases_of(board).rule(own)),
        )
        lit = trn("It is on {count} space, lit on the board.", "It is on {count} spaces, lit on the board.", count)
        self.count.setText(lit if count else tr("No space has it yet."))


class TokenPage(Page):
    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document, key)
        self.rows.addRow(row(self.picture, self.wording))
        self.add_field("name", tr("Name"), fields.text, tr("Of a single one, such as Gem."))
        self.add_face(tr("Picture"), tr("On the printed tokens."))
        for name, title in self._count_titles().items():
            least, most = fields.bounds(Token, name)
            self.add_field(name, title, partial(fields.whole, least=least, most=most))
        self.add_field(
            "shared", tr("All players share one pile of it"), fields.tick, tr("Such as the fruit that a team picks.")
        )

    def _count_titles(self) -> dict[str, str]:
        if game_of(self.document.board).is_puzzle:
            return {"start": tr("The pawn begins with"), "most": tr("It holds no more than")}
        if self.record().shared:
            return {"start": tr("The pile begins with"), "most": tr("The pile holds no more than")}
        return {"start": tr("Each player begins with"), "most": tr("Nobody holds more than")}

    def refresh(self) -> None:
        super().refresh()
        for name, title in self._count_titles().items():
            self.retitle(name, title)
        self.set_shown("shared", not game_of(self.document.board).is_puzzle)
        hint = tr("Your spaces and cards can hand it out, take it back, or ask whether a player has it.")
        self.preview(components.token(self.document.board, self.record(), 10), hint)


class ThrowPage(Page):
    """Its key has its place in the list."""

    def __init__(self, document: Document, key: Key) -> None:
        super().__init__(document, key)
        self.rows.addRow(self.wording)
        self.add_edited(
            "faces",
            tr("The dice show"),
            lambda commit: fields.words(commit, tr("such as 3, 6"), partial(read_list, has_ranges=False)),
            partial(self.value, "faces"),
            lambda board, faces: self.write("faces", board, faces or ()),
            tr("In any order."),
        )
        titles = {None: tr("anywhere"), **space_titles(document, self.value("origin"))}
        self.add_field("origin", tr("Thrown from"), partial(fields.choice, titles, shows_colors=False))
        self.section(tr("In place of the move"))
        self.sentences = self.own_sentences()
        self.rows.addRow(self.sentences)

    def record(self, board: Board | None = None) -> Throw:
        return throws_of((board or self.document.board).rules)[int(self.key[1])]

    def with_record(self, board: Board, record: Throw) -> Board:
        throws = list(throws_of(board.rules))
        throws[int(self.key[1])] = record
        return with_throws(board, throws)

    def spaces(self) -> list[Space]:
        return [self.document.board.space(origin)] if (origin := self.record().origin) else []

    def refresh(self) -> None:
        super().refresh()
        self.preview(None, phrases_of(self.document.board).throw(self.record()))

"""The inspector's form for spaces."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, get_args

from runeboard_editor.forms import fields
from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.steps.board.part_form import PartForm
from runeboard_editor.steps.board.purposes import circles_of_the_end, purpose, purposes, repurposed
from runeboard_editor.tools.editing import make_live, regrow
from runeboard_editor.tools.sides import Owner, owners_of, side_icon
from runeboard_engine import Board, Space
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.model import COLORS, Rune
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.edits import basic
from runeboard_engine.edits.lanes import painted
from runeboard_engine.edits.live_paths.making import paths_in
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import marked, tr, tr_as, trn
from runeboard_engine.words.catalog import designers_words, words_of
from runeboard_engine.words.sides import start_colors
from runeboard_exporters.drawing.themes import theme_of

_SHAPES = {
    "circle": marked("Circle"),
    "square": marked("Square"),
    "hexagon": marked("Hexagon"),
    "triangle": marked("Triangle"),
}


class _Shape(NamedTuple):
    """What decides which fields there are. One that only comes and goes is hidden by `refresh`."""

    colors_count: bool
    """As a rule of the game, or as the color of a start's pawns."""
    has_runes: bool
    has_note: bool
    idle_kinds: frozenset[str]
    types: tuple[tuple[str, str], ...]
    theme: object
    owners: tuple[Owner, ...]
    is_a_rivals: bool
    is_walled: bool
    """They are cells of a maze, whose shape and place are the grid's."""
    has_sectors: bool


class SpaceForm(PartForm):
    model = Space

    @classmethod
    def shape(cls, board: Board, parts: Sequence[Space]) -> _Shape:
        game = game_of(board)
        return _Shape(
            game.colors_count(board) or all(space.id in start_colors(board) for space in parts),
            board.shows_runes,
            len(parts) == 1 and any(note.space == parts[0].id for note in board.notes),
            frozenset(kind for kind in {space.kind for space in parts} if game.kinds[kind].is_idle),
            tuple((each.id, each.title) for each in board.types),
            theme_of(board),
            owners_of(board) if game.takes_own_rules else (),
            all(space.id in rivals_spaces(board) for space in parts),
            bool(walls_of(board)) and all(space.shape != "circle" for space in parts),
            any(space.shape == "sector" for space in parts),
        )

    def build(self, board: Board, parts: Sequence[Space]) -> None:
        shape, is_alone = self.shape(board, parts), len(parts) == 1
        if shape.is_walled:
            self.section(tr("Cell") if is_alone else trn("{count} cell", "{count} cells", len(parts)))
            self._add_regrowing(is_alone)
        else:
            self.section(tr("Space") if is_alone else trn("{count} space", "{count} spaces", len(parts)))
        self._add_purpose(board, shape, is_alone)
        self._add_owner(board, shape.owners)
        if shape.colors_count:
            self._add_color(board)
        hint = tr("Printed beside the space. Type \\n for a new line.")
        self.add_edited("label", tr("Words"), fields.text, self._label, partial(self.write, "label"), hint)
        self._add_picture()
        if shape.has_note:
            self._add_note()
        self.more()
        if not shape.colors_count:
            self._add_color(board)
        if is_alone and not shape.has_note:
            self._add_note()
        self._add_seldom_used(board, shape, is_alone)

    def _add_regrowing(self, is_alone: bool) -> None:
        if not is_alone:
            self.add_button(
                "regrow", tr("Regrow these cells"), partial(regrow, self.document), tr("Gives them new walls.")
            )
        self.add_own("locked", tr("Lock the walls"), fields.tick, tr("Regrowing and balancing leave it as it is."))

    def _add_purpose(self, board: Board, shape: _Shape, is_alone: bool) -> None:
        titles = purposes(board, shape.idle_kinds, of_a_rival=shape.is_a_rivals)
        self.add_edited(
            "kind",
            tr("What it does"),
            lambda commit: replace(fields.choice(titles, commit), is_wide=True),
            partial(self.shared, purpose),
            lambda now, chosen: repurposed(now, self.parts(), chosen),
        )
        self.add("rule", "", fields.caption(), self._rule)
        self.add_button("edit_rule", tr("Change this rule…"), self._edit_rule)
        aim = tr("Choose where it leads") if is_alone else tr("Choose where they lead")
        self.add("circles", "", fields.caption(), lambda: circles_of_the_end(self.document.board))
        self.add_button("target", aim, self.errands.aim_goto, tr("Then click that space."))
        least, most = fields.bounds(Space, "number")
        order = partial(fields.number, least=least, most=most, is_whole=True, is_optional=True)
        hint = tr("Players take the starts in this order.")
        self.add_own("number", tr("For player number"), lambda commit: replace(order(commit), is_wide=True), hint)

    def _edit_rule(self) -> None:
        self.errands.edit_rule(f"types/{self.value('type')}")

    def _add_owner(self, board: Board, owners: Sequence[Owner]) -> None:
        titles = {None: tr("Everybody")} | {each.start: each.title for each in owners}
        icons = {each.start: side_icon(board, each.side) for each in owners}
        choice = partial(fields.choice, titles, shows_colors=False, icons=icons)
        self.add_own("owner", tr("Only for"), choice, tr("Nobody else may enter it, and its own pawns turn into it."))

    def _add_color(self, board: Board) -> None:
        titles = {color: color_name(color) for color in (*COLORS, None)}
        icons = {color: color_icon(color, theme_of(board)) for color in titles}
        if not game_of(board).colors_count(board) and all(space.id in start_colors(board) for space in self.parts()):
            titles[None] = tr("The next free color")
        self.add_own("color", tr("Color"), partial(fields.choice, titles, icons=icons))

    def _add_picture(self) -> None:
        def write(board: Board, face: dict[str, Any]) -> Board:
            return basic.update(board, map(basic.ref, self.parts()), **face)

        chooser = FaceButton(
            self.document,
            lambda: next(iter(self.parts()), None),
            write,
            nothing=tr("No picture"),
            invitation=tr("Choose…"),
        )
        chooser.button.setAccessibleName(tr("Picture"))
        field = fields.Field(chooser, lambda _: chooser.refresh())
        self.add("face", tr("Picture"), field, tuple, tr("An icon, a drawing or a picture of your own."))

    def _add_note(self) -> None:
        def read() -> str:
            return "\n".join(note.text for note in self.document.board.notes if note.space == self.value("id"))

        def write(board: Board, text: str) -> Board:
            return basic.set_note(board, self.parts()[0].id, text)

        self.add_edited(
            "note", tr("Note"), fields.text, read, write, tr("For you and your testers. It is never printed.")
        )

    def _add_seldom_used(self, board: Board, shape: _Shape, is_alone: bool) -> None:
        self.add_choice("type", tr("It also does"), {None: tr("Nothing more"), **dict(shape.types)})
        if not shape.is_walled:
            if not shape.has_sectors:
                self.add_choice("shape", tr("Shape"), {name: tr(title) for name, title in _SHAPES.items()})
            self.add_number("radius", tr("Radius (mm)"), tr("From its middle to its edge."))
            self.add_place()
        if shape.has_runes:
            runes = {rune: designers_words(board)(f"rune.{rune}") for rune in get_args(Rune)}
            hint = tr("Printed in place of the space's sign. It changes no rule.")
            self.add_choice("rune", tr("Rune"), {None: tr_as("rune", "Automatic"), **runes}, hint)
        if not shape.is_walled:
            self.add_own("locked", tr("Keep it as it is when balancing"), fields.tick)
        hint = tr("Then you can bend its path, and give it more or fewer spaces (Q).")
        self.add_button("bendable", tr("Make its path bendable"), partial(make_live, self.document), hint)
        if is_alone:
            hint = tr("What the file and the command line call this space.")
            self.add("id", tr("Name in the file"), fields.caption(), partial(self.value, "id"), hint)

    def write(self, name: str, board: Board, value: Any) -> Board:
        if name == "type":
            return basic.put(board, *basic.retyped(board, self.parts(), value))
        if name == "owner":
            return painted(board, [space.id for space in self.parts()], value)
        return super().write(name, board, value)

    def _label(self) -> object:
        """As it is printed: one of Runeboard's own follows the board's language."""
        words = words_of(self.document.board)
        return self.shared(lambda space: words.label(space.label))

    def _rule(self) -> str:
        board, id = self.document.board, self.value("type")
        return next((designers_phrases(board).rule(own)[:300] for own in board.types if own.id == id), "")

    def _could_bend(self, board: Board) -> bool:
        space = self.document.selected_space
        is_on_a_path = bool(board.paths and paths_in(board, self.document.selection))
        return bool(space and space.shape == "circle" and not is_on_a_path and space.id in neighbors_of(board.links))

    def refresh(self) -> None:
        super().refresh()
        board, kind, has_rule = self.document.board, self.value("kind"), isinstance(self.value("type"), str)
        starts, is_a_rivals = len(players_own(board, "start")), self.value("id") in rivals_spaces(board)
        has_sides = starts + len(board.rivals) > 1 or self.value("owner") is not None
        shown = {
            "owner": has_sides and kind != "start" and game_of(board).takes_own_rules,
            "rule": has_rule,
            "edit_rule": has_rule,
            "target": kind in game_of(board).kinds.sending,
            "circles": kind == "end" and not is_a_rivals and bool(circles_of_the_end(board)),
            "number": kind == "start" and starts > 1 and not is_a_rivals,
            "type": bool(board.types) and kind != "plain",
            "bendable": self._could_bend(board),
        }
        for name, is_shown in shown.items():
            self.set_shown(name, is_shown)

"""What a click in the palette does: it changes the selected spaces, or else takes the thing in hand."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.steps.board.carrying import Carrier
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets.chips import Chip
from runeboard_engine import Board, Space
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.model import Color
from runeboard_engine.edits import basic
from runeboard_engine.edits.dropping import Arrow, Drawing, Mouth, Paint, Thing, converted
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.edits.termini import next_goal
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr

_OF_THE_PALETTE = "start", "end", "special", "art"


def _needs_aim(board: Board, thing: Thing) -> bool:
    return isinstance(thing, SpecialSpace) and thing.kind in game_of(board).kinds.sending and not thing.aims_at


def _applied(board: Board, spaces: list[Space], special: SpecialSpace) -> Board:
    return converted(board, spaces[0].id, special) if len(spaces) == 1 else basic.apply_special(board, spaces, special)


class Hand(QObject):
    changed = Signal()

    def __init__(self, bench: Workbench, toolbox: Toolbox, canvas: Canvas) -> None:
        super().__init__(bench)
        self.document, self.choices, self._toolbox = bench.document, bench.choices, toolbox
        self.carrier = Carrier(bench, canvas)
        self.carrier.dropped.connect(self._dropped)
        self._has_just_dropped = False
        self.document.selection_changed.connect(lambda: setattr(self, "_has_just_dropped", False))
        toolbox.chosen.connect(self.changed)

    def offer(self, chip: Chip, thing: Thing) -> Chip:
        return self.carrier.chip(chip, thing, lambda: self._clicked(thing))

    @property
    def held(self) -> Thing | None:
        """What the next click on the board would place, other than a color."""
        board, tool = self.document.board, self._toolbox.current
        if tool in ("start", "end"):
            return start_of(board) if tool == "start" else next_goal(board)
        if tool == "special":
            chosen, specials = self.choices.special, specials_of(board)
            return chosen if chosen and (chosen.type or chosen in specials) else specials[0]
        if tool in ("arrow", "passage") and walls_of(board):
            return Arrow() if tool == "arrow" else Mouth()
        return Drawing(self.choices.art) if tool == "art" else None

    def _selected(self) -> list[Space]:
        is_selecting = self._toolbox.current == "select"
        return basic.spaces_in(self.document.board, self.document.selection) if is_selecting else []

    def choose_color(self, color: Color | None) -> None:
        if spaces := self._selected():
            self.document.edit(
                tr("Change color"), lambda board: basic.update(board, map(basic.ref, spaces), color=color)
            )
        else:
            self.set_pattern([color])

    def set_pattern(self, pattern: list[Color | None]) -> None:
        self.choices.pattern = pattern
        self.changed.emit()

    def _clicked(self, thing: Thing) -> None:
        if isinstance(thing, Drawing):
            self.choices.art = thing.name
            self._toolbox.choose("art")
        elif isinstance(thing, SpecialSpace):
            self._special_clicked(thing)
        elif isinstance(thing, Paint):
            self._color_clicked(thing)
        else:
            self._toolbox.choose("arrow" if isinstance(thing, Arrow) else "passage")

    def _color_clicked(self, paint: Paint) -> None:
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.set_pattern([*(each for each in self.choices.pattern if each != paint.color), paint.color])
        else:
            is_for_selected = bool(self._selected())
            self.choose_color(paint.color)
            if walls_of(self.document.board) and not is_for_selected:
                self._toolbox.choose("color")
            elif self._toolbox.current == "select" and not self.document.selection:
                self._toolbox.choose("spot")

    def _special_clicked(self, special: SpecialSpace) -> None:
        needs_aim = _needs_aim(self.document.board, special)
        # A space that is selected only because something was dropped on it is not meant.
        if (spaces := self._selected()) and not self._has_just_dropped:
            is_done = self.document.edit(special.name, lambda board: _applied(board, spaces, special))
            if is_done and needs_aim:
                self._toolbox.aim_goto()
        elif special.kind == "start":
            self._toolbox.choose("start")
        else:
            self.choices.special = special
            self._toolbox.choose("goto" if needs_aim else "special")

    def _dropped(self, thing: Thing) -> None:
        if _needs_aim(self.document.board, thing):
            self._toolbox.aim_goto()
        elif isinstance(thing, Mouth):
            self._toolbox.begin_passage()
        else:
            # A drawing is moved and sized next.
            is_done_with = isinstance(thing, Drawing) or self._toolbox.current in _OF_THE_PALETTE
            self._toolbox.choose("select" if is_done_with else self._toolbox.current)
        self._has_just_dropped = True

"""A puzzle's order of colors, as a row of drop-downs."""

from functools import partial

from PySide6.QtWidgets import QWidget

from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_editor.steps.rules.effect_fields import adder
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.rule_editor import RuleEditor
from runeboard_engine import Board
from runeboard_engine.board import limits
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.language import tr

Order = tuple[Color, ...]
_FIRST: Order = "red", "yellow", "blue"
_ICON_PX = 22


def about_order(board: Board) -> str:
    if not order_of(board.rules):
        return tr("In a color maze, the pawn must step on the colors in turn, such as red, yellow, blue.")
    if not any(space.color for space in board.spaces):
        return tr("No space has a color yet. Select some on the board, and give them one.")
    return tr("After the last comes the first again. A space with no color may always be entered.")


class ColorOrder(RuleEditor[Order]):
    def _controls_for(self, value: Order) -> QWidget:
        widgets = [self._place(at, color) for at, color in enumerate(value)]
        if len(value) < limits.ORDER:
            widgets.append(adder(tr("Another color") if value else tr("Make it a color maze"), self._lengthen))
        return Sentence({f"color{at}": widget for at, widget in enumerate(widgets)})

    def _place(self, at: int, color: Color) -> QWidget:
        titles = {each: color_name(each) if each else tr("Remove this") for each in (*COLORS, None)}
        box = self._fields.choice(tr("Color {number}", number=at + 1), titles, color, partial(self._change, at))
        for row, each in enumerate(COLORS):
            box.setItemIcon(row, color_icon(each))
        box.setFixedWidth(box.width() + _ICON_PX)
        return box

    def _change(self, at: int, color: Color | None) -> None:
        self._edit(lambda old, _: (*old[:at], *([color] if color else []), *old[at + 1 :]))

    def _lengthen(self) -> None:
        """By a color that it lacks, and first by those that the board has. An order begins with several."""
        painted = {space.color for space in self._document.board.spaces}
        offered = list(dict.fromkeys([*(color for color in COLORS if color in painted), *_FIRST, *COLORS]))
        count = max(len(painted - {None}), 2) if painted - {None} else len(_FIRST)

        def longer(old: Order, _shelf: object) -> Order:
            new = [color for color in offered if color not in old] or offered
            return (*old, *new[: 1 if old else count])

        self._edit(longer)

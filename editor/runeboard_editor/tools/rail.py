"""The few labelled tools beside the palette."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QVBoxLayout

from runeboard_editor.tools.table import RAIL, TOOLS, rail_of
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.chips import Chip, ChipGrid
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.keys import spelled
from runeboard_editor.widgets.pieces import styled, tip
from runeboard_engine import Board
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import in_their_words

_CHIP_PX, _ICON_PX, _EDGE_PX = 66, 26, 4


class Rail(QFrame):
    """An entry that stands for several tools gives the one that was last used."""

    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__()
        styled(self, "panel")
        self.setAccessibleName(tr("Tools"))
        self._choose = choose
        self._in_front = {name: row.tools[0] for name, row in RAIL.items()}
        self.chips: dict[str, Chip] = {}
        """Those that a board has needed so far."""
        self.grid = ChipGrid(_CHIP_PX, 1, GAP)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_EDGE_PX, GAP, _EDGE_PX, 0)
        layout.addWidget(self.grid)
        layout.addStretch()
        self.setFixedWidth(_CHIP_PX + 2 * _EDGE_PX)

    def _clicked(self, name: str, _checked: bool = False) -> None:
        self._choose(self._in_front[name])

    def follow(self, board: Board) -> None:
        """Show what the board's game has, by the board's names."""
        first = game_of(board).habits.first_tool
        for name in rail_of(board):
            row = RAIL[name]
            if name not in self.chips:
                self.chips[name] = Chip("", partial(icons.icon, row.icon), _ICON_PX)
                self.chips[name].clicked.connect(partial(self._clicked, name))
            self.chips[name].rename(in_their_words(board, row.label))
            self._lead(name, first if first in row.tools else row.tools[0])
        self.grid.show_only([self.chips[name] for name in rail_of(board)])

    def _lead(self, name: str, tool: str) -> None:
        self._in_front[name], chip, row = tool, self.chips[name], TOOLS[tool]
        chip.setToolTip(tip(f"{chip.caption} ({row.key})") + tip(spelled(tr(row.hint))))

    def show_chosen(self, tool: str) -> None:
        for name, chip in self.chips.items():
            chip.setChecked(tool in RAIL[name].tools)
            if tool in RAIL[name].tools:
                self._lead(name, tool)

"""The palette: colors, special spaces and art."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.board.own_spaces import OwnSpaces
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import Column, clear, configured, heading, literal, tip
from runeboard_engine import Space
from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.appearance.settings import Setting
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.edits import basic
from runeboard_engine.edits.ready_made import specials_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.words.places import kind_name
from runeboard_exporters.drawing.themes import THEMES, theme_of
from runeboard_exporters.scene import spots
from runeboard_exporters.scene.decor import sized_art

_COLUMNS = 4


def _chip(name: str, hint: str, size: int) -> QToolButton:
    chip = configured(QToolButton(autoRaise=True), checkable=True, iconSize=QSize(size, size))
    chip.setAccessibleName(name)
    chip.setToolTip(tip(hint))
    chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return chip


def _grid_of(chips: list[QToolButton]) -> QWidget:
    holder = QWidget()
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(0)
    _arrange(holder, chips)
    return holder


def _arrange(holder: QWidget, chips: list[QToolButton]) -> None:
    grid = holder.layout()
    assert isinstance(grid, QGridLayout)
    for index, chip in enumerate(chips):
        grid.addWidget(chip, index // _COLUMNS, index % _COLUMNS)


class Palette(Column):
    def __init__(self, bench: Workbench, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._choices, self._toolbox = bench.document, bench.choices, toolbox
        self._shown_for: object = None
        self.specials: dict[str, QToolButton] = {}
        self.colors: dict[Color | None, QToolButton] = {}
        for number, color in enumerate([*COLORS, None], start=1):
            name = color or "no color"
            hint = f"{name.capitalize()} ({number}). Colors the selection, or new spots. Shift+click builds a pattern."
            self.colors[color] = _chip(name, hint, 30)
            self.colors[color].clicked.connect(lambda _=False, color=color: self._color_clicked(color))
        self._cycle = _chip("Colors in turn", "New spots take the game's colors in turn (0).", 16)
        self._cycle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._cycle.setAutoRaise(False)
        self._cycle.setText("Colors in turn")
        self._cycle.clicked.connect(self.cycle_colors)
        self.art = {name: _chip(name, name.replace("-", " ").capitalize(), 32) for name in get_args(ArtName)}
        for name, chip in self.art.items():
            chip.clicked.connect(partial(self._choose_art, name))
        self._special = QVBoxLayout()
        self._special.setSpacing(0)
        for widget in (heading("Colors"), _grid_of(list(self.colors.values())), self._cycle, heading("Special spaces")):
            self.column.addWidget(widget)
        self.column.addLayout(self._special)
        self.own = OwnSpaces(self._choose_special, lambda: bench.rule_wanted.emit(self._type_in_hand()))
        self.column.addWidget(self.own)
        self.column.addWidget(heading("Art"))
        self._art_grid = _grid_of(list(self.art.values()))
        self.column.addWidget(self._art_grid)
        self.setMinimumWidth(188)
        self._document.changed.connect(self._follow_board)
        toolbox.chosen.connect(self._show_choices)
        # Reading all the art takes a moment that the first window should not wait for.
        self._undrawn = list(self.art)
        self._art_timer = QTimer(self, interval=10)
        self._art_timer.timeout.connect(self._draw_one_icon)
        self._art_timer.start()

    def choose_color(self, color: Color | None) -> None:
        document = self._document
        if self._toolbox.current == "select" and basic.spaces_in(document.board, document.selection):
            document.edit("Change color", lambda board: basic.update(board, document.selection, color=color))
        else:
            self._choices.pattern = [color]
        self._show_choices()

    def cycle_colors(self) -> None:
        self._choices.pattern = []
        self._show_choices()

    def _color_clicked(self, color: Color | None) -> None:
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._choices.pattern = [*(each for each in self._choices.pattern if each != color), color]
            self._show_choices()
        else:
            self.choose_color(color)
            if self._toolbox.current == "select" and not self._document.selection:
                self._toolbox.choose("spot")

    def _choose_special(self, special: SpecialSpace, _checked: bool = False) -> None:
        spaces = basic.spaces_in(self._document.board, self._document.selection)
        if self._toolbox.current == "select" and spaces:
            self._document.edit(special.name, lambda board: basic.apply_special(board, spaces, special))
            self._show_choices()
        else:
            self._choices.special = special
            needs_aim = special.kind in game_of(self._document.board).kinds.sending and not special.aims_at
            self._toolbox.choose("goto" if needs_aim else "special")

    def _type_in_hand(self) -> str | None:
        space, special = self._document.selected_space, self._choices.special
        return special.type if special and self._toolbox.current == "special" else space.type if space else None

    def _choose_art(self, name: ArtName, _checked: bool = False) -> None:
        self._choices.art = name
        self._toolbox.choose("art")

    def _draw_one_icon(self) -> None:
        name = self._undrawn.pop(0)
        is_legend = name == "legend"
        self.art[name].setIcon(
            icons.icon("map-legend", "warning")
            if is_legend
            else pixmaps.figure_icon(sized_art(name, 50, 0, False, THEMES["loch"]))
        )
        if not self._undrawn:
            self._art_timer.stop()

    def _lead_with(self, setting: Setting) -> None:
        """The theme's own drawings come first."""
        own = [
            name for name in (setting.start, setting.end, *setting.scenery, *setting.pieces, setting.monster) if name
        ]
        names = list(dict.fromkeys([*own, "legend", *self.art]))
        _arrange(self._art_grid, [self.art[name] for name in names])
        self._undrawn.sort(key=names.index)

    def _follow_board(self) -> None:
        board = self._document.board
        specials, theme = specials_of(board), theme_of(board)
        self.own.follow(board)
        if (specials, theme) == self._shown_for:
            self._show_choices()
            return
        self._shown_for = specials, theme
        for color, chip in self.colors.items():
            chip.setIcon(pixmaps.figure_icon(spots.figure(Look(color=color), theme)))
        self._lead_with(theme.setting)
        clear(self._special)
        self.specials = {}
        for special in specials:
            example = board.model_copy(
                update={"spaces": (Space(id="x", x=0, y=0, kind=special.kind, color=special.color),), "zones": ()}
            )
            chip = self.specials[special.name] = _chip(
                special.name, f"{special.name}: {kind_name(board, special.kind)}.", 24
            )
            chip.setText(literal(special.name))
            chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chip.setIcon(pixmaps.figure_icon(spots.figure(next(looks(example, {})), theme)))
            chip.clicked.connect(partial(self._choose_special, special))
            self._special.addWidget(chip)
        self._show_choices()

    def _show_choices(self, _tool: str = "") -> None:
        choices, tool = self._choices, self._toolbox.current
        for color, chip in self.colors.items():
            chip.setChecked(color in choices.pattern)
        self._cycle.setChecked(not choices.pattern)
        special = (
            choices.special.name
            if choices.special and choices.special.name in self.specials
            else next(iter(self.specials), "")
        )
        own = choices.special.type if choices.special and tool == "special" else None
        self.own.show_chosen(own)
        for name, chip in self.specials.items():
            chip.setChecked(tool == "special" and not own and name == special)
        for name, chip in self.art.items():
            chip.setChecked(tool == "art" and name == choices.art)

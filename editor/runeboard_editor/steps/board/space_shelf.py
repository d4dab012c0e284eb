"""The palette's special spaces, colors and types."""

from collections.abc import Callable
from functools import partial, reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_editor.steps.board.hand import Hand
from runeboard_editor.steps.board.purposes import hint_for
from runeboard_editor.tools.table import RAIL, TOOLS
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.chips import Chip, ChipGrid
from runeboard_editor.widgets.pieces import Column, bare, button, label, tip
from runeboard_engine import Board, Space
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.looks import look_of_type, looks
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.edits.basic import colors_of_types
from runeboard_engine.edits.dropping import Arrow, Mouth, Paint, Thing
from runeboard_engine.edits.ready_made import own_specials, shown_with, specials_of, start_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import designers_words, in_their_words, words_of
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import spots

CHIP_PX, _SIGN_PX, _SWATCH_PX = 72, 26, 18
_FIRST_KINDS = "start", "end", "lair"


def _figure(board: Board, special: SpecialSpace) -> Figure:
    """As it will be on the board. A jump with a set target shows that too."""
    if special.type:
        look = look_of_type(board, special.type, colors_of_types(board).get(special.type), is_decoration=True)
    else:
        space = Space(id="x", x=0, y=0, kind=special.kind, color=special.color)
        look = next(looks(board.model_copy(update={"spaces": (space,), "zones": (), "numbered_from": None})))
    figure = spots.figure(look, theme_of(board))
    if target := next((each for each in _in_order(board) if each.kind == special.aims_at), None):
        badge = _figure(board, target).placed(look.radius * 0.8, look.radius * 0.5, 0.8)
        return Figure([*figure.shapes, *badge.shapes])
    return figure


def _special_icon(board: Board, special: SpecialSpace) -> QIcon:
    return pixmaps.figure_icon(_figure(board, special))


def _in_order(board: Board) -> list[SpecialSpace]:
    """What every board needs comes first."""
    specials = [start_of(board), *specials_of(board)]
    return sorted(specials, key=lambda each: (*_FIRST_KINDS, each.kind).index(each.kind))


def _section(title: str, *widgets: QWidget) -> QWidget:
    holder = QWidget()
    column = bare(QVBoxLayout(holder))
    column.setSpacing(2)
    for widget in (label(title, "strong"), *widgets):
        column.addWidget(widget)
    return holder


class SpaceShelf(Column):
    def __init__(self, hand: Hand, edit_rules: Callable[[], None]) -> None:
        super().__init__()
        self._hand, self._document = hand, hand.document
        self._shown_for: object = None
        self.specials: dict[str, Chip] = {}
        """By name."""
        self.types: dict[str | None, Chip] = {}
        """By id."""
        self.of_mazes: dict[Thing, Chip] = {}
        self.colors: dict[Color | None, Chip] = {}
        self._specials, self._types = ChipGrid(CHIP_PX, 3), ChipGrid(CHIP_PX, 3)
        self._colors = ChipGrid(_SWATCH_PX + 6, len(COLORS) + 2)
        hint = tr("Change what these spaces do, or make your own, with cards and tokens.")
        self.edit = button(tr("Make your own…"), edit_rules, hint, "link")
        self.edit.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._color_section = _section(tr("Colors"), self._colors)
        self._type_section = _section(tr("Spaces with rules"), self._types, self.edit)
        for section in (_section(tr("Drag onto the board"), self._specials), self._color_section, self._type_section):
            self.column.addWidget(section)

    def follow(self) -> None:
        board = self._document.board
        game, decks = game_of(board), [(deck.title, faces.of_deck(board, deck)) for deck in board.decks]
        worn = colors_of_types(board) if board.types else {}
        key = game, worn, theme_of(board), words_of(board), designers_words(board), board.types, board.tokens, decks
        if (key, is_a_maze := bool(walls_of(board))) != self._shown_for:
            self._shown_for = key, is_a_maze
            self._fill(board)
        has_colors = is_a_maze or any(game.habits.new_colors(board.rules)) or any(space.color for space in board.spaces)
        self._color_section.setVisible(has_colors or bool(self._hand.choices.pattern))
        self._type_section.setVisible(game.takes_own_rules)
        self._show_chosen()

    def _fill(self, board: Board) -> None:
        self.specials = {each.name: self._chip(board, each, hint_for(board, each)) for each in _in_order(board)}
        # A key has its color and its number only on a board that has its door.
        offered = own_specials(board)
        equipped = reduce(shown_with, offered, board) if game_of(board).is_puzzle else board
        self.types = {
            each.type: self._type_chip(shown_with(equipped, each), each)
            for each in offered
            if not (each.brings and each.name in self.specials)
        }
        self.colors = {color: self._swatch(board, color, key) for key, color in enumerate([*COLORS, None], start=1)}
        self.in_turn = Chip(tr("Colors in turn"), partial(icons.icon, "autorenew"), _SWATCH_PX, has_caption=False)
        self.in_turn.setToolTip(tip(tr("New spaces take the game's colors in turn (0).")))
        self.in_turn.clicked.connect(lambda: self._hand.set_pattern([]))
        self.of_mazes = self._for_a_maze(board) if walls_of(board) else {}
        self._specials.replace([*self.specials.values(), *self.of_mazes.values()])
        self._colors.replace([*self.colors.values(), self.in_turn])
        self._types.replace(list(self.types.values()))

    def _for_a_maze(self, board: Board) -> dict[Thing, Chip]:
        rows: dict[Thing, tuple[str, str, str]] = {
            Mouth(): (
                in_their_words(board, RAIL["passage"].label),
                TOOLS["passage"].icon,
                tr("Put it on a cell, then click the cell where it comes out."),
            )
        }
        if game_of(board).follows_arrows:
            hint = tr("Put it in a corridor, which players can then take only one way. Put it there again to turn it.")
            rows[Arrow()] = tr("One-way arrow"), TOOLS["arrow"].icon, hint
        chips = {}
        for thing, (title, icon, hint) in rows.items():
            chips[thing] = chip = Chip(title, partial(icons.icon, icon, "accent"), _SIGN_PX)
            chip.setToolTip(chip.toolTip() + tip(hint))
            chip.setAccessibleDescription(hint)
            self._hand.offer(chip, thing)
        return chips

    def _chip(self, board: Board, special: SpecialSpace, hint: str) -> Chip:
        chip = Chip(special.name, partial(_special_icon, board, special), _SIGN_PX)
        chip.setToolTip(chip.toolTip() + tip(hint))
        chip.setAccessibleDescription(hint)
        return self._hand.offer(chip, special)

    def _type_chip(self, board: Board, special: SpecialSpace) -> Chip:
        return self._chip(
            board, special, designers_phrases(board).rule(inventory_of(board).types[special.type or ""])[:400]
        )

    def _swatch(self, board: Board, color: Color | None, key: int) -> Chip:
        chip = Chip(color_name(color), partial(color_icon, color, theme_of(board)), _SWATCH_PX, has_caption=False)
        hint = tr("Drag it onto a space, or click to color the selected or new spaces. Shift+click builds a pattern.")
        chip.setToolTip(tip(f"{chip.caption} ({key})") + tip(hint))
        return self._hand.offer(chip, Paint(color))

    def _show_chosen(self) -> None:
        held, pattern = self._hand.held, self._hand.choices.pattern
        special = held if isinstance(held, SpecialSpace) else None
        for color, chip in self.colors.items():
            chip.setChecked(color in pattern)
        self.in_turn.setChecked(not pattern)
        for thing, chip in self.of_mazes.items():
            chip.setChecked(thing == held)
        for name, chip in self.specials.items():
            chip.setChecked(special is not None and not special.type and special.name == name)
        for id, chip in self.types.items():
            chip.setChecked(special is not None and special.type == id)

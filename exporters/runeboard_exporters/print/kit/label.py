"""Labels for whatever the game is kept in: one for a lid or an envelope, and two for the sides of a box."""

from collections.abc import Sequence

from runeboard_engine.appearance.runs import left_to_right
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.portraits import edged
from runeboard_exporters.drawing.shapes import Box, Figure, Raster, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DARK, Theme, theme_of
from runeboard_exporters.print import stationery
from runeboard_exporters.print.kit.contents import Group, contents_in_words
from runeboard_exporters.print.kit.ornaments import frame, mascots, other_art
from runeboard_exporters.print.kit.tokens import cut_line
from runeboard_exporters.print.pages import Page, picture_area
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import accent, banner, fitted, words
from runeboard_exporters.scene.decor import sized_art
from runeboard_exporters.scene.livery import swatch

_WIDTH, _LID_MM, _SIDE_MM = 176.0, 125.0, 34.0
"""The lid's label fits a C5 envelope. All shrink on paper that is smaller than A4 and Letter."""
_HEADING_MM, _GAP_MM, _BORDER_MM = 15.0, 6.0, 4.0


def label_page(board: Board, groups: Sequence[Group], paper: Paper) -> Page:
    theme, said, (left, top, right, bottom) = theme_of(board), words_of(board), picture_area(paper)
    lid, side = _lid(board, groups, theme), _side(board, theme)
    tops = _LID_MM + _GAP_MM, _LID_MM + _SIDE_MM + 2 * _GAP_MM
    labels = Figure([*lid.shapes, *(shape for y in tops for shape in side.placed(0, y).shapes)])
    scale = min(1, (right - left) / _WIDTH, (bottom - top - _HEADING_MM) / (tops[-1] + _SIDE_MM))
    name = said("kit.label.title")
    items = [
        *stationery.letterhead(board, paper, name),
        *stationery.heading(name, 5.2, left, top + 3.5, right, theme),
        words(said("kit.label.hint"), 3, left, top + 9.5, weight=REGULAR, room=right - left, font=theme.font),
        *labels.placed((paper.width - _WIDTH * scale) / 2, top + _HEADING_MM, scale).shapes,
    ]
    return Page(name, paper.width, paper.height, items=items)


def _for_whom(board: Board) -> list[str]:
    said, (fewest, most) = words_of(board), game_of(board).players(board)
    players = said("kit.label.players" if fewest < most else "kit.label.just", fewest=fewest, count=most)
    ages = " ".join(board.sheet.ages.split())
    team = [said("kit.label.team")] if inventory_of(board).family.team else []
    return [players, *team, *([said("sheet.ages", ages=ages)] if ages else [])]


def _art(name: str, box: Box, theme: Theme) -> Sequence[Shape | Raster]:
    """With a white edge, so that it shows on a ground of its own color."""
    figure = fitted(sized_art(name, 100, 0, False, theme), box)
    return (figure if theme.saves_ink else edged(figure, 0.7)).shapes


def _lid(board: Board, groups: Sequence[Group], theme: Theme) -> Figure:
    box, middle, panel = (0, 0, _WIDTH, _LID_MM), _WIDTH / 2, (10, 90, _WIDTH - 10, _LID_MM - 9)
    names = list(mascots(board))
    names[1:1] = other_art(board)[:1]
    step, room = (_WIDTH - 20) / len(names), _WIDTH - 28
    shapes: list[Shape | Raster] = [*frame(box, theme)]
    if not theme.saves_ink:
        ground = grown(box, -_BORDER_MM)
        shapes += [*swatch(theme, ground, 0.6).shapes, Shape(rectangle(ground), None, theme.trim, 1.2)]
    for index, name in enumerate(names):
        shapes += _art(name, box_about(10 + step * (index + 0.5), 64, step - 6, 44), theme)
    players = left_to_right(" · ".join(_for_whom(board)))
    contents = fitted_text(contents_in_words(board, groups), 3.8, room, 13, BOLD, theme.font)
    return Figure(
        [
            *shapes,
            *banner(board, (12, 9, _WIDTH - 12, 38)),
            Shape(rectangle(panel, 3), theme.blank, accent(theme), 0.6),
            words(players, 5.6, middle, 97, "center", ink=accent(theme), weight=HEAVY, room=room, font=theme.font),
            contents.shape(DARK, middle, 108),
            cut_line(rectangle(box, 4)),
        ]
    )


def _side(board: Board, theme: Theme) -> Figure:
    box, y = (0, 0, _WIDTH, _SIDE_MM), _SIDE_MM / 2
    whom = fitted_text("\n".join(_for_whom(board)), 4.2, 34, 20, HEAVY, theme.font)
    return Figure(
        [
            *frame(box, theme),
            *_art(mascots(board)[0], box_about(19, y, 22, 22), theme),
            *banner(board, (34, 7, _WIDTH - 45, _SIDE_MM - 7)),
            whom.shape(accent(theme), _WIDTH - 24, y),
            cut_line(rectangle(box, 4)),
        ]
    )

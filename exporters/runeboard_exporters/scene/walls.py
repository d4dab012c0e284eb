"""Walls between things that lie close but are not linked."""

from runeboard_engine.appearance.courses import course, is_slanted
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.style import PathStyle
from runeboard_exporters.drawing.shapes import Item, Lines, Shape
from runeboard_exporters.drawing.themes import DANGER, DARK, WHITE, Theme, lightness, mixed
from runeboard_exporters.scene.gaps import Spread, gaps
from runeboard_exporters.scene.ways import PATH_SHARE, in_a_few_sizes

_SPREADS: dict[PathStyle | None, Spread] = {
    None: Spread(PATH_SHARE, 0.25),
    "paved": Spread(PATH_SHARE, 0.2, 0.55),
    "stones": Spread(PATH_SHARE, 0.25, 0.45),
    "ribbon": Spread(1, 0.1, 0.7),
    "road": Spread(1, 0.2, 0.55),
}
_CASED = 1.65
_THICK, _THIN = 0.25, 0.16
"""In radii. Cells that touch have no room between them, so theirs are thin."""
_DARK_GROUND, _DARK_PATH = 0.35, 0.45


def walls(board: Board, theme: Theme, style: PathStyle | None) -> list[Item]:
    """Dark in a pale casing or the reverse, so that they show on any ink or picture, and in gray."""
    if len(board.spaces) < 2:
        return []
    found = gaps(board, course(board, style), _SPREADS[style])
    sizes = in_a_few_sizes(found.radii)
    casings, cores = list[Item](), list[Item]()
    for size, is_thin in sorted(set(zip(sizes.tolist(), found.are_seams.tolist(), strict=True))):
        lines = found.lines[(sizes == size) & (found.are_seams == is_thin)]
        share, (ink, casing) = (_THIN, (theme.strong, theme.blank)) if is_thin else (_THICK, _inks(theme, style))
        casings.append(Lines(lines, casing, size * share * _CASED, is_edging=True))
        cores.append(Lines(lines, ink, size * share))
    return [*casings, *_between_slanted(board, theme), *cores]


def _between_slanted(board: Board, theme: Theme) -> list[Item]:
    if not (slanted := is_slanted(board.spaces)).any():
        return []
    from runeboard_engine.board import sides
    from runeboard_exporters.scene.maze.strokes import strokes

    found = sides.walls(board).standing
    found = found.only((found.cells[:, 1] != sides.OUTSIDE) & slanted[found.cells].all(axis=1))
    lines, width = strokes(found), _THIN * geometry.median(geometry.radii(board.spaces)[slanted])
    return [
        Shape(each, None, ink, width * share)
        for ink, share in ((theme.blank, _CASED), (theme.strong, 1))
        for each in lines
    ]


def _inks(theme: Theme, style: PathStyle | None) -> tuple[str, str]:
    """Of a wall that stands on the ground, and of its casing. On asphalt it is painted like a barrier."""
    if lightness(theme.path) < _DARK_PATH:
        return theme.blank, DANGER
    if lightness(theme.ground) < _DARK_GROUND and style != "ribbon":
        return mixed(theme.trim, WHITE, 0.65), DARK
    return theme.strong, theme.blank

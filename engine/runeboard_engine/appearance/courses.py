"""The course along which each link is drawn."""

from collections.abc import Sequence

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.parts import Space
from runeboard_engine.board.style import PathStyle
from runeboard_engine.common.caching import by_identity

ROUND, SQUARE = (list(geometry.OUTLINES).index(shape) for shape in ("circle", "square"))
_TOUCHING_MM = 0.6
_PERIODS = {"square": 90, "hexagon": 60}


@by_identity(4)
def shapes_of(spaces: Sequence[Space]) -> Ints:
    """Each one's place in `geometry.OUTLINES`."""
    places = {shape: at for at, shape in enumerate(geometry.OUTLINES)}
    return np.array([places[space.shape] for space in spaces], dtype=np.int64)


def is_cell(board: Board) -> np.typing.NDArray[np.bool]:
    return np.asarray(shapes_of(board.spaces) != ROUND)


@by_identity(4)
def is_slanted(spaces: Sequence[Space]) -> np.typing.NDArray[np.bool]:
    """Triangles, sectors and turned cells, whose sides their centers alone do not tell."""
    periods = np.array([_PERIODS.get(shape, 0) for shape in geometry.OUTLINES])[shapes_of(spaces)]
    is_turned = geometry.angles(spaces) % np.maximum(periods, 1) != 0
    return np.asarray((shapes_of(spaces) != ROUND) & ((periods == 0) | is_turned))


@by_identity(4)
def needs_path(board: Board) -> np.typing.NDArray[np.bool]:
    """For each link, whether it must be drawn. That two cells touch says enough."""
    ends = geometry.link_ends(board)
    middles, radii = geometry.centers(board.spaces)[ends], geometry.radii(board.spaces)[ends]
    gaps = np.linalg.norm(middles[:, 0] - middles[:, 1], axis=1) - radii.sum(axis=1)
    needs = np.asarray((gaps > _TOUCHING_MM) | ~is_cell(board)[ends].all(axis=1))
    if is_slanted(board.spaces).any():
        from runeboard_engine.board.sides import walls

        needs &= np.isin(np.arange(len(needs)), walls(board).loose_links)
    return needs


def link_radii(board: Board) -> Floats:
    return np.asarray(geometry.radii(board.spaces)[geometry.link_ends(board)].min(axis=1))


@by_identity(2)
def flowing_curves(board: Board) -> Floats:
    """The links' curves, rounded where a path runs on through a spot, in the shape (link, point, xy)."""
    curves, ends = geometry.link_curves(board), geometry.link_ends(board)
    chords = curves[:, -1] - curves[:, 0]
    lengths = np.maximum(np.hypot(*chords.T), 1e-9)[:, None]
    outward = np.stack([chords, -chords], axis=1) / lengths[:, None]
    sums = np.zeros((len(board.spaces), 2))
    np.add.at(sums, ends, outward)
    # At a spot with two links, the path runs halfway between them, unless it turns sharply.
    onward = 2 * outward - sums[ends]
    spread = np.linalg.norm(onward, axis=2, keepdims=True)
    flows = (np.bincount(ends.ravel(), minlength=len(board.spaces))[ends, None] == 2) & (spread > 1.4)
    flows &= (
        np.array([link.bend == 0 for link in board.links], dtype=bool).reshape(-1, 1, 1) & ~is_cell(board)[ends, None]
    )
    turn = np.where(flows, onward / np.maximum(spread, 1e-9) - outward, 0)
    turn *= np.minimum(lengths, 4 * link_radii(board)[:, None])[:, None]
    along = np.linspace(0, 1, geometry.CURVE_POINTS)[None, :, None]
    return np.asarray(curves + along * (1 - along) * (turn[:, :1] * (1 - along) + turn[:, 1:] * along))


def course(board: Board, style: PathStyle | None) -> Floats:
    return geometry.link_curves(board) if style in (None, "paved") else flowing_curves(board)

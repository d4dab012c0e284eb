"""Checks that the picture does not mislead."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Geometries, Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import walls
from runeboard_engine.checks.overlaps import Cells, inner_radii
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import listed, marked, tr
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import named, names_of

OVERLAP_MM = 0.5
LOOKS_LINKED_MM = 1.0
_ROUNDING_MM = 1e-6
_OFF_BOARD_MM = 0.01
_CHUNK = 128
_PAIRS_A_SHAPE = 25
_ENOUGH_PAIRS = 50_000
"""A heap of spaces has a pair for every two of them. Past this many, finding more tells nothing new."""
_MOST_ISSUES = 20


def _meeting(tree: shapely.STRtree, shapes: Geometries) -> Iterator[tuple[Ints, Ints]]:
    """Pairs whose boxes meet, a few shapes at a time so that memory stays small, up to a limit."""
    allowance = limits.NEAR_PAIRS + _PAIRS_A_SHAPE * len(shapes)
    for first in range(0, len(shapes), _CHUNK):
        ones, others = tree.query(shapes[first : first + _CHUNK])[:, :allowance]
        yield ones + first, others
        allowance -= len(ones)
        if allowance <= 0:
            return


@by_identity(1)
def _boxes(spaces: Sequence[Space]) -> Geometries:
    """Around each space and half the gap that looks linked. A tree reads only bounds, so a diagonal will do."""
    reach = geometry.half_sizes(spaces).max(axis=1)[:, None] + LOOKS_LINKED_MM / 2
    middles = geometry.centers(spaces)
    return np.asarray(shapely.linestrings(np.stack([middles - reach, middles + reach], axis=1)))


def _clusters(groups: Iterable[Iterable[int]]) -> list[list[int]]:
    """Merge groups of spaces that share any. Too many clusters become one."""
    beside: dict[int, list[int]] = {}
    for first, *rest in groups:
        beside.setdefault(first, []).extend(rest)
        for other in rest:
            beside.setdefault(other, []).append(first)
    clusters = []
    while beside:
        cluster = [beside.popitem()]
        for _, others in cluster:
            cluster += [(other, beside.pop(other)) for other in others if other in beside]
        clusters.append([space for space, _ in cluster])
    return clusters if len(clusters) <= _MOST_ISSUES else [[space for each in clusters for space in each]]


def _issues(graph: Graph, code: str, groups: Iterable[Iterable[int]], message: str) -> Iterator[Issue]:
    spaces = graph.board.spaces
    for ids in sorted(sorted(spaces[index].id for index in cluster) for cluster in _clusters(groups)):
        names = names_of(graph.board, [graph.board.space(id) for id in ids])
        yield Issue(code, "warning", in_their_words(graph.board, message, where=names), tuple(ids))


def crowding(graph: Graph, _game: Game) -> Iterator[Issue]:
    spaces = graph.board.spaces
    middles, radii = geometry.centers(spaces), inner_radii(spaces)
    is_round, boxes = geometry.shapes(spaces) == "circle", _boxes(spaces)
    cells = None if is_round.all() else Cells(spaces, OVERLAP_MM + 2 * _ROUNDING_MM)
    overlapping: list[list[int]] = []
    touching: list[list[int]] = []
    for ones, others in _meeting(shapely.STRtree(boxes), boxes):
        ones, others = ones[ones < others], others[ones < others]
        if not len(ones):
            continue
        gap = np.hypot(*(middles[ones] - middles[others]).T) - radii[ones] - radii[others]
        overlap = gap < -OVERLAP_MM - _ROUNDING_MM
        both_round = is_round[ones] & is_round[others]
        if cells:
            unsure = ~both_round & ~overlap
            overlap[unsure] = cells.overlap(ones[unsure], others[unsure])
        pairs = np.column_stack([ones, others])
        overlapping += pairs[overlap][:_ENOUGH_PAIRS].tolist()
        touching += pairs[both_round & ~overlap & (gap < LOOKS_LINKED_MM - _ROUNDING_MM)].tolist()
        if len(overlapping) >= _ENOUGH_PAIRS:
            break
    linked = set(map(tuple, np.sort(geometry.link_ends(graph.board)).tolist())) if touching else set()
    close = [pair for pair in touching if tuple(pair) not in linked]
    message = marked("{Where} overlap. Move them apart, or make them smaller.")
    yield from _issues(graph, "overlap", overlapping, message)
    message = marked("{Where} nearly touch where there is no link. Link them, or move them apart.")
    yield from _issues(graph, "looks-linked", close, message)


def _straying(board: Board) -> Ints:
    """The places of the links that could cross anything. One straight through a side stays in its two cells."""
    strays = np.array([link.bend != 0 for link in board.links], dtype=bool)
    strays[walls(board).loose_links] = True
    return np.array([at for at in np.flatnonzero(strays).tolist() if not board.links[at].under], dtype=np.int64)


def crossing(graph: Graph, _game: Game) -> Iterator[Issue]:
    board = graph.board
    if not board.links or not len(strays := _straying(board)):
        return
    ends, lines = geometry.link_ends(board), geometry.link_lines(board)
    is_stray, is_over = np.zeros(len(lines), dtype=bool), np.array([not link.under for link in board.links])
    is_stray[strays] = True
    crossed: list[list[int]] = []
    for places, others in _meeting(shapely.STRtree(lines), lines[strays]):
        is_new = ((strays[places] < others) | ~is_stray[others]) & is_over[others]
        ones, others = strays[places[is_new]], others[is_new]
        (one, two), (three, four) = ends[ones].T, ends[others].T
        unrelated = (one != three) & (one != four) & (two != three) & (two != four)
        ones, others = ones[unrelated], others[unrelated]
        meet = shapely.intersects(lines[ones], lines[others])
        crossed += np.hstack([ends[ones[meet]], ends[others[meet]]])[:_ENOUGH_PAIRS].tolist()
        if len(crossed) >= _ENOUGH_PAIRS:
            break
    crossed += _links_through_spaces(board.spaces, ends[strays], lines[strays])
    message = marked(
        "A link crosses another link or runs through a space, among {where}. Move a space, or bend the link."
    )
    yield from _issues(graph, "crossing", crossed, message)


def _links_through_spaces(spaces: Sequence[Space], ends: Ints, lines: Geometries) -> list[list[int]]:
    middles, radii = geometry.centers(spaces), inner_radii(spaces)
    is_round = geometry.shapes(spaces) == "circle"
    shapes: Geometries | None = None
    found: list[list[int]] = []
    for passed, links in _meeting(shapely.STRtree(lines), _boxes(spaces)):
        is_foreign = (ends[links, 0] != passed) & (ends[links, 1] != passed)
        if not is_foreign.any():
            continue
        if shapes is None:
            shapes = np.asarray(shapely.points(middles))
            shapes[~is_round] = geometry.outlines([space for space in spaces if space.shape != "circle"], -OVERLAP_MM)
        # A space that overlaps one of the link's own has been reported for that.
        gaps = np.linalg.norm(middles[ends[links]] - middles[passed, None], axis=2) - radii[ends[links]]
        apart = (gaps - radii[passed, None] >= -OVERLAP_MM).all(axis=1) & is_foreign
        passed, links = passed[apart], links[apart]
        reach = np.maximum(radii[passed] - OVERLAP_MM, 0) * is_round[passed]
        through = shapely.dwithin(shapes[passed], lines[links], reach)
        found += np.column_stack([passed[through], ends[links[through]]])[:_ENOUGH_PAIRS].tolist()
        if len(found) >= _ENOUGH_PAIRS:
            break
    return found


def off_board(graph: Graph, _game: Game) -> Iterator[Issue]:
    board = graph.board

    def is_outside(points: Floats) -> np.typing.NDArray[np.bool]:
        outside = (points < -_OFF_BOARD_MM) | (points > np.array([board.width, board.height]) + _OFF_BOARD_MM)
        return np.asarray(outside.any(axis=(-1, -2)))

    middles, reach = geometry.centers(board.spaces), geometry.half_sizes(board.spaces)
    cut = np.flatnonzero(is_outside(np.stack([middles - reach, middles + reach], axis=1))).tolist()
    # A triangle or a sector reaches further on one side than on the other.
    suspects = [board.spaces[at] for at in cut]
    bounds = shapely.bounds(geometry.outlines(suspects)).reshape(-1, 2, 2)
    pairs = zip(suspects, is_outside(bounds), strict=True)
    spaces = sorted(graph.index[space.id] for space, is_cut in pairs if is_cut or space.shape == "circle")
    things = [named(graph, spaces)] if spaces else []
    bent = []
    if not spaces and any(link.bend for link in board.links):
        bent = [board.links[at].id for at in np.flatnonzero(is_outside(geometry.link_curves(board))).tolist()]
    things += [tr("a bent link")] if bent else []
    if any(is_outside(np.array(zone.polygon)) for zone in board.zones):
        things.append(in_their_words(board, "{kraken?a Kraken zone|the zone of {kraken.the}}"))
    for noun, parts in ((marked("a text"), board.texts), (marked("some art"), board.art)):
        if any(is_outside(np.array([[part.x, part.y]])) for part in parts):
            things.append(tr(noun))
    if things:
        message = tr(
            "The board's edge cuts off {things}. Keep it all inside, or make the board larger.", things=listed(things)
        )
        yield Issue("off-board", "warning", message, graph.names(spaces), min(bent, default=()))

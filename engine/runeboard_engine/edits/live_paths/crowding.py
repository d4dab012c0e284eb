"""Ease new spots away from whatever they would overlap."""

from collections.abc import Collection, Sequence

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.checks.layout import LOOKS_LINKED_MM, OVERLAP_MM
from runeboard_engine.edits.basic import tidy

_ROUNDS = 60
_LEAST_GAP_MM = LOOKS_LINKED_MM + 0.3
_ROOMY = 1.05
"""In radii: with such a gap, no wall is drawn between two spots that are not linked."""
_UNMOVED_MM, _SETTLED_MM = 0.02, 0.04
_STIFFNESS = 0.12


def _along_long_links(board: Board, radius: float, but: Collection[Link]) -> Floats:
    """Points on the stretches of links that their own spaces leave open."""
    lines, ends = geometry.link_lines(board), geometry.radii(board.spaces)[geometry.link_ends(board)]
    lengths, found = shapely.length(lines), [np.empty((0, 2))]
    for at in np.flatnonzero(lengths > ends.sum(axis=1) + 2 * radius).tolist():
        if board.links[at] not in but:
            where = np.arange(ends[at, 0] + radius, lengths[at] - ends[at, 1] - radius / 2, radius)
            found.append(shapely.get_coordinates(shapely.line_interpolate_point(lines[at], where)))
    return np.vstack(found)


def _gaps(places: Floats, radii: Floats, ones: Ints, others: Ints) -> Floats:
    return np.asarray(np.hypot(*(places[ones] - places[others]).T) - radii[ones] - radii[others])


def made_room(
    board: Board,
    new: Sequence[Space],
    linked: Collection[tuple[str, str]],
    forks: Collection[str],
    cut: Collection[Link],
) -> dict[str, Space]:
    """The new spots by id, less those for which there is no room. `linked` are their links, and `cut` ones that go."""
    if not new:
        return {}
    spaces, count, radius = (*new, *board.spaces), len(new), new[0].radius
    posts = _along_long_links(board, radius, cut) if board.links else np.empty((0, 2))
    began = np.vstack([geometry.centers(spaces), posts])
    radii = np.concatenate([geometry.radii(spaces), np.full(len(posts), radius / 3)])
    points = np.asarray(shapely.points(began))
    ones, others = shapely.STRtree(points).query(points[:count], "dwithin", 4 * radius + radii.max())
    ones, others = ones[ones < others], others[ones < others]
    index = {space.id: at for at, space in enumerate(spaces)}
    joined = {frozenset(index[id] for id in pair) for pair in linked}
    is_linked = np.array([frozenset(pair) in joined for pair in zip(ones.tolist(), others.tolist(), strict=True)], bool)
    # Lanes that were drawn side by side stay so. Only what touches, or leaves a fork, is given ample room.
    arms = [index[id] for pair in linked if any(id in forks for id in pair) for id in pair if index[id] < count]
    is_troubled = (_gaps(began, radii, ones, others) < LOOKS_LINKED_MM) | np.isin(ones, arms) | np.isin(others, arms)
    is_roomy = is_troubled & ~is_linked & (others < len(spaces))
    places, reach = began.copy(), radii[:count, None]
    low, high = np.minimum(began[:count], reach), np.maximum(began[:count], (board.width, board.height) - reach)
    chain = np.column_stack([ones, others])[is_linked]
    for ample, stiffness in ((_ROOMY * radius, _STIFFNESS), (0, 0)):
        wanted = np.where(is_roomy, max(ample, _LEAST_GAP_MM), np.where(is_linked, 0.5, _LEAST_GAP_MM))
        for _ in range(_ROUNDS):
            moves = _pushes(places, radii, ones, others, wanted)
            if abs(moves[:count]).max() < _SETTLED_MM:
                break
            # Neighbors give way together, or the run would buckle.
            drags = np.diff((places - began)[chain], axis=1)[:, 0] * stiffness
            np.add.at(moves, chain[:, 0], drags)
            np.add.at(moves, chain[:, 1], -drags)
            places[:count] = np.clip(places[:count] + moves[:count], low, high)
    gaps, gone = _gaps(places, radii, ones, others), set[int]()
    for at in np.flatnonzero(gaps < np.where(is_linked, -OVERLAP_MM, LOOKS_LINKED_MM)).tolist():
        pair = [each for each in (int(others[at]), int(ones[at])) if each < count]
        if gone.isdisjoint(pair):
            gone.update([each for each in pair if new[each].id not in forks][:1])
    has_moved = np.hypot(*(places - began)[:count].T) > _UNMOVED_MM
    return {
        spot.id: spot.replace(x=tidy(places[at, 0]), y=tidy(places[at, 1])) if has_moved[at] else spot
        for at, spot in enumerate(new)
        if at not in gone
    }


def _pushes(places: Floats, radii: Floats, ones: Ints, others: Ints, wanted: Floats) -> Floats:
    short, apart = np.maximum(wanted - _gaps(places, radii, ones, others), 0), places[ones] - places[others] + 1e-6
    pushes, moves = apart * (0.4 * short / np.hypot(*apart.T))[:, None], np.zeros_like(places)
    np.add.at(moves, ones, pushes)
    np.add.at(moves, others, -pushes)
    return moves


def tangled(
    board: Board, spots: Collection[Space], pairs: Sequence[tuple[str, str]], cut: Collection[Link]
) -> set[int]:
    """Which of some new, straight links would still cross another link or run through a space."""
    spaces = (*board.spaces, *spots)
    index, middles = {space.id: at for at, space in enumerate(spaces)}, geometry.centers(spaces)
    lines = np.asarray(shapely.linestrings(middles[[[index[id] for id in pair] for pair in pairs]]))
    ways = np.concatenate([geometry.link_lines(board), lines]) if board.links else lines
    ends, old, found = [*(link.id for link in board.links), *pairs], len(board.links), set[int]()
    reach = np.maximum(geometry.radii(spaces) - OVERLAP_MM, 0)
    for space, at in shapely.STRtree(lines).query(shapely.points(middles), "dwithin", reach).T.tolist():
        found |= set() if spaces[space].id in pairs[at] else {at}
    for at, way in sorted(shapely.STRtree(ways).query(lines, "intersects").T.tolist()):
        stays = board.links[way] not in cut if way < old else way - old < at and way - old not in found
        found |= {at} if stays and not {*pairs[at]} & {*ends[way]} else set()
    return found

"""Fit a stroke in among the other paths: where it crosses one they meet, and where it brushes one it yields."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.board.paths import neighbors_of, owners_of, pair_of, through
from runeboard_engine.edits.basic import delete, new_id, new_link, ref, tidy
from runeboard_engine.edits.live_paths.crowding import made_room, tangled
from runeboard_engine.edits.live_paths.making import Drawn

_ON_IT = 0.8
"""In radii: a spot this near to the middle of a path lies on it."""
_LONG_LINK = 0.9
"""In spacings: a link that is crossed further than this from both its ends gets a space there."""


class Woven(NamedTuple):
    drawn: Drawn
    """Its path, if the stroke could stay as it was."""
    run: Sequence[str]
    """The spaces along the stroke, old and new."""
    pieces: Sequence[Sequence[str]] = ()
    """Otherwise, the runs from one meeting to the next."""
    cut: Sequence[Link] = ()

    def onto(self, board: Board) -> Board:
        after = self.drawn.onto(delete(board, map(ref, self.cut)) if self.cut else board)
        held = spaces_by_id(board.spaces).keys() - owners_of(board).keys()
        paths = [through(after, new_id(), each, held) for each in self.pieces if len(each) < limits.SPOTS_ON_A_PATH]
        return after.replace(paths=(*after.paths, *paths)[: limits.PATHS]) if paths else after


def _at(space: Space) -> tuple[float, float]:
    return space.x, space.y


class _Meetings:
    """Which new spots give way to a space of the path that they meet."""

    def __init__(self, board: Board, new: dict[str, Space], run: Sequence[str], spacing: float) -> None:
        self.hosts: dict[str, str] = {}
        self.cut: dict[str, Link] = {}
        """By the spot that stands where the link is crossed."""
        self._new, self._spaces, self._spacing = new, spaces_by_id(board.spaces) | new, spacing
        steps = list(pairwise(run))
        lines = np.asarray(shapely.linestrings([[_at(self._spaces[id]) for id in step] for step in steps]))
        ways = np.concatenate([geometry.link_lines(board), lines]) if board.links else lines
        ends = [*((link.source, link.target) for link in board.links), *steps]
        tree, old = shapely.STRtree(ways), len(board.links)
        for at, (step, line) in enumerate(zip(steps, lines, strict=True)):
            for way in sorted(tree.query(line, "intersects").tolist()):
                if way < old + at and not {*step} & {*ends[way]} and not self._are_near(step, ends[way]):
                    # Lines that barely touch may have an empty intersection.
                    point = shapely.get_coordinates(shapely.shortest_line(line, ways[way]))[0].tolist()
                    self._cross(step, ends[way], point, board.links[way] if way < old else None)
            if (spot := new.get(step[1])) and spot.id not in (*self.hosts, *self.cut, run[0]):
                under = tree.query(shapely.Point(_at(spot)), "dwithin", _ON_IT * spot.radius).tolist()
                self._meet(spot.id, [id for way in under if way < old + at - 1 for id in ends[way]], _at(spot))

    def _are_near(self, step: Sequence[str], way: Sequence[str]) -> bool:
        """Whether the two have met already."""
        return any(self.hosts.get(id) in way for id in step)

    def _nearest(self, ids: Collection[str], point: Sequence[float]) -> str | None:
        return min(ids, key=lambda id: math.dist(_at(self._spaces[id]), point), default=None)

    def _meet(self, id: str, among: Collection[str], point: Sequence[float]) -> bool:
        host = self._nearest(among, point)
        if host is None or math.dist(_at(self._spaces[host]), point) > _LONG_LINK * self._spacing:
            return False
        self.hosts[id] = self.hosts.get(host, host)
        return True

    def _cross(self, step: Sequence[str], way: Sequence[str], point: Sequence[float], link: Link | None) -> None:
        taken = {*self.hosts, *self.hosts.values(), *self.cut}
        id = self._nearest([id for id in step if id in self._new and id not in taken], point)
        if id and not self._meet(id, way, point) and link and link not in self.cut.values():
            self.cut[id] = link
            self._new[id] = self._new[id].replace(x=tidy(point[0]), y=tidy(point[1]))


def _pieces(board: Board, run: Sequence[str], stops: Collection[str]) -> Iterator[list[str]]:
    """From each meeting to the next. What only retraces a path, or wobbles off it and back, is left out."""
    beside = {id: set(neighbors_of(board.links).get(id, ())) for id in run}
    piece = [run[0]]
    for at, id in enumerate(run[1:], 2):
        piece += [id] if id != piece[-1] else []
        if len(piece) > 1 and (id in stops or at == len(run)):
            first = piece[0]
            is_known = first == id or id in beside[first] or bool(beside[first] & beside[id])
            if len(piece) > 3 or not is_known:
                for one, other in pairwise(piece):
                    beside[one].add(other)
                    beside[other].add(one)
                yield piece
            piece = [id]


def _untangled(board: Board, pieces: list[list[str]], spots: dict[str, Space], cut: list[Link]) -> list[list[str]]:
    """In a knot, the stroke ends short of the link that cannot be laid. What that would cut off is left out."""
    pairs = [pair for piece in pieces for pair in pairwise(piece)]
    if not pairs or not (knots := {pairs[at] for at in tangled(board, spots.values(), pairs, cut)}):
        return pieces
    stretches: list[list[str]] = []
    for piece in pieces:
        stretches.append(piece[:1])
        for pair in pairwise(piece):
            if pair in knots:
                stretches.append([])
            stretches[-1].append(pair[1])
    reached = {id for pair in pairs for id in pair if id not in spots} or {pairs[0][0]}
    for stretch in stretches * len(stretches):
        reached.update(stretch if reached.intersection(stretch) else ())
    return [stretch for stretch in stretches if len(stretch) > 1 and stretch[0] in reached]


def woven(board: Board, drawn: Drawn, spacing: float) -> Woven:
    links = {(each.source, each.target): each for each in drawn.parts if isinstance(each, Link)}
    given = {each.id: each for each in drawn.parts if isinstance(each, Space)}
    run = [*(source for source, _ in list(links)[:1]), *(target for _, target in links)]
    if not given:
        return Woven(drawn, run)
    new = dict(given)
    met = _Meetings(board, new, run, spacing)
    stops = {*met.hosts.values(), *met.cut, *(id for id in run if id not in new)}
    pieces = list(_pieces(board, [met.hosts.get(id, id) for id in run], stops)) if met.hosts or met.cut else [run]
    used = {id for piece in pieces for id in piece}
    cut = {id: link for id, link in met.cut.items() if id in used}
    halves = [
        half.replace(bend=0) for id, link in cut.items() for half in (link.replace(target=id), link.replace(source=id))
    ]
    pairs = [*(pair for piece in pieces for pair in pairwise(piece)), *(half.id for half in halves)]
    spots = made_room(board, [each for each in new.values() if each.id in used], pairs, stops, list(cut.values()))
    if spots == given and not cut:
        return Woven(drawn, run)
    pieces = [[id for id in piece if id in spots or id not in new] for piece in pieces]
    pieces = [piece for piece in pieces if len(set(piece)) > 1 + (piece[:1] == piece[-1:])]
    pieces = _untangled(board, pieces, spots, list(cut.values()))
    parts: dict[object, Space | Link] = {id: spots[id] for piece in pieces for id in piece if id in spots}
    known = {link.id for link in board.links}
    for one, other in (pair for piece in pieces for pair in pairwise(piece) if pair_of(*pair) not in known):
        is_as_drawn = (one, other) in links and all(spots.get(id) == given.get(id) for id in (one, other))
        parts.setdefault(pair_of(one, other), links[one, other] if is_as_drawn else new_link(board, one, other))
    cut = {id: link for id, link in cut.items() if id in parts}
    halves = [half for half in halves if cut.keys() & {*half.id}]
    along = [id for piece in pieces for id in piece]
    run = [id for id, following in zip(along, [*along[1:], ""], strict=False) if id != following]
    return Woven(Drawn([*parts.values(), *halves]), run, pieces, list(cut.values()))

"""Where the spots of live paths go when a curve is bent. It works on arrays, so that a drag can ask at every frame."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from runeboard_engine.board import curves
from runeboard_engine.board.board import Board
from runeboard_engine.board.curves import STEPS
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, LivePath, Space
from runeboard_engine.board.paths import as_points, held_spaces, links_by_pair, owners_of, paths_of, places_of
from runeboard_engine.edits.basic import put, tidy

_SAME_MM, _ON_A_HANDLE_MM = 0.01, 1.5
GRIP_SPOTS, _NEAR_SPOTS = 3, 0.4
_REACH = 1.5
"""A pull is felt as far as the next grip, and a soft one so many times its length beyond."""
_MOST_PASSES = 3
"""Two paths that branch from each other would follow each other for ever."""


@dataclass(frozen=True, eq=False)
class Course:
    """A live path, ready to be bent."""

    path: LivePath
    ids: tuple[str, ...]
    radii: Floats
    handles: Floats
    anchors: Mapping[str, int]
    """The spaces that it does not move, each with the handle that it stands on."""

    @cached_property
    def line(self) -> Floats:
        return curves.line_through(self.handles)

    @cached_property
    def stops(self) -> list[tuple[int, int]]:
        """The spots that stand on handles, with those handles. The others spread out between them."""
        inner = [(at, self.anchors[id]) for at, id in enumerate(self.ids[1:-1], 1) if id in self.anchors]
        return [(0, 0), *inner, (len(self.ids) - 1, len(self.handles) - 1)]

    @cached_property
    def spots(self) -> tuple[Floats, Floats]:
        """Their places, and the bends of the links between them."""
        stretches = [
            curves.spread(self.line[start * STEPS : end * STEPS + 1], self.radii[first : last + 1])
            for (first, start), (last, end) in pairwise(self.stops)
        ]
        places = np.vstack([self.handles[:1], *(places[1:] for places, _ in stretches)])
        return places, np.concatenate([bends for _, bends in stretches])

    @property
    def spacing(self) -> float:
        return float(curves.lengths(self.line).sum()) / (len(self.ids) - 1)

    def with_handles(self, handles: Floats) -> Self:
        """A curve that was shaped by hand is no longer a ready shape."""
        path = self.path.replace(shape=None, box=None) if self.path.shape else self.path
        return replace(self, path=path, handles=handles)

    def gripped(self, point: Point | Floats) -> tuple[Self, int]:
        """The handle by which to pull the curve at a point. A new one is made unless there is one near."""
        where, place = curves.located(self.line, np.asarray(point))
        at, held = min(int(where) + 1, len(self.handles) - 1), set(self.anchors.values())
        # A loop's last handle is its first.
        beside = [each % (len(self.handles) - self.path.is_loop) for each in (at - 1, at)]
        apart, near = min(
            ((math.dist(self.handles[each], place), each) for each in beside if each not in held), default=(math.inf, 0)
        )
        if apart < _NEAR_SPOTS * self.spacing:
            return self, near
        anchors = {id: handle + (handle >= at) for id, handle in self.anchors.items()}
        return replace(self, handles=np.insert(self.handles, at, place, axis=0), anchors=anchors), at

    def pulled(self, handle: int, by: ArrayLike, *, is_soft: bool = True) -> Self:
        """Move a handle. Others come along, up to the next end or anchor, or unless `is_soft`, the next grip."""
        by, along = np.asarray(by, dtype=float), curves.distances_along(self.line)[::STEPS]
        apart, held = along - along[handle], [*self.anchors.values(), *(() if self.path.is_loop else (0, -1))]
        reach = GRIP_SPOTS * self.spacing + (_REACH * float(np.hypot(*by)) if is_soft else 0)
        if self.path.is_loop:
            apart, reach = (apart + along[-1] / 2) % along[-1] - along[-1] / 2, min(reach, along[-1] / 2)
        back, on = (min([reach, *(each for each in side * apart[held] if each > _SAME_MM)]) for side in (-1, 1))
        nearness = np.clip(1 - np.where(apart < 0, -apart / back, apart / on), 0, 1)
        handles = self.handles + by * (nearness**2 * (3 - 2 * nearness))[:, None]
        handles[-1] = handles[0] if self.path.is_loop else handles[-1]
        return self.with_handles(handles)

    def following(self, places: Mapping[str, Floats]) -> Self:
        """Pulled along by those of its anchors that have moved. It is itself if none has."""
        course = self
        for id, handle in self.anchors.items():
            if id in places and abs(by := places[id] - course.handles[handle]).max() > _SAME_MM:
                course = course.pulled(handle, by)
        return course


def course_of(board: Board, path: LivePath, also_held: Iterable[str] = ()) -> Course:
    owners, held, places = owners_of(board), held_spaces(board).union(also_held), places_of(board, path.spaces)
    handles = np.array(path.points)
    handles[[0, -1]] = places[[0, -1]]
    line, last, where = curves.line_through(handles), len(handles) - 1, 0.0
    # Each as its order along the curve, its point, and the anchor on it.
    points: list[tuple[tuple[float, int], Floats, str | None]] = [
        ((at, len(places) * (at == last)), handle, None) for at, handle in enumerate(handles)
    ]
    for at, id in enumerate(path.spaces[: len(path.spaces) - path.is_loop]):
        if id not in held and owners[id].id == path.id:
            continue
        is_end = at in (0, len(path.spaces) - 1)
        where = min(at, 1) * last if is_end else curves.located(line, places[at], where)[0]
        near = round(where)
        if is_end or (
            0 < near < last and not points[near][2] and math.dist(handles[near], places[at]) < _ON_A_HANDLE_MM
        ):
            points[near] = (where, at), places[at], id
        else:
            points.append(((where, at), places[at], id))
    points.sort(key=lambda point: point[0])
    anchors = {id: at for at, (_, _, id) in enumerate(points) if id}
    radii = np.array([board.space(id).radius for id in path.spaces])
    return Course(path, path.spaces, radii, np.array([place for _, place, _ in points]), anchors)


class Flow:
    """Carries a change on from one path to its branches, and to theirs."""

    def __init__(self, board: Board) -> None:
        self._board, self._courses = board, dict[str, Course]()
        self._paths_at: dict[str, list[LivePath]] = {}
        for path in paths_of(board):
            for id in path.spaces:
                self._paths_at.setdefault(id, []).append(path)

    def course(self, path: LivePath) -> Course:
        if path.id not in self._courses:
            self._courses[path.id] = course_of(self._board, path)
        return self._courses[path.id]

    def reach(self, paths: Iterable[LivePath]) -> list[LivePath]:
        """These, and all that may have to follow them."""
        found, owners = list(paths), owners_of(self._board)
        seen = {path.id for path in found}
        for path in found:
            branches = {each.id: each for id in path.spaces if owners[id].id == path.id for each in self._paths_at[id]}
            found += [each for id, each in branches.items() if id not in seen]
            seen |= branches.keys()
        return found

    def begin_from(self, course: Course) -> None:
        """If its path has to follow another, it is this curve that is pulled."""
        self._courses[course.path.id] = course

    def after(self, changed: Iterable[Course], moved: Mapping[str, Floats] | None = None) -> list[Course]:
        """The changed courses, and all that have to follow them or the spaces that were `moved`."""
        bases = {course.path.id: course for course in changed}
        places, passes = dict(moved or {}), Counter[str]()
        result = {id: course.following(places) for id, course in bases.items()}
        waiting = [self._flowing(course) for course in result.values()]
        waiting += [(None, dict(places))] if places else []
        for source, news in waiting:
            places |= news
            followers = {path.id: path for id in news for path in self._paths_at.get(id, ()) if path.id != source}
            for id, path in followers.items():
                base = bases.get(id) or self.course(path)
                now = result.get(id, base)
                if passes[id] < _MOST_PASSES and now.following(places) is not now:
                    passes[id] += 1
                    result[id] = base.following(places)
                    waiting.append(self._flowing(result[id]))
        return list(result.values())

    @staticmethod
    def _flowing(course: Course) -> tuple[str | None, dict[str, Floats]]:
        pairs = zip(course.ids, course.spots[0], strict=True)
        return course.path.id, {id: place for id, place in pairs if id not in course.anchors}


def laid(board: Board, courses: Iterable[Course], paths: Iterable[LivePath] | None = None) -> Board:
    """Put the spots and links of some courses where those say, and their curves among the board's `paths`."""
    links, by_id = links_by_pair(board.links), {path.id: path for path in (paths_of(board) if paths is None else paths)}
    changed: list[Space | Link] = []
    for course in courses:
        places, bends = course.spots
        for id, (x, y), radius in zip(course.ids, places.tolist(), course.radii.tolist(), strict=True):
            if id not in course.anchors:
                changed.append(board.space(id).replace(x=tidy(x), y=tidy(y), radius=radius))
        for pair, bend in zip(pairwise(course.ids), bends.tolist(), strict=True):
            changed.append(links[pair].replace(bend=tidy(bend if links[pair].source == pair[0] else -bend)))
        by_id[course.path.id] = course.path.replace(spaces=course.ids, points=as_points(course.handles))
    return put(board, *changed, paths=tuple(by_id.values()))

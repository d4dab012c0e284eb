"""Where the spots of live paths go when a curve is bent. It works on arrays, so that a drag can ask at every frame."""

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

_SAME_MM = 0.01
_REACH_SPOTS, _REACH_PULLS = 4, 2
"""How far along the curve a pull is felt: so many spots, and so many times the length of the pull."""
_GRIP_SPOTS = 2.2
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

    def with_handle_at(self, step: int) -> tuple[Self, int]:
        """One more, at a point of the line."""
        at = min(step // STEPS + 1, len(self.handles) - 1)
        anchors = {id: handle + (handle >= at) for id, handle in self.anchors.items()}
        return replace(self, handles=np.insert(self.handles, at, self.line[step], axis=0), anchors=anchors), at

    def free_handles(self) -> list[int]:
        held = set(self.anchors.values())
        return [at for at in range(len(self.handles) - self.path.is_loop) if at not in held]

    @cached_property
    def grips(self) -> list[int]:
        """The handles that the designer sees: no two so near that they would clutter the path."""
        along, free, last = curves.distances_along(self.line)[::STEPS], self.free_handles(), len(self.handles) - 1
        room, grips = _GRIP_SPOTS * self.spacing, list[int]()
        for at in free:
            if at in (0, last) or min(along[at] - along[grips[-1] if grips else 0], along[last] - along[at]) > room:
                grips.append(at)
        return grips or free

    def gripped(self, point: Point) -> tuple[Self, int]:
        """The handle by which to pull the curve at a point. A new one is made unless there is one near."""
        step, along = int(np.hypot(*(self.line - point).T).argmin()), curves.distances_along(self.line)
        near = min(self.free_handles(), key=lambda at: abs(along[at * STEPS] - along[step]), default=None)
        if near is not None and abs(along[near * STEPS] - along[step]) < 0.6 * self.spacing:
            return self, near
        return self.with_handle_at(step + (0 if step % STEPS else -1 if step else 1))

    def pulled(self, handle: int, by: ArrayLike, *, is_soft: bool = True) -> Self:
        """Move a handle. Others come along, up to the next end or anchor, or unless `is_soft`, the next grip."""
        by, along = np.asarray(by, dtype=float), curves.distances_along(self.line)[::STEPS]
        apart, held = along - along[handle], [*self.anchors.values(), *(() if self.path.is_loop else (0, -1))]
        if self.path.is_loop:
            apart = (apart + along[-1] / 2) % along[-1] - along[-1] / 2
        reach = _REACH_SPOTS * self.spacing + _REACH_PULLS * float(np.hypot(*by))
        held += [] if is_soft else self.grips
        reach = min(reach, along[-1] / 2) if self.path.is_loop else reach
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
    course = Course(path, path.spaces, np.array([board.space(id).radius for id in path.spaces]), handles, {})
    anchors, handle, line = dict[str, int](), 0, course.line
    for at, id in enumerate(path.spaces[: len(path.spaces) - path.is_loop]):
        if id not in held and owners[id].id == path.id:
            continue
        if at == len(path.spaces) - 1:
            handle = len(handles) - 1
        elif at:
            step = handle * STEPS + 1 + int(np.hypot(*(line[handle * STEPS + 1 : -1] - places[at]).T).argmin())
            is_on_one = step % STEPS == 0 and abs(line[step] - places[at]).max() < 1
            handle = step // STEPS + (not is_on_one)
            handles = np.vstack([handles[:handle], places[at], handles[handle + is_on_one :]])
            line = curves.line_through(handles)
        anchors[id] = handle
    return replace(course, handles=handles, anchors=anchors)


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

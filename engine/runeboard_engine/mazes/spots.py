"""The spots in the corridors of a race: colors, coins, delays and secret passages."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.parts import Passage, SpaceKind
from runeboard_engine.common.errors import OutOfReachError
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.mazes.courses import Course, course_of

_NEAR_THE_ENDS, _LAST_STRETCH = 4, 6
_SAVED_SHARE, _MOST_SAVED = 0.17, 12
"""Of the way, and in steps: a passage is worth a detour, and never decides the game alone."""
_MOUTHS_TRIED = 40


class Features(NamedTuple):
    passages: int
    krakens: int
    coins: int
    delays: int


def usual_features(board: Board) -> Features:
    cells, game = len(board.spaces), game_of(board)
    return Features(
        passages=min((cells + 20) // 55, 4),
        krakens=int(cells >= 30 and game.colors_count(board)),
        coins=0 if game.kinds["coin"].is_idle else min(cells // 22, 8),
        delays=min(cells // 28, 8),
    )


def paint(spots: list[dict[str, Any]], adjacent: list[list[int]], colors: Sequence[str], luck: random.Random) -> None:
    """Give each spot that has no color the one that is furthest from it, give or take."""
    for spot, fields in enumerate(spots):
        if "color" not in fields:
            nearest = dict.fromkeys(colors, len(colors) + 1)
            seen, ring = {spot}, [spot]
            for steps in range(1, len(colors) + 1):
                ring = [other for each in ring for other in adjacent[each] if other not in seen]
                seen.update(ring)
                for color in filter(nearest.__contains__, (spots[other].get("color", "") for other in ring)):
                    nearest[color] = min(nearest[color], steps)
            fields["color"] = max(colors, key=lambda color: nearest[color] + luck.random() * 1.6)


class _Spots:
    def __init__(self, board: Board, course: Course, taken: Iterable[int], luck: random.Random) -> None:
        self.course, self.luck, self.kinds = course, luck, game_of(board).kinds
        self.fields: list[dict[str, Any]] = [{} for _ in board.spaces]
        self.gone, self.left = course.steps_from(course.start), course.steps_from(course.goal)
        self.length = self.gone[course.goal]
        self.used = {course.start, course.goal, *taken}

    def detour(self, cell: int) -> int:
        """How much longer the way is by this cell."""
        return self.gone[cell] + self.left[cell] - self.length

    def free(self) -> list[int]:
        cells = [cell for cell in range(len(self.fields)) if cell not in self.used]
        return [cell for cell in cells if min(self.gone[cell], self.left[cell]) >= _NEAR_THE_ENDS] or cells

    def make(self, cell: int, **fields: Any) -> None:
        self.used.add(cell)
        self.fields[cell] |= {name: value for name, value in fields.items() if value}

    def scatter(self, kind: SpaceKind, count: int, detours: Sequence[int]) -> None:
        """Each well away from the others, and in turn about so far off the shortest way."""
        # The legend shows one of a kind, so all look alike.
        color = next((each.color for each in self.kinds[kind].specials), None)
        for number in range(count):
            away, wanted = self.course.steps_from(*self.used), detours[number % len(detours)]
            merits = {
                cell: min(away[cell], 5) - abs(self.detour(cell) - wanted) + self.luck.random() * 2
                for cell in self.free()
            }
            if merits:
                self.make(max(merits, key=merits.__getitem__), kind=kind, color=color)

    def passage(self, number: int, count: int) -> tuple[int, int]:
        """A shortcut within its own stretch of the way, best from one dead end to another."""
        saved, middle = min(self.length * _SAVED_SHARE, _MOST_SAVED), (number + 0.5) / count * self.length
        away = self.course.steps_from(*self.used)

        def cost(cell: int, wanted: float) -> float:
            along = (self.gone[cell] - self.left[cell] + self.length) / 2
            is_corridor = len(self.course.around[cell]) > 1
            return abs(along - wanted) / 3 + 3 * is_corridor + self.detour(cell) / 5 - min(away[cell], 3)

        if len(free := self.free()) < 2:
            free = [cell for cell in range(len(self.fields)) if cell not in self.used]
        if len(free) < 2:
            raise OutOfReachError(tr("The maze has no room for so many passages. Ask for fewer, or for more cells."))
        ins, outs = (
            sorted((cost(cell, middle + side * saved), cell) for cell in free)[:_MOUTHS_TRIED] for side in (-0.7, 0.7)
        )
        pairs = (
            (first + second + abs(self.length - self.gone[one] - self.left[other] - saved), one, other)
            for first, one in ins
            for second, other in outs
            if one != other
        )
        return min(pairs)[1:]


def with_spots(board: Board, features: Features, luck: random.Random, taken: Iterable[int] = ()) -> Board:
    """For a carved board of a game with pawns. The cells that are `taken` get only a color."""
    game, course = game_of(board), course_of(board)
    spots, way = _Spots(board, course, taken, luck), course.way()
    spots.fields[course.start]["color"] = None
    # Where several colors win, each lies on the last stretch of the way.
    ends = [special.color for special in game.kinds["end"].specials] if game.colors_count(board) else []
    for cell, color in zip(way[:0:-1], ends or [None], strict=False):
        spots.make(cell, kind="end")
        spots.fields[cell]["color"] = color
    # Every way in has each winning color again, so that no stone wins from afar.
    for steps, color in enumerate(ends[::-1], _LAST_STRETCH):
        for cell in (cell for cell, left in enumerate(spots.left) if left == steps and cell != course.start):
            spots.make(cell, color=color)
    passages = []
    for number in range(features.passages):
        for mouth in (mouths := spots.passage(number, features.passages)):
            spots.make(mouth, color=game.habits.mouth_color)
        passages.append(Passage(id=f"passage-{number + 1}", spaces=tuple(board.spaces[at].id for at in mouths)))
    spots.scatter("rest", features.delays, (0,))
    spots.scatter("coin", features.coins, (2, 0, 4))
    # Along the way first, so that the colors are most evenly spread where pawns walk.
    order = sorted(range(len(spots.fields)), key=lambda cell: (math.ceil(spots.detour(cell) / 4), spots.gone[cell]))
    place = {cell: at for at, cell in enumerate(order)}
    paint(
        [spots.fields[cell] for cell in order],
        [[place[other] for other in course.around[cell]] for cell in order],
        COLORS if game.colors_count(board) else COLORS[:-1],
        luck,
    )
    spaces = [space.replace(**fields) for space, fields in zip(board.spaces, spots.fields, strict=True)]
    return board.replace(spaces=spaces, passages=passages)

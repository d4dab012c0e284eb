"""Whether the homes that hold one pawn each are enough for all that have to be home at once."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from runeboard_engine.board.effects import Swap, Win
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.courses import Course, courses_of, every_pawn_must_finish
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.movement import holds_one


class Shortage(NamedTuple):
    starts: list[int]
    homes: list[int]
    pawns: int


def shortage(graph: Graph, game: Game, players: int) -> Shortage | None:
    family = graph.inventory.family
    if not every_pawn_must_finish(graph) or graph.inventory.uses(Win):
        return None
    single, seats = _hold_one(graph, game), seated_starts(graph, 1 if family.shared_pawns else players)
    tight = [
        (course.view.starts, homes, sitting)
        for course in courses_of(graph, game)
        if (sitting := sum(start in course.view.starts for start in seats))
        and (homes := _homes(graph, course))
        and homes <= single
    ]
    for some in _groups(len(tight), are_home_together=bool(family.team or family.score)):
        homes = set[int]().union(*(tight[each][1] for each in some))
        sets = sum(tight[each][2] for each in some) if family.team or family.score else 1
        if sets * family.pawns > len(homes):
            starts = [start for start in Counter(seats) if any(start in tight[each][0] for each in some)]
            return Shortage(starts, sorted(homes), sets * family.pawns)
    return None


def _groups(count: int, *, are_home_together: bool) -> Iterator[Collection[int]]:
    for size in range(1, count + 1 if are_home_together else 2):
        yield from combinations(range(count), size)


def _homes(graph: Graph, course: Course) -> set[int]:
    """A swap may take a pawn to any that it may enter."""
    return {home for home in course.view.goals if course.routes.from_start[home] != NONE or graph.inventory.uses(Swap)}


def _hold_one(graph: Graph, game: Game) -> set[int]:
    blocks, alone = holds_one(graph, game), graph.inventory.family.alone
    return {
        home
        for home in graph.homes
        if (own := graph.types[home])
        and (blocks[home] or (alone and graph.kinds[home] not in ("start", "end") and own.holds != "company"))
    }

"""Finds a plan on given cells: any that holds what was asked for, or the one nearest a difficulty."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from random import Random
from typing import NamedTuple

from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.difficulty import EASIEST, HARDEST, difficulty, effort_for, effort_of, rating
from runeboard_engine.games.table import GAMES
from runeboard_engine.mazes.algorithms import ALGORITHMS, USUAL_ALGORITHM, Chance, in_order, neighbors, shuffled
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.furnishing import NoRoomError, Plan
from runeboard_engine.mazes.reshaping import EASIER, HARDER, Push, deepen, easiest, reroute
from runeboard_engine.mazes.trees import Ground, Tree
from runeboard_engine.mazes.ways import distances
from runeboard_engine.mazes.weaving import woven

_NEAR_ENOUGH, _NEAR_AT_LAST = 0.04, 0.4
_PATIENCE, _FRESH_STARTS = 20, 8
_CELLS_A_STEP = 2.5
"""That may move, for each step of effort that is to be gained or lost."""
_USUAL_REACH = 0.7
_WINDINGS = 3
_CELLS_CARVED, _CARVINGS = 60_000, (3, 200)
_CELLS_MEASURED, _MEASURINGS = 90_000, (7, 300)
"""The work is counted and not timed, so that a seed gives the same maze on every machine."""


class Measured(NamedTuple):
    plan: Plan
    rating: float
    told: float
    """The difficulty: the same, but rounded and held to the scale."""


def _affordable(cells: int, ground: Ground, bounds: tuple[int, int]) -> int:
    return min(max(cells // ground.count, bounds[0]), bounds[1])


def _carved(ground: Ground, brief: MazeBrief, luck: Random) -> Tree:
    around = neighbors(ground.count, chain(ground.sides, ground.overs, ground.unders))
    carve = ALGORITHMS[brief.algorithm or USUAL_ALGORITHM]
    links = [in_order(*pair) for pair in carve(around, ground.start, luck.random)]
    # Bridges close loops, and which links give way to them is left to chance.
    tree = ground.tree_from(shuffled(links, luck.random)) if ground.unders else Tree(ground, links)
    if brief.algorithm is None and GAMES[brief.game].is_puzzle:
        for _ in range(_WINDINGS):
            tree = reroute(tree, Push(0.6), luck.random)
    return tree


def first_plan(ground: Ground, brief: MazeBrief) -> Plan:
    """Raises `OutOfReachError` if no carving that is tried has room for all that the brief asks."""
    luck, failures = Random(brief.seed), []
    ground = woven(ground, brief.bridges, luck.random)
    for attempt in range(_affordable(_CELLS_CARVED, ground, _CARVINGS)):
        try:
            return Plan(_carved(ground, brief, luck), brief, _USUAL_REACH, brief.seed + attempt + 1)
        except NoRoomError as error:
            failures.append(error)
    raise max(failures, key=lambda error: error.nearness)


def measured(plan: Plan) -> Measured:
    ground, order = plan.ground, plan.brief.order
    ahead = neighbors(ground.count, plan.two_way)
    for one, other in plan.arrows:
        ahead[one].append(other)
    colors = [NONE] * ground.count if order else []
    for cell, color in plan.colors.items():
        colors[cell] = COLORS.index(color)
    effort = effort_of(
        ahead,
        ground.points,
        ground.start,
        ground.end,
        exits={mouth: [other] for pair in plan.passages for mouth, other in (pair, pair[::-1])},
        keys={cell: number for number, cell in enumerate(plan.keys)},
        doors={cell: number for number, cell in enumerate(plan.doors)},
        colors=colors,
        order=[COLORS.index(color) for color in order],
    )
    assert effort is not None
    # Machines may differ in a logarithm's last digit.
    return Measured(plan, round(rating(effort), 4), difficulty(effort))


def _gap(found: Measured, target: float) -> float:
    """Whatever lies beyond an end of the scale meets that end."""
    return 0 if found.told == target and target in (EASIEST, HARDEST) else target - found.rating


def _climb(best: Measured, target: float, chance: Chance) -> Iterator[Measured]:
    """The nearest so far, after each change. One that does well is repeated, and one that fails gets gentler."""
    brief, boldness = best.plan.brief, dict.fromkeys(HARDER + EASIER, 1.0)
    turn = last_gain = repeats = 0
    # An algorithm that was named keeps its texture.
    harder = [each for each in HARDER if each is not deepen or brief.algorithm is None]
    while turn < last_gain + _PATIENCE:
        changes = harder if (gap := _gap(best, target)) > 0 else EASIER
        change, turn = changes[(turn - repeats) % len(changes)], turn + 1
        steps = abs(effort_for(target) - effort_for(best.rating))
        push = Push(max(-1, min(1, gap)) * boldness[change], _CELLS_A_STEP * steps * boldness[change])
        reach = max(0, min(1, best.plan.reach + push.share * 0.2))
        boldness[change] = boldness[change] * 0.7 if boldness[change] > 0.1 else 1
        with suppress(NoRoomError):
            found = measured(Plan(change(best.plan.carved, push, chance), brief, reach, best.plan.seed))
            if (gain := abs(gap) - abs(_gap(found, target))) >= 0:
                best, boldness[change] = found, min(boldness[change] * 2, 1)
                last_gain = turn if gain > _NEAR_ENOUGH / 2 else last_gain
                repeats += gain > min(abs(gap), 1) / 3 and change is not reroute
        yield best


def _climbs(first: Measured, target: float) -> Iterator[Measured]:
    """A small maze soon has nothing left to change, so the search begins again on other carvings."""
    plan, luck = first.plan, Random(first.plan.seed + 1)
    yield first
    if target < first.rating - 1:
        with suppress(NoRoomError):
            yield (easy := measured(Plan(easiest(plan.carved, luck.random), plan.brief, 0, plan.seed)))
            # If the way alone is nearly too much, it is quicker to come from below.
            first = easy if target < max(easy.rating, rating(len(plan.carved.way))) + 1 else first
    yield from _climb(first, target, luck.random)
    for _ in range(_FRESH_STARTS):
        with suppress(NoRoomError):
            fresh = Plan(_carved(plan.ground, plan.brief, luck), plan.brief, _USUAL_REACH, plan.seed)
            yield from _climb(measured(fresh), target, luck.random)


def nearest(first: Measured, target: float, progress: Progress) -> Measured:
    best, ground = first, first.plan.ground
    budget = _affordable(_CELLS_MEASURED, ground, _MEASURINGS)
    # No solution is easier than the shortest way across the bare cells, unless it takes a passage.
    floor = rating(distances(ground.around, ground.start)[ground.end])
    aim = target if first.plan.passages else max(target, floor)
    is_passed = False
    for turn, found in enumerate(_climbs(first, target)):
        best = min(best, found, key=lambda each: abs(_gap(each, target)))
        is_passed = is_passed or (found.rating < target) != (first.rating < target)
        # It gets easier to please as the work goes on, and works overtime for what it knows to be within reach.
        slack = _NEAR_ENOUGH * (1 + 3 * turn / budget) if turn < budget else _NEAR_AT_LAST
        if abs(_gap(best, aim)) <= slack or (turn >= budget and not is_passed):
            break
        progress(min(turn / budget, 1))
    return best

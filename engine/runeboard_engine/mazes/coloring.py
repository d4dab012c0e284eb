"""The colors of a maze in which they must be stepped on in turn."""

from collections.abc import Collection, Sequence

from runeboard_engine.board.model import Color
from runeboard_engine.mazes.algorithms import Around, Chance, Pair, pick, shuffled
from runeboard_engine.mazes.trees import Tree
from runeboard_engine.mazes.ways import shortest_steps


def _dots(tree: Tree, loops: Sequence[Pair], blank: Collection[int], chance: Chance) -> dict[int, list[int]]:
    """For the start and each dot, the dots that come next. One guards each loop, or it would lead past the colors."""
    guards: set[int] = set()
    for pair in loops:
        if guards.isdisjoint(pair) and (ends := [cell for cell in pair if cell not in blank]):
            guards.add(pick(ends, chance))
    start = tree.ground.start
    after: dict[int, list[int]] = {start: []}
    last, since = [start] * len(tree.parent), [0] * len(tree.parent)
    for cell in tree.outward[1:]:
        last[cell], since[cell] = last[tree.parent[cell]], since[tree.parent[cell]] + 1
        is_due = since[cell] > 1 + 2 * chance() and len(tree.around[cell]) < 3
        if cell in guards or (is_due and cell not in blank):
            after[last[cell]].append(cell)
            after[cell], last[cell], since[cell] = [], cell, 0
    return after


def colored(
    tree: Tree, loops: Sequence[Pair], blank: Collection[int], order: Sequence[Color], tricks: float, chance: Chance
) -> dict[int, Color]:
    """Every false way begins in order. At a share of its forks the true one skips a color, to be fetched from aside."""
    after = _dots(tree, loops, blank, chance)
    # From a false way that forks at the dot itself, there is no coming back.
    asides = {
        dot: [each for each in nexts if tree.depth[each] and tree.fork[each] > tree.fork[dot]]
        for dot, nexts in after.items()
        if not all(tree.depth[each] for each in nexts)
    }
    forks = [dot for dot in asides if asides[dot]]
    skipping = set(shuffled(forks, chance)[: 1 + int(tricks * len(forks))])
    turn = {tree.ground.start: -1}
    for dot, nexts in after.items():
        turn |= dict.fromkeys(nexts, turn[dot] + 1 + (dot in skipping))
        if dot in skipping:
            turn[pick(asides[dot], chance)] -= 1
    return {dot: order[at % len(order)] for dot, at in turn.items() if at >= 0}


def steps_in_order(
    around: Around, way: Pair, colors: dict[int, Color], order: Sequence[Color], locks: Sequence[Pair]
) -> list[list[Pair]]:
    """As `shortest_steps`, for a pawn that keeps to the order. Locks are keys and their doors, as they are met."""
    keys, doors = ({lock[side]: number for number, lock in enumerate(locks, 1)} for side in (0, 1))
    count = len(order) * (len(locks) + 1)

    def ahead(state: int) -> list[int]:
        cell, rest = divmod(state, count)
        held, turn = divmod(rest, len(order))
        return [
            other * count + max(held, keys.get(other, 0)) * len(order) + (turn + (other in colors)) % len(order)
            for other in around[cell]
            if colors.get(other, order[turn]) == order[turn] and doors.get(other, 0) <= held
        ]

    steps = shortest_steps(ahead, way[0] * count, range(way[1] * count, (way[1] + 1) * count))
    return [[(one // count, other // count) for one, other in step] for step in steps]

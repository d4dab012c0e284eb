"""What a tree gets besides: passages, keys and doors, loops, colors and arrows.

Passages and doors lie on the way, and cut the maze into rooms. Nothing that is added joins two rooms, so none of them
can be walked around.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, pairwise
from random import Random

from runeboard_engine.board.model import Color
from runeboard_engine.common.errors import OutOfReachError
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import tr, trn
from runeboard_engine.mazes.algorithms import Pair, in_order, neighbors, shuffled
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.coloring import colored, steps_in_order
from runeboard_engine.mazes.courses import LEAST_WAY, usual_loops
from runeboard_engine.mazes.trees import Tree
from runeboard_engine.mazes.ways import distances, shortest_steps

_UNTYINGS = 12
_GREAT_SAVING = 0.1
"""Of the way's length. Loops that save more are opened last, since they would spoil it."""
_AROUND_A_HALL = 5
"""Steps. Opening a wall that takes no more to walk around leaves a hall, not a loop."""
_WORTH_AN_ARROW = 12
"""Shortcuts that would save fewer steps are chosen less often."""
_ARROWS_FOR_ONE_ON_THE_WAY = 3


class NoRoomError(OutOfReachError):
    """This tree cannot hold what was asked for, but another may."""

    def __init__(self, message: str, nearness: int = 0) -> None:
        super().__init__(message)
        self.nearness = nearness
        """Of several such errors, the one with the most is worth telling."""


def wants_a_course(brief: MazeBrief) -> bool:
    """A race does, unless the brief says how to carve it. Its plan then only shows that its loops fit."""
    return not (GAMES[brief.game].is_puzzle or brief.difficulty or brief.bridges or brief.algorithm)


def require_a_race(steps: int) -> None:
    if steps < LEAST_WAY:
        message = tr("A race in this maze could be won on its first turn. Ask for more cells, or fewer loops.")
        raise NoRoomError(message, 10**6)


def _cuts(tree: Tree, needs: Sequence[int], may_cut: Callable[[int], bool]) -> list[int] | None:
    """Places along the way, as even as can be, that cut it into stretches with so many dead ends."""
    before = list(accumulate(map(len, tree.dead_ends)))
    places = [at for at in range(len(tree.way) - 1) if may_cut(at)]
    for evenness in (1, 0.7, 0.4, 0):
        cuts, used, left = list[int](), 0, iter(places)
        for number, need in enumerate(needs[:-1], 1):
            due = evenness * (len(tree.way) * number / len(needs) - 1)
            if (cut := next((at for at in left if at >= due and before[at] - used >= need), None)) is None:
                break
            cuts.append(cut)
            used = before[cut]
        if len(cuts) == len(needs) - 1 and before[-1] - used >= needs[-1]:
            return cuts
    return None


class Plan:
    """A whole maze. `reach`, from 0 to 1, is how far out of the way it puts what must be fetched."""

    def __init__(self, carved: Tree, brief: MazeBrief, reach: float, seed: int) -> None:
        self.carved = self._tree = carved
        self.ground, self.brief, self.reach, self.seed = carved.ground, brief, reach, seed
        self._chance = Random(seed).random
        self.passages: list[Pair] = []
        self.keys: list[int] = []
        self.doors: list[int] = []
        self.loops: list[Pair] = []
        self.colors: dict[int, Color] = {}
        self.arrows: list[Pair] = []
        """Each from one cell to the other."""
        is_puzzle = GAMES[brief.game].is_puzzle
        if brief.passages and is_puzzle:
            self._add_passages(brief.passages)
        if brief.keys:
            self._add_keys(brief.keys)
        loops = usual_loops(self.ground.count) if brief.loops is None and not is_puzzle else brief.loops or 0
        spare = self._spare_walls(brief.loops or 0) if loops or brief.arrows else []
        self.loops, spare = spare[:loops], spare[loops:]
        if not is_puzzle and not wants_a_course(brief):
            require_a_race(distances(neighbors(self.ground.count, self.two_way), self.ground.start)[self.ground.end])
        if brief.order:
            blank = {self.ground.start, self.ground.end, *self.ground.crossings, *chain(*self.passages)}
            # No dot can be passed both ways, and a key's alley must be.
            blank |= {*self.doors, *self._alleys(), *(self._tree.way[self._tree.fork[key]] for key in self.keys)}
            self.colors = colored(self._tree, self.loops, blank, brief.order, reach * reach, self._chance)
        if brief.is_unique and (self.loops or self.colors):
            spare = self._untie(spare)
        if brief.order:
            self._require_that_colors_matter()
        if brief.arrows:
            self._add_arrows(brief.arrows, spare)

    @property
    def two_way(self) -> list[Pair]:
        """The links that are no arrows."""
        others = {in_order(*pair) for pair in (*self.passages, *self.arrows)}
        return [pair for pair in chain(self._tree.links, self.loops) if pair not in others]

    def _dead_end(self, first: int, last: int, besides: int | None = None) -> int:
        """One that forks in this stretch of the way."""
        tree = self._tree
        ends = [cell for cell in chain.from_iterable(tree.dead_ends[first : last + 1]) if cell != besides]
        if besides is not None:
            ends = [cell for cell in ends if tree.branch[cell] != tree.branch[besides]] or ends
        wanted = max(self.reach * max(tree.depth[cell] for cell in ends), 3)
        return min(ends, key=lambda cell: abs(tree.depth[cell] - wanted))

    def _add_passages(self, count: int) -> None:
        """The way is walled up, and each passage leads from a dead end before that wall to one behind it."""
        way, needs = self._tree.way, [1, *[2] * (count - 1), 1]
        cuts = _cuts(self._tree, needs, lambda at: in_order(way[at], way[at + 1]) not in self.ground.fixed)
        if cuts is None:
            raise NoRoomError(tr("This maze has no room for so many passages. Ask for fewer, or for more cells."))
        mouths = []
        for (before, last), need in zip(pairwise([-1, *cuts, len(way) - 1]), needs, strict=True):
            mouths.append(self._dead_end(before + 1, last))
            mouths += [self._dead_end(before + 1, last, mouths[-1])] if need == 2 else []
        self.passages = list(zip(mouths[::2], mouths[1::2], strict=True))
        walled = (in_order(way[at], way[at + 1]) for at in cuts)
        self._tree = self._tree.swapped(walled, (in_order(*pair) for pair in self.passages))

    def _add_keys(self, count: int) -> None:
        """Each lies in a dead end of the room before its door."""
        tree, taken = self._tree, {self.ground.start, *self.ground.crossings, *chain(*self.passages)}
        cuts = _cuts(
            tree, [1] * count + [0], lambda at: len(tree.around[tree.way[at]]) == 2 and tree.way[at] not in taken
        )
        if cuts is None:
            raise NoRoomError(tr("This maze has no room for so many keys. Ask for fewer, or for more cells."), 1)
        self.doors = [tree.way[at] for at in cuts]
        self.keys = [self._dead_end(before + 1, last) for before, last in pairwise([-1, *cuts])]

    def _alleys(self) -> set[int]:
        """The cells between the way and each key."""
        alleys = set[int]()
        for cell in self.keys:
            while self._tree.depth[cell]:
                alleys.add(cell)
                cell = self._tree.parent[cell]
        return alleys

    def _spare_walls(self, least: int) -> list[Pair]:
        """Those that may be opened, best first."""
        tree, chance = self._tree, self._chance
        fork, great = tree.fork, max(_GREAT_SAVING * len(tree.way), 4)
        bounds = sorted(fork[cell] for cell in (*self.doors, *(mouth for mouth, _ in self.passages)))
        room = [bisect_left(bounds, at) for at in range(len(tree.way))]
        held, alleys = {*self.keys, *self.doors, *chain(*self.passages)}, self._alleys()

        def flaws(pair: Pair) -> float:
            spoils = not alleys.isdisjoint(pair) or tree.saving(*pair) > great
            return chance() + 2 * tree.are_within(_AROUND_A_HALL, *pair) + spoils

        spare = [pair for pair in tree.walls if room[fork[pair[0]]] == room[fork[pair[1]]] and held.isdisjoint(pair)]
        if len(spare) < least:
            message = trn(
                "This maze has room for only {count} loop. Ask for fewer, or for more cells.",
                "This maze has room for only {count} loops. Ask for fewer, or for more cells.",
                len(spare),
            )
            raise NoRoomError(message, 2 + len(spare))
        return sorted(spare, key=flaws)

    @property
    def _stops(self) -> list[int]:
        """The solution goes by a shortest way from each of these to the next."""
        return [self.ground.start, *chain(*zip(self.keys, self.doors, strict=True)), self.ground.end]

    def _steps(self, *, ignores_colors: bool = False) -> list[list[Pair]]:
        """Before there are arrows: for each step, those of all the shortest solutions."""
        around = neighbors(self.ground.count, chain(self._tree.links, self.loops))
        if self.brief.order and not ignores_colors:
            way, locks = (self.ground.start, self.ground.end), list(zip(self.keys, self.doors, strict=True))
            return steps_in_order(around, way, self.colors, self.brief.order, locks)
        legs = (shortest_steps(around.__getitem__, first, [last]) for first, last in pairwise(self._stops))
        return list(chain(*legs))

    def _untie(self, spare: list[Pair]) -> list[Pair]:
        """Exchange the loops that make two solutions equally short. Returns the walls that are still spare."""
        for _ in range(_UNTYINGS):
            if not (tied := {in_order(*pair) for step in self._steps() if len(step) > 1 for pair in step}):
                return spare
            kept = [pair for pair in self.loops if pair not in tied]
            if not 0 < (lost := len(self.loops) - len(kept)) <= len(spare):
                break
            self.loops, spare = kept + spare[:lost], spare[lost:]
        message = tr("With so many loops, several solutions are equally short. Ask for fewer, or for more cells.")
        raise NoRoomError(message, 10**6)

    def _require_that_colors_matter(self) -> None:
        if len(self._steps()) <= len(self._steps(ignores_colors=True)):
            raise NoRoomError(tr("In so small a maze the order of colors bars nothing. Ask for more cells."), 10**6 + 1)

    def _add_arrows(self, count: int, spare: list[Pair]) -> None:
        """Most are further links, each a shortcut if only it pointed the other way. The rest must be followed."""
        steps = self._steps()
        walked, unfit = set(chain(*steps)), {*self.doors, *self.ground.crossings}
        forward = [
            step[0] for step in steps
            if len(step) == 1 and step[0][::-1] not in walked and step[0] not in self.passages
            and unfit.isdisjoint(step[0]) and in_order(*step[0]) not in self.ground.fixed
        ]  # fmt: skip
        chosen = set(shuffled(forward, self._chance)[: count // _ARROWS_FOR_ONE_ON_THE_WAY])
        ahead, behind = (neighbors(self.ground.count, chain(self._tree.links, self.loops)) for _ in range(2))
        for one, other in chosen:
            ahead[other].remove(one)
            behind[one].remove(other)
        barring, helping = set[Pair](), set[Pair]()
        offers = [way for pair in spare for way in (pair, pair[::-1])]
        for first, last in pairwise(self._stops):
            behind_the_door = [self._tree.parent[first]] if first in self.doors else []
            come, left = distances(ahead, first, self.doors + behind_the_door), distances(behind, last, self.doors)
            barring.update((one, other) for one, other in offers if come[other] + 1 + left[one] < come[last])
            # One that leads no farther from a stop cannot shorten the way from there, even together with others.
            helping.update((one, other) for one, other in offers if come[one] < come[other])
        backward = [way for way in offers if way in barring and way not in helping]
        backward.sort(key=lambda way: -self._chance() * min(abs(self._tree.saving(*way)), _WORTH_AN_ARROW))
        if len(chosen) + len(backward) < count:
            message = tr("This maze has no room for so many arrows. Ask for fewer arrows or loops, or for more cells.")
            raise NoRoomError(message, 10**6 + 1)
        self.arrows = sorted(chosen) + backward[: count - len(chosen)]

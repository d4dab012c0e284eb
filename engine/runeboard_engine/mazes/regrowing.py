"""Edits that carve a board's cells afresh. A locked cell keeps its walls."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, pairwise
from random import Random

from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import link_ends
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.board.sides import touching
from runeboard_engine.common.errors import BoardError
from runeboard_engine.games.table import game_of, solution_of
from runeboard_engine.language import tr
from runeboard_engine.mazes.algorithms import (
    ALGORITHMS,
    USUAL_ALGORITHM,
    AlgorithmName,
    Chance,
    Pair,
    Parts,
    in_order,
    neighbors,
    reached,
    shuffled,
)

_TRIES = 5


class _Cells:
    """A board's spaces by their places."""

    def __init__(self, board: Board) -> None:
        self.board, self.count = board, len(board.spaces)
        self.place = {space.id: at for at, space in enumerate(board.spaces)}
        self.sides = [in_order(*pair) for pair in touching(board.spaces).tolist()]
        self.links = {in_order(*pair): link for pair, link in zip(link_ends(board).tolist(), board.links, strict=True)}
        self.locked = {at for at, space in enumerate(board.spaces) if space.locked}
        self._around = neighbors(self.count, self.sides)

    def spanned(self, bridge: Pair) -> set[int]:
        """The cell that a link passes under. Its walls make the bridge."""
        return set(self._around[bridge[0]]).intersection(self._around[bridge[1]])

    def linked(self, kept: Collection[Pair], new: Sequence[Pair]) -> tuple[Link, ...]:
        """Links that come out as they were keep their places in the file."""
        ids, both = list(self.place), {*kept, *new}
        added = (Link(source=ids[pair[0]], target=ids[pair[1]]) for pair in sorted(new) if pair not in self.links)
        old = (link for pair, link in self.links.items() if pair in both)
        return (*old, *added)


def _as_carved(count: int, sides: Sequence[Pair], algorithm: AlgorithmName, chance: Chance) -> list[Pair]:
    """First the sides that the algorithm would open, and then all of them."""
    around, carved, done = neighbors(count, sides), [], set[int]()
    for cell in shuffled(sorted(set(chain(*sides))), chance):
        if cell not in done:
            carved += (tree := ALGORITHMS[algorithm](around, cell, chance))
            done.update(*tree)
    return [in_order(*pair) for pair in carved] + shuffled(sides, chance)


class _Region(_Cells):
    """A zone is what a pawn can walk in without a door or an arrow. Zones stay whole, and stay apart."""

    def __init__(self, board: Board, ids: Collection[str]) -> None:
        super().__init__(board)
        spaces, linked = board.spaces, set(chain(*self.links))
        leaps = [pair for passage in board.passages for pair in pairwise(passage.spaces)]
        leaps += [(space.id, space.target) for space in spaces if space.target]
        jumps = [(self.place[one], self.place[other]) for one, other in leaps]
        self.marked = {at for at, space in enumerate(spaces) if space.type or space.kind != "plain"}.union(*jumps)
        barring = {each.id for each in board.types if each.needs}
        doors = {at for at, space in enumerate(spaces) if space.type in barring}
        # A key or a passage at the end of a blind alley should still be at one.
        sheltered = {at for at, space in enumerate(spaces) if space.type}.union(*jumps) & linked
        held = self.locked.union(sheltered if game_of(board).is_puzzle else ())
        held.update(*(self.spanned(pair) for pair, link in self.links.items() if link.under))
        free = {self.place[id] for id in ids if id in self.place} - held
        arrows = {pair for pair, link in self.links.items() if link.one_way}
        self.inner = [pair for pair in self.sides if free.issuperset(pair) and pair not in arrows]
        self.rim = [
            pair for pair in self.sides
            if len(free.intersection(pair)) == 1 and held.isdisjoint(pair) and pair not in self.links
        ]  # fmt: skip
        self.marked |= set(range(self.count)) - free
        everywhere = neighbors(self.count, [*self.links, *jumps])
        self.in_play: set[int] = set()
        for at, space in enumerate(spaces):
            if space.kind == "start" and at not in self.in_play:
                self.in_play.update(reached(everywhere, at))
        self.gates = {
            pair for pair in self.links if pair[0] in self.in_play and (pair in arrows or not doors.isdisjoint(pair))
        }
        self.zones = Parts(self.count, (pair for pair in self.links if pair not in self.gates))

    def carved(self, inner: list[Pair], may_shift: bool, algorithm: AlgorithmName, chance: Chance) -> Board | None:
        """If zones may shift, one can cut another in two. There is then no result."""
        kept = set(self.links).difference(inner)
        pieces = Parts(self.count, sorted(kept - self.gates))
        anchors = sorted(self.marked.union(*kept) & self.in_play if may_shift else self.in_play)
        zone = {pieces.of(cell): self.zones.of(cell) for cell in anchors}
        as_before = Parts(self.count, sorted(kept - self.gates))
        loops = sum(not as_before.join(*pair) for pair in inner if pair in self.links)
        new = []
        for pair in _as_carved(self.count, inner, algorithm, chance) + shuffled(self.rim, chance):
            one, other = sorted(map(pieces.of, pair), key=lambda piece: piece not in zone)
            if one != other and (other not in zone or zone[one] == zone[other]):
                pieces.join(one, other)
                new.append(pair)
        opened = set(new)
        spare = [pair for pair in inner if pair not in opened and pieces.of(pair[0]) == pieces.of(pair[1])]
        new += shuffled(spare, chance)[:loops]
        is_whole = len(spare) >= loops and len({pieces.of(cell) for cell in anchors}) == len(set(zone.values()))
        joined = Parts(self.count, [*kept, *new])
        if is_whole and all(joined.of(one) == joined.of(other) for one, other in self.links):
            return self.board.replace(links=self.linked(kept, new))
        return None


def _attempts(region: _Region) -> Iterator[tuple[list[Pair], bool]]:
    """The sides that may change, and whether zones may shift: from the boldest to the safest."""
    yield from [(region.inner, True)] * _TRIES + [(region.inner, False)] * _TRIES
    if solution := solution_of(region.board):
        way = {in_order(region.place[one], region.place[other]) for one, other in pairwise(solution.spaces)}
        yield from [([pair for pair in region.inner if pair not in way], False)] * _TRIES


def regrow(board: Board, ids: Collection[str], seed: int = 0, algorithm: AlgorithmName | None = None) -> Board:
    """Carve the walls between these cells afresh, with as many loops as before, and join any that were walled off.

    Doors, arrows and bridges stay, and bar what they did. A puzzle keeps a solution, and an only one if it had that.
    Where nothing else is possible, the board comes back as it is.
    """
    region, chance, before = _Region(board, ids), Random(seed).random, solution_of(board)
    for inner, may_shift in _attempts(region):
        grown = region.carved(inner, may_shift, algorithm or USUAL_ALGORITHM, chance)
        if grown is None or grown.links == board.links:
            continue
        if before is None or ((after := solution_of(grown)) and after.is_only_shortest >= before.is_only_shortest):
            return grown
    return board


def _with_ends(spaces: Sequence[Space], first: str, last: str) -> tuple[Space, ...]:
    wanted = {first: "start", last: "end"}

    def marked(space: Space) -> Space:
        kind = wanted.get(space.id, "plain" if space.kind in wanted.values() else space.kind)
        return space if kind == space.kind else space.replace(kind=kind, opening=None, target=None, number=None)

    return tuple(map(marked, spaces))


def _steps_of(cells: _Cells, way: Sequence[str]) -> list[Pair]:
    if len(way) < 2 or not all(id in cells.place for id in way):
        raise BoardError(tr("Draw the way through at least two cells."))
    if len(set(way)) < len(way):
        raise BoardError(tr("The way runs into itself. Draw one that enters each cell only once."))
    steps = [in_order(cells.place[one], cells.place[other]) for one, other in pairwise(way)]
    if walled := set(steps).difference(cells.links):
        if not walled.issubset(cells.sides):
            raise BoardError(tr("The way has a gap. Draw it from each cell to one beside it."))
        if not cells.locked.isdisjoint(chain(*walled)):
            raise BoardError(tr("The way goes through a wall of a locked cell. Unlock the cell, or draw around it."))
    return steps


def grow_around(board: Board, way: Sequence[str], seed: int = 0, algorithm: AlgorithmName | None = None) -> Board:
    """Make a way, given as its cells' ids, the solution, and carve all the other cells into false ways.

    The start and the end move to its two ends. Raises `BoardError` if something that must stay prevents that.
    """
    cells, chance = _Cells(board), Random(seed).random
    steps = _steps_of(cells, way)
    kept = {pair for pair in cells.links if not cells.locked.isdisjoint(pair)}
    # Round spots have no walls to carve.
    kept |= {pair for pair in cells.links if any(board.spaces[at].shape == "circle" for at in pair)}
    held = cells.locked.union(*(cells.spanned(pair) for pair in {*kept, *steps}.difference(cells.sides)))
    kept |= {pair for pair in cells.links if not held.isdisjoint(pair)}
    aside = Parts(cells.count, sorted(kept.difference(steps)))
    if len({aside.of(cells.place[id]) for id in way}) < len(way):
        raise BoardError(tr("Locked cells open a second way beside this one. Unlock them, or draw the way elsewhere."))
    links = (link if pair in kept else link.replace(one_way=False) if link.one_way else link
             for pair, link in cells.links.items())  # fmt: skip
    cells.links = dict(zip(cells.links, links, strict=True))
    spaces, sides = _with_ends(board.spaces, way[0], way[-1]), [pair for pair in cells.sides if held.isdisjoint(pair)]
    # Where a start or an end is no more, its picture goes. The style puts that up again at the new one.
    left = {old.id for old, new in zip(board.spaces, spaces, strict=True) if old.kind not in ("plain", new.kind)}
    put_up = board.style.start, board.style.end
    art = [each for each in board.art if each.space not in left or each.name not in put_up]
    for _ in range(_TRIES):
        parts = Parts(cells.count, [*steps, *kept])
        new = [
            pair for pair in _as_carved(cells.count, sides, algorithm or USUAL_ALGORITHM, chance) if parts.join(*pair)
        ]
        grown = board.replace(spaces=spaces, art=art, links=cells.linked(kept, steps + new))
        if not game_of(board).is_puzzle or ((found := solution_of(grown)) and list(found.spaces) == list(way)):
            return grown
    raise BoardError(
        tr(
            "Doors, passages or colors keep this way from being the solution. "
            "Take them away, draw the way, and then put them back."
        )
    )

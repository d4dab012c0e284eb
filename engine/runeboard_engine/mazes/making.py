"""A new maze, to a brief."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError, OutOfReachError
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.core.difficulty import EASIEST, HARDEST, effort_for
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import tr
from runeboard_engine.mazes import dressing, laying
from runeboard_engine.mazes.assembling import assembled
from runeboard_engine.mazes.brief import MazeBrief, Size
from runeboard_engine.mazes.courses import course_of, with_course
from runeboard_engine.mazes.furnishing import Plan, require_a_race, wants_a_course
from runeboard_engine.mazes.searching import Measured, first_plan, measured, nearest
from runeboard_engine.mazes.trees import Ground

TOLERANCE = 1
"""A maze that is further than this from the difficulty is refused."""
_WORTH_ANOTHER_SIZE = 0.15
_SIZES, _ENLARGINGS = 4, 8
_SPARE_CELLS = 20
"""A maze gets about a cell for each step of effort, and these, so that the easiest has false ways too."""


class _Laid(NamedTuple):
    size: Size
    bare: Board
    plan: Plan


def make_maze(brief: MazeBrief, progress: Progress = ignore, *, settles: bool = False) -> Board:
    """Raises `BoardError` if the brief contradicts itself, and `OutOfReachError` if no maze meets it.

    With `settles`, a brief that leaves the size open gets the nearest difficulty that there is.
    """
    for clash in _clashes(brief):
        raise BoardError(clash)
    if brief.difficulty is None:
        laid = _laid(brief, brief.cells) if brief.cells else _roomy(brief, laying.usual_size(brief))
    elif brief.cells:
        laid = _of_this_size(brief, _laid(brief, brief.cells), brief.difficulty, progress)
    else:
        laid = _of_any_size(brief, brief.difficulty, progress, math.inf if settles else TOLERANCE)
    board = dressing.dress(_linked(laid, brief), brief)
    progress(1)
    return board


def make_uncarved(brief: MazeBrief) -> Board:
    """The page with every wall standing, to be carved by hand."""
    return dressing.dress(laying.lay(brief, brief.cells or laying.usual_size(brief)), brief)


def _linked(laid: _Laid, brief: MazeBrief) -> Board:
    if not wants_a_course(brief):
        return assembled(laid.bare, laid.plan)
    carved = with_course(laid.bare, len(laid.plan.loops), Random(brief.seed).random)
    require_a_race(len(course_of(carved).way()) - 1)
    return carved


def _clashes(brief: MazeBrief) -> Iterator[str]:
    if not GAMES[brief.game].is_puzzle and (brief.keys or brief.arrows or brief.order or brief.is_unique):
        yield tr("Keys, arrows, an order of colors and a unique solution are for puzzles. Leave them out of a race.")
    if brief.order and len(set(brief.order)) < 2:
        yield tr("An order of colors needs at least two different ones.")
    if brief.order and brief.arrows:
        yield tr("An order of colors already bars the way back, so it does not go with arrows.")
    if brief.bridges and brief.grid == "triangle":
        yield tr("Two corridors cannot cross in a triangle. Choose another grid for bridges.")


def _laid(brief: MazeBrief, size: Size) -> _Laid:
    bare = laying.lay(brief, size)
    return _Laid(size, bare, first_plan(Ground.of(bare), brief))


def _size_for(brief: MazeBrief, count: float) -> Size:
    """The nearest that the outline and the page allow."""
    least = laying.least_size(brief)
    if laying.is_printable(brief, size := max(laying.size_for(brief, count), least)):
        return size
    fits, too_many, size = 4.0, count, max(laying.size_for(brief, 4), least)
    while too_many > 1.08 * fits:
        middle = math.sqrt(fits * too_many)
        if laying.is_printable(brief, tried := max(laying.size_for(brief, middle), least)):
            fits, size = middle, tried
        else:
            too_many = middle
    return size


def _roomy(brief: MazeBrief, size: Size) -> _Laid:
    """At this size, or the first larger one that has room for all that is asked."""
    for _ in range(_ENLARGINGS):
        bare = laying.lay(brief, size)
        try:
            return _Laid(size, bare, first_plan(Ground.of(bare), brief))
        except OutOfReachError:
            count = max(1.5 * len(bare.spaces), 1.5 * (brief.loops or 0), 8 * brief.bridges)
            if (larger := _size_for(brief, min(count, 0.9 * limits.SPACES))) <= size:
                raise
            size = larger
    return _laid(brief, size)


def _of_this_size(brief: MazeBrief, laid: _Laid, target: float, progress: Progress) -> _Laid:
    first = measured(laid.plan)
    best = nearest(first, target, progress)
    if abs(best.told - target) <= TOLERANCE:
        return laid._replace(plan=best.plan)
    # A search that stayed so far off has found one end of the range.
    other = nearest(first, EASIEST if best.told < target else HARDEST, progress)
    raise OutOfReachError(
        tr(
            "With {columns}×{rows} cells, this maze can have a difficulty from about {least:g} to {most:g}. "
            "Ask for one in that range, or leave the size open.",
            columns=laid.size[0],
            rows=laid.size[1],
            least=min(best.told, other.told),
            most=max(best.told, other.told),
        )
    )


def _of_any_size(brief: MazeBrief, target: float, progress: Progress, tolerance: float) -> _Laid:
    count, tried = effort_for(target) + _SPARE_CELLS, dict[Size, tuple[Measured, _Laid]]()
    for turn in range(_SIZES):
        if (laid := _roomy(brief, _size_for(brief, count))).size in tried:
            break
        tried[laid.size] = (found := nearest(measured(laid.plan), target, portion(progress, turn, _SIZES))), laid
        if abs(found.told - target) <= _WORTH_ANOTHER_SIZE:
            break
        change = effort_for(target) / effort_for(found.rating)
        count = min(len(laid.bare.spaces) * change * (1.2 if change > 1 else 0.7), 0.9 * limits.SPACES)
    best, laid = min(tried.values(), key=lambda each: abs(each[0].told - target))
    if best.told > target + tolerance:
        raise OutOfReachError(
            tr(
                "The easiest such maze has a difficulty of about {least:g}. "
                "Ask for that, for a plainer outline, or for fewer things in it.",
                least=best.told,
            )
        )
    if best.told < target - tolerance:
        raise OutOfReachError(
            tr(
                "The hardest such maze that fits has a difficulty of about {most:g}. "
                "Ask for that, for a larger page, or for fewer loops.",
                most=best.told,
            )
        )
    return laid._replace(plan=best.plan)

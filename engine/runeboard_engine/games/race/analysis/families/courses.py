"""How a game can be won or end, and the course of each sort of pawn: its own view of the board, with its proof."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from runeboard_engine.board.components import Rival
from runeboard_engine.board.effects import Advance, End, Goto, Swap, ToColor, Win
from runeboard_engine.board.graph import NONE, Graph, distances
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.games.core.analyses import Lane, Routes
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis import proof
from runeboard_engine.games.race.analysis.lone import Lone, alike_starts
from runeboard_engine.games.race.movement import movement_of


class Course(NamedTuple):
    view: Lone
    proof: proof.Proof | None
    routes: Routes


class Prowl(NamedTuple):
    rival: Rival
    start: int
    steps: Sequence[int]
    """From its start to each space, or NONE."""
    has_an_end: bool
    """Among those spaces."""
    is_advanced: bool
    """By any effect."""

    @property
    def can_end_the_game(self) -> bool:
        return self.is_advanced and (self.rival.catches == "game" or (self.has_an_end and self.rival.seeks == "end"))


@lru_cache(2)
def prowls_of(graph: Graph) -> list[Prowl]:
    advanced = {each.rival for each in graph.inventory.effects_in_play if isinstance(each, Advance) and each.by}
    prowls = []
    for rival, start in zip(graph.inventory.rivals.values(), graph.rival_starts, strict=True):
        steps = distances(track_of_rival(graph, start).ahead, [start])
        prowls.append(Prowl(rival, start, steps, any(steps[end] != NONE for end in graph.ends), rival.id in advanced))
    return prowls


def has_homes(graph: Graph) -> bool:
    """For the players."""
    return any(graph.owners.get(home) not in graph.rival_starts for home in graph.homes)


def can_run_out_of_time(graph: Graph) -> bool:
    inventory = graph.inventory
    return bool(
        inventory.family.rounds or inventory.uses(End) or any(each.can_end_the_game for each in prowls_of(graph))
    )


def sends_pawns_back(graph: Graph) -> bool:
    return any(each.rival.catches == "bump" for each in prowls_of(graph))


def has_an_ending(graph: Graph) -> bool:
    """A rival alone is enough only where somebody wins when time is up."""
    inventory = graph.inventory
    if has_homes(graph) or inventory.family.rounds or inventory.uses(Win, End):
        return True
    return bool(inventory.family.score) and any(
        each.has_an_end or each.rival.catches == "game" for each in prowls_of(graph)
    )


def every_pawn_must_finish(graph: Graph) -> bool:
    """Whether that is how one wins, or the only way for the game to end."""
    family, can_win = graph.inventory.family, graph.inventory.uses(Win)
    if has_homes(graph):
        return not (family.score and (can_win or can_run_out_of_time(graph)))
    return can_win and family.pawns == 1 and not (family.team or family.score or can_run_out_of_time(graph))


@lru_cache(2)
def courses_of(graph: Graph, game: Game) -> list[Course]:
    views = (Lone(graph, game, starts, is_lenient=True) for starts in alike_starts(graph, game))
    return [Course(view, proof.proof_of(view, game), proof.routes(view, game)) for view in views]


def courses_cover_all(graph: Graph, game: Game) -> bool:
    """Whether other pawns and rivals can never help a pawn to where its course does not lead."""
    inventory, courses = graph.inventory, courses_of(graph, game)
    is_stopped_short = inventory.uses(ToColor, Goto) or any(target != NONE for target in graph.targets)
    counts_tokens = any(course.view.inventory.tokens_in_play for course in courses)
    return not (
        (inventory.uses(Swap) and len(courses) > 1)
        or ((inventory.family.alone or inventory.family.blockades) and is_stopped_short)
        or (movement_of(game).blocks and (len(courses) > 1 or any(each.view.moves_by_the_rules for each in courses)))
        or (counts_tokens and sends_pawns_back(graph))
    )


def _least(columns: Sequence[Sequence[int]]) -> list[int]:
    return [min((steps for steps in row if steps != NONE), default=NONE) for row in zip(*columns, strict=True)]


def _from_spare_starts(graph: Graph, spare: Sequence[int]) -> list[int]:
    """Nobody sits there, so it is enough that their lanes hang together."""
    is_open = {None, *spare}.__contains__
    return distances([[at for at in others if is_open(graph.owners.get(at))] for others in graph.routes], spare)


@lru_cache(2)
def routes(graph: Graph, game: Game) -> Routes:
    if not (courses := courses_of(graph, game)):
        return Routes(graph.from_start, graph.to_end, has_an_ending(graph), ())
    spare = sorted(set(graph.starts).difference(*(course.view.starts for course in courses)))
    reaches = [*(course.routes.from_start for course in courses), *(each.steps for each in prowls_of(graph))]
    from_start = _least([*reaches, _from_spare_starts(graph, spare)] if spare else reaches)
    if not every_pawn_must_finish(graph):
        return Routes(from_start, [NONE] * graph.size, has_an_ending(graph), ())
    to_end = _least([course.routes.to_end for course in courses])
    for start in spare:
        to_end[start] = NONE
    for view, _, own in courses:
        for start in view.starts:
            to_end[start] = own.to_end[start]
    lanes = [Lane(view.starts, view.ahead, own.from_start, own.to_end) for view, _, own in courses]
    return Routes(from_start, to_end, True, lanes)

"""For each number of players: a proof, a deadlock, or neither. The search takes what the argument leaves."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Swap
from runeboard_engine.board.graph import Graph, distances, reverse
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.core.analyses import Cause
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.proof import holdings_of, proof_of, wins_alone
from runeboard_engine.games.race.analysis.whole_games.argument import Argument
from runeboard_engine.games.race.analysis.whole_games.causes import cause_of
from runeboard_engine.games.race.analysis.whole_games.effort import Effort, OutOfStepsError
from runeboard_engine.games.race.analysis.whole_games.fresh_deck import wins_with_fresh_deck
from runeboard_engine.games.race.analysis.whole_games.lucky_turns import LuckyTurns, Plight
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Rehearsal, dwindling_decks
from runeboard_engine.games.race.analysis.whole_games.search import Search
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.track import Meeting, Race
from runeboard_engine.language import spoken
from runeboard_engine.words.text import capitalized

_STEPS_FOR_ONE_POSITION = 10_000
_FEW_POSITIONS = 30_000
_STEPS_OF_A_PLIGHT = 4
_SHARE_OF_A_SEARCH = 0.7
"""Of what is left. Fewer players go first, as their search is the likeliest to end."""


class Survey(NamedTuple):
    """By numbers of players. One that is in neither is undecided."""

    proved: tuple[int, ...]
    deadlocks: Mapping[int, Cause]


_surveys: defaultdict[str, WeakKeyDictionary[Graph, Survey]] = defaultdict(WeakKeyDictionary)
"""By the language of their causes."""


def numbers_meant(graph: Graph, game: Game) -> range:
    fewest, most = game.players(graph.board)
    return range(fewest, most + 1)


def is_sound(graph: Graph, game: Game) -> bool:
    """Everything here builds on the proof for a lone pawn, whose failures are issues of their own."""
    return not game.obstacle(graph.board) and wins_alone(graph, game)


def plays_as_if_alone(graph: Graph, game: Game, players: int) -> bool:
    """Then the proof for a lone pawn is the whole proof."""
    movement, inventory = movement_of(game), graph.inventory
    interferes = movement.blocks or movement.meeting(graph) != Meeting.SHARE or inventory.uses(Swap)
    has_company = any(each.holds == "company" for each in inventory.types_in_play)
    return not (has_company or dwindling_decks(graph) or (interferes and players > 1))


def survey(graph: Graph, game: Game, progress: Progress = ignore) -> Survey:
    """Of the numbers that the board is meant for. It is remembered, unless it was stopped."""
    if graph not in (known := _surveys[spoken()]):
        known[graph] = _survey(graph, game, progress) if is_sound(graph, game) else Survey((), {})
    return known[graph]


def _survey(graph: Graph, game: Game, progress: Progress) -> Survey:
    numbers = numbers_meant(graph, game)
    proved = {players for players in numbers if plays_as_if_alone(graph, game, players)}
    if len(proved) == len(numbers):
        return Survey(tuple(numbers), {})
    argument = new_argument(graph, game, Effort(limits.ARGUED_STEPS, portion(progress, 0, 2)))
    with suppress(OutOfStepsError):
        proved.update(argued(graph, argument, numbers) if argument else ())
    undecided = [players for players in numbers if players not in proved]
    found = _searched(graph, game, undecided, argument, portion(progress, 1, 2)) if undecided else Survey((), {})
    return Survey(tuple(sorted({*proved, *found.proved})), found.deadlocks)


def _searched(
    graph: Graph, game: Game, numbers: Sequence[int], argument: Argument | None, progress: Progress
) -> Survey:
    plights = sum(some.bit_count() for some in _standing(graph, game).values())
    is_small = plights ** max(3, numbers[0]) <= _FEW_POSITIONS
    steps = limits.SEARCHED_STEPS_IF_SMALL if is_small and not dwindling_decks(graph) else limits.SEARCHED_STEPS
    effort, to_end = Effort(steps, progress), _to_end(graph, game)
    rehearsal, proved, deadlocks = Rehearsal(graph, game, effort), list[int](), dict[int, Cause]()
    for players in numbers:
        effort.allow(1 if players == numbers[-1] else _SHARE_OF_A_SEARCH)
        search = Search(rehearsal, effort, to_end, argument.is_won if argument else None)
        suspects = argument.suspects(players) if argument else _company(graph, _standing(graph, game))
        with suppress(OutOfStepsError):
            if stuck := search.stuck_after(rehearsal.first_table(players), _steps_to(graph, suspects)):
                deadlocks[players] = cause_of(graph, game, stuck, to_end, lambda _share: effort.report())
            else:
                proved.append(players)
    return Survey(tuple(proved), deadlocks)


def argued(graph: Graph, argument: Argument, numbers: range) -> range:
    """Those of the numbers for which the argument holds. With more pawns than can be held, one always draws."""
    enough = range(max(numbers.start, len(argument.company) + 1), numbers.stop)
    for players in reversed(numbers):
        argument.extend(players)
        if argument.is_whole or (players in enough and wins_with_fresh_deck(graph, argument, players)):
            return range(enough.start, players + 1)
    return range(0)


def new_argument(graph: Graph, game: Game, effort: Effort) -> Argument | None:
    """None where there are more plights than steps to try them."""
    standing, holdings, to_end = _standing(graph, game), holdings_of(graph, game), _to_end(graph, game)
    if sum(some.bit_count() for some in standing.values()) > limits.ARGUED_STEPS // _STEPS_OF_A_PLIGHT:
        return None
    plights = [
        Plight(space, holdings.counts(number))
        for space in sorted(standing, key=to_end.__getitem__)
        for number, bit in enumerate(reversed(f"{standing[space]:b}"))
        if bit == "1"
    ]
    return Argument(graph, LuckyTurns(graph, game, standing, effort), plights, _company(graph, standing))


def stuck_at(graph: Graph, game: Game, race: Race) -> Cause | None:
    """Why nobody can win a game that is between two turns. None if somebody can, or if that stays undecided."""
    effort, to_end = Effort(_STEPS_FOR_ONE_POSITION, ignore), _to_end(graph, game)
    rehearsal = Rehearsal(graph, game, effort)
    with suppress(OutOfStepsError):
        if is_sound(graph, game) and (stuck := Search(rehearsal, effort, to_end).stuck_at(rehearsal.table_of(race))):
            cause = cause_of(graph, game, stuck, to_end, ignore)
            return cause._replace(text=f"{capitalized(cause.text)}.")
    return None


def _standing(graph: Graph, game: Game) -> dict[int, int]:
    """The holdings with which a pawn may be left on each space, in a game that goes on."""
    return proof.standing if (proof := proof_of(graph, game)) else {}


def _company(graph: Graph, spaces: Iterable[int]) -> list[int]:
    return [space for space in spaces if (own := graph.types[space]) and own.holds == "company"]


def _to_end(graph: Graph, game: Game) -> Sequence[int]:
    return graph.comparable(game.routes(graph, game).to_end)


def _steps_to(graph: Graph, spaces: Iterable[int]) -> Sequence[int]:
    """Against the arrows too, as effects may lead that way."""
    either_way = [[*ahead, *behind] for ahead, behind in zip(graph.routes, reverse(graph.routes), strict=True)]
    return graph.comparable(distances(either_way, spaces))

"""For each number of players: whether every game can end, and whether a team can win."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from runeboard_engine.board import limits
from runeboard_engine.board.effects import End
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.core.analyses import Cause
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.clocks import Clocks
from runeboard_engine.games.race.analysis.families.courses import (
    courses_cover_all,
    courses_of,
    every_pawn_must_finish,
    has_an_ending,
    prowls_of,
    sends_pawns_back,
)
from runeboard_engine.games.race.analysis.families.endless import EndlessSearch, cause_of
from runeboard_engine.games.race.analysis.families.hopes import Reason, hopeless_teams
from runeboard_engine.games.race.analysis.families.pawn_by_pawn import PawnByPawn
from runeboard_engine.games.race.analysis.families.positions import Positions
from runeboard_engine.games.race.analysis.families.room import shortage
from runeboard_engine.games.race.analysis.families.walks import Walks
from runeboard_engine.games.race.analysis.families.winning import Guide, why_never_won
from runeboard_engine.games.race.analysis.whole_games import survey as of_a_race
from runeboard_engine.games.race.analysis.whole_games.effort import Effort, OutOfStepsError
from runeboard_engine.games.race.rules.track import Race
from runeboard_engine.language import spoken, tr
from runeboard_engine.words.text import capitalized

_STAGES = 3
_SHARE_OF_A_SEARCH = 0.6
"""Of what is left. Fewer players go first, as their search is the likeliest to end."""
_STEPS_FOR_ONE_POSITION = 10_000


class Survey(NamedTuple):
    """By numbers of players. One that is in neither of a pair is undecided."""

    ending: Sequence[int] = ()
    deadlocks: Mapping[int, Cause] = {}
    winning: Sequence[int] = ()
    hopeless: Mapping[int, Reason] = {}


_surveys: defaultdict[str, WeakKeyDictionary[Graph, Survey]] = defaultdict(WeakKeyDictionary)
"""By the language of their causes."""


def is_sound(graph: Graph, game: Game) -> bool:
    """Whether the first checks leave anything to find out about whole games."""
    if not graph.starts or game.obstacle(graph.board) or not has_an_ending(graph) or hopeless_teams(graph, game):
        return False
    if every_pawn_must_finish(graph) and any(each.proof and each.proof.trapped for each in courses_of(graph, game)):
        return False
    return not any(shortage(graph, game, players) for players in of_a_race.numbers_meant(graph, game))


def survey(graph: Graph, game: Game, progress: Progress = ignore) -> Survey:
    """Of the numbers that the board is meant for. It is remembered, unless it was stopped."""
    if graph not in (known := _surveys[spoken()]):
        known[graph] = _survey(graph, game, progress) if is_sound(graph, game) else Survey()
    return known[graph]


def _survey(graph: Graph, game: Game, progress: Progress) -> Survey:
    numbers, winning, hopeless = of_a_race.numbers_meant(graph, game), list[int](), dict[int, Reason]()
    if graph.inventory.family.team:
        effort, guide = Effort(limits.SEARCHED_STEPS, portion(progress, 0, _STAGES)), Guide(graph, game)
        for players, positions in _in_turn(graph, game, numbers, effort):
            with suppress(OutOfStepsError):
                if reason := why_never_won(graph, positions, guide, players):
                    hopeless[players] = reason
                else:
                    winning.append(players)
        if hopeless:
            return Survey(winning=winning, hopeless=hopeless)
    if cause := _nothing_ends(graph, game):
        return Survey(deadlocks=dict.fromkeys(numbers, cause), winning=winning)
    ending = argued(graph, game, Effort(limits.ARGUED_STEPS, portion(progress, 1, _STAGES)))
    effort, deadlocks = Effort(limits.SEARCHED_STEPS, portion(progress, 2, _STAGES)), dict[int, Cause]()
    for players, positions in _in_turn(graph, game, [each for each in numbers if each not in ending], effort):
        with suppress(OutOfStepsError):
            if stuck := EndlessSearch(positions).stuck_after(positions.first(players)):
                effort.waive()
                deadlocks[players] = cause_of(graph, positions, stuck)
            else:
                ending.add(players)
    return Survey(sorted(ending), deadlocks, winning)


def _in_turn(graph: Graph, game: Game, numbers: Sequence[int], effort: Effort) -> Iterator[tuple[int, Positions]]:
    for players in numbers:
        effort.allow(1 if players == numbers[-1] else _SHARE_OF_A_SEARCH)
        yield players, Positions(graph, game, effort)


def _nothing_ends(graph: Graph, game: Game) -> Cause | None:
    """Why no game at all ever ends, if that shows without playing."""
    inventory, family = graph.inventory, graph.inventory.family
    if inventory.uses(End) or any(each.can_end_the_game for each in prowls_of(graph)):
        return None
    if any(each.holds == "company" for each in inventory.types_in_play) or not courses_cover_all(graph, game):
        return None
    if not all(each.proof and not each.proof.can_be_won for each in courses_of(graph, game)):
        return None
    if not family.rounds:
        remedy = tr("end the game after a number of rounds, or put what ends it within reach")
        return Cause(tr("nothing that ends the game can ever happen"), remedy)
    totals = {fall.total for fall in game.box(graph.board.rules).falls}
    if totals and totals.issubset(family.again_on) and not family.streak:
        return Cause(tr("every throw earns another turn, so the first round never ends"), tr("give fewer extra turns"))
    return None


def argued(graph: Graph, game: Game, effort: Effort) -> set[int]:
    """The numbers of players for which an argument shows that every game can end."""
    numbers, walks = of_a_race.numbers_meant(graph, game), Walks(graph, game, effort)
    proved = {players for players in numbers if _play_as_if_alone(graph, game, players)}
    effort.allow(0.5)
    with suppress(OutOfStepsError):
        for players in (each for each in numbers if each not in proved):
            if (
                Clocks(graph, game, walks, effort, players).run_out()
                or PawnByPawn(graph, game, walks, effort, players).holds()
            ):
                proved.add(players)
    effort.allow(1)
    with suppress(OutOfStepsError):
        if len(proved) < len(numbers) and _is_a_plain_race(graph, game):
            view = courses_of(graph, game)[0].view
            argument = of_a_race.new_argument(view, game, effort)
            proved.update(of_a_race.argued(view, argument, numbers) if argument else ())
    return proved


def _keep_to_their_courses(graph: Graph, game: Game) -> bool:
    """Whether each player has one pawn, which can always finish, and which only other pawns can hinder."""
    family = graph.inventory.family
    return (
        family.pawns == 1
        and not (family.hand or sends_pawns_back(graph))
        and all(each.view.is_faithful and each.proof and not each.proof.undecided for each in courses_of(graph, game))
    )


def _play_as_if_alone(graph: Graph, game: Game, players: int) -> bool:
    family = graph.inventory.family
    # While the others are out, a pawn may have to leave its home again.
    homes_are_final = all(graph.kinds[home] == "end" for home in graph.homes) or not (
        family.team or family.score or any(graph.kinds[home] == "start" for home in graph.homes)
    )
    sets = 1 if family.shared_pawns else players
    return (
        homes_are_final
        and not (family.alone and sets > 1)
        and _keep_to_their_courses(graph, game)
        and all(of_a_race.plays_as_if_alone(each.view, game, sets) for each in courses_of(graph, game))
    )


def _is_a_plain_race(graph: Graph, game: Game) -> bool:
    """Until a pawn finishes. After that, it is one of fewer players."""
    family, (first, *others) = graph.inventory.family, courses_of(graph, game)
    return _keep_to_their_courses(graph, game) and not (
        others
        or first.view.moves_by_the_rules
        or first.view.inventory.family.after_turn
        or (family.shared_pawns or family.alone or family.enter or family.again_on)
        or any(each.home or each.holds == "company" for each in graph.inventory.types_in_play)
    )


def stuck_at(graph: Graph, game: Game, race: Race) -> Cause | None:
    """Why a game that is between two turns can never end. None if it can, or if that stays undecided."""
    positions = Positions(graph, game, effort := Effort(_STEPS_FOR_ONE_POSITION, ignore), merges_cards=False)
    with suppress(OutOfStepsError):
        if stuck := EndlessSearch(positions).stuck_at(positions.between_turns(race)):
            effort.waive()
            cause = cause_of(graph, positions, stuck)
            return cause._replace(text=f"{capitalized(cause.text)}.")
    return None

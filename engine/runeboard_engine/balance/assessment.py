"""A board's balance as a whole: a simulation, skill against luck, and findings in plain words."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from runeboard_engine.balance.finding import Finding
from runeboard_engine.balance.findings import findings_of
from runeboard_engine.balance.luck import Luck, luck_of_a_team, measure_luck
from runeboard_engine.balance.odds import Odds, measure_odds
from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.estimates import Estimate, share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Lose
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.formats.record import essence
from runeboard_engine.games.core.analyses import Worth
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import marked
from runeboard_engine.language.speech import ENGLISH
from runeboard_engine.play.choice import BotName
from runeboard_engine.words.catalog import catalog, in_their_words
from runeboard_engine.words.nouns import naming_of

_HEAT_UNITS = {
    marked("Landings"): marked("Pawns or {tile.many} that arrive on each space in an average game."),
    marked("Turns lost"): marked("Turns that players sit out because of each space, in an average game."),
    marked("Pawns caught"): marked("Pawns that are caught on each space, in an average game."),
    marked("Rivals at the end"): marked("In how many games of 100 a rival stands on each space when the game ends."),
    marked("Expected turns left"): marked("Turns that a lone pawn needs from each space, with best play."),
    marked("{Tile.many} left"): marked("{Tile.many} from each space to the nearest end."),
}
_MOST_SKILL_GAMES = 10_000


@dataclass(frozen=True)
class Balance:
    simulation: Simulation
    skill: Estimate
    """An expert's share of the wins against a random bot, over both seats. A half is pure luck.

    A team has no such figure: its interval runs from 0 to 1.
    """
    findings: tuple[Finding, ...]
    heat_maps: Mapping[str, Mapping[str, float]]
    """Values by space, under each map's name, which is English. `heat_titles` has what is shown."""
    worth: Worth
    luck: Luck | None = None
    """None if no game of its own was won, or a team never lost."""
    odds: Odds | None = None
    """Only a team has them."""


def assess(
    board: Board,
    seats: Sequence[BotName],
    games: int,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
    with_skill: bool = True,
) -> Balance:
    """Without `with_skill`, no random bot plays, and the interval of `skill` runs from 0 to 1."""
    played = play(board, seats, games, seed, jobs=jobs, scheduler=scheduler, progress=progress)
    if with_skill and not played.odds:
        played = replace(played, skill=_skill(board, games, seed, jobs, lambda _: progress(1)))
    return concluded(board, played)


def play(
    board: Board,
    seats: Sequence[BotName],
    games: int,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
    seconds: float = math.inf,
) -> Balance:
    """Only the simulation, the luck and the odds, which are the same for boards that have the same `what_plays`.

    `seconds` limits the work on the simulation, and again that on the rest.
    """
    simulation = simulate(board, seats, games, seed, jobs=jobs, scheduler=scheduler, progress=progress, seconds=seconds)
    played = Balance(simulation, share(0, 0), (), {}, Worth({}, {}))
    alike: dict[str, Any] = {
        "jobs": jobs,
        "scheduler": scheduler,
        "progress": lambda _: progress(1),
        "seconds": seconds,
    }
    if not simulation.is_team:
        return replace(played, luck=measure_luck(board, simulation, **alike))
    odds = measure_odds(board, simulation, **alike)
    return replace(played, luck=luck_of_a_team(board, odds, len(seats)), odds=odds)


def what_plays(board: Board) -> object:
    """What decides the games, and the ids by which a simulation lists its figures."""
    graph = graph_of(board)
    types = list(graph.inventory.types), [each and each.id for each in graph.types]
    decks = [(deck.id, len(deck.cards)) for deck in board.decks]
    return essence(board), board.rules, types, decks, [(each.id, each.spaces) for each in board.passages]


def concluded(board: Board, played: Balance) -> Balance:
    """With the findings, the heat maps and the worths."""
    simulation = played.simulation
    findings = findings_of(board, simulation, played.luck, played.odds)
    return replace(played, findings=findings, heat_maps=_heat_maps(board, simulation), worth=_worth(board, simulation))


def _skill(board: Board, games: int, seed: int, jobs: int | None, progress: Progress) -> Estimate:
    duels = max(1, min(games // 10, _MOST_SKILL_GAMES))
    first = simulate(board, ("expert", "random"), duels, seed, jobs=jobs, progress=progress).wins_by_seat
    second = simulate(board, ("random", "expert"), duels, seed ^ 1, jobs=jobs, progress=progress).wins_by_seat
    return share(first[0] + second[1], sum(first + second))


def _is_a_race(board: Board) -> bool:
    """Whether the turns that a pawn needs are all that counts."""
    inventory = inventory_of(board)
    return not (inventory.family.team or inventory.family.score or inventory.rivals)


def _worth(board: Board, simulation: Simulation) -> Worth:
    """How long a space holds a pawn can depend on the others, so that is taken from the games."""
    if not _is_a_race(board):
        return Worth({}, {})
    game = game_of(board)
    exact = game.measures.worth(graph_of(board), game)
    types = dict(exact.types)
    for own in inventory_of(board).types_in_play:
        if own.holds and (uses := simulation.type_uses[own.id]):
            lost = sum(simulation.turns_lost_at.get(space.id, 0) for space in board.spaces if space.type == own.id)
            counted_already = sum(each.turns for each in own.effects if isinstance(each, Lose))
            types[own.id] = types.get(own.id, 0) + counted_already - lost / uses
    return exact._replace(types=types)


def _heat_name(board: Board, title: str) -> str:
    return catalog(ENGLISH, board.rules.game, naming_of(board)).settled(title).format() if "{" in title else title


def heat_titles(board: Board) -> dict[str, str]:
    """What each heat map is called for the designer, by its name."""
    return {_heat_name(board, title): in_their_words(board, title) for title in _HEAT_UNITS}


def heat_units(board: Board) -> dict[str, str]:
    """What each heat map shows, by its name."""
    return {_heat_name(board, title): in_their_words(board, unit) for title, unit in _HEAT_UNITS.items()}


def _heat_maps(board: Board, simulation: Simulation) -> dict[str, Mapping[str, float]]:
    maps = {"Landings": simulation.landings, "Turns lost": simulation.turns_lost_at}
    game, nowhere = game_of(board), dict.fromkeys(simulation.landings, 0.0)
    if board.has_family_rules:
        maps["Pawns caught"] = nowhere | dict(simulation.caught_at)
        maps[marked("Rivals at the end")] = nowhere | {id: 100 * share for id, share in simulation.rivals_at.items()}
        # In some of these games no pawn ever moves.
        maps = {name: values for name, values in maps.items() if any(values.values())}
    if _is_a_race(board):
        with suppress(RuneboardError):
            maps[_heat_name(board, game.measures.distance_title)] = game.measures.distances(graph_of(board), game)
    return maps

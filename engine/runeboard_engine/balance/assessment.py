"""A board's balance as a whole: a simulation, skill against luck, and findings in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.estimates import Estimate, share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Lose
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.game import Sitting, Stall, Worth
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import bot_number
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.english import capitalized, counted, listed, quoted
from runeboard_engine.words.places import name_of, names_of

UNFAIR_LEAD = 0.05
"""A seat or a start is called unfair when its whole interval is this far from an even share."""
_HEAT_UNITS = {
    "Landings": "Pawns or {tile.many} that arrive on each space in an average game.",
    "Turns lost": "Turns lost on each space in an average game.",
    "Expected turns left": "Turns that a lone pawn needs from each space, with best play.",
    "{Tile.many} left": "{Tile.many} from each space to the nearest end.",
}
_RARE = 0.01
_GAMES_ALONE = 20
_MANY_DRAWS = 0.05
_MOST_SKILL_GAMES = 10_000


@dataclass(frozen=True)
class Finding:
    text: str
    spaces: tuple[str, ...] = ()


@dataclass(frozen=True)
class Balance:
    simulation: Simulation
    skill: Estimate
    """An expert's share of the wins against a random bot, over both seats. A half is pure luck."""
    findings: tuple[Finding, ...]
    heat_maps: Mapping[str, Mapping[str, float]]
    """Values by space, under each map's title."""
    worth: Worth


def assess(
    board: Board,
    seats: Sequence[BotName],
    games: int,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
) -> Balance:
    simulation = simulate(board, seats, games, seed, jobs=jobs, scheduler=scheduler, progress=progress)
    duels = max(1, min(games // 10, _MOST_SKILL_GAMES))

    def done(_share: float) -> None:
        progress(1)

    first = simulate(board, ("expert", "random"), duels, seed, jobs=jobs, progress=done).wins_by_seat
    second = simulate(board, ("random", "expert"), duels, seed ^ 1, jobs=jobs, progress=done).wins_by_seat
    skill = share(first[0] + second[1], sum(first + second))
    findings = (
        *_unfinished(board, simulation),
        *_fairness(board, simulation),
        *_draws(simulation),
        *_idle(board, simulation),
        *_never_fired(board, simulation),
        *_luck(skill, simulation),
    )
    return Balance(simulation, skill, findings, _heat_maps(board, simulation), _worth(board, simulation))


def _worth(board: Board, simulation: Simulation) -> Worth:
    """How long a space holds a pawn can depend on the others, so that is taken from the games."""
    game = game_of(board)
    exact = game.measures.worth(graph_of(board), game)
    types = dict(exact.types)
    for own in inventory_of(board).types_in_play:
        if own.holds and (uses := simulation.type_uses[own.id]):
            lost = sum(simulation.turns_lost_at.get(space.id, 0) for space in board.spaces if space.type == own.id)
            counted_already = sum(each.turns for each in own.effects if isinstance(each, Lose))
            types[own.id] = types.get(own.id, 0) + counted_already - lost / uses
    return exact._replace(types=types)


def heat_units(board: Board) -> dict[str, str]:
    """What each heat map shows, by its title."""
    return {in_their_words(board, title): in_their_words(board, unit) for title, unit in _HEAT_UNITS.items()}


def _heat_maps(board: Board, simulation: Simulation) -> dict[str, Mapping[str, float]]:
    maps = {"Landings": simulation.landings, "Turns lost": simulation.turns_lost_at}
    game = game_of(board)
    with suppress(UnwinnableError):
        maps[in_their_words(board, game.measures.distance_title)] = game.measures.distances(graph_of(board), game)
    return maps


def _fairness(board: Board, simulation: Simulation) -> Iterator[Finding]:
    players = len(simulation.seats)
    if players < 2 or len(set(simulation.seats)) > 1 or not sum(simulation.wins_by_seat):
        return
    even = 1 / players
    for seat, wins in enumerate(simulation.seat_shares, start=1):
        if wins.low > even + UNFAIR_LEAD or wins.high < even - UNFAIR_LEAD:
            yield Finding(f"Seat {seat} wins {wins.value:.0%}; an even share is {even:.0%}.")
    even *= sum(simulation.wins_by_seat) / simulation.games
    for id, wins in simulation.wins_by_start.items():
        if wins.low > even + UNFAIR_LEAD or wins.high < even - UNFAIR_LEAD:
            yield Finding(
                f"Players who begin on {name_of(board, board.space(id))} win {wins.value:.0%}, "
                f"against {even:.0%} overall.",
                (id,),
            )


def _draws(simulation: Simulation) -> Iterator[Finding]:
    if (drawn := share(simulation.draws, simulation.games)).low > _MANY_DRAWS:
        yield Finding(f"{drawn.value:.0%} of games are drawn.")


def _unfinished(board: Board, simulation: Simulation) -> Iterator[Finding]:
    """It comes first, because every other figure leaves these games out. The longest game shows the cause."""
    if not simulation.unfinished:
        return
    graph, game, bots = graph_of(board), game_of(board), tuple(map(bot_number, simulation.seats))
    runner = Runner(board, bots, simulation.seed)
    tally, state = runner.play_afresh(simulation.longest_game, 1)
    alone, _ = Runner(board, bots[:1], simulation.seed).play_afresh(0, _GAMES_ALONE)
    ends_alone = alone.lengths[: limits.TURNS // (2 * len(bots))].sum() == _GAMES_ALONE
    position = game.machine.position(Sitting(graph, game, runner.course, state))
    stall = Stall(position, tally.events.sum(axis=1), bool(ends_alone))
    cause, spaces = game.measures.explain_stall(graph, game, stall)
    yield Finding(f"{simulation.unfinished:,} of {simulation.games:,} games never finished. {cause}", tuple(spaces))


def _idle(board: Board, simulation: Simulation) -> Iterator[Finding]:
    def is_rare(a_game: float) -> bool:
        return a_game < _RARE and share(round(a_game * simulation.games), simulation.games).high < _RARE

    for passage in board.passages:
        if passage.spaces and is_rare(uses := simulation.passage_uses[passage.id]):
            what = in_their_words(board, "{passage?the passage|{passage.the}}")
            where = name_of(board, board.space(passage.spaces[0]))
            yield Finding(f"{'Hardly anybody' if uses else 'Nobody'} takes {what} from {where}.", passage.spaces)
    kinds = game_of(board).kinds
    special = [s for s in board.spaces if s.kind in SPECIAL_KINDS and kinds[s.kind].effects]
    if special := [space for space in special if is_rare(simulation.landings[space.id])]:
        text = f"{capitalized(names_of(board, special))}: reached in under one game in a hundred."
        yield Finding(text, tuple(space.id for space in special))


def _never_fired(board: Board, simulation: Simulation) -> Iterator[Finding]:
    games, in_play = counted(simulation.games, "game"), {deck.id for deck in inventory_of(board).decks_in_play}
    for own in board.types if game_of(board).takes_own_rules else ():
        spaces = tuple(space.id for space in board.spaces if space.type == own.id)
        if not spaces:
            yield Finding(f"{quoted(own.title)} never fires: no space has it.")
        elif not simulation.type_uses[own.id]:
            yield Finding(f"{quoted(own.title)} never fired in {games}.", spaces)
    for deck in board.decks if game_of(board).takes_own_rules else ():
        draws = simulation.card_draws[deck.id]
        undrawn = [number for number, card in enumerate(deck.cards, 1) if card.count and not draws[number - 1]]
        if undrawn and not any(draws):
            why = f" in {games}." if deck.id in in_play else ": no space, card or turn draws from it."
            yield Finding(f"No card of {quoted(deck.title)} was ever drawn{why}")
        elif undrawn:
            rows = listed([*map(str, undrawn[:5]), *([f"{len(undrawn) - 5} more"] if undrawn[5:] else [])])
            yield Finding(f"In {games}, {quoted(deck.title)} never gave card {rows}.")


def _luck(skill: Estimate, simulation: Simulation) -> Iterator[Finding]:
    if simulation.real_choices == 0:
        yield Finding("Nobody ever has a choice: luck alone decides.")
    elif skill.high < 0.6:
        yield Finding(f"Luck decides most games: an expert beats a random player only {skill.value:.0%} of the time.")

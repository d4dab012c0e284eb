"""People beside bots in words, for the command line, the Testers panel and the report alike."""

import math
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from runeboard_engine.balance import rounding
from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.language import listed
from runeboard_engine.playtests.bots import Bots
from runeboard_engine.playtests.figures import Games, SeatRecord, Table
from runeboard_engine.playtests.sorting import Playtests
from runeboard_engine.words.english import counted

FELT = {"short": "too short", "right": "about right", "long": "too long"}
METHOD = (
    "Simulated figures are of games between expert bots, at the board's own seconds a turn and answer rate. "
    "Played minutes leave out steps that were undone and time spent on remarks. They were timed on a screen, "
    "which moves the pieces by itself: allow for more at a table."
)
_FEW_GAMES = 30
_LEAST_TO_JUDGE = 10
_BY_CHANCE = 0.05


class Row(NamedTuple):
    name: str
    people: str
    bots: str = ""


class Block(NamedTuple):
    title: str
    rows: list[Row]


def revisions(playtests: Playtests) -> dict[str, Games]:
    """Under their titles. This board comes first, even if nobody has played it."""
    found = {"This board": playtests.current}
    for number, games in enumerate(playtests.earlier, start=1):
        found[f"Earlier revision {number}" if len(playtests.earlier) > 1 else "An earlier revision"] = games
    return {f"{title}: {counted(games.games, 'game')}": games for title, games in found.items()}


def _who(table: Table) -> str:
    if table.people == "all":
        return "1 person" if table.players == 1 else f"{table.players} people"
    return f"{table.players} players, bots among them" if table.people == "some" else counted(table.players, "bot")


def _with_range(minutes: list[float], with_unit: Callable[[str], str] = str) -> str:
    low, high = rounding.minutes(min(minutes)), rounding.minutes(max(minutes))
    return with_unit(rounding.minutes(fmean(minutes))) + (f" ({low} to {high})" if low != high else "")


def _what_came_back(games: Games) -> str:
    left, alone = len(games.stops), sum(not game.people for game in games.played)
    notes = [f"{left:,} {'was' if left == 1 else 'were'} left before the end"] if left else []
    notes += [f"{alone:,} had only bots"] if alone else []
    return f"{counted(games.games, 'game')} came back{', of which ' if notes else ''}{listed(notes)}."


def _real_length(games: Games) -> Iterator[str]:
    timed = [(table, alike.minutes) for table, alike in games.tables.items() if alike.minutes]
    # Bots take their turns at once, so people on their own say more.
    for table, minutes in sorted(timed, key=lambda each: each[0].people != "all")[:1]:
        yield f"With {_who(table)}, a game took {_with_range(minutes, rounding.in_minutes)}."
    if not timed and any(game.people for game in games.ended):
        yield "No finished game was timed, so the real length is not known."


def _ratings(games: Games) -> Iterator[str]:
    if fun := games.fun:
        yield f"Players gave it {fmean(fun):.1f} of 5 for fun, in {counted(len(fun), 'rating')}."


def opening(games: Games) -> list[str]:
    if not games.played:
        return ["No game has come back that was played on this board."]
    return [_what_came_back(games), *_real_length(games), *_ratings(games)]


def _is_more_than_luck(wins: int, games: int, players: int) -> bool:
    """Exactly binomial, and allowing for the fact that some seat always comes first."""
    as_many = sum(math.comb(games, each) * (players - 1) ** (games - each) for each in range(wins, games + 1))
    return games >= _LEAST_TO_JUDGE and as_many * players / players**games < _BY_CHANCE


def _doubt_of_fairness(games: Games) -> Iterator[str]:
    rivals = {table: alike for table, alike in games.tables.items() if table.players > 1 and any(alike.wins_by_seat)}
    for table, alike in rivals.items():
        if table.people == "all":
            won, most = sum(alike.wins_by_seat), max(alike.wins_by_seat)
            share = estimates.share(most, won)
            is_ahead = _is_more_than_luck(most, won, table.players)
            yield (
                f"Seat {alike.wins_by_seat.index(most) + 1} won {most:,} of {won:,} among {_who(table)}, so its true "
                f"share could be anything from {share.low:.0%} to {share.high:.0%}. "
                + ("That is more than luck explains." if is_ahead else "That does not show an unfair seat.")
            )
            return
    if any(table.people == "some" for table in rivals):
        yield "Wins against bots show who played better, and not whether the seats are fair."


def _doubt_of_length(games: Games, bots: Bots) -> Iterator[str]:
    for table, alike in games.tables.items():
        simulation, turns, count = bots.get(table.players), alike.mean_turns, len(alike.ended)
        if table.people == "all" and turns is not None and simulation and (length := simulation.length):
            mean, weights = length.mean.value, list(length.histogram.values())
            deviation = math.sqrt(fmean([(each - mean) ** 2 for each in length.histogram], weights))
            by_luck = estimates.mean(mean, deviation, count)
            low, high = max(by_luck.low, min(length.histogram)), by_luck.high
            verdict = "shows no difference"
            if not round(low) <= round(turns) <= round(high):
                way = "longer" if turns > mean else "shorter"
                verdict = f"suggests that people's games are {way}"
                if count < _LEAST_TO_JUDGE:
                    verdict = f"is {way}, but it takes {_LEAST_TO_JUDGE} games to tell"
            yield (
                f"By luck alone, {counted(count, 'game')} of {counted(table.players, 'bot')} could "
                f"{'last' if count == 1 else 'average'} {low:.0f} to {high:.0f} turns, so {turns:.0f} {verdict}."
            )
            return


def doubts(games: Games, bots: Bots) -> list[str]:
    """How little these games show."""
    count = sum(bool(game.people) for game in games.played)
    if not count:
        return ["No person played, so this shows nothing about people."] if games.played else []
    few = f"{counted(count, 'game')} can show little, so trust what people said more than the figures."
    return [*([few] if count < _FEW_GAMES else []), *_doubt_of_fairness(games), *_doubt_of_length(games, bots)]


def _wins(of_people: SeatRecord, of_bots: SeatRecord) -> str:
    theirs, others = (f"{each.wins:,} of {each.games:,}" for each in (of_people, of_bots))
    if not of_bots.games:
        return theirs
    return f"people {theirs}, bots {others}" if of_people.games else f"bots {others}"


def _table_rows(games: Games, simulation: Simulation | None) -> Iterator[Row]:
    turns = simulation.mean_turns if simulation else None
    estimate = rounding.minutes(simulation.minutes(turns)) if simulation and turns else ""
    if games.minutes:
        yield Row("Minutes", _with_range(games.minutes), estimate)
    if games.mean_turns is not None:
        yield Row("Turns", f"{games.mean_turns:.0f}", f"{turns:.0f}" if turns else "")
    seats = list(zip(games.seat_records(of_people=True), games.seat_records(of_people=False), strict=True))
    for at, records in enumerate(seats if len(seats) > 1 and any(games.wins_by_seat) else ()):
        yield Row(
            f"Seat {at + 1} wins", _wins(*records), f"{simulation.seat_shares[at].value:.0%}" if simulation else ""
        )
    if games.draws:
        drawn = f"{simulation.draws / simulation.games:.0%}" if simulation else ""
        yield Row("Drawn", f"{games.draws:,} of {len(games.ended):,}", drawn)
    if unfinished := games.games - len(games.ended):
        never = f"{simulation.unfinished / simulation.games:.0%}" if simulation else ""
        yield Row("Not finished", f"{unfinished:,} of {games.games:,}", never)


def _peoples_rows(games: Games) -> Iterator[Row]:
    rules = games.board.rules.model_dump()
    if seconds := games.seconds_per_turn:
        timed = counted(games.timed_turns, "turn")
        yield Row("Seconds a turn", f"{seconds:.1f} ({timed})", f"{rules['seconds_per_turn']:g}")
    if (rate := games.answer_rate) is not None:
        yield Row("Right answers", f"{rate:.0f}% of {len(games.answers):,}", f"{rules['answer_rate']}%")
    if fun := games.fun:
        yield Row("Fun, of 5", f"{fmean(fun):.1f} ({counted(len(fun), 'rating')})")
    if felt := games.felt_lengths:
        yield Row("The length felt", ", ".join(f"{words} ({felt[key]:,})" for key, words in FELT.items() if felt[key]))


def blocks(games: Games, bots: Bots) -> list[Block]:
    """Figures of the records, each beside that of simulated games."""
    found = [Block("People's seats", list(_peoples_rows(games)))]
    for table, alike in games.tables.items():
        rows = list(_table_rows(alike, bots.get(table.players)))
        found.append(Block(f"{_who(table)}: {counted(alike.games, 'game')}", rows))
    return [block for block in found if block.rows]


def measured(options: dict[str, float]) -> str:
    """Such as "9.5 seconds a turn and 62% right answers"."""
    forms = {"seconds_per_turn": "{:g} seconds a turn", "answer_rate": "{:g}% right answers"}
    return listed([forms[name].format(value) for name, value in options.items()])

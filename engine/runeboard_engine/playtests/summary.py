"""People beside bots in words, for the command line, the Testers panel and the report alike."""

import math
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from runeboard_engine.balance import rounding
from runeboard_engine.balance.comparison import SEAT_WINS, TEAM_WINS
from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.language import listed, marked, numeral, tr, trn
from runeboard_engine.playtests.bots import Bots
from runeboard_engine.playtests.figures import Games, SeatRecord, Table
from runeboard_engine.playtests.sorting import Playtests

FELT = {"short": marked("too short"), "right": marked("about right"), "long": marked("too long")}
METHOD = marked(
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


def _games(count: int) -> str:
    return trn("{count} game", "{count} games", count)


def _titled(title: str, games: Games) -> str:
    return tr("{title}: {games}", title=title, games=_games(games.games))


def revisions(playtests: Playtests) -> dict[str, Games]:
    """Under their titles. This board comes first, even if nobody has played it."""
    found = {tr("This board"): playtests.current}
    title = marked("Earlier revision {number}") if len(playtests.earlier) > 1 else marked("An earlier revision")
    found |= {tr(title, number=number): games for number, games in enumerate(playtests.earlier, start=1)}
    return {_titled(title, games): games for title, games in found.items()}


def _who(table: Table) -> str:
    if table.people == "all":
        return trn("{count} person", "{count} people", table.players)
    if table.people == "some":
        return tr("{players} players, bots among them", players=table.players)
    return trn("{count} bot", "{count} bots", table.players)


def _with_range(minutes: list[float], written: Callable[[float], str] = rounding.minutes) -> str:
    low, high = rounding.minutes(min(minutes)), rounding.minutes(max(minutes))
    return written(fmean(minutes)) + (f" ({rounding.span(low, high)})" if low != high else "")


def _what_came_back(games: Games) -> str:
    left, alone = len(games.stops), sum(not game.people for game in games.played)
    notes = [trn("{count} was left before the end", "{count} were left before the end", left)] if left else []
    notes += [trn("{count} had only bots", "{count} had only bots", alone)] if alone else []
    if not notes:
        return trn("{count} game came back.", "{count} games came back.", games.games)
    return trn(
        "{count} game came back, of which {some}.",
        "{count} games came back, of which {some}.",
        games.games,
        some=listed(notes),
    )


def _real_length(games: Games) -> Iterator[str]:
    timed = [(table, alike.minutes) for table, alike in games.tables.items() if alike.minutes]
    # Bots take their turns at once, so people on their own say more.
    for table, minutes in sorted(timed, key=lambda each: each[0].people != "all")[:1]:
        yield tr("With {who}, a game took {time}.", who=_who(table), time=_with_range(minutes, rounding.in_minutes))
    if not timed and any(game.people for game in games.ended):
        yield tr("No finished game was timed, so the real length is not known.")


def _ratings(games: Games) -> Iterator[str]:
    if fun := games.fun:
        yield trn(
            "Players gave it {fun:.1f} of 5 for fun, in {count} rating.",
            "Players gave it {fun:.1f} of 5 for fun, in {count} ratings.",
            len(fun),
            fun=fmean(fun),
        )


def _team_record(games: Games) -> Iterator[str]:
    theirs = [game for game in games.ended if game.people]
    if games.is_team and theirs:
        yield trn(
            "The team won {won:,} of {count} game that people finished.",
            "The team won {won:,} of {count} games that people finished.",
            len(theirs),
            won=sum(bool(game.winners) for game in theirs),
        )


def opening(games: Games) -> list[str]:
    if not games.played:
        return [tr("No game has come back that was played on this board.")]
    return [_what_came_back(games), *_team_record(games), *_real_length(games), *_ratings(games)]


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
            doubt = tr(
                "Seat {seat} won {most:,} of {won:,} among {who}, so its true share could be anything from "
                "{low:.0%} to {high:.0%}.",
                seat=alike.wins_by_seat.index(most) + 1,
                most=most,
                won=won,
                who=_who(table),
                low=share.low,
                high=share.high,
            )
            is_ahead = _is_more_than_luck(most, won, table.players)
            verdict = tr("That is more than luck explains.") if is_ahead else tr("That does not show an unfair seat.")
            yield f"{doubt} {verdict}"
            return
    if any(table.people == "some" for table in rivals):
        yield tr("Wins against bots show who played better, and not whether the seats are fair.")


def _doubt_of_the_odds(games: Games, bots: Bots) -> Iterator[str]:
    for table, alike in games.tables.items():
        if table.people == "all" and alike.ended:
            share = estimates.share(alike.won, len(alike.ended))
            doubt = tr(
                "With {who}, the team won {won:,} of {games:,}, so its true chance could be anything from "
                "{low:.0%} to {high:.0%}.",
                who=_who(table),
                won=alike.won,
                games=len(alike.ended),
                low=share.low,
                high=share.high,
            )
            simulation = bots.get(table.players)
            if simulation and len(alike.ended) >= _LEAST_TO_JUDGE and share.excludes(simulation.win_rate.value):
                wins = rounding.percent(simulation.win_rate.value)
                doubt += " " + tr("Bots win {wins}, which is further off than luck explains.", wins=wins)
            yield doubt
            return


def _length_verdict(turns: int, low: int, high: int, count: int) -> str:
    """A clause that could stand alone."""
    if low <= turns <= high:
        return tr("{turns} shows no difference", turns=turns)
    if count < _LEAST_TO_JUDGE:
        return tr(
            marked("{turns} is longer, but it takes {least} games to tell")
            if turns > high
            else marked("{turns} is shorter, but it takes {least} games to tell"),
            turns=turns,
            least=_LEAST_TO_JUDGE,
        )
    if turns > high:
        return tr("{turns} suggests that people's games are longer", turns=turns)
    return tr("{turns} suggests that people's games are shorter", turns=turns)


def _doubt_of_length(games: Games, bots: Bots) -> Iterator[str]:
    for table, alike in games.tables.items():
        simulation, turns, count = bots.get(table.players), alike.mean_turns, len(alike.ended)
        if table.people == "all" and turns is not None and simulation and (length := simulation.length):
            mean, weights = length.mean.value, list(length.histogram.values())
            deviation = math.sqrt(fmean([(each - mean) ** 2 for each in length.histogram], weights))
            by_luck = estimates.mean(mean, deviation, count)
            low, high = round(max(by_luck.low, min(length.histogram))), round(by_luck.high)
            if low == high == round(turns):
                # A set number of rounds leaves nothing to doubt.
                return
            yield trn(
                "By luck alone, {count} game of {bots} could last {low} to {high} turns, so {verdict}.",
                "By luck alone, {count} games of {bots} could average {low} to {high} turns, so {verdict}.",
                count,
                bots=trn("{count} bot", "{count} bots", table.players),
                low=low,
                high=high,
                verdict=_length_verdict(round(turns), low, high, count),
            )
            return


def doubts(games: Games, bots: Bots) -> list[str]:
    """How little these games show."""
    count = sum(bool(game.people) for game in games.played)
    if not count:
        return [tr("No person played, so this shows nothing about people.")] if games.played else []
    few = trn(
        "{count} game can show little, so trust what people said more than the figures.",
        "{count} games can show little, so trust what people said more than the figures.",
        count,
    )
    of_wins = _doubt_of_the_odds(games, bots) if games.is_team else _doubt_of_fairness(games)
    return [*([few] if count < _FEW_GAMES else []), *of_wins, *_doubt_of_length(games, bots)]


def _out_of(part: int, whole: int) -> str:
    return tr("{part:,} of {whole:,}", part=part, whole=whole)


def _wins(of_people: SeatRecord, of_bots: SeatRecord) -> str:
    theirs, others = _out_of(*of_people), _out_of(*of_bots)
    if not of_bots.games:
        return theirs
    if of_people.games:
        return tr("people {theirs}, bots {others}", theirs=theirs, others=others)
    return tr("bots {others}", others=others)


def _win_rows(games: Games, simulation: Simulation | None) -> Iterator[Row]:
    if games.is_team:
        simulated = numeral(simulation.win_rate.value, ".0%") if simulation else ""
        if games.ended:
            yield Row(tr(TEAM_WINS), _out_of(games.won, len(games.ended)), simulated)
        return
    seats = list(zip(games.seat_records(of_people=True), games.seat_records(of_people=False), strict=True))
    for at, records in enumerate(seats if len(seats) > 1 and games.won else ()):
        simulated = numeral(simulation.seat_shares[at].value, ".0%") if simulation else ""
        yield Row(tr(SEAT_WINS, seat=at + 1), _wins(*records), simulated)
    if highest := games.highest_scores:
        simulated = numeral(simulation.scores.highest.value, ".1f") if simulation and simulation.scores else ""
        yield Row(tr("Highest score"), numeral(fmean(highest), ".1f"), simulated)
    if games.draws:
        drawn = numeral(simulation.draws / simulation.games, ".0%") if simulation else ""
        yield Row(tr("Ties") if highest else tr("Drawn"), _out_of(games.draws, len(games.ended)), drawn)


def _table_rows(games: Games, simulation: Simulation | None) -> Iterator[Row]:
    turns = simulation.mean_turns if simulation else None
    estimate = rounding.minutes(simulation.minutes(turns)) if simulation and turns else ""
    if games.minutes:
        yield Row(tr("Minutes"), _with_range(games.minutes), estimate)
    if games.mean_turns is not None:
        yield Row(tr("Turns"), f"{games.mean_turns:.0f}", f"{turns:.0f}" if turns else "")
    yield from _win_rows(games, simulation)
    if unfinished := games.games - len(games.ended):
        never = numeral(simulation.unfinished / simulation.games, ".0%") if simulation else ""
        yield Row(tr("Not finished"), _out_of(unfinished, games.games), never)


def _peoples_rows(games: Games) -> Iterator[Row]:
    rules = games.board.rules.model_dump()
    if seconds := games.seconds_per_turn:
        timed = trn("{count} turn", "{count} turns", games.timed_turns)
        yield Row(tr("Seconds a turn"), f"{numeral(seconds, '.1f')} ({timed})", numeral(rules["seconds_per_turn"], "g"))
    if (rate := games.answer_rate) is not None:
        right = tr("{rate:.0f}% of {answers:,}", rate=rate, answers=len(games.answers))
        yield Row(tr("Right answers"), right, rounding.percent(rules["answer_rate"] / 100))
    if fun := games.fun:
        ratings = trn("{count} rating", "{count} ratings", len(fun))
        yield Row(tr("Fun, of 5"), f"{numeral(fmean(fun), '.1f')} ({ratings})")
    if felt := games.felt_lengths:
        told = (f"{tr(words)} ({numeral(felt[key])})" for key, words in FELT.items() if felt[key])
        yield Row(tr("The length felt"), ", ".join(told))


def blocks(games: Games, bots: Bots) -> list[Block]:
    """Figures of the records, each beside that of simulated games."""
    found = [Block(tr("People's seats"), list(_peoples_rows(games)))]
    for table, alike in games.tables.items():
        rows = list(_table_rows(alike, bots.get(table.players)))
        found.append(Block(_titled(_who(table), alike), rows))
    return [block for block in found if block.rows]


def measured(options: dict[str, float]) -> str:
    """Such as "9.5 seconds a turn and 62% right answers"."""
    forms = {"seconds_per_turn": marked("{value:g} seconds a turn"), "answer_rate": marked("{value:g}% right answers")}
    return listed([tr(forms[name], value=value) for name, value in options.items()])

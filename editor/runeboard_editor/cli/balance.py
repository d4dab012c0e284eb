"""The commands that measure how a board plays."""

from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

import runeboard_engine as engine
from runeboard_editor.cli.common import (
    HAS_ERRORS,
    AsJson,
    BoardName,
    Force,
    Seed,
    games_bar,
    print_json,
    read_simulated_board,
    read_sound_board,
    refuse_to_overwrite,
    warn_of,
)
from runeboard_editor.cli.play import parse_seats
from runeboard_editor.terminal import UNUSABLE, say
from runeboard_engine import Board, RuneboardError, Simulation, UnwinnableError
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.fairness import fairness_of
from runeboard_engine.balance.opening import opening, opening_in_order
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.common.numerals import with_ranges_written_out
from runeboard_engine.common.progress import Progress, portion
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.json_text import parse_json
from runeboard_engine.games.table import game_of
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import require_playable

Games = Annotated[int, typer.Option(help="How many games to play.")]
Players = Annotated[int | None, typer.Option(help="How many play. [default: 3, or the nearest that the board is for]")]
Bot = Annotated[str | None, typer.Option(help="random, casual or expert, for every seat. [default: expert]")]
Seats = Annotated[str | None, typer.Option(help="A bot for each seat, such as expert,casual.")]
Jobs = Annotated[int | None, typer.Option(help="Threads. [default: one for each core]")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")]


def _bots(board: Board, players: int | None, bot: str | None, seats: str | None) -> list[Any]:
    if seats is None:
        count = game_of(board).seats(board) if players is None else players
        require_playable(board, count, 0)
        if "," in (bot or ""):
            raise RuneboardError("--bot takes one name. For a bot in each seat, use --seats.")
        return parse_seats(bot or "expert", get_args(BotName)) * count
    bots = parse_seats(seats, get_args(BotName))
    if bot is not None or players not in (None, len(bots)):
        raise RuneboardError("--seats replaces --players and --bot. Give one or the other.")
    return bots


def _playing(jobs: int | None, scheduler: str | None) -> AbstractContextManager[Progress]:
    if jobs is not None and scheduler:
        say("--jobs counts this computer's threads, so it does nothing with --scheduler.", to_stderr=True)
    return games_bar("Playing", "For a quicker and rougher answer, ask for few, as with --games 500.")


def _as_json(simulation: Simulation) -> dict[str, object]:
    turns = simulation.mean_turns
    return {
        "mean_turns": turns,
        "mean_minutes": None if turns is None else simulation.minutes(turns),
        "seat_shares": [asdict(share) for share in simulation.seat_shares],
        "win_rate": asdict(simulation.win_rate) if simulation.is_team else None,
        **asdict(simulation),
    }


def _changes(before: Simulation, after: Simulation) -> list[dict[str, object]]:
    return [{**asdict(each), "is_clear": each.is_clear} for each in engine.compare(before, after)]


def _say_changes(before: Simulation, after: Simulation) -> None:
    for each in engine.compare(before, after):
        say(f"  {'*' if each.is_clear else ' '} {summary.change(each)}")


_KEY = "* marks a change whose 95% interval leaves out zero."


def analyze(name: BoardName, as_json: AsJson = False, force: Force = False) -> None:
    """Work out exactly how long a board takes with best play, or a puzzle's solution and difficulty."""
    print_analysis(read_sound_board(name, force, as_json), as_json)


def print_analysis(board: Board, as_json: bool) -> None:
    measures = game_of(board).measures
    try:
        found = engine.analyze(board)
    except UnwinnableError as error:
        if as_json:
            print_json({**measures.no_figures, "message": str(error)})
        is_sound = isinstance(error, TooManyStatesError)
        say(str(error), to_stderr=as_json or is_sound)
        raise typer.Exit(UNUSABLE if is_sound else HAS_ERRORS) from None
    if as_json:
        left = {id: None if turns == float("inf") else turns for id, turns in found.turns_left.items()}
        figures = {**vars(found), "turns_left": left}
        print_json({name: figures[name] for name in measures.figures})
    else:
        say(measures.tell(board, found))


def simulate(
    name: BoardName,
    games: Games = 10_000,
    players: Players = None,
    bot: Bot = None,
    seats: Seats = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an HTML report.")] = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Play many games between bots, and report length and fairness, or how often a team wins."""
    board = read_simulated_board(name, force, as_json)
    bots = _bots(board, players, bot, seats)
    if report:
        refuse_to_overwrite(name, report)
    with _playing(jobs, scheduler) as progress:
        balance = assess(board, bots, games, seed, jobs=jobs, scheduler=scheduler, progress=progress)
    findings = [finding.text for finding in balance.findings]
    if report:
        from runeboard_exporters import ExportOptions
        from runeboard_exporters.print.preflight import screen_preflight
        from runeboard_exporters.report.page import report_html

        write_atomically(report, report_html(board, balance))
        warn_of(screen_preflight(board, ExportOptions()))
    if as_json:
        print_json(
            {
                **_as_json(balance.simulation),
                "summary": opening(board, balance)._asdict(),
                "fairness": fairness_of(balance.simulation).verdict,
                "luck": asdict(balance.luck) if balance.luck else None,
                "odds": asdict(balance.odds) if balance.odds else None,
                "expert_beats_random": asdict(balance.skill),
                "findings": findings,
                "type_worth": dict(balance.worth.types),
                "card_worth": summary.card_worth(board, balance),
            }
        )
        return
    played = balance.simulation
    for line in (*opening_in_order(board, balance), "", summary.luck_told(balance.luck, balance.odds), *findings):
        say(line)
    for figure, value in [
        *summary.figures(board, balance),
        ("Shortest, longest game", f"numbers {played.shortest_game}, {played.longest_game}"),
    ]:
        say(f"  {figure + ':':26} {value}")


def compare(
    before: Annotated[str, typer.Argument(metavar="BOARD")],
    after: Annotated[str, typer.Argument(metavar="OTHER")],
    games: Games = 10_000,
    players: Players = None,
    bot: Bot = None,
    seats: Seats = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Measure how a second board plays differently from a first."""
    boards = [read_simulated_board(name, force, as_json) for name in (before, after)]
    bots = _bots(min(boards, key=lambda board: game_of(board).most_players), players, bot, seats)
    with _playing(jobs, scheduler) as progress:
        old, new = (
            engine.simulate(
                board, bots, games, seed, jobs=jobs, scheduler=scheduler, progress=portion(progress, index, 2)
            )
            for index, board in enumerate(boards)
        )
    if as_json:
        print_json({"before": _as_json(old), "after": _as_json(new), "differences": _changes(old, new)})
    else:
        say(f"From {before} to {after}:")
        _say_changes(old, new)
        say(_KEY)


def sweep(
    name: BoardName,
    option: Annotated[str, typer.Option(help="Such as finish, pawns, bag.red, types.back.by or rivals.crow.steps.")],
    values: Annotated[str, typer.Option(help="Such as 1,2,4 or 1-6, or a JSON list. Each is compared with the first.")],
    games: Games = 10_000,
    players: Players = None,
    bot: Bot = None,
    seats: Seats = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Measure what each value of one rule option, or one number of an effect or a card, changes."""
    board = read_simulated_board(name, force, as_json)
    is_json = values.lstrip().startswith("[")
    parsed = parse_json(values) if is_json else [word.strip() for word in with_ranges_written_out(values).split(",")]
    if not isinstance(parsed, list) or not parsed:
        raise RuneboardError("--values needs at least one value.")
    bots = _bots(board, players, bot, seats)
    with _playing(jobs, scheduler) as progress:
        results = engine.sweep(
            board, option, parsed, bots, games, seed, jobs=jobs, scheduler=scheduler, progress=progress
        )
    if as_json:
        rows = [
            {"value": value, **_as_json(each), "differences": _changes(results[0], each)}
            for value, each in zip(parsed, results, strict=True)
        ]
        print_json({"option": option, "results": rows})
        return
    for value, each in zip(parsed, results, strict=True):
        headlines = dict.fromkeys([summary.headline(each), summary.length_headline(each)])
        say(f"{option} = {value}: {'; '.join(headlines).lower()}")
        if each is not results[0]:
            _say_changes(results[0], each)
    say(_KEY)

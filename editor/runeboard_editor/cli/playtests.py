"""The `playtests` command."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from runeboard_editor.cli.common import (
    AsJson,
    BoardName,
    games_bar,
    print_json,
    progress_bar,
    refuse_to_overwrite,
    write_board,
)
from runeboard_editor.named_board import read_board
from runeboard_editor.terminal import say
from runeboard_engine import Playtests, RuneboardError, read_playtests
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import Bots, bots_of_each, measured_options, trials, with_measured_options
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.moments import Line, outline, skipped_outline
from runeboard_engine.playtests.played import Moment, Played

_MOST_LISTED = 10


def _moment(game: Played, moment: Moment) -> dict[str, object]:
    return {"file": str(game.file), **moment._asdict()}


def _totals(games: Games) -> dict[str, object]:
    return {"games": games.games, "wins_by_seat": games.wins_by_seat, "mean_turns": games.mean_turns}


def _figures(games: Games) -> dict[str, object]:
    played = games.played
    return {
        **_totals(games),
        "draws": games.draws,
        "defeats": games.defeats,
        "highest_scores": games.highest_scores,
        "unfinished": games.games - len(games.ended),
        "files": [str(game.file) for game in played],
        "bots_wins_by_seat": [each.wins for each in games.seat_records(of_people=False)],
        "people": {
            "wins_by_seat": [each.wins for each in games.seat_records(of_people=True)],
            "minutes": games.minutes,
            "seconds_per_turn": games.seconds_per_turn,
            "answer_rate": games.answer_rate,
            "landings": games.landings,
            "hesitations": [_moment(game, each.moment) | {"seconds": each.seconds} for game, each in games.hesitations],
            "undos": [_moment(game, moment) for game in played for moment in game.undos],
            "gave_up": [_moment(game, game.last) for game in games.stops],
            "missed_questions": [{**each._asdict(), "missed": len(each.missed)} for each in games.missed_questions],
            "remarks": [_moment(game, moment) | {"text": text} for game in played for moment, text in game.remarks],
            "feedback": [
                {"file": str(game.file), **game.record.feedback.model_dump(), "comment": game.record.comment}
                for game in played
                if game.record.comment or game.record.feedback.model_dump(exclude_defaults=True)
            ],
        },
    }


def _as_json(found: Playtests) -> dict[str, object]:
    earlier = Games(found.current.board, tuple(game for each in found.earlier for game in each.played))
    return {
        **_figures(found.current),
        "earlier": {**_totals(earlier), "revisions": [_figures(each) for each in found.earlier]},
        "skipped": [{"file": str(file), "reason": reason} for file, reason in found.skipped],
    }


def _say_outline(lines: Iterable[Line], depth: int = 0, most: int | None = _MOST_LISTED) -> None:
    for line in lines:
        say(f"{'  ' * depth or chr(10)}{line.text}")
        _say_outline(line.below[:most], depth + 1, most)
        if most and line.below[most:]:
            say(f"{'  ' * (depth + 1)}and {len(line.below) - most:,} more, which --report lists")


def _say_games(games: Games, bots: Bots) -> None:
    say("\n".join([*summary.opening(games), *summary.doubts(games, bots)]))
    for title, rows in summary.blocks(games, bots):
        width = max(len(row.people) for row in rows)
        say(f"\n{title}")
        for name, people, simulated in rows:
            say(f"  {name:16}{people:{width}}{'   simulated: ' if simulated else ''}{simulated}".rstrip())
    _say_outline(outline(games))


def _refuse_to_overwrite_a_record(found: Playtests, output: Path) -> None:
    is_there = output.is_file() and output.suffix.lower() != ".html"
    files = [game.file for games in (found.current, *found.earlier) for game in games.played]
    if is_there and any(file.exists() and output.samefile(file) for file in (*files, *dict(found.skipped))):
        raise RuneboardError(f"{output} is one of the files that were read. Choose another name.")


def playtests(
    name: BoardName,
    records: Annotated[list[Path], typer.Argument(metavar="RECORD_OR_FOLDER...", help="What testers sent back.")],
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an HTML report.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the board with the measured pace and answer rate."),
    ] = None,
) -> None:
    """Read the games that people played, and set them beside the bots'."""
    board = read_board(name)
    with progress_bar("Reading games") as progress:
        found = read_playtests(board, records, progress)
    for path in filter(None, (report, output)):
        refuse_to_overwrite(name, path)
        _refuse_to_overwrite_a_record(found, path)
    if output:
        games = next((each for each in (found.current, *found.earlier) if measured_options(board, each)), None)
        if games is None:
            raise RuneboardError("These records have no times and no answers of people, so nothing was written.")
        write_board(with_measured_options(board, games), output)
        say(f"Wrote {output}, with {summary.measured(measured_options(board, games))}.", to_stderr=True)
    bots: list[Bots] = []
    if report or not as_json:
        with games_bar("Playing bots' games") as progress:
            bots = bots_of_each(trials(found), progress)
    if report:
        from runeboard_exporters.report.playtests import playtests_html

        write_atomically(report, playtests_html(found, bots))
    if as_json:
        print_json(_as_json(found))
        return
    for (title, games), theirs in zip(summary.revisions(found).items(), bots, strict=True):
        if games is not found.current:
            say(f"\n== {title}, counted apart ==")
        _say_games(games, theirs)
    _say_outline(skipped_outline(found.skipped), most=None)

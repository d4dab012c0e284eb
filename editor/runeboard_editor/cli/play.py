"""The `play` command."""

from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from runeboard_editor.cli.common import AsJson, BoardName, Force, print_json, read_sound_board, refuse_to_overwrite
from runeboard_editor.named_board import is_sample, read_board
from runeboard_editor.terminal import say
from runeboard_engine import GameRecord, Match, RuneboardError, save_record
from runeboard_engine.common.faults import suggest
from runeboard_engine.formats.record import Controller, Seat
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_engine.language import listed
from runeboard_engine.play.match import play_out, require_playable


def parse_seats(text: str, known: tuple[str, ...]) -> list[Any]:
    seats = [word.strip().lower() for word in text.split(",")]
    for seat in seats:
        if seat not in known:
            raise RuneboardError(f"A seat cannot be '{seat}'.{suggest(seat, known)} It can be {listed(known, 'or')}.")
    return seats


def play(
    name: BoardName,
    seats: Annotated[
        str | None,
        typer.Option(help="human, random, casual or expert, in order of play. [default: human,expert, or human]"),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game. [default: any]")] = None,
    game_number: Annotated[
        int | None, typer.Option(help="Replay this game of a simulation. Its seed is 0 unless given.")
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game record here.")] = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Play a game: in a window if a seat is human, and otherwise printed."""
    controllers = parse_seats("human,expert" if seats is None else seats, get_args(Controller))
    has_human = "human" in controllers
    board = read_board(name) if has_human else read_sound_board(name, force, as_json)
    controllers = controllers[: game_of(board).most_players if seats is None else None]
    players = tuple(
        Seat(name=words_of(board)("seating.player", number=number), controller=each)
        for number, each in enumerate(controllers, start=1)
    )
    if game_number is not None:
        seed = seed or 0
    require_playable(board, len(players), seed or 0)
    if record:
        refuse_to_overwrite(name, record)
    match = Match(board, len(players), seed, game_number=game_number or 0, auto_draw=False)
    if has_human:
        from runeboard_editor.shell.launch import open_window

        played = GameRecord.of(match, players)
        played = open_window(board, None if is_sample(name) else Path(name), played) or played
        match = played.replay()
    else:
        play_out(match, controllers)
        played = GameRecord.of(match, players)
    if record:
        save_record(played, record)
    if as_json:
        ending = vars(match.outcome) if match.outcome else {"winner": None, "winners": [], "turns": match.turns}
        print_json({**ending, "seed": match.seed})
    elif not has_human:
        say("\n".join([f"Seed {match.seed}.", *(f"{line.turn:4}  {line}" for line in match.log)]))

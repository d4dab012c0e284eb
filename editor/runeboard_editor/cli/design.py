"""The commands that make and change boards."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

import runeboard_engine as engine
from runeboard_editor.cli.balance import Players
from runeboard_editor.cli.common import (
    AsJson,
    BoardName,
    Force,
    Output,
    Seed,
    counted,
    games_bar,
    print_json,
    read_simulated_board,
    refuse_to_overwrite,
    write_board,
)
from runeboard_editor.cli.play import parse_seats
from runeboard_editor.named_board import read_board
from runeboard_editor.terminal import say
from runeboard_engine import Brief, RuneboardError
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.balance.generation.brief import PAGE_MM
from runeboard_engine.balance.generation.search import DESIGNERS
from runeboard_engine.balance.generation.tuning import USUAL_LEAD
from runeboard_engine.board import limits
from runeboard_engine.board.model import Point
from runeboard_engine.common.numerals import NumberError, read_number
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.play.choice import BotName


def _fraction(metavar: str, most: float, help: str) -> Any:
    """An option that takes either decimal mark."""

    def parse(text: object) -> float:
        try:
            return read_number(str(text), 0, most)
        except NumberError as error:
            raise typer.BadParameter(str(error)) from None

    return typer.Option(metavar=metavar, parser=parse, help=help)


def _share(text: object) -> float:
    """A number over 1 is a percentage, even without its sign."""
    part, slash, whole = str(text).strip().partition("/")
    try:
        number = read_number(part.removesuffix("%"), 0, 100)
        out_of = read_number(whole, 0, 100) if slash else 100 if number > 1 or part.endswith("%") else 1
    except NumberError as error:
        raise typer.BadParameter(str(error)) from None
    if not 0 < number < out_of:
        raise typer.BadParameter("It must be more than none of the games, and less than all, such as 0.75 or 75%.")
    return number / out_of


Turns = Annotated[float | None, _fraction("N", limits.TURNS, "How long a game between experts should last.")]
Minutes = Annotated[float | None, _fraction("N", 1000, "The same in minutes.")]
Count = Annotated[int | None, typer.Option(metavar="N", help="[default: to suit the length]")]


def require_board_name(output: Path) -> None:
    if output.suffix.lower() in (".svg", ".pdf", ".png", ".html", ".tmj", ".tmx"):
        raise RuneboardError(f"This writes a board file, not {output.suffix}. Name it *.board.json, then export that.")


def page_size(text: str, bounds: tuple[int, int], is_portrait: bool) -> Point:
    from runeboard_engine.common.lengths import parse_length
    from runeboard_exporters.print.presets import PRESETS

    if (preset := PRESETS.get(text.strip().lower())) and preset.size:
        return preset.size[::-1] if is_portrait else preset.size
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise RuneboardError(f"The page cannot be '{text}'. Give a name such as a3, or a size such as 400x300.")
    width, height = (parse_length(side, *bounds) for side in sides)
    if not all(bounds[0] <= side <= bounds[1] for side in (width, height)):
        raise RuneboardError(f"Each side of the page must be from {bounds[0]} to {bounds[1]:,} mm.")
    return width, height


def generate(
    output: Output,
    game: Annotated[str, typer.Option(help="nessie, valhalla or dice.")] = "nessie",
    players: Players = None,
    turns: Turns = None,
    minutes: Minutes = None,
    page: Annotated[str | None, typer.Option(help="a4, a3, a2, letter, 400x300... [default: what it needs]")] = None,
    hedges: Annotated[bool, typer.Option("--hedges", help="Lay the spots in the corridors of a maze.")] = False,
    loops: Count = None,
    branches: Count = None,
    passages: Count = None,
    krakens: Count = None,
    coins: Count = None,
    delays: Count = None,
    theme: Annotated[str | None, typer.Option(help=f"One of {', '.join(SETTINGS)}.")] = None,
    title: str = "",
    types: Annotated[
        str | None, typer.Option(metavar="BOARD", help="Place this board's types, with their decks and tokens.")
    ] = None,
    typed: Annotated[int | None, typer.Option(metavar="N", help="Spaces of each type. [default: to suit]")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Make a new board to a brief. The default is a 15-minute maze for three."""
    require_board_name(output)
    if (row := GAMES.get(game.strip().lower())) and row.is_puzzle:
        raise RuneboardError("A puzzle is made to a difficulty, not to a length of play. Use `runeboard maze`.")
    if typed is not None and types is None:
        raise RuneboardError(
            "--typed counts the spaces of each type, so it needs --types BOARD to take the types from."
        )
    brief = Brief().replace(
        game=game, players=players, turns=turns, minutes=minutes, theme=theme, title=title, seed=seed, hedges=hedges
    )
    brief = brief.replace(
        loops=loops, branches=branches, passages=passages, krakens=krakens, coins=coins, delays=delays
    )
    brief = brief.replace(typed=typed).with_types_of(read_board(types)) if types is not None else brief
    if page is not None:
        brief = brief.replace(page=page_size(page, PAGE_MM, DESIGNERS[brief.game].is_portrait))
    with games_bar("Generating") as progress:
        found = engine.generate(brief, progress)
    write_board(board := found.board, output)
    if as_json:
        print_json({"title": board.title, "spaces": len(board.spaces), **asdict(found.figures)})
    else:
        say(
            f"Wrote {output}: {board.title}, {len(board.spaces)} spaces on {board.width:g} × {board.height:g} mm.\n"
            f"{found.figures}."
        )


def tune(
    name: BoardName,
    output: Output,
    players: Players = None,
    turns: Turns = None,
    minutes: Minutes = None,
    win_rate: Annotated[
        float | None,
        typer.Option(metavar="SHARE", parser=_share, help="How often a team should win: 0.75, 75% or 3/4."),
    ] = None,
    bot: Annotated[str, typer.Option(help="Who plays: random, casual or expert.")] = "expert",
    lead: Annotated[
        float, _fraction("POINTS", 100, "How far above an even share of the wins a seat or start may be.")
    ] = USUAL_LEAD * 100,
    lock: Annotated[
        list[str] | None, typer.Option(metavar="IDS", help="Spaces to leave alone, with commas between.")
    ] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Change a board as little as it takes to reach a length and a fairness, or a team's chance of winning."""
    if turns is not None and minutes is not None:
        raise RuneboardError("Give the length with either --turns or --minutes.")
    if turns is None and minutes is None and win_rate is None:
        raise RuneboardError("Give the length with either --turns or --minutes, or a team's chance with --win-rate.")
    if len(bots := parse_seats(bot, get_args(BotName))) != 1:
        raise RuneboardError("--bot takes one bot, which plays every seat.")
    board = read_simulated_board(name, force, as_json)
    refuse_to_overwrite(name, output)
    require_board_name(output)
    target = turns if minutes is None else minutes * 60 / board.rules.seconds_per_turn
    players = game_of(board).seats(board) if players is None else players
    locked = [id.strip() for id in ",".join(lock or ()).split(",") if id.strip()]
    with games_bar("Tuning") as progress:
        tuned = engine.tune(
            board,
            players,
            target,
            win_rate=win_rate,
            bot=bots[0],
            lead=lead / 100,
            locked=locked,
            seed=seed,
            progress=progress,
        )
    write_board(tuned.board, output)
    if as_json:
        print_json(
            {
                "before": asdict(tuned.before),
                "after": asdict(tuned.after),
                "changes": [asdict(step) for step in tuned.steps],
            }
        )
        return
    say(f"Before: {tuned.before}.")
    for step in tuned.steps:
        say(f"  {step.text}: {step.after}.")
    say(f"Wrote {output}, with {counted(len(tuned.steps), 'change')}.")

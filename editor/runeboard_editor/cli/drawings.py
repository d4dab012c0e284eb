"""The command that makes a board of a drawing."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runeboard_editor.cli.common import AsJson, Output, print_json, write_board
from runeboard_editor.cli.design import require_board_name
from runeboard_editor.terminal import say
from runeboard_engine import BoardError, RuneboardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.common.numerals import read_list
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.language import listed

if TYPE_CHECKING:
    from runeboard_exporters.importing.importer import Importer
    from runeboard_exporters.importing.plan import Linking


def _words(text: str, flag: str, alone: str) -> list[str]:
    words = read_list(text.lower())
    if alone in words and set(words) != {alone}:
        raise RuneboardError(f"{flag} cannot have {alone} together with anything else.")
    return words


def _linkings(text: str) -> "frozenset[Linking]":
    from runeboard_exporters.importing.plan import Linking

    known = [*map(str, Linking), "none"]
    for word in (words := _words(text, "--links", "none")):
        if word not in known:
            raise RuneboardError(f"--links cannot have {quote(word)}.{suggest(word, known)} It takes {listed(known)}.")
    return frozenset(Linking(word) for word in words if word != "none")


def _members(text: str, importer: "Importer") -> frozenset[int]:
    sorts = {str(number): sort.members for number, sort in enumerate(importer.sorts, 1)}
    sorts |= {"curve": ()} if importer.curve else {}
    for word in (words := _words(text, "--spaces", "curve")):
        if word not in sorts:
            raise RuneboardError(f"--spaces cannot have {quote(word)}. Leave it out to see what the drawing has.")
    return frozenset(member for word in words for member in sorts[word])


def import_(
    drawing: Annotated[Path, typer.Argument(metavar="DRAWING", help="An SVG file.")],
    output: Output,
    game: Annotated[str | None, typer.Option(metavar="|".join(GAMES), help="[default: to suit the drawing]")] = None,
    spaces: Annotated[
        str | None, typer.Option(metavar="SORTS", help="Sorts of shape, by the numbers that it lists; or curve.")
    ] = None,
    links: Annotated[
        str | None, typer.Option(metavar="WAYS", help="Any of lines, touching, numbers and nearness; or none.")
    ] = None,
    background: Annotated[bool, typer.Option(help="Keep the rest of the drawing as a picture.")] = True,
    as_json: AsJson = False,
) -> None:
    """Make a board from an SVG drawing."""
    from runeboard_exporters.importing.importer import Choices, read_drawing

    if os.path.exists(output) and os.path.exists(drawing) and output.samefile(drawing):  # noqa: PTH110 (never raises)
        raise RuneboardError(f"{output} is the drawing itself, which is never overwritten. Choose another name.")
    require_board_name(output)
    linkings, importer = None if links is None else _linkings(links), read_drawing(drawing)
    if importer.own and (spaces, links) != (None, None):
        raise RuneboardError(f"{drawing} has a record of its board, so it takes neither --spaces nor --links.")
    chosen = None if spaces is None else _members(spaces, importer)
    try:
        imported = importer.imported(Choices(chosen, linkings, game and game.strip().lower(), background))
    except BoardError as error:
        raise BoardError(f"{drawing}: {error}") from None
    if links is not None and not imported.spaces:
        how = (
            "A maze is linked by its walls"
            if importer.maze and spaces is None
            else "Spots along a curve are linked in a row"
        )
        raise RuneboardError(f"{how}. For --links, choose shapes with --spaces.")
    board = imported.board
    write_board(board, output)
    for warning in imported.warnings:
        say(f"warning: {warning}", to_stderr=True)
    sorts = [
        {"sort": number, "shapes": importer.described(sort), "taken": len(imported.spaces.intersection(sort.members))}
        for number, sort in enumerate(importer.sorts, 1)
    ]
    if as_json:
        counts = {"spaces": len(board.spaces), "links": len(board.links)}
        print_json(counts | {"game": game_of(board).name, "account": imported.account, "sorts": sorts})
        return
    say(f"Wrote {output}: {game_of(board).title}, {board.width:.0f} × {board.height:.0f} mm.")
    say("\n".join(imported.account))
    if len(sorts) > 1:
        say("To take other shapes for spaces, give --spaces their numbers:")
        for sort in sorts:
            say(f"{sort['sort']:4}  {sort['shapes']}" + (f" ({sort['taken']:,} taken)" if sort["taken"] else ""))

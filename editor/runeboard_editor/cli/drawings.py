"""The command that makes a board of a drawing or a map."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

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
    from runeboard_exporters.importing.choices import Choices, Imported
    from runeboard_exporters.importing.importer import Importer
    from runeboard_exporters.importing.maps.importer import MapImporter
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


class _Outcome(NamedTuple):
    imported: "Imported"
    sorts: list[dict[str, object]]
    """What else --spaces could be."""
    hints: list[str]
    """The same in words."""


def _of_a_drawing(importer: "Importer", choices: "Choices", spaces: str | None) -> _Outcome:
    if importer.own and (spaces, choices.linkings) != (None, None):
        raise BoardError("It has a record of its board, so it takes neither --spaces nor --links.")
    imported = importer.imported(replace(choices, spaces=None if spaces is None else _members(spaces, importer)))
    if choices.linkings is not None and not imported.spaces:
        is_a_maze = importer.maze and spaces is None
        how = "A maze is linked by its walls" if is_a_maze else "Spots along a curve are linked in a row"
        raise RuneboardError(f"{how}. For --links, choose shapes with --spaces.")
    sorts = [
        {"sort": number, "shapes": importer.described(sort), "taken": len(imported.spaces.intersection(sort.members))}
        for number, sort in enumerate(importer.sorts, 1)
    ]
    hints = ["To take other shapes for spaces, give --spaces their numbers:"]
    for sort in sorts:
        hints.append(f"{sort['sort']:4}  {sort['shapes']}" + (f" ({sort['taken']:,} taken)" if sort["taken"] else ""))
    return _Outcome(imported, sorts, hints if len(sorts) > 1 else [])


def _of_a_map(importer: "MapImporter", choices: "Choices", spaces: str | None) -> _Outcome:
    floors = {str(number): reading.words for number, reading in enumerate(importer.readings, 1)}
    if choices.linkings is not None or (spaces is not None and not floors):
        raise BoardError("A Tiled map takes no --links, and only one of tiles takes --spaces.")
    if (chosen := (spaces or "1").strip()) not in floors and floors:
        raise RuneboardError(f"--spaces cannot be {quote(chosen)}. Leave it out to see what the map has.")
    sorts = [{"sort": int(number), "places": words, "taken": number == chosen} for number, words in floors.items()]
    hints = ["To take other places for the floor, give --spaces one of these numbers:"]
    hints += [f"{number:>4}  {words}" + " (taken)" * (number == chosen) for number, words in floors.items()]
    imported = importer.imported(replace(choices, floor=int(chosen) - 1))
    return _Outcome(imported, sorts, hints if len(floors) > 1 else [])


def import_(
    drawing: Annotated[Path, typer.Argument(metavar="DRAWING", help="An SVG file, or a Tiled map (.tmx, .tmj).")],
    output: Output,
    game: Annotated[str | None, typer.Option(metavar="|".join(GAMES), help="[default: to suit the drawing]")] = None,
    spaces: Annotated[
        str | None,
        typer.Option(metavar="SORTS", help="Sorts of shape, or a map's floor, by the numbers that it lists; or curve."),
    ] = None,
    links: Annotated[
        str | None, typer.Option(metavar="WAYS", help="Any of lines, touching, numbers and nearness; or none.")
    ] = None,
    background: Annotated[bool, typer.Option(help="Keep the rest of the drawing as a picture.")] = True,
    as_json: AsJson = False,
) -> None:
    """Make a board from an SVG drawing, a maze drawn as walls, or a Tiled map."""
    from runeboard_exporters.importing.choices import Choices
    from runeboard_exporters.importing.files import read_import
    from runeboard_exporters.importing.importer import Importer

    if os.path.exists(output) and os.path.exists(drawing) and output.samefile(drawing):  # noqa: PTH110 (never raises)
        raise RuneboardError(f"{output} is the drawing itself, which is never overwritten. Choose another name.")
    require_board_name(output)
    choices = Choices(None, None if links is None else _linkings(links), game and game.strip().lower(), background)
    importer = read_import(drawing)
    try:
        if isinstance(importer, Importer):
            imported, sorts, hints = _of_a_drawing(importer, choices, spaces)
        else:
            imported, sorts, hints = _of_a_map(importer, choices, spaces)
    except BoardError as error:
        raise BoardError(f"{drawing}: {error}") from None
    board = imported.board
    write_board(board, output)
    for warning in imported.warnings:
        say(f"warning: {warning}", to_stderr=True)
    if as_json:
        counts = {"spaces": len(board.spaces), "links": len(board.links), "game": game_of(board).name}
        print_json(counts | {"account": imported.account, "warnings": imported.warnings, "sorts": sorts})
        return
    say(f"Wrote {output}: {game_of(board).title}, {board.width:.0f} × {board.height:.0f} mm.")
    say("\n".join(imported.account + hints))

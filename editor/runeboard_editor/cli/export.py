"""The `export` command."""

import re
from typing import Annotated

import typer

from runeboard_editor.cli.book import fit_for_export, level_of
from runeboard_editor.cli.common import (
    Force,
    Output,
    WorkName,
    counted,
    progress_bar,
    refuse_to_overwrite,
    sound,
    warn_of,
)
from runeboard_editor.named_board import read_work
from runeboard_editor.terminal import say
from runeboard_engine import Board
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.faults import quote
from runeboard_engine.formats.disk import write_atomically

_PRESETS = (
    "One sheet of a named size: a4, a3, a2, a1, letter, tabloid, mounted, or The Game Crafter's "
    "tgc-8x8, tgc-10x10, tgc-8x16, tgc-16x16, tgc-9x18, tgc-18x18, tgc-20x20, tgc-27x18."
)


def _panels(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise RuneboardError(f"The panels cannot be {quote(text)}. Give how many across and down, such as 2x2.")
    return int(found[1]), int(found[2])


def export(
    name: WorkName,
    output: Output,
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="Artwork past each edge: 3, or 1/8in.")] = None,
    crop_marks: Annotated[bool, typer.Option("--crop-marks", help="Add a white border with crop marks.")] = False,
    dpi: Annotated[int | None, typer.Option(metavar="N", help="The resolution of a PNG. [default: 300]")] = None,
    preset: Annotated[str | None, typer.Option(metavar="NAME", help=_PRESETS)] = None,
    paper: Annotated[str | None, typer.Option(metavar="a4|letter|a3", help="Tile a PDF over such sheets.")] = None,
    fit: Annotated[bool, typer.Option("--fit", help="Shrink the board onto one sheet of the paper.")] = False,
    sheets: Annotated[
        int | None, typer.Option(metavar="N", help="Make the board as large as fits on N sheets, at most true size.")
    ] = None,
    spinner: Annotated[bool, typer.Option("--spinner", help="Give the kit a spinner in place of dice.")] = False,
    kit: Annotated[bool, typer.Option("--kit", help="Add components, label and rules; on A4 unless told.")] = False,
    solution: Annotated[bool, typer.Option("--solution", help="Draw a puzzle's solution on it.")] = False,
    cmyk: Annotated[
        str | None, typer.Option(metavar="PROFILE", help="Make a PDF in the inks of a print shop's ICC profile.")
    ] = None,
    safe_margin: Annotated[
        str | None, typer.Option(metavar="MM", help="Warn of things this near an edge. [default: 1/8in]")
    ] = None,
    panels: Annotated[
        str | None, typer.Option(metavar="2x2", help="Warn of things on the folds between so many panels.")
    ] = None,
    per_page: Annotated[int | None, typer.Option(metavar="1|2|4", help="Puzzles on each page of a book's PDF.")] = None,
    level: Annotated[int | None, typer.Option(metavar="N", help="Export one level of a book, as a board.")] = None,
    force: Force = False,
) -> None:
    """Export a board as .pdf, .png, .svg, .html, .json, .tmj or .tmx, by FILE's suffix, or a book as .pdf or .html."""
    from runeboard_engine.common.lengths import parse_length
    from runeboard_exporters import ExportOptions, render
    from runeboard_exporters.formats import format_for
    from runeboard_exporters.print.options import MOST_MARGIN_MM
    from runeboard_exporters.print.placement import percent, place
    from runeboard_exporters.print.spot_size import size_in_words

    options = ExportOptions(
        bleed=None if bleed is None else parse_length(bleed, 0, MOST_MARGIN_MM),
        crop_marks=crop_marks,
        dpi=dpi,
        preset=preset,
        paper=paper,
        fit=fit,
        max_sheets=sheets,
        kit=kit,
        spinner=spinner,
        solution=solution,
        cmyk=cmyk,
        per_page=per_page,
        safe_margin=ExportOptions.safe_margin if safe_margin is None else parse_length(safe_margin, 0, MOST_MARGIN_MM),
        panels=None if panels is None else _panels(panels),
    )
    work = read_work(name) if level is None else level_of(read_work(name), level)
    format = format_for(output.suffix, options, work)
    work = sound(work, force) if isinstance(work, Board) else fit_for_export(work, force)
    refuse_to_overwrite(name, output)
    with progress_bar("Exporting") as progress:
        data = render(work, output.suffix, options, progress)
    warn_of(format.preflight(work, options))
    write_atomically(output, data)
    if not isinstance(board := work, Board):
        say(f"Wrote {output}, with {counted(len(board.levels), 'level')}.")
        return
    scale = place(board, options).scale
    is_plain = percent(scale) == percent(1) and not sheets
    say(f"Wrote {output}." if is_plain else f"Wrote {output}, with the board at {size_in_words(board, scale)}.")

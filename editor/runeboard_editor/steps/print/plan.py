"""What an export would make, worked out before anything is written."""

from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine import Board, Issue
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.lengths import INCH
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.words.english import counted
from runeboard_exporters import ExportOptions
from runeboard_exporters.backends.png import is_turned, pixel_size
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.booklet import pdf_pages
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.placement import place
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.press import Press, press_of
from runeboard_exporters.print.sheet import one_sheet
from runeboard_exporters.print.spot_size import size_in_words
from runeboard_exporters.print.tiling import tile

_PURPOSES = {
    ".html": "One file that plays this board in a web browser. Drop the games that testers send back on the editor.",
    ".json": "The board and its rules, written out for other programs.",
}


@dataclass(frozen=True)
class Plan:
    pages: Sequence[Page]
    summary: str
    issues: Sequence[Issue]
    press: Press | None = None


@by_identity(1)
def board_errors(board: Board) -> list[Issue]:
    return errors_in(check_play(board))


def plan(board: Board, suffix: str, options: ExportOptions, progress: Progress = ignore) -> Plan:
    """Raises `ExportError` where the export would."""
    format, press = FORMATS[suffix], press_of(options)
    pixels = "{:,} × {:,} pixels, ".format(*pixel_size(board, options)) if suffix == ".png" else ""
    pages = pdf_pages(board, options, progress) if suffix == ".pdf" else [one_sheet(board, options)]
    progress(1)
    issues = [*board_errors(board), *format.preflight(board, options)]
    if not format.is_for_print:
        return Plan(pages, _PURPOSES.get(suffix, format.title), issues)
    placement, takes = place(board, options), "is"
    if options.sheets:
        paper = PAPERS[options.sheets]
        size, takes = f"{counted(len(pages), 'page')} of {paper.title}", f"takes {tile(placement, paper).count},"
    else:
        width, height = pages[0].width, pages[0].height
        size = f"{pixels}{round(width, 2):g} × {round(height, 2):g} mm ({width / INCH:.2f} × {height / INCH:.2f} in)"
    if suffix == ".png" and is_turned(board, options):
        size += ", turned as the vendor wants it"
    if press:
        size += f", in CMYK for {press.name}"
    return Plan(pages, f"{size}. The board {takes} at {size_in_words(board, placement.scale)}.", issues, press)

"""What an export would make, worked out before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from runeboard_editor.steps.print.choices import Choices
from runeboard_editor.steps.print.goals import GOALS
from runeboard_engine import Board, Issue
from runeboard_engine.common.lengths import INCH
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.language import tr, trn
from runeboard_exporters import ExportOptions
from runeboard_exporters.backends.png import is_turned, pixel_size
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.booklet import pdf_pages
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.placement import place
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.press import Press, press_of
from runeboard_exporters.print.sheet import one_sheet
from runeboard_exporters.print.spot_size import spot_width
from runeboard_exporters.print.tiling import tile


@dataclass(frozen=True)
class Plan:
    pages: Sequence[Page]
    summary: str
    issues: Sequence[Issue]
    """Of preflight."""
    press: Press | None = None
    page_of_level: Mapping[int, int] = field(default_factory=dict)
    """In a book. Both count from 0."""


def sheets_title(board: Board, choices: Choices) -> str:
    """What a limit on the sheets comes to."""
    placement = place(board, choices.options())
    count, percent = tile(placement, PAPERS[choices.paper]).count, round(placement.scale * 100, 1)
    if choices.sheets is None:
        return trn("Full size, on {count} sheet", "Full size, on {count} sheets", count)
    return trn(
        "Fit on {count} sheet ({percent:g}%)", "Fit on {count} sheets ({percent:g}%)", choices.sheets, percent=percent
    )


def plan(board: Board, choices: Choices, progress: Progress = ignore) -> Plan:
    """Raises `ExportError` where the export would."""
    format, options = FORMATS[choices.suffix], choices.options()
    press, told = press_of(options), _of_pixels(board, options) if choices.suffix == ".png" else []
    pages = pdf_pages(board, options, progress) if choices.suffix == ".pdf" else [one_sheet(board, options)]
    progress(1)
    if format.is_for_print:
        told += [_of_paper(pages, options), *_of_scale(board, place(board, options).scale)]
    if press:
        told.append(tr("The file is in CMYK for {press}.", press=press.label))
    if options.sheets and any(page.is_back for page in pages):
        told.append(_of_backs(pages))
    if not format.is_for_print:
        told.append(tr(GOALS[choices.goal].hint))
    if choices.goal == "web":
        told.append(tr("Drop the games that testers send back on this window."))
    return Plan(pages, " ".join(told), format.preflight(board, options, progress), press)


def _of_pixels(board: Board, options: ExportOptions) -> list[str]:
    width, height = pixel_size(board, options)
    size = tr("{width:,} × {height:,} pixels.", width=width, height=height)
    return [size, tr("It is turned as the shop wants it.")] if is_turned(board, options) else [size]


def _of_paper(pages: Sequence[Page], options: ExportOptions) -> str:
    if options.sheets:
        paper = PAPERS[options.sheets].title
        return trn("{count} page of {paper}.", "{count} pages of {paper}.", len(pages), paper=paper)
    width, height = pages[0].width, pages[0].height
    return tr(
        "{width:g} × {height:g} mm ({across:.2f} × {down:.2f} in).",
        width=round(width, 2),
        height=round(height, 2),
        across=width / INCH,
        down=height / INCH,
    )


def _of_scale(board: Board, scale: float) -> list[str]:
    percent = round(scale * 100, 1)
    told = [] if percent == 100 else [tr("The board is at {percent:g}% of its full size.", percent=percent)]
    return [*told, tr("A space is {width:g} mm wide.", width=spot_width(board, scale))] if board.spaces else told


def _of_backs(pages: Sequence[Page]) -> str:
    """It stands over both buttons, and only Print puts a blank back behind the other pages."""
    backs = [number for number, page in enumerate(pages, start=1) if page.is_back]
    return tr(
        "Print pages {first} to {last} (the cards) on both sides, and the rest on one side.",
        first=backs[0] - 1,
        last=backs[-1],
    )

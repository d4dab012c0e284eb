"""Board -> the pages to print, in order."""

from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.language import tr, trn
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.options import MOST_PDF_SIDE_MM, MOST_SHEETS, ExportOptions
from runeboard_exporters.print.pages import Page, picture_area, size_of
from runeboard_exporters.print.placement import artwork, place
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_exporters.print.sheet import one_sheet, sheet_size
from runeboard_exporters.print.tiling import assembly_map, tile, tile_page

_LEAST_PICTURE_MM = 60


def pdf_pages(board: Board, options: ExportOptions, progress: Progress = ignore) -> list[Page]:
    if options.sheets:
        return home_pages(board, options, PAPERS[options.sheets], progress)
    if (longest := max(sheet_size(board, options))) > MOST_PDF_SIDE_MM:
        raise ExportError(
            tr(
                "The page would be {length:,.0f} mm long, and the limit of a PDF page is {most:,.0f} mm. "
                "Export SVG, or fit the board to a page.",
                length=longest,
                most=MOST_PDF_SIDE_MM,
            )
        )
    return [one_sheet(board, options)]


def home_pages(board: Board, options: ExportOptions, paper: Paper, progress: Progress = ignore) -> list[Page]:
    """The assembly map if one is needed, the board's sheets, and the kit if it is asked for."""
    if min(size_of(picture_area(paper))) < _LEAST_PICTURE_MM:
        raise ExportError(tr("{paper} paper is too small to print a board on. Choose a larger one.", paper=paper.title))
    placement = place(board, options, paper)
    tiling = tile(placement, paper)
    if options.max_sheets and tiling.count > options.max_sheets:
        raise ExportError(
            tr(
                "The bleed leaves no room for the board on {sheets} of {paper}. Lower the bleed, or allow more sheets.",
                sheets=trn("{count} sheet", "{count} sheets", options.max_sheets),
                paper=paper.title,
            )
        )
    if tiling.count > MOST_SHEETS:
        raise ExportError(
            tr(
                "The board would take {sheets:,} sheets of {paper}, and the limit is {most}. "
                "Choose larger paper, or fit the board to a page.",
                sheets=tiling.count,
                paper=paper.title,
                most=MOST_SHEETS,
            )
        )
    kit = kit_pages(board, paper, placement.scale, spinner=options.spinner) if options.kit else []
    progress(0.2)
    drawing = artwork(board, placement, solution=options.solution)
    backs = [number for number, page in enumerate(kit, start=tiling.count + 2) if page.is_back]
    pages = [assembly_map(board, drawing, tiling, paper, backs)] if tiling.count > 1 else []
    for index, cell in enumerate(tiling.cells):
        progress(0.7 + 0.3 * index / tiling.count)
        pages.append(tile_page(board, drawing, tiling, *cell))
    return pages + kit

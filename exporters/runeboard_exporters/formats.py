"""The export formats. A new one is a module and a row here. Each imports its library only when it is used."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.formats.disk import StrPath, write_atomically
from runeboard_engine.language import listed, tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.print.options import ExportOptions, chosen
from runeboard_exporters.print.preflight import Preflight, data_preflight, preflight, screen_preflight
from runeboard_exporters.print.press import press_of
from runeboard_exporters.print.sheet import one_sheet
from runeboard_exporters.scene.stored_pictures import with_trimmed_pictures

_OF_A_SHEET = ("preset", "bleed", "crop_marks", "safe_margin", "panels", "solution")


@dataclass(frozen=True)
class Format:
    render: Callable[[Board, ExportOptions, Progress], bytes]
    options: Collection[str] = ()
    """The fields of `ExportOptions` that it takes."""
    preflight: Preflight = preflight

    @property
    def is_for_print(self) -> bool:
        return "bleed" in self.options


def _svg(board: Board, options: ExportOptions, progress: Progress) -> bytes:
    from runeboard_exporters.backends.svg import to_svg
    from runeboard_exporters.drawing.record import record_of

    window = one_sheet(board, options).window
    assert window
    progress(0.5)
    return to_svg(window.drawing, window.scale, record_of(board))


def _pdf(board: Board, options: ExportOptions, progress: Progress) -> bytes:
    from runeboard_exporters.backends.pdf import to_pdf
    from runeboard_exporters.print.booklet import pdf_pages

    press = press_of(options)
    pages = pdf_pages(board, options, portion(progress, 0, 2))
    return to_pdf(pages, board.title, portion(progress, 1, 2), press)


def _png(board: Board, options: ExportOptions, progress: Progress) -> bytes:
    from runeboard_exporters.backends.png import to_png

    return to_png(board, options, progress)


def _html(board: Board, _options: ExportOptions, _progress: Progress) -> bytes:
    from runeboard_exporters.web import to_html

    return to_html(board)


def _json(board: Board, _options: ExportOptions, _progress: Progress) -> bytes:
    return playable_json(with_trimmed_pictures(for_players(board)))


FORMATS = {
    ".pdf": Format(_pdf, (*_OF_A_SHEET, "paper", "fit", "max_sheets", "kit", "spinner", "cmyk")),
    ".png": Format(_png, (*_OF_A_SHEET, "dpi")),
    ".svg": Format(_svg, _OF_A_SHEET),
    ".html": Format(_html, preflight=screen_preflight),
    ".json": Format(_json, preflight=data_preflight),
}


def format_for(suffix: str, options: ExportOptions) -> Format:
    """Raises `ExportError` if there is no such format, or if an option means nothing to it."""
    format = FORMATS.get(suffix.lower())
    if format is None:
        raise ExportError(tr("The file's name must end in {endings}.", endings=listed(list(FORMATS), "or")))
    for name in chosen(options):
        if name not in format.options:
            takers = listed([other for other, each in FORMATS.items() if name in each.options])
            option = name.removeprefix("max_").replace("_", " ")
            raise ExportError(f"The {option} option is only for {takers} files, not for {suffix}.")  # not a message
    return format


def render(board: Board, suffix: str, options: ExportOptions | None = None, progress: Progress = ignore) -> bytes:
    """Return the contents of an export, in the format that a suffix such as ".svg" names.

    The same board and options give the same bytes. `progress` is told the share that is done, and may raise to cancel.
    """
    options = options or ExportOptions()
    format = format_for(suffix, options)
    progress(0)
    data = format.render(board, options, progress)
    progress(1)
    return data


def export(board: Board, path: StrPath, options: ExportOptions | None = None, progress: Progress = ignore) -> None:
    """Write a board atomically, in the format that the path's suffix names. The board is not checked."""
    write_atomically(path, render(board, Path(path).suffix, options, progress))


def import_drawing(path: StrPath, game: str | None = None, *, background: bool = True) -> Board:
    """Return the best guess at the board that an SVG drawing shows. Raises `BoardError` with the cause.

    With `background`, whatever is not taken for a space, a link or a label lies under them as a picture.
    """
    from runeboard_exporters.importing.importer import Choices, read_drawing

    return read_drawing(path).imported(Choices(game=game, keeps_background=background)).board

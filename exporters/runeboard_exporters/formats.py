"""The export formats. A new one is a module and a row here. Each imports its library only when it is used."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.formats.disk import StrPath, write_atomically
from runeboard_engine.formats.works import Work
from runeboard_engine.language import listed, tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.print.options import ExportOptions, chosen
from runeboard_exporters.print.preflight import Preflight, data_preflight, preflight, screen_preflight
from runeboard_exporters.print.press import press_of
from runeboard_exporters.print.sheet import one_sheet
from runeboard_exporters.scene.stored_pictures import with_trimmed_pictures
from runeboard_exporters.tiled import MAP_SUFFIXES

if TYPE_CHECKING:
    from runeboard_engine.board.book import Book

_Work = TypeVar("_Work", Board, "Book")
_OF_A_SHEET = ("preset", "bleed", "crop_marks", "safe_margin", "panels", "solution")


@dataclass(frozen=True)
class Format(Generic[_Work]):
    render: Callable[[_Work, ExportOptions, Progress], bytes]
    preflight: Preflight[_Work]
    options: Collection[str] = ()
    """The fields of `ExportOptions` that it takes."""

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


def _tiled(suffix: str, board: Board, _options: ExportOptions, _progress: Progress) -> bytes:
    from runeboard_exporters.tiled.writing import to_tmj, to_tmx

    shown = with_trimmed_pictures(for_players(board)).replace(font="", title_font="")
    return to_tmx(shown) if suffix == ".tmx" else to_tmj(shown)


def _book_pdf(book: "Book", options: ExportOptions, progress: Progress) -> bytes:
    from runeboard_exporters.backends.pdf import to_pdf
    from runeboard_exporters.print.book import lay_out

    press = press_of(options)
    pages = lay_out(book, options, portion(progress, 0, 2)).pages
    return to_pdf(pages, book.title, portion(progress, 1, 2), press)


def _book_html(book: "Book", _options: ExportOptions, progress: Progress) -> bytes:
    from runeboard_exporters.web.book import book_to_html

    return book_to_html(book.title, book.boards, progress)


def _book_preflight(name: str) -> Preflight["Book"]:
    return lambda *arguments: getattr(import_module("runeboard_exporters.print.book.preflight"), name)(*arguments)


FORMATS = {
    ".pdf": Format(_pdf, preflight, (*_OF_A_SHEET, "paper", "fit", "max_sheets", "kit", "spinner", "cmyk")),
    ".png": Format(_png, preflight, (*_OF_A_SHEET, "dpi")),
    ".svg": Format(_svg, preflight, _OF_A_SHEET),
    ".html": Format(_html, screen_preflight),
    ".json": Format(_json, data_preflight),
    **{suffix: Format(partial(_tiled, suffix), data_preflight) for suffix in MAP_SUFFIXES},
}

BOOK_FORMATS = {
    # It has its solutions whether or not they are asked for.
    ".pdf": Format(_book_pdf, _book_preflight("print_preflight"), ("paper", "per_page", "cmyk", "solution")),
    ".html": Format(_book_html, _book_preflight("screen_preflight")),
}


def _told(option: str) -> str:
    return option.removeprefix("max_").replace("_", " ")


def _book_format(suffix: str, options: ExportOptions) -> Format["Book"]:  # not a message
    if (format := BOOK_FORMATS.get(suffix.lower())) is None:
        whole = f"A whole book is exported as {listed(list(BOOK_FORMATS), 'or')}."
        raise ExportError(
            f"{whole} For {suffix}, choose one level with --level N." if suffix.lower() in FORMATS else whole
        )
    for name in chosen(options):
        if name not in format.options:
            is_for_pdf = name in BOOK_FORMATS[".pdf"].options
            where = f"a book's PDF, not for {suffix}" if is_for_pdf else "one board. Choose a level with --level N"
            raise ExportError(f"The {_told(name)} option is only for {where}.")
    return format


def format_for(suffix: str, options: ExportOptions, work: "Work | None" = None) -> Format[Any]:
    """Raises `ExportError` if there is no such format, or if an option means nothing to it."""
    if work is not None and not isinstance(work, Board):
        return _book_format(suffix, options)
    if options.per_page is not None:
        raise ExportError("The per page option is only for a book's PDF.")  # not a message
    format = FORMATS.get(suffix.lower())
    if format is None:
        raise ExportError(tr("The file's name must end in {endings}.", endings=listed(list(FORMATS), "or")))
    for name in chosen(options):
        if name not in format.options:
            takers = listed([other for other, each in FORMATS.items() if name in each.options])
            option = _told(name)
            raise ExportError(f"The {option} option is only for {takers} files, not for {suffix}.")  # not a message
    return format


def render(board: Work, suffix: str, options: ExportOptions | None = None, progress: Progress = ignore) -> bytes:
    """Return the contents of an export of a board or a book, in the format that a suffix such as ".svg" names.

    The same board and options give the same bytes. `progress` is told the share that is done, and may raise to cancel.
    """
    options = options or ExportOptions()
    format = format_for(suffix, options, board)
    progress(0)
    data = format.render(board, options, progress)
    progress(1)
    return data


def export(board: Work, path: StrPath, options: ExportOptions | None = None, progress: Progress = ignore) -> None:
    """Write a board or a book atomically, in the format that the path's suffix names. It is not checked."""
    write_atomically(path, render(board, Path(path).suffix, options, progress))


def import_drawing(path: StrPath, game: str | None = None, *, background: bool = True) -> Board:
    """Return the best guess at the board that an SVG drawing or a Tiled map shows. Raises `BoardError` with the cause.

    With `background`, whatever is not taken for a space, a link or a label lies under them as a picture.
    """
    from runeboard_exporters.importing.choices import Choices
    from runeboard_exporters.importing.files import read_import

    return read_import(path).imported(Choices(game=game, keeps_background=background)).board

"""Sends the pages to a printer, which is chosen in the system's dialog."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QProgressDialog, QWidget

from runeboard_editor.steps.print.page_choice import take_page_choice
from runeboard_editor.widgets import dialogs
from runeboard_engine import Board, CancelledError, RuneboardError
from runeboard_engine.common.lengths import INCH
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.formats.works import Work
from runeboard_engine.language import tr, trn
from runeboard_engine.words.text import briefly
from runeboard_exporters import ExportError, ExportOptions
from runeboard_exporters.backends.page_painter import paint_page
from runeboard_exporters.print.booklet import home_pages
from runeboard_exporters.print.pages import Page, two_sided
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_exporters.print.stationery import short_title


def print_board(board: Work, options: ExportOptions, parent: QWidget | None, say: Callable[[str], None]) -> bool:
    """Returns whether it went to the printer. `say` is told how it went, unless that is a fault to be mended."""
    try:
        if printer := _choose_printer(board, options, parent):
            _print_with_progress(board, options, printer, parent)
            say(tr("The pages have gone to the printer."))
            return True
        # With no printer, Windows' dialog closes just as if it had been cancelled.
        if QPrinterInfo.availablePrinterNames():
            say(tr("Printing was cancelled, and nothing was printed."))
        else:
            say(tr("Nothing was printed. This computer has no printer: add one, or save a PDF."))
    except CancelledError:
        say(tr("Printing was cancelled. Pages that the printer already had may still come out."))
    except RuneboardError as error:
        dialogs.tell(parent, tr("Print"), str(error))
    return False


def _choose_printer(board: Work, options: ExportOptions, parent: QWidget | None) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(short_title(board) if isinstance(board, Board) else briefly(board.title))
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    if paper := PAPERS.get(options.sheets or ""):
        printer.setPageSize(QPageSize(QSizeF(paper.width, paper.height), QPageSize.Unit.Millimeter))
    dialog = QPrintDialog(printer, parent)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def _print_with_progress(board: Work, options: ExportOptions, printer: QPrinter, parent: QWidget | None) -> None:
    bar = QProgressDialog(tr("Printing…"), tr("Cancel"), 0, 100, parent, minimumDuration=400)
    bar.setWindowTitle(tr("Print"))
    bar.setWindowModality(Qt.WindowModality.ApplicationModal)

    def report(share: float) -> None:
        bar.setValue(int(share * 99))
        if bar.wasCanceled():
            raise CancelledError

    try:
        print_on(printer, board, options, report)
    finally:
        bar.reset()
        bar.deleteLater()


def _paper_of(printer: QPrinter) -> Paper:
    layout = printer.pageLayout()
    size = layout.pageSize().size(QPageSize.Unit.Millimeter)
    layout.setUnits(QPageLayout.Unit.Millimeter)
    reach = layout.minimumMargins()
    margin = max(Paper.margin, reach.left(), reach.top(), reach.right(), reach.bottom())
    width, height = sorted((size.width(), size.height()))
    return Paper(layout.pageSize().name(), width, height, margin)


def _pages(work: Work, options: ExportOptions, paper: Paper, progress: Progress) -> list[Page]:
    if isinstance(work, Board):
        return home_pages(work, options, paper, progress)
    from runeboard_exporters.print.book import lay_out

    return lay_out(work, options, progress, paper).pages


def print_on(printer: QPrinter, board: Work, options: ExportOptions, progress: Progress = ignore) -> None:
    """Print the pages in the printer's range, laid out for its own paper. Raises `ExportError`."""
    pages = _pages(board, options, _paper_of(printer), portion(progress, 0, 2))
    is_chosen = take_page_choice(printer)
    numbered = {number: page for number, page in enumerate(pages, start=1) if is_chosen(number)}
    if not (wanted := list(numbered.values())):
        raise ExportError(
            trn(
                "This makes only {count} page, and the range that you chose has none.",
                "This makes only {count} pages, and the range that you chose has none.",
                len(pages),
            )
        )
    if printer.duplex() != QPrinter.DuplexMode.DuplexNone:
        # The backs of cards line up only one way, and a book that lies on its side is bound at a short edge.
        is_on_its_side, modes = not isinstance(board, Board) and pages[0].width > pages[0].height, QPrinter.DuplexMode
        printer.setDuplex(modes.DuplexShortSide if is_on_its_side else modes.DuplexLongSide)
        wanted = two_sided(numbered)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    _send(printer, wanted * copies, portion(progress, 1, 2))


def _send(printer: QPrinter, pages: Sequence[Page], progress: Progress) -> None:
    # The origin is then the paper's corner, and the driver has no reason to shrink anything.
    printer.setFullPage(True)
    size = printer.pageLayout().fullRect()
    painter = QPainter()
    if not painter.begin(printer):
        raise ExportError(tr("The printer could not be started. Check it, or save a PDF instead."))
    try:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            if index and not printer.newPage():
                raise ExportError(tr("The printer stopped before the last page."))
            painter.resetTransform()
            painter.scale(printer.logicalDpiX() / INCH, printer.logicalDpiY() / INCH)
            if (page.width > page.height) != (size.width() > size.height()):
                painter.translate(page.height, 0)
                painter.rotate(90)
            paint_page(painter, page)
    except CancelledError:
        printer.abort()
        raise
    finally:
        painter.end()

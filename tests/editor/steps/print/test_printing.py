"""The Print button."""

import pypdfium2
import pytest
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from runeboard_editor.steps.print.choices import Choices, remember, remembered
from runeboard_samples import sample
from tests.books import little_book
from tests.exporters import print_tools as tools
from tests.exporters.print_tools import MAGENTA, blobs, is_colored, picture, small_board


@pytest.fixture
def shown():
    """What the panel said before each click."""
    return []


@pytest.fixture
def printed(opened, shown, monkeypatch, tmp_path):
    """Print as if the user had chosen to print to a file on A4, and return that file's pages."""

    def call(board, adjust=lambda _printer: None, path=tmp_path / "printed.pdf", sheets=None, kit=False):
        def choose(dialog):
            assert dialog.printer().pageLayout().pageSize().id() == QPageSize.PageSizeId.Letter
            dialog.printer().setOutputFileName(str(path))
            dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A4))
            adjust(dialog.printer())
            return 1

        monkeypatch.setattr(QPrintDialog, "exec", choose)
        printing, done = opened(board), []
        printing.designer.window.filing.exported.connect(lambda: done.append(True))
        printing.designer.command("Print…")
        printing.form.sheets.choose(sheets)
        printing.form.paper.choose("letter")
        printing.form.kit.setChecked(kit)
        shown.append(f"{printing.summary} {printing.findings}")
        printing.panel.print.click()
        return pypdfium2.PdfDocument(path.read_bytes()) if done else None

    return call


@pytest.mark.parametrize("orientation", list(QPageLayout.Orientation))
def test_print_is_true_size_whichever_way_the_paper_lies(printed, shown, orientation):
    board = small_board(width=250, pictures=[picture(x=180, width=100, height=30)])
    (page,) = printed(board, lambda printer: printer.setPageOrientation(orientation))
    (found,) = blobs(is_colored(tools.page_pixels(page, 10), MAGENTA), 10)
    assert sorted(found[2:]) == pytest.approx((30, 100), abs=0.21)
    assert "dpi" in shown[0]


def test_print_tiles_a_large_board_and_takes_a_range(printed, prompts):
    board = sample("little-loch")
    assert len(printed(board)) == len(tools.pdf(board, paper="a4")) > 2
    assert len(printed(board, lambda printer: printer.setFromTo(2, 2))) == 1
    assert prompts.seen == []


def test_print_refusals(printed, prompts, tmp_path):
    board = sample("little-loch")
    assert printed(board, lambda printer: printer.setFromTo(90, 99)) is None
    assert printed(board, lambda printer: printer.setPageSize(QPageSize(QPageSize.PageSizeId.A8))) is None
    assert printed(board, path=tmp_path / "no" / "a.pdf") is None
    for text, words in zip(prompts.seen, ("range", "too small", "could not be started"), strict=True):
        assert words in text


def test_right_to_left_text_is_printed(printed, shown):
    assert len(printed(small_board("מערה"))) == 1
    assert not any("מערה" in text for text in shown)


def test_print_fits_the_board_to_the_printers_own_paper_and_adds_the_kit(printed):
    remember(for_a_shop := Choices(goal="png", paper="letter", preset="a2", cmyk="gone.icc"))
    # Two sheets of Letter, which our panel names, would hold a larger board than the printer's two of A4.
    board = small_board(width=600, height=400)
    pages, exported = printed(board, sheets=2, kit=True), tools.pdf(board, max_sheets=2, kit=True)
    assert len(pages) == len(exported) == 6
    for index in (1, 4):
        one, other = (tools.page_pixels(each[index], 2)[:590, :415] for each in (pages, exported))
        assert tools.share_different(one, other) < 0.01
    assert remembered() == for_a_shop.replace(sheets=2)


def test_two_sided_printing_puts_only_the_backs_of_cards_on_backs(printed, shown, monkeypatch):
    # Printing to a file has no sides.
    monkeypatch.setattr(QPrinter, "duplex", lambda _: QPrinter.DuplexMode.DuplexLongSide)
    pages = printed(sample("birthday"), sheets=1, kit=True)
    has_ink = [bool(tools.is_inked(tools.page_pixels(page, 0.5)).any()) for page in pages]
    # The board, the components, a sheet of cards, the label and the rules.
    assert has_ink[::2] == [True] * 5
    assert has_ink[1::2] == [False, False, True, False, False]
    assert "Print pages 3 to 4 (the cards) on both sides, and the rest on one side." in shown[0]


@pytest.mark.parametrize(("printers", "words"), [([], "no printer"), (["Laser"], "cancelled")])
def test_printing_nothing_is_not_silent(opened, monkeypatch, printers, words):
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: printers)
    printing = opened(small_board(), goal="web")
    printing.panel.print.click()
    notice = printing.designer.window.notice
    assert (notice.isVisible(), words in notice.text, printing.form.choices().goal) == (True, True, "home")


def test_a_book_is_laid_out_for_the_printers_own_paper(printed):
    pages = printed(little_book())
    assert [round(tools.size_mm(page)[0]) for page in pages] == [210] * 5

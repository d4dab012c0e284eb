"""The export dialog, the guides and File → Print."""

import threading
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from runeboard_editor.steps.print import ExportDialog, guides, print_board
from runeboard_editor.steps.print.choices import Choices, remember, remembered
from runeboard_editor.steps.print.guide_lines import FOLD_INK, SAFE_INK, TRIM_INK
from runeboard_editor.steps.print.printer import PrintDialog
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, save
from runeboard_exporters import ExportOptions, render
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.press import press_of
from runeboard_samples import sample
from tests.exporters import print_tools as tools
from tests.exporters.ghostscript import profile
from tests.exporters.print_tools import MAGENTA, blobs, is_colored, picture, small_board

PATIENCE_MS = 30_000


@pytest.fixture
def told(monkeypatch):
    """The texts of the message boxes. Each gets its first answer."""
    texts = []
    monkeypatch.setattr(dialogs, "ask", lambda _parent, _title, text, answers, *_: texts.append(text) or answers[0])
    return texts


@pytest.fixture
def settle(qtbot):
    return lambda dialog: qtbot.waitUntil(lambda: not dialog.summary.text().endswith("…"), timeout=PATIENCE_MS)


@pytest.fixture
def opened(qtbot, settle, monkeypatch):
    made = []

    def open(board, source=None, target=None, **choices):
        if choices:
            remember(Choices(**choices))
        monkeypatch.setattr(dialogs, "file_to_save", lambda *_: target)
        made.append(dialog := ExportDialog(board, source, None))
        qtbot.addWidget(dialog)
        dialog.show()
        settle(dialog)
        return dialog

    yield open
    for dialog in made:
        dialog.done(0)
    for thread in threading.enumerate():
        if thread.name.startswith("export"):
            thread.join(PATIENCE_MS / 1000)
            assert not thread.is_alive()


def findings(dialog):
    return " ".join(dialog.findings.item(row).text() for row in range(dialog.findings.count()))


@pytest.mark.parametrize("suffix", FORMATS)
def test_exports_every_format(qtbot, opened, tmp_path, suffix):
    board, target = sample("little-loch"), tmp_path / f"out{suffix}"
    dialog = opened(board, target=target, suffix=suffix, dpi=40)
    assert findings(dialog) == "No problems found."
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE_MS):
        dialog.export_button.click()
    assert dialog.written == target
    assert target.read_bytes() == render(board, suffix, remembered().options())


def test_the_preview_shows_the_pages_of_the_pdf(qtbot, opened, settle):
    board = sample("little-loch")
    dialog = opened(board, paper="a4")
    strip, desk, pages = dialog.preview.strip, dialog.preview.desk, tools.named_pages(tools.pdf(board, kit=True))
    assert [strip.item(row).text() for row in range(strip.count())] == list(pages)
    qtbot.waitUntil(lambda: not desk.image.isNull() and not strip.item(0).icon().isNull(), timeout=PATIENCE_MS)
    first = desk.image
    strip.setCurrentRow(list(pages).index("Rules"))
    qtbot.waitUntil(lambda: desk.image != first, timeout=PATIENCE_MS)
    height, width = desk.image.height(), desk.image.width()
    shown = np.array(desk.image.constBits()).reshape(height, width, 4)[..., 2::-1]
    printed = np.asarray(pages["Rules"].render(scale=2).to_pil().convert("RGB").resize((width, height)))
    assert tools.share_different(shown, printed) < 1e-4

    dialog.form.arrangement.choose("fit")
    settle(dialog)
    assert "% of true size" in dialog.summary.text()
    assert strip.currentItem().text() == "Rules"


def test_fitting_on_sheets_tells_the_size_of_the_spaces_and_warns(opened, settle):
    dialog = opened(sample("nessies-maze"), layout="fit-2", kit=False)
    assert dialog.summary.text() == (
        "3 pages of A4. The board takes 2, at 57.5% of true size, and its spaces are 9.8 mm wide."
    )
    assert "Pawns will not fit" in findings(dialog)
    dialog.form.arrangement.choose("fit-4")
    settle(dialog)
    assert ("13.8 mm" in dialog.summary.text(), findings(dialog)) == (True, "No problems found.")


def test_a_profile_is_chosen_previewed_and_exported(qtbot, opened, settle, monkeypatch, tmp_path):
    def choose(path):
        monkeypatch.setattr(dialogs, "file_to_open", lambda *_: path)
        colors.activated.emit(colors.count() - 1)
        settle(dialog)

    def shows(color):
        image = dialog.preview.desk.image
        return not image.isNull() and image.pixelColor(image.rect().center()).getRgb()[:3] == color

    board = small_board(pictures=[picture(y=15, color=(0, 255, 0))], height=30)
    dialog = opened(board, target=tmp_path / "a.pdf", kit=False)
    colors = dialog.form.colors
    assert (colors.isVisible(), dialog.preview.proof.isVisible()) == (False, False)
    dialog.form.more.click()
    assert colors.isVisible()
    choose(profile("srgb"))
    assert ("srgb.icc is for RGB colors" in findings(dialog), dialog.export_button.isEnabled()) == (True, False)
    choose(profile())
    choose(None)
    assert (colors.currentText(), "SWOP" in dialog.summary.text()) == ("CMYK: default_cmyk.icc", True)
    dull = press_of(ExportOptions(cmyk=profile())).proof(Image.new("RGB", (1, 1), "lime")).getpixel((0, 0))
    assert dull[1] < 220
    qtbot.waitUntil(lambda: shows(dull), timeout=PATIENCE_MS)
    dialog.preview.proof.click()
    qtbot.waitUntil(lambda: shows((0, 255, 0)), timeout=PATIENCE_MS)
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE_MS):
        dialog.export_button.click()
    assert dialog.written.read_bytes() == render(board, ".pdf", ExportOptions(paper="a4", cmyk=profile()))
    assert opened(board).form.colors.isVisible()
    assert remembered().replace(suffix=".png").options().cmyk is None


def test_settings_are_remembered_and_inches_can_be_typed(qtbot, opened):
    dialog = opened(small_board())
    form = dialog.form
    form.suffix.choose(".png")
    assert (form.dpi.isVisible(), form.paper.isVisible()) == (True, False)
    form.preset.choose("tgc-8x8")
    assert form.bleed.text() == "3.175 mm"
    form.panels.choose((2, 2))
    form.bleed.selectAll()
    qtbot.keyClicks(form.bleed, "1/4 in")
    form.bleed.interpretText()
    dialog.reject()
    assert dialog.written is None
    again = opened(small_board()).form.choices()
    assert (again.suffix, again.preset, again.bleed, again.panels) == (".png", "tgc-8x8", 6.35, (2, 2))


@pytest.mark.parametrize("stored", ["{", '{"suffix": ".bmp"}', '{"dpi": 1000000}', '{"paper": "b9"}', ["a", "b"]])
def test_damaged_settings_give_the_defaults(stored):
    defaults = remembered()
    settings().setValue("export/choices", stored)
    assert remembered() == defaults


def test_errors_and_warnings_show_and_can_be_overridden(qtbot, opened, tmp_path):
    dialog = opened(Board(pictures=[picture(name="<b>cat")]), target=tmp_path / "a.svg", suffix=".svg")
    assert "start" in findings(dialog)
    assert '"<b>cat" prints at' in findings(dialog)
    assert "anyway" in dialog.export_button.text()
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE_MS):
        dialog.export_button.click()
    assert dialog.written.exists()


def test_a_refusal_shows_until_it_is_mended(opened, settle):
    dialog = opened(Board(width=3000, height=3000), suffix=".png")
    assert "Lower the dpi" in findings(dialog)
    assert not dialog.export_button.isEnabled()
    dialog.form.dpi.setValue(20)
    settle(dialog)
    assert dialog.export_button.isEnabled()


def test_the_source_is_never_overwritten(opened, told, tmp_path):
    save(small_board(), source := tmp_path / "mine.json")
    (link := tmp_path / "link.json").hardlink_to(source)
    dialog = opened(small_board(), source, link, suffix=".json")
    dialog.export_button.click()
    assert "never overwritten" in told[0]
    assert dialog.form.isEnabled()


def test_a_failed_write_is_told_and_the_dialog_stays(qtbot, opened, told, tmp_path):
    dialog = opened(small_board(), target=tmp_path / "no" / "a.svg", suffix=".svg")
    dialog.export_button.click()
    qtbot.waitUntil(lambda: bool(told), timeout=PATIENCE_MS)
    assert "Could not save" in told[0]
    assert (dialog.isVisible(), dialog.export_button.isEnabled(), dialog.written) == (True, True, None)


def test_cancel_stops_the_worker_and_writes_nothing(qtbot, opened, monkeypatch, tmp_path):
    stopped = threading.Event()

    def endless(_board, _suffix, _options, progress):
        try:
            while not stopped.wait(0.005):
                progress(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr("runeboard_editor.steps.print.dialog.render", endless)
    dialog = opened(small_board(), target=tmp_path / "a.pdf")
    dialog.export_button.click()
    qtbot.waitUntil(lambda: dialog.progress.value() == 40, timeout=PATIENCE_MS)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    qtbot.waitUntil(stopped.is_set, timeout=PATIENCE_MS)
    assert (dialog.isVisible(), dialog.written, list(tmp_path.iterdir())) == (True, None, [])


def test_guides_follow_the_remembered_settings():
    def extents():
        lines = {shape.stroke: shape.outline.points for shape in guides(small_board())}
        return {ink: [*points.min(axis=0), *points.max(axis=0)] for ink, points in lines.items()}

    assert FOLD_INK not in extents()
    remember(Choices(suffix=".html", safe_margin=5, panels=(2, 1)))
    assert [extents()[ink] for ink in (TRIM_INK, SAFE_INK, FOLD_INK)] == [
        [0, 0, 100, 60],
        [5, 5, 95, 55],
        [50, 0, 50, 60],
    ]
    remember(Choices(safe_margin=40))
    assert SAFE_INK not in extents()


@pytest.fixture
def shown():
    """What each print dialog said before it was accepted."""
    return []


@pytest.fixture
def printed(settle, shown, monkeypatch, tmp_path):
    """Print as if the user had chosen to print to a file on A4, and return that file's pages."""

    def call(board, adjust=lambda _printer: None, path=tmp_path / "printed.pdf", layout="tiled", kit=False):
        def fill_in(dialog):
            dialog.form.arrangement.choose(layout)
            dialog.form.paper.choose("letter")
            dialog.form.kit.setChecked(kit)
            settle(dialog)
            shown.append(f"{dialog.summary.text()} {findings(dialog)}")
            dialog.go_button.click()
            return dialog.result()

        def choose(dialog):
            assert dialog.printer().pageLayout().pageSize().id() == QPageSize.PageSizeId.Letter
            dialog.printer().setOutputFileName(str(path))
            dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A4))
            adjust(dialog.printer())
            return 1

        monkeypatch.setattr(PrintDialog, "exec", fill_in)
        monkeypatch.setattr(QPrintDialog, "exec", choose)
        return pypdfium2.PdfDocument(path.read_bytes()) if print_board(board, None) else None

    return call


@pytest.mark.parametrize("orientation", list(QPageLayout.Orientation))
def test_print_is_true_size_whichever_way_the_paper_lies(printed, shown, orientation):
    board = small_board(width=250, pictures=[picture(x=180, width=100, height=30)])
    (page,) = printed(board, lambda printer: printer.setPageOrientation(orientation))
    (found,) = blobs(is_colored(tools.page_pixels(page, 10), MAGENTA), 10)
    assert sorted(found[2:]) == pytest.approx((30, 100), abs=0.21)
    assert "dpi" in shown[0]


def test_print_tiles_a_large_board_and_takes_a_range(printed, told):
    board = sample("little-loch")
    assert len(printed(board)) == len(tools.pdf(board, paper="a4")) > 2
    assert len(printed(board, lambda printer: printer.setFromTo(2, 2))) == 1
    assert told == []


def test_print_refusals(printed, told, tmp_path):
    board = sample("little-loch")
    assert printed(board, lambda printer: printer.setFromTo(90, 99)) is None
    assert printed(board, lambda printer: printer.setPageSize(QPageSize(QPageSize.PageSizeId.A8))) is None
    assert printed(board, path=tmp_path / "no" / "a.pdf") is None
    for text, words in zip(told, ("range", "too small", "could not be started"), strict=True):
        assert words in text


def test_right_to_left_text_is_printed(printed, shown):
    assert len(printed(small_board("מערה"))) == 1
    assert not any("מערה" in text for text in shown)


def test_closing_the_print_dialog_prints_nothing(qapp, monkeypatch, told):
    monkeypatch.setattr(PrintDialog, "exec", lambda dialog: dialog.reject() or 0)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: pytest.fail("The system's dialog opened."))
    assert (print_board(Board(), None), told) == (False, [])


def test_print_fits_the_board_to_the_printers_own_paper_and_adds_the_kit(printed):
    remember(for_a_shop := Choices(suffix=".png", layout="sheet", cmyk="gone.icc"))
    # Two sheets of Letter, which our dialog names, would hold a larger board than the printer's two of A4.
    board = small_board(width=600, height=400)
    pages, exported = printed(board, layout="fit-2", kit=True), tools.pdf(board, max_sheets=2, kit=True)
    assert len(pages) == len(exported) == 6
    for index in (1, 4):
        one, other = (tools.page_pixels(each[index], 2)[:590, :415] for each in (pages, exported))
        assert tools.share_different(one, other) < 0.01
    assert (remembered(), remembered("print").layout) == (for_a_shop, "fit-2")


def test_two_sided_printing_puts_only_the_backs_of_cards_on_backs(printed, shown, monkeypatch):
    # Printing to a file has no sides.
    monkeypatch.setattr(QPrinter, "duplex", lambda _: QPrinter.DuplexMode.DuplexLongSide)
    pages = printed(sample("birthday"), layout="fit", kit=True)
    has_ink = [bool(tools.is_inked(tools.page_pixels(page, 0.5)).any()) for page in pages]
    # The board, the components, a sheet of cards, the label and the rules.
    assert has_ink[::2] == [True] * 5
    assert has_ink[1::2] == [False, False, True, False, False]
    assert "two-sided" in shown[0]


@pytest.mark.parametrize(
    ("source", "name"),
    [("loch v1.2.board.json", "loch v1.2.svg"), ("loch.game.json", "loch.svg"), (None, "little-loch.svg")],
)
def test_an_export_is_named_after_the_file_or_else_the_title(opened, monkeypatch, tmp_path, source, name):
    dialog, suggested = opened(sample("little-loch"), source and tmp_path / source, suffix=".svg"), []
    monkeypatch.setattr(dialogs, "file_to_save", lambda *words: suggested.append(words[3].name))
    dialog.export_button.click()
    assert suggested == [name]


def test_sharing_writes_a_page_offers_to_open_it_and_leaves_the_usual_format(
    new_designer, prompts, settle, tmp_path, monkeypatch
):
    designer, prompts.files, shown = new_designer(small_board()), [tmp_path / "a #1.html"], []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(Path(url.toLocalFile())))
    designer.in_dialog(
        lambda: designer.command("Share as Web Page…"), lambda dialog: (settle(dialog), dialog.export_button.click())
    )
    assert (b"<html" in (tmp_path / "a #1.html").read_bytes(), remembered().suffix) == (True, ".pdf")
    designer.push_titled(designer.window.notice, "Open it")
    assert shown == [tmp_path / "a #1.html"]
    assert designer.window.notice.text.startswith("No program on this computer opens")

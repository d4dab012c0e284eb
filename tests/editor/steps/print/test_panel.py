"""The Print step: its pages, its settings, its files and its mark."""

import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from runeboard_editor.steps.print import watch
from runeboard_editor.steps.print.choices import Choices, remember, remembered
from runeboard_editor.steps.print.goals import GOALS
from runeboard_editor.steps.print.guide_lines import FOLD_INK, SAFE_INK, TRIM_INK, guides, helpful_lines
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, save
from runeboard_exporters import ExportOptions, export, render
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.press import press_of
from runeboard_samples import sample
from tests.builders import line
from tests.editor.steps.print.printing import PATIENCE_MS, Printing
from tests.exporters import print_tools as tools
from tests.exporters.ghostscript import profile
from tests.exporters.print_tools import picture, small_board
from tests.random_mazes import walled_maze

RACE = line("start . . end", "dice", one_way=True)


def test_every_goal_is_saved(opened, prompts, tmp_path):
    printing = opened(RACE, dpi=40)
    assert {goal.suffix for goal in GOALS.values()} == set(FORMATS) - {".tmx"}
    printing.form.more.click()
    for name, goal in GOALS.items():
        prompts.files = [target := tmp_path / f"{name}{goal.suffix}"]
        printing.form.goals[name].click()
        assert printing.findings == ""
        printing.save()
        assert (remembered().goal, target.read_bytes()) == (name, render(RACE, goal.suffix, remembered().options()))


def test_the_preview_shows_the_pages_of_the_pdf_and_follows_settings_and_edits(opened):
    board = sample("little-loch")
    printing = opened(board, paper="a4")
    strip, desk, pages = printing.preview.strip, printing.preview.desk, tools.named_pages(tools.pdf(board, kit=True))
    assert [page.name for page in printing.preview.pages] == list(pages)
    printing.until(lambda: not desk.image.isNull() and not strip.item(0).icon().isNull())
    first = desk.image
    strip.setCurrentRow(list(pages).index("Rules"))
    printing.until(lambda: desk.image != first)
    height, width = desk.image.height(), desk.image.width()
    shown = np.array(desk.image.constBits()).reshape(height, width, 4)[..., 2::-1]
    printed = np.asarray(pages["Rules"].render(scale=2).to_pil().convert("RGB").resize((width, height)))
    assert tools.share_different(shown, printed) < 1e-4

    printing.form.sheets.choose(1)
    assert "% of its full size" in printing.summary
    assert printing.preview.caption.text().endswith("Rules")
    printing.designer.document.edit("Language", lambda board: board.replace(language="fr"))
    printing.settle()
    assert "Rules" not in [page.name for page in printing.preview.pages]


def test_fitting_on_sheets_tells_the_size_of_the_spaces_and_warns(opened):
    printing = opened(sample("nessies-maze"), sheets=2, kit=False, paper="a4")
    assert printing.summary == "3 pages of A4. The board is at 57.5% of its full size. A space is 9.8 mm wide."
    assert [printing.form.sheets.itemText(at) for at in (0, 2)] == ["Full size, on 8 sheets", "Fit on 2 sheets (57.5%)"]
    assert "Pawns will not fit" in printing.findings
    assert printing.step.desk.attention.of("print").level == "warning"
    printing.form.sheets.choose(4)
    assert ("13.8 mm" in printing.summary, printing.findings) == (True, "")
    assert printing.step.desk.attention.of("print").level == "fine"


def test_a_profile_is_chosen_previewed_and_exported(opened, prompts, tmp_path):
    def choose(path):
        prompts.files = [path]
        colors.activated.emit(colors.count() - 1)
        printing.settle()

    def shows(color):
        image = printing.preview.desk.image
        return not image.isNull() and image.pixelColor(image.rect().center()).getRgb()[:3] == color

    board = small_board(pictures=[picture(y=15, color=(0, 255, 0))], height=30)
    printing = opened(board, goal="pdf", kit=False)
    colors = printing.form.colors
    assert (colors.isVisible(), printing.preview.proof.isVisible()) == (False, False)
    printing.form.more.click()
    assert colors.isVisible()
    choose(profile("srgb"))
    assert ("srgb.icc is for RGB colors" in printing.findings, printing.panel.save_pdf.isEnabled()) == (True, False)
    choose(profile())
    choose(None)
    assert (colors.currentText(), "SWOP" in printing.summary) == ("CMYK: default_cmyk.icc", True)
    dull = press_of(ExportOptions(cmyk=profile())).proof(Image.new("RGB", (1, 1), "lime")).getpixel((0, 0))
    assert dull[1] < 220
    printing.until(lambda: shows(dull))
    printing.preview.proof.click()
    printing.until(lambda: shows((0, 255, 0)))
    prompts.files = [target := tmp_path / "a.pdf"]
    printing.save()
    assert target.read_bytes() == render(board, ".pdf", ExportOptions(paper="a4", cmyk=profile()))
    assert opened(board).form.colors.isVisible()
    assert [remembered().replace(goal=goal).options().cmyk for goal in ("png", "home")] == [None, None]


def test_settings_are_remembered_and_what_is_half_typed_is_taken(qtbot, opened):
    printing = opened(small_board())
    form = printing.form
    form.more.click()
    form.goals["png"].click()
    assert (form.dpi.isVisible(), form.paper.isVisible()) == (True, False)
    form.preset.choose("tgc-8x8")
    assert form.bleed.text() == "3.175 mm"
    form.panels.choose((2, 2))
    form.bleed.selectAll()
    qtbot.keyClicks(form.bleed, "1/4 in")
    printing.panel.save_other.click()
    again = opened(small_board()).form.choices()
    assert (again.goal, again.preset, again.bleed, again.panels) == ("png", "tgc-8x8", 6.35, (2, 2))


@pytest.mark.parametrize("stored", ["{", '{"goal": "bmp"}', '{"dpi": 1000000}', '{"paper": "b9"}', ["a", "b"]])
def test_damaged_settings_give_the_defaults(stored):
    defaults = remembered()
    settings().setValue("print/choices", stored)
    assert remembered() == defaults


def test_errors_and_warnings_show_and_do_not_stop_an_export(opened, tmp_path):
    board = line("start . .", "dice").replace(pictures=[picture(name="<b>cat")])
    printing = opened(board, target=tmp_path / "a.svg", goal="svg")
    assert "cannot be played yet" in printing.findings
    assert "<b>cat" in printing.findings
    assert printing.step.desk.attention.of("print").level == "warning"
    printing.save()
    assert (tmp_path / "a.svg").exists()
    printing.panel.findings.cards[0].clicked.emit()
    assert printing.designer.window.workspace.current == "board"


def test_a_refusal_shows_until_it_is_mended(opened):
    printing = opened(Board(width=3000, height=3000), goal="png")
    assert ("dpi" in printing.findings, printing.panel.save_other.isEnabled()) == (True, False)
    printing.form.dpi.setValue(20)
    printing.settle()
    assert printing.panel.save_other.isEnabled()


@pytest.mark.parametrize("write", [save, export], ids=["board file", "playable JSON"])
def test_the_source_is_never_overwritten_and_a_failed_write_is_told(opened, prompts, tmp_path, write):
    write(small_board(), source := tmp_path / "mine.json")
    (link := tmp_path / "link.json").hardlink_to(source)
    printing = opened(small_board(), source, link, goal="json")
    printing.save()
    prompts.files = [tmp_path / "no" / "a.json"]
    printing.save()
    assert ("never overwritten" in prompts.seen[0], "Could not save" in prompts.seen[1]) == (True, True)
    assert (printing.form.isEnabled(), printing.panel.save_other.isVisible()) == (True, True)


def test_cancel_stops_the_worker_and_writes_nothing(opened, monkeypatch, tmp_path):
    stopped = threading.Event()

    def endless(_board, _suffix, _options, progress):
        try:
            while not stopped.wait(0.005):
                progress(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr("runeboard_editor.steps.print.saving.render", endless)
    printing = opened(small_board(), target=tmp_path / "a.pdf")
    printing.panel.save_pdf.click()
    printing.until(lambda: printing.panel.progress.value() == 40)
    printing.designer.qtbot.keyClick(printing.designer.window.focusWidget(), Qt.Key.Key_Escape)
    printing.until(stopped.is_set)
    assert (printing.panel.save_pdf.isVisible(), list(tmp_path.iterdir())) == (True, [])


def test_guides_follow_the_remembered_settings():
    def extents():
        lines = {shape.stroke: shape.outline.points for shape in guides(small_board())}
        return {ink: [*points.min(axis=0), *points.max(axis=0)] for ink, points in lines.items()}

    assert FOLD_INK not in extents()
    remember(Choices(goal="web", safe_margin=5, panels=(2, 1)))
    assert [extents()[ink] for ink in (TRIM_INK, SAFE_INK, FOLD_INK)] == [
        [0, 0, 100, 60],
        [5, 5, 95, 55],
        [50, 0, 50, 60],
    ]
    remember(Choices(safe_margin=40))
    assert SAFE_INK not in extents()


def test_the_board_shows_the_names_of_its_sheets_or_a_shops_cuts():
    board = sample("class-quiz")
    assert [each.text for each in helpful_lines(Choices(), board) if each.text] == ["1A", "1B", "2A", "2B"]
    assert helpful_lines(Choices(sheets=1), board) == helpful_lines(Choices(goal="web"), board) == []
    assert TRIM_INK in {each.stroke for each in helpful_lines(Choices(goal="shop"), board)}


@pytest.mark.parametrize(
    ("source", "name"),
    [("loch v1.2.board.json", "loch v1.2.svg"), ("loch.game.json", "loch.svg"), (None, "my-race.svg")],
)
def test_an_export_is_named_after_the_file_or_else_the_title(opened, monkeypatch, tmp_path, source, name):
    if source:
        save(RACE, tmp_path / source)
    printing, suggested = opened(RACE.replace(title="My Race"), source and tmp_path / source, goal="svg"), []
    monkeypatch.setattr(dialogs, "file_to_save", lambda *words: suggested.append(words[3].name))
    printing.save()
    assert suggested == [name]


def test_sharing_writes_a_page_offers_to_open_it_and_leaves_the_usual_goal(opened, tmp_path, monkeypatch):
    printing, shown = opened(small_board(), target=tmp_path / "a #1.html"), []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(Path(url.toLocalFile())))
    designer = printing.designer
    designer.command("Share as Web Page…")
    with designer.qtbot.waitSignal(designer.window.filing.exported, timeout=PATIENCE_MS):
        designer.keys("Return")
    assert (b"<html" in (tmp_path / "a #1.html").read_bytes(), remembered().goal) == (True, "home")
    designer.push_titled(designer.window.notice, "Open it")
    assert shown == [tmp_path / "a #1.html"]
    assert designer.window.notice.text.startswith("No program on this computer opens")


def test_the_step_is_marked_before_it_is_opened_but_not_during_a_drag(qtbot, new_designer, monkeypatch):
    monkeypatch.setattr(watch, "STILL_MS", 1)
    looks, held, real = [], [Qt.MouseButton.LeftButton], watch._preflight
    monkeypatch.setattr(watch, "_preflight", lambda *given: looks.append(threading.current_thread()) or real(*given))
    monkeypatch.setattr(watch.QGuiApplication, "mouseButtons", lambda: held[0])
    designer = new_designer(RACE.replace(pictures=[picture()]))
    attention = designer.window.desk.attention
    qtbot.waitUntil(lambda: designer.window.checker.is_done, timeout=PATIENCE_MS)
    qtbot.wait(20)
    assert (looks, attention.of("print")) == ([], None)
    held[0] = Qt.MouseButton.NoButton
    qtbot.waitUntil(lambda: attention.of("print") is not None, timeout=PATIENCE_MS)
    assert (attention.of("print").level, "print" in vars(designer.window.steps)) == ("warning", False)
    designer.document.edit("Mend", lambda board: board.replace(pictures=[]))
    qtbot.waitUntil(lambda: attention.of("print").level == "fine", timeout=PATIENCE_MS)
    designer.document.edit("Spoil", lambda board: board.replace(links=[]))
    qtbot.waitUntil(lambda: attention.of("print").text == "The game cannot be played yet.", timeout=PATIENCE_MS)
    assert threading.main_thread() not in looks


def test_out_of_view_it_lays_out_nothing(new_designer):
    designer = new_designer(RACE)
    designer.keys("Ctrl+5", "Ctrl+1")
    designer.document.edit("Title", lambda board: board.replace(title="Other"))
    assert Printing(designer).step.is_settled


@pytest.mark.parametrize(
    ("goal", "titles"), [("pdf", ["Save PDF", "Print"]), ("shop", ["Save PDF"]), ("web", ["Save web page"])]
)
def test_the_summary_stands_only_over_buttons_that_make_what_it_says(opened, goal, titles):
    panel = opened(RACE, goal=goal).panel
    assert [each.text() for each in (panel.save_other, panel.save_pdf, panel.print) if each.isVisible()] == titles


def test_a_spinner_is_offered_only_where_it_can_stand_in_for_dice(opened):
    printing = opened(RACE)
    printing.form.spinner.click()
    printing.settle()
    assert (printing.form.spinner.isHidden(), printing.form.choices().options().spinner) == (False, True)
    printing.designer.window.document.edit("Maze", lambda _: line("start red orange:end"))
    printing.settle()
    assert (printing.form.spinner.isHidden(), printing.form.choices().options().spinner) == (True, False)


def test_a_puzzle_goes_on_one_sheet_with_its_solution_if_asked_and_the_next_game_gets_its_kit(opened):
    printing = opened(walled_maze(game="puzzle", reach=20), paper="letter")

    def layers():
        (page,) = printing.preview.pages
        return [layer.name for layer in page.window.drawing.layers]

    assert "Solution" not in layers()
    printing.form.solution.click()
    printing.settle()
    assert "Solution" in layers()
    assert (remembered().sheets, remembered().kit, remembered().solution) == (None, True, False)
    printing.designer.window.document.edit("Race", lambda _: RACE)
    printing.settle()
    assert printing.form.choices() == Choices(paper="letter")
    assert not printing.form.solution.isVisible()

import os
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QTabBar

from runeboard_editor.background.rules import COMPILING
from runeboard_editor.problems.pointing import SIGNS
from runeboard_editor.starting.brief import CANDIDATES
from runeboard_editor.steps.attention import Need
from runeboard_editor.steps.test.balance.averages import given_up, heat_maps
from runeboard_engine import check, simulate
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.findings import findings_of
from runeboard_engine.balance.opening import opening
from runeboard_engine.balance.summary import exact_length
from runeboard_engine.edits.arrange import move
from runeboard_engine.edits.basic import delete, space_refs
from runeboard_engine.language import speak
from runeboard_exporters.report.charts import BARS, BASELINE
from runeboard_samples import sample
from tests.benchmarks.mover import on_drawn
from tests.builders import known, line
from tests.editor.designer import shown

COMPILING_MS = 300_000
BOARD = sample("little-loch")


def measured(designer):
    panel = designer.window.steps.test.balance
    designer.qtbot.waitUntil(
        lambda: panel.balance is not None and not designer.window.background.is_busy, timeout=COMPILING_MS
    )
    return panel.balance.simulation


def inks_of(widget):
    image = widget.grab().toImage()
    return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}


@pytest.fixture
def designer(new_designer):
    designer = new_designer(BOARD)
    designer.keys("F6")
    return designer


def finish(designer, dialog):
    designer.push(dialog.start_button)
    designer.qtbot.waitUntil(lambda: not dialog.is_working, timeout=COMPILING_MS)


def test_the_panel_follows_edits_and_compares_with_a_baseline(designer, prompts, tmp_path):
    panel = designer.window.steps.test.balance
    first, sentences = measured(designer), (panel.length, panel.verdict.fairness, panel.verdict.advice)
    assert first == simulate(BOARD, ["expert"] * 3)
    assert panel.headline.text() == f"About {first.minutes(first.mean_turns):.1f} minutes"
    assert tuple(card.text.text() for card in sentences) == opening(BOARD, panel.balance)
    assert inks_of(panel.charts) & {BARS, BASELINE} == {BARS}
    designer.push(panel.buttons["pin"])
    designer.click(BOARD.spaces[22].id)
    designer.keys("2")
    assert panel.balance is None
    assert measured(designer).mean_turns > first.mean_turns
    assert "Mean turns: " in panel.verdict.since.text.text()
    assert inks_of(panel.charts) >= {BARS, BASELINE}

    plain = designer.canvas.grab().toImage()
    pictures = []
    for title in ("Landings", "Turns lost", "Expected turns left"):
        designer.pick(panel.heat.box, title)
        pictures.append(designer.canvas.grab().toImage())
        assert panel.heat.overlay.isVisible()
        assert panel.heat.overlay.scale.highest == max(panel.balance.heat_maps[title].values())
    assert all(one != other for at, one in enumerate(pictures) for other in [plain, *pictures[:at]])

    prompts.files = [report := tmp_path / "report.html"]
    designer.push(panel.buttons["report"])
    assert "Since the baseline" in report.read_text("utf-8")
    longest = max(measured(designer).length.histogram)
    designer.push(panel.buttons["longest"])
    assert designer.window.playtest.session.match.outcome.turns == longest


def test_the_scale_of_the_distances_follows_the_board_and_goes_with_its_overlay(new_designer):
    designer = new_designer(line("start red red red:end"))
    overlay = designer.window.views.distances
    designer.command("Distance to the End")
    designer.canvas.grab()
    assert (overlay.isVisible(), overlay.scale.highest) == (True, 3)
    designer.window.document.edit("Lengthen", lambda _: line("start red red red red red:end"))
    designer.canvas.grab()
    assert overlay.scale.highest == 5
    designer.command("Distance to the End")
    assert not overlay.isVisible()


def test_nothing_is_measured_on_a_board_with_errors_or_behind_another_tab(new_designer, qtbot):
    hidden, broken = new_designer(BOARD), new_designer(known("goto-wall"))
    broken.keys("F6")
    qtbot.waitUntil(lambda: "has problems" in broken.window.steps.test.balance.state.text())
    hidden.issues()
    qtbot.wait(20)
    assert [each.window.background.process for each in (hidden, broken)] == [None, None]


def test_the_window_works_and_closes_while_the_rules_compile(new_designer, monkeypatch, tmp_path, qtbot):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    designer = new_designer(BOARD)
    window, panel = designer.window, designer.window.steps.test.balance
    # On a slow machine, it would have begun to measure for the step's mark.
    window.steps.test._watch.set_on(False)
    window.warm_up()
    qtbot.waitUntil(lambda: any(tmp_path.iterdir()), timeout=COMPILING_MS)
    assert not window.background.is_busy
    designer.keys("F6")
    qtbot.waitUntil(lambda: 0 < panel.progress.value() < 100, timeout=COMPILING_MS)
    assert (panel.note.text(), panel.exact.text()) == (COMPILING, exact_length(BOARD))
    designer.click(BOARD.spaces[22].id)
    designer.keys("2")
    assert exact_length(designer.board) != exact_length(BOARD)
    qtbot.waitUntil(lambda: panel.exact.text() == exact_length(designer.board), timeout=COMPILING_MS)
    assert (window.background.is_busy, panel.balance, panel.exact.isVisible()) == (True, None, True)
    designer.keys("Ctrl+Z")
    assert window.close()
    assert window.background.process is None


def test_the_figures_follow_a_drag_and_go_back_when_it_is_dropped(designer, qtbot):
    panel, canvas = designer.window.steps.test.balance, designer.canvas
    first, details = measured(designer), panel.details.text()
    designer.window.toolbox.choose("erase")
    spot = BOARD.spaces[22]
    designer.press(spot.id)
    designer.move((spot.x + 3, spot.y))
    qtbot.waitUntil(lambda: panel.details.text() != details, timeout=COMPILING_MS)
    erased = simulate(canvas.draft()(BOARD), first.seats, 1000)
    assert f"Mean turns: {erased.mean_turns:.1f}" in panel.details.text()
    qtbot.waitUntil(lambda: not panel.verdict.isEnabled())
    assert (designer.board, panel.headline.isEnabled()) == (BOARD, True)
    designer.keys("Escape")
    qtbot.waitUntil(lambda: panel.details.text() == details and panel.verdict.isEnabled(), timeout=COMPILING_MS)
    designer.release(spot.id)
    designer.window.document.edit("Erase the end", lambda board: delete(board, space_refs(ends_of(board))))
    qtbot.waitUntil(lambda: "has problems" in panel.state.text())
    assert not panel.headline.isEnabled()


def ends_of(board):
    return [space.id for space in board.spaces if space.kind == "end"]


def test_without_numba_the_panel_plays_fewer_games_and_says_why(new_designer, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    designer = new_designer(board := line("start . . . . end", "dice"))
    designer.keys("F6")
    assert measured(designer) == simulate(board, ["expert"] * 3, 500)
    note = designer.window.steps.test.balance.note
    assert (note.isVisible(), "numba" in note.text()) == (True, True)


def test_tuning_lists_its_changes_and_is_one_undo_step(designer):
    measured(designer)

    def cancel_halfway(dialog):
        dialog.aims.minutes.setValue(9)
        designer.push(dialog.start_button)
        dialog.reject()

    designer.in_dialog(lambda: designer.push(designer.window.steps.test.balance.buttons["tune"]), cancel_halfway)
    assert (designer.board, designer.window.background.is_busy) == (BOARD, False)

    def operate(dialog):
        dialog.aims.minutes.setValue(5)
        designer.push(dialog.start_button)
        designer.push(dialog.start_button)
        assert (dialog.message.text(), dialog.accept_button.isEnabled()) == ("Stopped.", False)
        finish(designer, dialog)
        assert dialog.changes.item(0, 1).text().startswith(("3.8 → ", "3.9 → "))
        listed = "".join(dialog.changes.item(row, 0).text() for row in range(dialog.changes.rowCount()))
        assert 0 < len(designer.window.spotlight.pins) == sum(sign in listed for sign in SIGNS)
        designer.push(dialog.accept_button)

    designer.in_dialog(lambda: designer.push(designer.window.steps.test.balance.buttons["tune"]), operate)
    tuned = measured(designer)
    assert tuned.minutes(tuned.mean_turns) == pytest.approx(5, rel=0.08)
    designer.keys("Ctrl+Z")
    assert designer.board == BOARD


def test_nothing_lies_over_the_line_that_opens_a_fold(designer):
    measured(designer)
    for fold in designer.window.steps.test.balance.folds.values():
        assert fold.childAt(fold.button.geometry().center()) is fold.button


def test_a_team_is_tuned_to_win_three_games_in_four(new_designer):
    designer = new_designer(known("families/harvest"))
    designer.keys("F6")
    panel = designer.window.steps.test.balance
    measured(designer)
    assert (panel.headline.text().startswith("The team wins"), panel.verdict.fairness.isVisible()) == (True, False)

    def operate(dialog):
        assert dialog.aims.in_words.text() == "About 3 games in 4."
        finish(designer, dialog)
        assert "in place of" in dialog.changes.item(0, 0).text()
        designer.push(dialog.accept_button)

    designer.in_dialog(lambda: designer.push(panel.buttons["tune"]), operate)
    assert measured(designer).win_rate.value == pytest.approx(0.75, abs=0.03)


def test_new_from_brief_offers_a_gallery(new_designer):
    designer = new_designer()

    def operate(dialog):
        dialog.minutes.setValue(200)
        dialog.page.setCurrentText("A4")
        finish(designer, dialog)
        assert "such boards last about" in dialog.message.text()
        dialog.minutes.setValue(5)
        finish(designer, dialog)
        assert dialog.gallery.count() == CANDIDATES
        dialog.gallery.setCurrentRow(2)
        chosen.append(dialog.candidates[2])
        designer.push(dialog.accept_button)

    chosen = []
    designer.in_dialog(lambda: designer.command("Generate a Board…"), operate)
    assert ([designer.board], designer.document.is_modified, check(designer.board)) == (chosen, True, [])


def test_the_panel_lists_what_each_space_and_card_is_worth(new_designer):
    designer = new_designer(sample("quiz-race"))
    designer.keys("F6")
    measured(designer)
    texts = [label.text() for label in designer.window.steps.test.balance.uses.findChildren(QLabel)]
    told = dict(zip(texts[:-1:2], texts[1::2], strict=True))
    assert ("it costs" in told["Puddle"], "it saves" in told["36 cards of 'Question'"]) == (True, True)
    assert "it costs 1.00 turns" in told["Card 'Your shoelace is undone.'"]
    assert told["Card 'Musical chairs!'"].endswith("a game")
    assert ("landings" in told["Puddle"], "ignore the space" in texts[-1]) == (True, True)


def test_the_step_is_marked_for_the_board_as_it_is_and_never_for_another(designer):
    window, panel = designer.window, designer.window.steps.test.balance
    assert window.desk.attention.of("test") is None
    measured(designer)
    count = sum(bool(each.advice) for each in panel.balance.findings)
    need = window.desk.attention.of("test")
    assert (need.level, f" {count} change" in need.text) == ("warning", True)
    window.go_to("board")
    designer.document.edit("Rename", lambda board: board.replace(title="Other"))
    assert (window.desk.attention.of("test"), window.background.is_busy) == (None, False)
    designer.qtbot.waitUntil(lambda: window.desk.attention.of("test") == need, timeout=COMPILING_MS)


def test_the_mark_comes_before_the_step_is_opened_and_its_job_gives_way_to_the_panel(new_designer, qtbot):
    window = (designer := new_designer(BOARD)).window
    window.warm_up()
    qtbot.waitUntil(lambda: window.desk.attention.of("test") is not None, timeout=COMPILING_MS)
    quiet = window.desk.attention.of("test")
    assert "balance" not in vars(window.steps.test)
    designer.document.edit("Rename", lambda board: board.replace(title="Other"))
    with qtbot.waitSignal(window.steps.test._watch._timer.timeout, timeout=COMPILING_MS):
        assert window.desk.attention.of("test") is None
    designer.keys("F6")
    measured(designer)
    assert window.desk.attention.of("test") == quiet


def test_a_finding_points_at_its_space(new_designer):
    designer = new_designer(line("start red:rest red:rest red:rest red:end", bag={"red": 9}))
    designer.keys("F6")
    measured(designer)
    (verdict := designer.window.steps.test.balance.verdict).fold.set_open(True)
    card = next(each for each in verdict.findings if "sit out" in each.text.text())
    assert "most on space ①." in card.text.text()
    designer.push(card.pointer)
    assert list(designer.window.spotlight.spaces) == list(card.spaces) == [verdict.pinboard.in_view[1]]


def test_the_play_page_explains_the_steps_warning_and_leads_to_it(new_designer):
    designer = new_designer(BOARD)
    window, step = designer.window, designer.window.steps.test

    def sign(at):
        return step.panel.tabBar().tabButton(at, QTabBar.ButtonPosition.RightSide) is not None

    for page, at in (("testers", 2), ("balance", 1)):
        window.go_to("test", "play")
        card = window.playtest.panel.needs.cards[page]
        window.desk.attention.tell("test", page, Need("fine", "Well."))
        assert (card.isVisible(), sign(at)) == (False, False)
        window.desk.attention.tell("test", page, Need("warning", "Look."))
        assert (card.isVisible(), card.text.text(), sign(at)) == (True, "Look.", True)
        designer.push(card.focusProxy())
        assert step.page == page
        window.desk.attention.tell("test", page, None)
        assert not sign(at)


def test_figures_a_game_say_that_they_include_games_that_were_given_up():
    played = assess(BOARD, ["expert"] * 2, 20, with_skill=False)
    endless = replace(played, simulation=replace(played.simulation, unfinished=3))
    note = "Figures “a game” include 3 games that were given up after 5,000 turns."
    assert (given_up(played.simulation), given_up(endless.simulation)) == ("", note)
    assert [key for key, each in heat_maps(BOARD, endless).items() if note in each.unit] == ["Landings", "Turns lost"]


def test_fresh_figures_are_shown_before_the_board_is_drawn_anew(designer, qtbot):
    measured(designer)
    panel, order = designer.window.steps.test.balance, []
    QApplication.processEvents()
    on_drawn(designer.window, lambda: order.append("drawn"))
    panel.measurer.glimpsed.connect(lambda: order.append("figures"))
    panel.right_of_way.patience_ms = COMPILING_MS
    designer.document.edit("Move", lambda board: move(board, space_refs([board.spaces[9].id]), 1, 0))
    qtbot.waitUntil(lambda: "drawn" in order, timeout=30_000)
    assert order[:2] == ["figures", "drawn"]


def test_the_board_is_drawn_even_if_no_figures_come(designer, qtbot, monkeypatch):
    measured(designer)
    order = []
    on_drawn(designer.window, lambda: order.append("drawn"))
    monkeypatch.setattr(designer.window.background.process, "send", lambda *_: None)
    designer.document.edit("Move", lambda board: move(board, space_refs([board.spaces[9].id]), 1, 0))
    qtbot.waitUntil(lambda: order == ["drawn"])


def test_a_canvas_that_changes_its_size_is_not_held(designer, qtbot):
    measured(designer)
    order, held = [], designer.window.steps.test.balance.right_of_way
    on_drawn(designer.window, lambda: order.append("drawn"))
    held.patience_ms = COMPILING_MS
    held.hold_canvas()
    designer.canvas.change_scene()
    designer.canvas.repaint()
    assert order == []
    designer.canvas.resize(designer.canvas.width() - 30, designer.canvas.height())
    qtbot.waitUntil(lambda: "drawn" in order)


def test_the_background_process_speaks_the_windows_language(new_designer):
    speak("de")
    try:
        designer = new_designer(BOARD)
        designer.keys("F6")
        simulation, balance = measured(designer), designer.window.steps.test.balance.balance
        german = findings_of(BOARD, simulation, balance.luck)
    finally:
        speak("en")
    assert balance.findings == german != findings_of(BOARD, simulation, balance.luck)


def test_the_panel_says_so_beside_the_figures_only_when_games_were_given_up(new_designer):
    designer = new_designer(sample("quiz-race"))
    designer.keys("F6")
    played, panel = measured(designer), designer.window.steps.test.balance
    panel.folds["figures"].set_open(True)

    def notes():
        return [each.text() for each in shown(panel, QLabel) if "were given up" in each.text()]

    assert notes() == []
    panel.measurer.measured.emit(replace(panel.balance, simulation=(endless := replace(played, unfinished=3))))
    assert notes() == [given_up(endless)] * 2

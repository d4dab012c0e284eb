import pytest

from runeboard_editor.steps.print.choices import GOALS
from runeboard_engine import load
from runeboard_engine.edits.for_players import for_players
from tests.editor.steps.print.printing import Printing
from tests.exporters.scene.test_drawing import measure_spot


def export(designer, prompts, path):
    prompts.files.append(path)
    designer.keys("Ctrl+E")
    printing = Printing(designer)
    printing.form.goals[
        next(name for name, goal in GOALS.items() if goal.suffix and path.name.endswith(goal.suffix))
    ].click()
    printing.settle()
    printing.save()


def test_draw_break_mend_save_reopen_and_export(new_designer, prompts, tmp_path):
    designer = new_designer()
    designer.keys("Ctrl+N")
    assert designer.issues() == {}

    designer.keys("A")
    designer.click((31, 99))
    designer.keys("S")
    designer.click(*[(60 + 30 * step, 101) for step in range(9)])
    designer.keys("E")
    designer.click((330, 100), (360, 100))
    assert [space.color for space in designer.board.spaces[:4]] == [None, "red", "orange", "yellow"]
    assert designer.verdict() == "All paths lead to the Grotto for 2 to 4 players"

    designer.keys("J")
    designer.drag((300, 100), (150, 50), (30, 100))
    designer.drag((270, 100), (150, 50), (30, 100))
    assert designer.window.status.verdict.text() == "Checking…"
    assert designer.verdict() == "1 problem"
    trap, before = designer.issues()["trap"], designer.canvas.viewport
    assert "every orange draw stops on 'Go to start' before the Grotto" in trap.text.text()
    designer.push(trap)
    assert designer.window.spotlight.causes == [designer.at(300, 100).id]
    designer.qtbot.waitUntil(lambda: designer.canvas.viewport != before)

    designer.push_titled(trap, "Make that go-to space plain")
    assert designer.verdict() == "All paths lead to the Grotto for 2 to 4 players"

    prompts.files.append(path := tmp_path / "mine.board.json")
    designer.keys("Ctrl+S")
    drawn = designer.board
    designer.keys("Ctrl+N")
    prompts.files.append(path)
    designer.keys("Ctrl+O")
    assert designer.board == drawn

    export(designer, prompts, tmp_path / "mine.svg")
    assert measure_spot((tmp_path / "mine.svg").read_bytes(), 120, 100, 12) == pytest.approx(
        (120, 100, 18, 18), abs=0.1
    )
    export(designer, prompts, tmp_path / "mine.game.json")
    assert load(tmp_path / "mine.game.json") == for_players(drawn)


def test_a_fair_sea_from_half_of_one(new_designer):
    designer = new_designer()
    designer.command("Valhalla Quest")
    designer.keys("G")
    designer.drag((130, 40), (220, 200))
    designer.keys("A")
    designer.click((139, 193))
    designer.keys("E")
    designer.click((193, 49))
    designer.keys("V", "Ctrl+A", "Left", "Ctrl+M")
    assert len(designer.board.spaces) == 81
    assert designer.verdict() == "Valhalla can be reached from every start"

import math

import pytest
from PySide6.QtCore import Qt

from runeboard_engine import load
from tests.exporters.scene.test_drawing import measure_spot


def export(designer, prompts, path):
    def operate(dialog):
        box = dialog.form.suffix
        designer.pick(box, box.itemText(box.findText(f"({path.suffix})", Qt.MatchFlag.MatchEndsWith)))
        designer.qtbot.waitUntil(dialog.export_button.isEnabled, timeout=30_000)
        designer.push(dialog.export_button)

    prompts.files.append(path)
    designer.in_dialog(lambda: designer.keys("Ctrl+E"), operate)


def test_draw_break_mend_save_reopen_and_export(new_designer, prompts, tmp_path):
    designer = new_designer()
    designer.keys("Ctrl+N")
    assert set(designer.issues()) == {"no-start", "no-end"}

    designer.keys("A")
    designer.click((31, 99))
    designer.keys("S")
    designer.click(*[(60 + 30 * step, 101) for step in range(9)])
    designer.keys("E")
    designer.click((330, 100), (360, 100))
    assert [space.color for space in designer.board.spaces[:4]] == [None, "red", "orange", "yellow"]
    assert designer.verdict() == "All paths lead to the Grotto for one or two pawns"

    designer.keys("J")
    designer.drag((300, 100), (150, 50), (30, 100))
    designer.drag((270, 100), (150, 50), (30, 100))
    assert designer.window.status.verdict.text() == "Checking…"
    assert designer.verdict() == "1 error"
    trap, before = designer.issues()["trap"], designer.canvas.viewport
    assert "every orange draw stops on 'Go to start' before the Grotto" in trap.text.text()
    designer.push(trap)
    assert designer.window.spotlight.causes == [designer.at(300, 100).id]
    designer.qtbot.waitUntil(lambda: designer.canvas.viewport != before)

    designer.push_titled(trap, "Make that go-to space plain")
    assert designer.verdict() == "All paths lead to the Grotto for one or two pawns"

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
    assert load(tmp_path / "mine.game.json") == drawn


def test_a_valid_maze_of_120_spots_takes_under_thirty_gestures(new_designer):
    designer = new_designer()
    designer.keys("Ctrl+N")
    designer.pick(designer.window.inspector.widget_for("size"), "A2")

    def wave(y, xs):
        return [(x, y + 14 * math.sin(x / 30)) for x in xs]

    east = range(50, 545, 10)
    designer.drag(
        *wave(380, east),
        (568, 330),
        *wave(295, east[::-1]),
        (26, 255),
        *wave(210, east),
        (568, 160),
        *wave(120, east[::-1]),
    )
    designer.drag(
        *[
            (designer.at(*end).x, designer.at(*end).y) if end[1] > 100 else end
            for end in [(420, 134), (440, 80), (380, 50), (300, 60), (220, 60), (230, 134)]
        ]
    )
    designer.keys("A")
    designer.click(designer.at(50, 394).id)
    designer.keys("E")
    designer.click(designer.at(90, 122).id, designer.at(50, 134).id)
    for name, place in (
        ("Vikings' Lair", (300, 290)),
        ("Go to Vikings' Lair", (300, 205)),
        ("Find Gold Coin", (200, 385)),
        ("Visit Mermaid", (568, 160)),
    ):
        designer.push(designer.window.palette_panel.specials[name])
        designer.click(designer.at(*place).id)
    designer.keys("P")
    designer.click(designer.at(450, 390).id, designer.at(450, 300).id)
    designer.keys("K")
    designer.click((100, 235), (180, 235), (140, 275))
    designer.keys("Return")
    designer.command("Title")
    assert len(designer.board.spaces) >= 120
    assert designer.issues() == {}
    assert designer.document.history.count() <= 15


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

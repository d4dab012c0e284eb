"""The rail and the option bar."""

import pytest
from PySide6.QtWidgets import QApplication

from runeboard_editor.tools.table import RAIL, TOOLS
from runeboard_engine.edits.basic import blank_board
from runeboard_samples import sample


@pytest.mark.parametrize(
    ("board", "own"),
    [
        (blank_board("nessie"), ["Passage", "Kraken", "Jump", "Lane", "Rival"]),
        (blank_board("dice"), ["Passage", "Kraken", "Snake or ladder", "Lane", "Rival"]),
        (blank_board("valhalla"), ["Passage", "Kraken"]),
        (
            blank_board("dice").replace(names={"kraken": "Bog", "passage": "slide"}),
            ["Slide", "Bog", "Snake or ladder", "Lane", "Rival"],
        ),
    ],
)
def test_the_rail_has_the_games_tools_by_the_boards_names(new_designer, board, own):
    rail = new_designer(board).window.toolbox.bar
    assert [chip.caption for chip in rail.grid.shown] == ["Select", "Path", "Space", *own, "Text", "Erase"]


@pytest.mark.parametrize(
    ("game", "left_out"),
    [("dice", "wall bridge arrow way regrow lock"), ("puzzle", "brush shape link spot zone lane rival")],
)
def test_the_mouse_reaches_every_tool_that_the_palette_does_not(new_designer, game, left_out):
    designer, reached = new_designer(blank_board(game)), set()
    toolbox = designer.window.toolbox
    for chip in toolbox.bar.grid.shown:
        designer.push(chip)
        assert [each for each in toolbox.bar.grid.shown if each.isChecked()] == [chip]
        reached.add(toolbox.current)
        QApplication.processEvents()
        for button in [each for each in toolbox.options.variants.values() if each.isVisible()]:
            designer.push(button)
            reached.add(toolbox.current)
    assert set(TOOLS) - reached == {"start", "end", "special", "art", "color", *left_out.split()}


def test_an_entry_gives_the_tool_that_was_last_used(new_designer):
    designer = new_designer(sample("valhalla-hex"))
    toolbox = designer.window.toolbox
    designer.push(toolbox.bar.chips["space"])
    assert toolbox.current == "grid"
    designer.keys("C", "V")
    designer.push(toolbox.bar.chips["space"])
    assert toolbox.current == RAIL["space"].tools[-1] == "cells"


def test_each_tool_shows_only_its_options_and_the_board_stays_put(new_designer):
    designer = new_designer(sample("nessies-maze"))
    toolbox, place = designer.window.toolbox, designer.canvas.geometry()
    for name, row in TOOLS.items():
        toolbox.choose(name)
        QApplication.processEvents()
        assert tuple(option for option, widget in toolbox.widgets.items() if widget.isVisible()) == row.options
        assert (designer.canvas.geometry(), toolbox.gap.isVisible()) == (place, False)
        assert toolbox.options.layout().sizeHint().width() <= toolbox.options.width()


def test_symmetry_and_the_grid_are_behind_more_which_tells_when_symmetry_is_on(new_designer):
    designer = new_designer(blank_board("dice"))
    toolbox = designer.window.toolbox
    designer.push(toolbox.options.more)
    assert all(each.isVisible() for each in (toolbox.symmetry, toolbox.gap, designer.window.views.grid))
    designer.pick(toolbox.symmetry, "Mirror both ways")
    designer.keys("S")
    assert (toolbox.symmetry.isVisible(), toolbox.options.more.text()) == (False, "Symmetry is on")


def test_the_size_is_how_wide_a_new_space_is(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("S")
    designer.window.toolbox.widgets["radius"].setValue(25)
    designer.click((100, 40))
    assert designer.board.spaces[0].radius == 12.5

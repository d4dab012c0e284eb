"""A puzzle on one sheet of a home printer."""

import pytest

from runeboard_exporters.print.booklet import home_pages
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.presets import PAPERS
from tests.random_mazes import walled_maze


@pytest.mark.parametrize(("game", "scale"), [("puzzle", 0.9), ("dice", 0.83)])
def test_a_puzzle_takes_the_room_that_a_game_leaves_for_marks(game, scale):
    board, paper = walled_maze(game=game).replace(width=297, height=210), PAPERS["a4"]
    (page,) = home_pages(board, ExportOptions(fit=True), paper)
    left, top, right, bottom = page.window.box
    assert (right - left) / 297 == pytest.approx(scale)
    assert min(left, top, page.width - right, page.height - bottom) >= paper.margin

import numpy as np
import pytest

from runeboard_engine import check
from runeboard_engine.board import geometry
from runeboard_engine.board.paths import paths_of
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.live_paths.making import made_live
from runeboard_engine.edits.refitting import spread
from runeboard_engine.games.table import graph_of
from runeboard_samples import TITLES, sample
from tests.engine.edits.live_paths.test_paths import bent, is_even, place, shaped, spots

PAGES = [(457, 457), (297, 420), (594, 297)]


def on_page(board, width, height):
    return spread(board.replace(width=width, height=height), (board.width, board.height))


def shares(board):
    return np.ptp(geometry.centers(board.spaces), axis=0) / (board.width, board.height)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("name", TITLES)
def test_a_sample_fills_another_page_and_plays_the_same(name, page):
    board = sample(name)
    after = on_page(board, *page)
    assert graph_of(after).hazards == graph_of(board).hazards
    assert [issue.message for issue in check(after)] == []
    is_rigid = any(space.shape != "circle" for space in board.spaces)
    assert (max if is_rigid else min)(shares(after) / shares(board)) > 0.88


@pytest.mark.parametrize("page", PAGES)
def test_a_spiral_is_wound_afresh(page):
    after = on_page(shaped("spiral", 63), *page)
    assert (check(after), is_even(spots(after)), paths_of(after)[0].shape) == ([], True, "spiral")
    assert min(shares(after)) > 0.72


def test_a_maze_of_live_paths_stays_at_rest_after_a_stretch():
    board = sample("nessies-maze")
    after = on_page(made_live(board, [ref(space) for space in board.spaces]), 420, 594)
    nudged = bent(after, place(spots(after)[5]), (1, 0))
    assert np.abs(geometry.centers(nudged.spaces) - geometry.centers(after.spaces)).max() < 3
    assert graph_of(nudged).hazards == graph_of(board).hazards

"""A board over the sheets of a home printer."""

import itertools
import re

import numpy as np
import pytest

from runeboard_engine import Board, Note
from runeboard_exporters.print.stationery import revision
from runeboard_samples import sample
from tests.exporters import print_tools as tools
from tests.exporters.print_tools import MAGENTA, blobs, is_colored, is_inked, page_pixels, picture, small_board

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}


def tiles(document):
    return {name.split()[1]: page for name, page in tools.named_pages(document).items() if name.startswith("Sheet")}


def cut_out(page, per_mm):
    """The picture on a sheet, which is its largest patch of ink."""
    image = page_pixels(page, per_mm)
    box = max(blobs(is_inked(image), 1), key=lambda box: box[2] * box[3])
    left, top, width, height = box.astype(int)
    return image[top : top + height, left : left + width]


@pytest.mark.parametrize("bleed", [0, 10])
def test_stitched_tiles_equal_the_single_sheet(bleed):
    # At this size every tile starts on a whole pixel.
    board, per_mm = sample("nessies-maze").replace(width=590, height=430), 4
    whole = tools.pixels(board, ".pdf", per_mm, bleed=bleed)
    stitched, overlap = np.zeros_like(whole), 10 * per_mm
    sheets = tiles(tools.pdf(board, paper="a4", bleed=bleed))
    assert list(sheets) == ["1A", "1B", "1C", "1D", "2A", "2B", "2C", "2D"]
    height, width = (whole.shape[0] - overlap) // 2 + overlap, (whole.shape[1] - overlap) // 4 + overlap
    for name, page in sheets.items():
        piece = cut_out(page, per_mm)
        assert piece.shape[:2] == pytest.approx((height, width), abs=2)
        top, left = (int(name[0]) - 1) * (height - overlap), "ABCD".index(name[1]) * (width - overlap)
        extra_y, extra_x = (piece.shape[0] - height) // 2, (piece.shape[1] - width) // 2
        stitched[top : top + height, left : left + width] = piece[extra_y : extra_y + height, extra_x : extra_x + width]
    # Only the sheets have cut marks in the board's corners.
    for x, y in itertools.product((bleed, bleed + 590), (bleed, bleed + 430)):
        corner = np.s_[max(y - 4, 0) * per_mm : (y + 4) * per_mm, max(x - 4, 0) * per_mm : (x + 4) * per_mm]
        stitched[corner] = whole[corner]
    assert tools.share_different(whole, stitched) < 1e-5


@pytest.mark.parametrize("paper", PAPERS)
def test_pages_are_the_papers_size_with_empty_margins_and_a_stamp(paper):
    board = sample("little-loch").replace(width=500, pictures=[picture(width=2000, height=2000)], title="Loch " * 60)
    for page in tools.pdf(board, paper=paper, kit=True):
        assert sorted(tools.size_mm(page)) == pytest.approx(PAPERS[paper], abs=0.01)
        ink = is_inked(page_pixels(page, 2))
        assert ink[19:-19, 19:-19].sum() == ink.sum() > 0
        assert "Loch Loch" in tools.text_of(page)
        assert f"rev. {revision(board)}" in tools.text_of(page)


@pytest.mark.parametrize(
    ("size", "count", "is_upright"),
    [
        ((176, 263), 1, True),
        ((263, 176), 1, False),
        ((342, 263), 2, True),
        ((343, 263), 3, True),
        ((500, 170), 2, False),
    ],
)
def test_the_paper_is_turned_for_the_fewest_sheets(size, count, is_upright):
    document = tools.pdf(Board(width=size[0], height=size[1]), paper="a4")
    assert len(document) == count + (count > 1)
    width, height = tools.last(document).get_size()
    assert (height > width) == is_upright


def test_sheets_name_their_neighbors_and_the_map_names_all():
    document = tools.pdf(Board(width=450, height=700), paper="a4")
    sheets = tiles(document)
    assert len(sheets) == 9
    for name, neighbors in {"1A": {"1B", "2A"}, "2B": {"1B", "2A", "2C", "3B"}, "3C": {"2C", "3B"}}.items():
        assert set(re.findall(r"\b\d[A-Z]\b", tools.text_of(sheets[name]))) == {name, *neighbors}
    assert set(re.findall(r"\b\d[A-Z]\b", tools.text_of(document[0]))) == set(sheets)


def test_rulers_and_marks_measure_true():
    image = page_pixels(tiles(tools.pdf(Board(width=300, height=400), paper="a4"))["1A"], 10)
    patches = blobs(image.min(axis=2) < 128, 10)
    rulers = [box[2:] for box in patches if min(box[2:]) < 4 and max(box[2:]) > 50]
    assert sorted(map(np.argmax, rulers)) == [0, 1]
    assert [max(ruler) - 0.25 for ruler in rulers] == pytest.approx([100, 100], abs=0.16)
    left, top, width, height = max(patches, key=lambda box: box[2] * box[3])
    above = [x + w / 2 for x, y, w, h in patches if top - 4 < y < top and y + h < top]
    beside = [y + h / 2 for x, y, w, h in patches if left - 4 < x < left and x + w < left and y > top - 4]
    assert sorted(above) == pytest.approx([left, left + width - 10, left + width], abs=0.16)
    assert sorted(beside) == pytest.approx([top, top + height - 10, top + height], abs=0.16)


def test_fit_states_the_scale_at_which_it_prints():
    board = Board(width=600, height=400, pictures=[picture(x=300, y=200, width=200, height=100)])
    (page,) = tools.pdf(board, fit=True)
    scale = int(re.search(r"(\d+)% of true size", tools.text_of(page))[1]) / 100
    (found,) = blobs(is_colored(page_pixels(page, 10), MAGENTA), 10)
    assert found[2:] == pytest.approx((200 * scale, 100 * scale), abs=0.21)
    assert 600 * scale > 255


def test_fit_never_enlarges():
    assert "Board at true size" in tools.text_of(tools.pdf(small_board(), fit=True)[0])


def test_the_revision_follows_the_game_and_not_the_notes():
    board = small_board()
    start, end = board.spaces
    unprinted = {"notes": [Note(id="n", space="a", text="Dull")], "pictures": [picture(role="sketch")]}
    assert revision(board.replace(spaces=[start.replace(locked=True), end], **unprinted)) == revision(board)
    assert revision(board.replace(spaces=[start.replace(x=26), end])) != revision(board)
    assert revision(board.replace(rules=board.rules.replace(coins=3))) != revision(board)
    assert revision(Board(rules={"game": "dice"})) != revision(Board(rules={"game": "valhalla"}))

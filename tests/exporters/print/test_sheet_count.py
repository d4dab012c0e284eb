"""The board as large as fits on so many sheets."""

import dataclasses

import pytest

from runeboard_engine import Board
from runeboard_exporters import ExportError, ExportOptions, preflight, render
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.print.placement import place
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.tiling import tile
from runeboard_samples import sample
from tests.exporters import print_tools as tools
from tests.exporters.print_tools import MAGENTA, blobs, is_colored, page_pixels, picture, small_board


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [(594, 420), (420, 420), (200, 1500), (100, 60)])
def test_the_board_fits_and_a_larger_one_would_not(size, paper):
    board = Board(width=size[0], height=size[1])
    for sheets, bleed in ((1, 0), (2, 0), (3, 5), (4, 0), (5, 0), (6, 3), (7, 0), (200, 0)):
        placement = place(board, ExportOptions(max_sheets=sheets, paper=paper, bleed=bleed))
        larger = dataclasses.replace(placement, scale=placement.scale + 0.0011)
        assert placement.scale <= 1
        assert tile(placement, PAPERS[paper]).count <= sheets
        assert placement.scale == 1 or tile(larger, PAPERS[paper]).count > sheets


def test_the_map_comes_first_and_states_the_scale_at_which_the_sheets_print():
    board = Board(width=600, height=400, pictures=[picture(x=120, y=200, width=200, height=100)])
    pages = tools.named_pages(tools.pdf(board, max_sheets=2))
    assert list(pages) == ["Assembly map", "Sheet 1A", "Sheet 1B"]
    assert "342 × 228 mm (13.5 × 9.0 in) · Board at 57% of true size" in tools.text_of(pages["Assembly map"])
    (found,) = blobs(is_colored(page_pixels(pages["Sheet 1A"], 5), MAGENTA), 5)
    assert found[2:] == pytest.approx((114, 57), abs=0.41)


def test_pieces_and_tiles_shrink_with_the_board():
    def widths(name):
        return [contents(sample(name), scale)[0].counts[0][0].width for scale in (1, 0.75, 0.25)]

    assert widths("nessies-maze") == [20, 15, 12]
    assert widths("valhalla-quest") == pytest.approx([22, 16.5, 5.5])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("nessies-maze", {"max_sheets": 2}, "Pawns will not fit: the spaces print 9.8 mm wide, and need 12 mm. On 4 "),
        ("nessies-maze", {"max_sheets": 4}, None),
        ("nessies-maze", {"preset": "a4"}, "Print the board larger."),
        ("valhalla-quest", {"fit": True}, "Tiles will be hard to pick up"),
    ],
)
def test_spaces_too_small_for_their_pieces_are_warned_of(name, options, message):
    issues = [each for each in preflight(sample(name), ExportOptions(**options)) if each.code == "small-spaces"]
    assert [message in issue.message for issue in issues] == ([True] if message else [])


@pytest.mark.parametrize(
    ("suffix", "options", "cause"),
    [
        (".pdf", {"max_sheets": 0}, "from 1 to 200, not 0"),
        (".pdf", {"max_sheets": 2.5}, "whole number"),
        (".pdf", {"max_sheets": True}, "whole number"),
        (".pdf", {"max_sheets": 2, "fit": True}, "Fit means one sheet"),
        (".pdf", {"max_sheets": 2, "preset": "a3"}, "cannot go with paper, fit, sheets or kit"),
        (".pdf", {"max_sheets": 1, "bleed": 100}, "bleed leaves no room"),
        (".png", {"max_sheets": 2}, "The sheets option is only for .pdf"),
    ],
)
def test_refusals(suffix, options, cause):
    with pytest.raises(ExportError, match=cause):
        render(small_board(), suffix, ExportOptions(**options))


def test_the_command_tells_the_size_of_the_spaces(run, tmp_path):
    status, said, warned = run("export", "little-loch", "-o", tmp_path / "a.pdf", "--sheets", "1")
    assert (status, warned) == (0, "")
    assert "at 83.8% of true size, and its spaces are 13.4 mm wide" in said

"""Cut rendered sheets up as a guillotine does, and look on what is left for the marks of each next cut."""

import random

import numpy as np
import pytest

from runeboard_engine import Board, Space
from runeboard_engine.board.model import COLORS
from runeboard_exporters import ExportOptions
from runeboard_exporters.backends.page_painter import page_image
from runeboard_exporters.drawing.shapes import Stamps
from runeboard_exporters.print.booklet import pdf_pages
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.kit.cards import card_pages, grid_for
from runeboard_exporters.print.presets import PAPERS
from runeboard_samples import sample

PER_MM = 10
STRAY_MM, LEAST_MARK_MM = 1, 1.5
A4 = PAPERS["a4"]


def lightness(page):
    image = page_image(page, round(page.width * PER_MM), round(page.height * PER_MM))
    return np.asarray(image.constBits()).reshape(image.height(), -1, 4)[..., :3] @ np.float32([0.114, 0.587, 0.299])


def can_be_aimed(image, x, top, bottom):
    """Whether an upright cut has a thin line in both the top and the bottom third of a piece, to lay a ruler to."""
    at = round(x * PER_MM)
    strip = image[round(top * PER_MM) : round(bottom * PER_MM), at - 5 : at + 5]
    middle = strip[:, 3:7].min(axis=1)
    is_marked = np.minimum(strip[:, :4].max(axis=1), strip[:, 6:].max(axis=1)) - middle > 45
    thirds = np.array_split(is_marked, 3)[::2]
    return all(np.convolve(each, np.ones(n := int(LEAST_MARK_MM * PER_MM)), "valid").max() == n for each in thirds)


def blind_cuts(page, xs, ys):
    """Those that lack marks on some piece, in several orders of cutting. Each cut strays into both its sides."""
    image, chance, blind = lightness(page), random.Random(1), set()
    # What lies outside the outermost cuts is waste.
    whole = [(min(cuts) - 5, max(cuts) + 5) for cuts in (xs, ys)]
    pieces = [whole] * 6
    while pieces:
        piece = pieces.pop()
        left = [(axis, at) for axis, cuts in enumerate((xs, ys)) for at in cuts if piece[axis][0] < at < piece[axis][1]]
        blind |= {(axis, at) for axis, at in left if not can_be_aimed(image.T if axis else image, at, *piece[1 - axis])}
        if left:
            axis, at = chance.choice(left)
            for start, end in ((piece[axis][0], at - STRAY_MM), (at + STRAY_MM, piece[axis][1])):
                if end - start > 5:
                    pieces.append([piece[0], (start, end)] if axis else [(start, end), piece[1]])
    return blind


def edges(page, width, height):
    """Of the equal things that are stamped on a page."""
    middles = np.vstack([item.points for item in page.items if isinstance(item, Stamps)])
    corners = np.vstack([middles - (width / 2, height / 2), middles + np.array((width / 2, height / 2))]).round(3)
    return [sorted(set(each)) for each in corners.T.tolist()]


@pytest.mark.parametrize("deck", [0, -1], ids=["poker", "mini, on a part of a sheet"])
def test_cards(deck):
    board = sample("quiz-race")
    page, grid = card_pages(board, A4)[::2][deck], grid_for(board.decks[deck], A4)
    assert blind_cuts(page, *edges(page, grid.width, grid.height)) == set()


@pytest.mark.parametrize("theme", ["chart", "ink-saver"])
def test_square_tiles_of_every_color(theme):
    rules = {"game": "valhalla", "tiles": dict.fromkeys(COLORS, 8), "follows": {}}
    board = Board(spaces=[Space(id="a", x=50, y=50, shape="square", radius=11)], rules=rules, theme=theme)
    page = kit_pages(board, A4)[0]
    xs, ys = edges(page, 22, 22)
    assert (len(xs), len(ys)) == (9, 8)
    assert blind_cuts(page, xs, ys) == set()


@pytest.mark.parametrize(("theme", "bleed"), [("ink-saver", 0), ("space", 3)])
def test_a_board_whose_edge_does_not_show(theme, bleed):
    (page,) = pdf_pages(Board(width=100, height=150, theme=theme), ExportOptions(paper="a4", bleed=bleed))
    left, top, right, bottom = page.window.on_page((0, 0, 100, 150))
    assert blind_cuts(page, [left, right], [top, bottom]) == set()

"""The page shows the maze that is played."""

import numpy as np

from tests.exporters.print_tools import pixels
from tests.onlooker import Onlooker, cut_link, neighbors


def test_the_page_shows_a_cut_link_as_a_break(visit):
    board = cut_link()
    board = board.replace(spaces=[each.replace(kind="end") if each.id == "s7" else each for each in board.spaces])

    def on_the_page(shown):
        if shown.title != board.title:
            return pixels(shown, ".png", 5)
        visitor = visit(shown)
        visitor.start("human", "human")
        (left, top), (right, _) = visitor.place_of("s0"), visitor.place_of("s7")
        per_mm = (right - left) / (184 - 30)
        box = np.array([-30, -30, shown.width - 30, shown.height - 30]) * per_mm + (left, top, left, top)
        return np.asarray(visitor.page.screenshot().crop(box.round().tolist()))

    # The end has a ring, and the pawns stand over the way on from the start.
    pairs = [(one, other) for one, other in neighbors(board) if not {one.id, other.id} & {"s1", "s7"}]
    assert Onlooker(on_the_page, lambda each: each).mistakes(board, pairs) == []

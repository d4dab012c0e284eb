import re
from collections import Counter

import pytest

from runeboard_engine import MazeBrief, make_maze
from runeboard_exporters.scene import draw
from runeboard_exporters.web import to_html
from runeboard_samples import sample


@pytest.mark.parametrize("make", [lambda: make_maze(MazeBrief(cells=(5, 5))), lambda: sample("little-loch")])
def test_no_part_of_the_page_has_the_id_of_a_layer_of_the_drawing(make):
    """The script would take the layer for its own element, and empty it."""
    board = make()
    ids = Counter(re.findall(r' id="([^"]+)"', to_html(board).decode()))
    layers = {layer.name.lower(): int(bool(layer.items)) for layer in draw(board).layers}
    assert {name: ids[name] for name in layers} == layers
    assert set(ids.values()) == {1}

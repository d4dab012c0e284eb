"""What is placed for the designer covers no space or path, and is hidden by none. The pixels are the judge."""

import random
from dataclasses import replace

import numpy as np
import pytest
import resvg_py

from runeboard_engine import Art, Board, Link, Space, Style, Text, Zone
from runeboard_engine.appearance.footprints import footprint
from runeboard_engine.appearance.monsters import monsters, placed_monsters
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.edits.basic import put, space_refs, update
from runeboard_engine.edits.decor.placing import inserted
from runeboard_engine.edits.decor.scenery import retitled, scatter
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.edits.upkeep import followed
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.shapes import Layer
from runeboard_exporters.scene import draw
from runeboard_samples import sample
from tests.builders import codes, issues
from tests.exporters.print_tools import decoded, is_inked
from tests.onlooker import cut_link, maze

LEGEND = Art(id="legend", name="legend", x=0, y=0, width=50)
TITLE = Text(id="title", x=100, y=0, style="title", size=9)
THEMES = ["loch", "jungle", "candy", "classroom"]


def inked(drawing, items):
    svg = to_svg(replace(drawing, layers=[Layer("Only", items)])).decode()
    return is_inked(decoded(bytes(resvg_py.svg_to_bytes(svg_string=svg, dpi=51, background="#ffffff"))))


def overlap(board, name, items=slice(None)):
    """The square millimeters that some items of a layer take, and those that they share with spaces and paths."""
    drawing = draw(board)
    layers = {layer.name: layer.items for layer in drawing.layers}
    own, play = inked(drawing, layers[name][items]), inked(drawing, [*layers["Paths"], *layers["Spaces"]])
    return own.sum() / 4, (own & play).sum() / 4


def is_clear(board, name="Text", items=slice(None)):
    own, shared = overlap(board, name, items)
    return own > 60 and shared < 1


def zone(x, y, across, down, id="zone"):
    return Zone(id=id, polygon=[(x + across * dx, y + down * dy) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))])


@pytest.mark.parametrize("seed", range(8))
def test_an_inserted_legend_and_title_cover_nothing(seed):
    luck = random.Random(seed)
    board = maze(seed, gap=luck.choice([4, 20, 45]), sway=2).replace(theme=THEMES[seed % 4], title="The Loch")
    board = update(board, space_refs(["s0"]), kind="start")
    assert is_clear(inserted(inserted(board, LEGEND), TITLE))


def test_a_board_grows_only_if_it_has_no_room():
    roomy, full = sample("little-loch"), maze(1)
    assert (inserted(roomy, LEGEND).width, inserted(roomy, LEGEND).height) == (roomy.width, roomy.height)
    assert is_clear(inserted(roomy, LEGEND))
    assert full.width < inserted(full, LEGEND).width <= full.width + LEGEND.width + 20
    assert inserted(full, LEGEND).spaces == full.spaces


def test_a_title_without_words_can_be_inserted():
    assert len(inserted(Board(title=""), TITLE).texts) == 1


def with_more_kinds(board):
    kinds = {"s2": "coin", "s3": "rest", "s9": "end"}
    return board.replace(spaces=[each.replace(kind=kinds.get(each.id, each.kind)) for each in board.spaces])


def test_a_legend_that_grows_makes_way_unless_it_is_locked():
    before = inserted(cut_link(), LEGEND)
    grown = with_more_kinds(before)
    assert not is_clear(grown)
    assert is_clear(followed(before, grown))
    locked = grown.replace(layers={"locked": ["art/legend"]})
    assert followed(before, locked).art[0] == before.art[0]


def test_a_legend_stays_where_the_designer_put_it_and_the_check_offers_a_place():
    before = inserted(cut_link(), LEGEND)
    moved = put(before, before.art[0].replace(y=38))
    assert followed(before, moved) == moved
    fixed = fix_for(moved, *issues(moved, "hidden-space")).apply()
    assert is_clear(fixed)
    assert "hidden-space" not in codes(fixed)


def test_a_title_that_is_too_long_for_its_place_moves():
    before = put(cut_link().replace(title="Go"), TITLE.replace(x=68, y=62))
    longer = retitled(before, "The Long Way Around the Loch")
    assert (is_clear(before), is_clear(longer), is_clear(followed(before, longer))) == (True, False, True)


@pytest.mark.parametrize("seed", range(12))
def test_a_zone_across_the_path_leaves_its_monster_in_sight(seed):
    luck = random.Random(seed)
    board = cut_link().replace(theme=THEMES[seed % 4])
    on = luck.choice(board.spaces)
    board = put(board, zone(on.x + luck.uniform(-9, 9), on.y + luck.uniform(-9, 9), *luck.choices(range(10, 32), k=2)))
    own, shared = overlap(board, "Zones", slice(-1, None))
    assert 100 < own < 2500
    assert shared < 0.02 * own


def test_scenery_leaves_a_monster_where_it_is():
    board = put(cut_link(), zone(107, 30, 14, 14))
    monsters = [next(layer for layer in draw(each).layers if layer.name == "Zones") for each in (board, scatter(board))]
    assert scatter(board).art
    assert np.array_equal(*(layer.items[-1].points for layer in monsters))


@pytest.mark.parametrize("paths", ["paved", "stones", "ribbon", "road"])
def test_scenery_lies_clear_of_the_paths(paths):
    assert is_clear(scatter(cut_link().replace(style=Style(paths=paths))), "Art")


def test_a_landmark_does_not_stand_on_a_long_link():
    spaces = [Space(id="a", x=20, y=60), Space(id="b", x=900, y=60), Space(id="end", x=515, y=100, kind="end")]
    board = Board(width=920, height=200, theme="jungle", spaces=spaces, links=[Link(source="a", target="b")])
    own, shared = overlap(board, "Art")
    assert shared < 0.03 * own


def test_a_placed_kraken_is_not_covered_and_serves_only_its_own_zone():
    board = sample("nessies-maze")
    (kraken,), zone = placed_monsters(board), Zone(id="new", polygon=[(90, 310), (170, 310), (170, 400), (90, 400)])
    assert [each.id for each in monsters(put(board, zone))] == ["new"]
    titled = inserted(board, Text(id="more", x=kraken.x, y=kraken.y, style="title", size=21))
    assert not footprint(titled, titled.texts[-1]).intersects(room_of(kraken))


def test_trying_another_game_with_a_larger_legend_costs_no_scenery():
    board = sample("class-quiz")
    other = followed(board, board.replace(rules={"game": "valhalla"}))
    assert {art.id for art in other.art} == {art.id for art in board.art}

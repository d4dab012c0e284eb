import itertools
import math
from importlib.resources import files
from typing import get_args

import numpy as np
import pytest
import shapely
from hypothesis import given, settings

from runeboard_engine import Art, Board, Cutout, Link, Passage, Space, Style, Text, Zone, dumps, loads
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.board import geometry
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.style import FrameStyle, PathStyle, Pattern, ThemeName, TitleStyle
from runeboard_exporters.drawing import art, symbols
from runeboard_exporters.drawing.shapes import Stamps
from runeboard_exporters.drawing.themes import DARK, THEMES, WHITE, legible_on, theme_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.decor import sized_art
from runeboard_exporters.scene.labels import label_boxes
from runeboard_exporters.scene.segments import segments
from runeboard_samples import sample
from tests.builders import boards, line
from tests.exporters.print_tools import pixels

CHOICES = {"paths": PathStyle, "titles": TitleStyle, "pattern": Pattern, "frame": FrameStyle}
LANE = line("start red blue yellow end").replace(
    height=110, texts=[Text(id="t", x=72, y=80, text="Lane", style="title", size=12)]
)


def layer(board, name):
    return next(each.items for each in draw(board).layers if each.name == name)


def rgb(ink):
    return list(bytes.fromhex(ink[1:]))


def ink_at(board, *points):
    image = pixels(board, ".png", 5)
    return [image[round(y * 5), round(x * 5)].tolist() for x, y in points]


def stamped(item):
    return np.vstack([shape.outline.points for shape in item.figure.shapes]) + item.points[0]


@pytest.mark.parametrize("key", CHOICES)
def test_each_style_looks_different_and_is_saved(key):
    styled = [LANE.replace(style={key: each}) for each in get_args(CHOICES[key])]
    for one, other in itertools.combinations([pixels(each, ".png", 3).astype(int) for each in styled], 2):
        assert (abs(one - other).max(axis=2) > 15).sum() > 150
    assert [(loads(dumps(each)), each.version) for each in styled] == [(each, 2) for each in styled]


def test_the_new_themes_differ_in_more_than_color():
    settings = [theme_of(Board(theme=name)).setting for name in ("loch", "space", "jungle", "candy", "classroom")]
    for key in ("titles", "pattern", "frame", "end", "monster", "title_font"):
        assert len({getattr(each, key) for each in settings}) == len(settings), key
    assert not any(set(one.scenery) & set(other.scenery) for one, other in itertools.combinations(settings, 2))


@settings(max_examples=12)
@given(boards())
def test_any_board_draws_in_every_theme_and_style(board):
    for theme, paths in zip(("space", "jungle", "candy", "classroom"), get_args(PathStyle), strict=True):
        items = draw(board.replace(theme=theme, style={"paths": paths}), bleed=3).items
        assert all(np.isfinite(item.points if hasattr(item, "points") else item.box).all() for item in items)


@pytest.mark.parametrize("theme", get_args(ThemeName))
@pytest.mark.parametrize("size", [(0.5, 0.5), (10_000, 3), (10_000, 10_000)])
def test_a_theme_fits_the_smallest_and_the_largest_board(theme, size):
    board = line("start red end").replace(theme=theme, width=size[0], height=size[1])
    assert sum(len(item.points) for item in draw(board).items if isinstance(item, Stamps)) < 15_000


def test_a_ribbon_has_one_segment_for_each_space_with_no_gap_or_overlap():
    board = sample("jungle-maze")
    parts = segments(board)
    assert all(part.contains(shapely.Point(space.x, space.y)) for part, space in zip(parts, board.spaces, strict=True))
    assert sum(part.area for part in parts) == pytest.approx(shapely.union_all(parts).area, rel=0.005)
    assert all(parts[one].distance(parts[other]) < 0.05 for one, other in geometry.link_ends(board))


def test_a_ribbons_colors_meet_between_the_spots():
    theme = theme_of(LANE)
    found = ink_at(LANE.replace(style={"paths": "ribbon"}), (58.5, 17), (61.5, 17))
    assert found == [rgb(theme.ink("red")), rgb(theme.ink("blue"))]


def test_a_ribbon_shows_no_color_that_the_rules_would_not_see():
    blank = line("start . . end").replace(style={"paths": "ribbon"})
    assert ink_at(blank, (48, 18), (72, 18)) == [rgb(theme_of(blank).blank)] * 2
    assert len({*map(tuple, ink_at(blank.replace(rules={"game": "dice"}), (48, 18), (72, 18)))}) == 2


@pytest.mark.parametrize("style", get_args(TitleStyle))
def test_a_title_keeps_to_the_room_that_the_checks_give_it(style):
    board = LANE.replace(style={"titles": style})
    ((_, room),), (title,) = footprints(board), layer(board, "Text")
    assert shapely.distance(room, shapely.points(stamped(title))).max() < 6
    assert shapely.multipoints(stamped(title)).envelope.area > 0.75 * room.area


def test_the_designers_inks_are_used_and_words_stay_legible():
    style = Style(ground_ink="#102030", pattern="none", frame_ink="#ffff00", paper_ink="#000000", path_ink="#ff00ff")
    board = LANE.replace(theme="meadow", style=style)
    assert ink_at(board, (20, 60), (0.4, 50), (60, 24)) == [rgb("#102030"), rgb("#ffff00"), rgb("#ff00ff")]
    assert (legible_on(theme_of(board).blank), legible_on(theme_of(board).strong)) == (DARK, WHITE)


def test_any_theme_can_save_ink_and_keep_its_drawings():
    board = sample("space-race").replace(style={"saves_ink": True})
    assert (pixels(board, ".png", 2).min(axis=2) > 235).mean() > 0.8
    assert len(layer(board, "Art")) == len(layer(sample("space-race"), "Art"))


def test_the_engine_knows_the_proportions_of_every_drawing():
    assert set(HEIGHTS) == set(get_args(ArtName)) - {"legend"}
    for name, height in HEIGHTS.items():
        if (file := files(art).joinpath(f"{name}.svg")).is_file():
            assert f'viewBox="0 0 100 {height}"' in file.read_text(), name
        else:
            _, top, _, bottom = sized_art(name, 100, 0, False, THEMES["loch"]).box
            assert bottom - top == pytest.approx(height, abs=8), name


@pytest.mark.parametrize("name", ["fish", "whale", "longship"])
def test_what_swims_has_water_on_a_chart(name):
    chart = line("start . end", "valhalla").replace(width=200, height=150)
    afloat = chart.replace(art=[Art(id="a", name=name, x=140, y=100, width=30)])
    beside = 140 + 16.5, 100 + 30 * HEIGHTS[name] / 100 * 0.23
    sea = rgb(THEMES["chart"].shores[-1][1])
    assert ink_at(afloat, beside) == [sea] != ink_at(chart, beside)


@pytest.mark.parametrize(
    ("text", "goto"), [("start >4 . . . end", 1), ("start . . >2 . end", 3), ("start . . . >0 end", 4)]
)
def test_a_trail_along_the_path_shows_beside_it(text, goto):
    board = line(text).replace(height=120)
    dots, head = layer(board, "Trails")
    apart = np.linalg.norm(np.vstack([dots.points, head.points])[:, None] - geometry.centers(board.spaces), axis=2)
    assert len(dots.points) >= 2
    assert (apart.min(axis=1) > 9).mean() > 0.9
    target = board.space(board.spaces[goto].target)
    assert math.dist(head.points[0], (target.x, target.y)) < 12


@pytest.mark.parametrize("heading", [0, 90, 135, 180, 270])
def test_a_gotos_mark_points_at_its_target(heading):
    toward = np.array([math.cos(math.radians(heading)), math.sin(math.radians(heading))])
    x, y = toward * 50 + 100
    board = Board(spaces=[Space(id="a", x=100, y=100, kind="goto", target="b"), Space(id="b", x=x, y=y)])
    tail, tip, *barbs = layer(board, "Spaces")[0].figure.shapes[-1].outline.points
    assert (tip - tail) / np.hypot(*(tip - tail)) == pytest.approx(toward, abs=0.01)
    assert barbs[1] == pytest.approx(tip)


def test_badges_lie_inside_a_hexagon_and_apart():
    cell = Space(id="a", x=30, y=30, shape="hexagon", radius=10)
    board = Board(spaces=[cell], passages=[Passage(id=str(n), spaces=["a"]) for n in range(6)])
    discs = [shapely.Point(item.points[0]).buffer(item.figure.box[2]) for item in layer(board, "Marks")[1:]]
    assert len(discs) == 6
    assert geometry.outlines([cell])[0].contains(shapely.union_all(discs))
    assert not any(one.intersects(other) for one, other in itertools.combinations(discs, 2))


@pytest.mark.parametrize("name", ["valhalla-hex", "star-lanes"])
def test_a_kraken_on_a_grid_follows_the_cells(name):
    board = sample(name)
    cells = geometry.outlines(board.spaces)[geometry.space_hazards(board) == geometry.Hazard.INSIDE]
    deeps = [item for item in layer(board, "Zones") if getattr(item, "fill", None) == theme_of(board).deep]
    drawn = shapely.union_all([shapely.Polygon(item.outline.points) for item in deeps])
    assert drawn.symmetric_difference(shapely.union_all(cells)).area < 0.02 * drawn.area


def test_a_zone_among_spots_keeps_its_own_edge():
    corners = [(40, 10), (60, 12), (50, 40)]
    deep = layer(line("start red end").replace(zones=[Zone(id="z", polygon=corners)]), "Zones")[0]
    assert sorted(map(tuple, deep.outline.points.tolist())) == sorted(corners)


def test_a_label_stays_where_it_was_put_and_others_make_way():
    spaces = [Space(id=id, x=x, y=50, label="Old mill") for id, x in (("a", 50), ("b", 74))]
    board = Board(spaces=spaces, links=[Link(source="a", target="b")])
    left, top, right, bottom = label_boxes(board)["a"]
    offset = (left + right) / 2 - 74, (top + bottom) / 2 - 50
    boxes = label_boxes(board.replace(spaces=[spaces[0], spaces[1].replace(label_at=offset)]))
    assert boxes["b"] == pytest.approx((left, top, right, bottom))
    assert not shapely.box(*boxes["a"]).intersects(shapely.box(*boxes["b"]))


def test_without_runes_no_rune_is_drawn_and_kinds_still_differ(monkeypatch):
    board = line("start blue:coin blue:lair blue:rest blue blue blue blue:end", passages=[(4, 5)])
    board = board.replace(runes=False, spaces=[each.replace(rune="gebo") for each in board.spaces])
    monkeypatch.delattr(symbols, "rune")
    signs = [item.figure.shapes for item in layer(board, "Spaces")]
    assert len({"".join(shape.outline.verbs for shape in shapes) for shapes in signs}) == len(signs) == 7


def test_a_space_wears_its_own_face_before_its_types():
    plain = line("start @t end", "dice", parts={"types": [{"id": "t", "icon": "star"}]})

    def middle(**face):
        spaces = [each.replace(**face) if each.type else each for each in plain.spaces]
        return pixels(plain.replace(spaces=spaces), ".png", 4)[60:132, 156:228].tobytes()

    assert middle(icon="star") == middle()
    assert len({middle(), middle(icon="robot"), middle(picture=Cutout(art="robot"))}) == 3


def test_no_label_hides_a_trail():
    board = sample("nessies-maze")
    points = shapely.points(np.vstack([item.points for item in layer(board, "Trails")]))
    assert not shapely.union_all([shapely.box(*box) for box in label_boxes(board).values()]).intersects(points).any()


def test_a_zones_cells_may_touch_the_page_from_outside():
    cells = [Space(id=id, x=x, y=50, shape="square", radius=10) for id, x in (("out", -10), ("in", 40))]
    zone = Zone(id="z", polygon=[(10, 45), (20, 45), (15, 55)], danger=25)
    assert len(layer(Board(spaces=cells, zones=[zone]), "Zones")[1].points) > 10


def test_a_trail_keeps_from_behind_a_title():
    board = line("start >7 . . . . . . end").replace(height=200)
    board = board.replace(spaces=[space.replace(y=100) for space in board.spaces])
    dots = layer(board, "Trails")[0].points
    x, y = dots[len(dots) // 2].tolist()
    titled = board.replace(texts=[Text(id="t", x=x, y=y, text="Lane", style="title", size=8)])
    assert not shapely.intersects_xy(footprints(titled)[0][1], layer(titled, "Trails")[0].points).any()

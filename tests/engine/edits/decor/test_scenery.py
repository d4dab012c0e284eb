import itertools
from typing import get_args

import pytest
import shapely

from runeboard_engine import Art, check, dumps, loads
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.board import geometry
from runeboard_engine.board.style import ThemeName
from runeboard_engine.edits.decor.scenery import cleared, scatter, with_theme, without_scenery
from runeboard_samples import TEMPLATE_TITLES, TEMPLATES, sample
from tests.builders import line


def scattered(board):
    return [art for art in board.art if art not in without_scenery(board).art]


def paths_of(board):
    return shapely.union_all([*geometry.outlines(board.spaces), *shapely.buffer(geometry.link_lines(board), 5)])


@pytest.mark.parametrize("theme", get_args(ThemeName))
@pytest.mark.parametrize("name", ["little-loch", "valhalla-hex", "space-race"])
def test_scenery_fits_the_theme_and_keeps_clear_of_everything(name, theme):
    bare = sample(name).replace(theme=theme, art=[art for art in sample(name).art if art.name == "legend"])
    board = scatter(bare, seed=3)
    rooms = [room_of(art).buffer(-art.width * 0.08) for art in scattered(board)]
    taken = shapely.union_all(
        [paths_of(board), *(shape for _, shape in footprints(board)), *map(room_of, landmarks(board))]
    )
    assert len(rooms) >= 3
    assert {art.name for art in scattered(board)} <= set(SETTINGS[theme].scenery)
    assert all(shapely.box(5, 5, board.width - 5, board.height - 5).contains(room) for room in rooms)
    assert not shapely.intersects(rooms, taken).any()
    assert not any(one.intersects(other) for one, other in itertools.combinations(rooms, 2))


def test_scattering_again_replaces_only_what_was_scattered():
    board = without_scenery(sample("space-race"))
    board = board.replace(art=[*board.art, Art(id="mine", name="earth", x=30, y=30, width=30)])
    once = scatter(board, seed=1)
    assert scatter(once, seed=2) == scatter(board, seed=2) != once
    assert without_scenery(once) == board
    assert [art.id for art in once.art if art.name == "earth"] == ["mine"]


def test_a_new_theme_swaps_the_scenery_only_if_asked():
    loch = sample("nessies-key").replace(style={"paths": "road", "saves_ink": True})
    swapped = with_theme(loch, "jungle", swaps_scenery=True)
    assert {art.name for art in swapped.art} - set(SETTINGS["jungle"].scenery) == {"legend", "temple"}
    assert (swapped.style.paths, swapped.style.saves_ink) == (None, True)
    kept = with_theme(loch, "jungle", swaps_scenery=False).art
    assert [art for art in kept if not art.space] == [art for art in loch.art if not art.space]
    assert with_theme(loch, "ink-saver", swaps_scenery=True).art == loch.art


@pytest.mark.parametrize("name", ["space-race", "jungle-maze", "candy-trail", "class-quiz"])
def test_a_large_drawing_stands_at_the_start_and_at_the_end(name):
    board = sample(name)
    setting, places = SETTINGS[board.theme], {space.kind: space for space in board.spaces}
    assert [art.name for art in landmarks(board)] == [setting.end, setting.start]
    for art, kind in zip(landmarks(board), ("end", "start"), strict=True):
        others = [space for space in board.spaces if space.kind != kind]
        assert art.width > 45
        assert room_of(art).distance(shapely.Point(places[kind].x, places[kind].y)) < places[kind].radius
        assert not shapely.intersects(geometry.outlines(others, -3), room_of(art)).any()


def test_no_landmark_stands_where_there_is_no_room_or_no_wish():
    board = sample("space-race")
    assert landmarks(line("start red end").replace(theme="space", height=40)) == ()
    assert landmarks(board.replace(theme="loch")) == ()
    assert [art.name for art in landmarks(board.replace(style={"start": "none", "end": "castle"}))] == ["castle"]
    placed = board.replace(art=[Art(id="a", name="moon-base", x=200, y=150)])
    assert [art.name for art in landmarks(placed)] == ["launch-pad"]


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_is_a_finished_game(name):
    board = sample(name)
    assert (check(board), board.title) == ([], TEMPLATE_TITLES[name])
    assert loads(dumps(board)) == board


def test_a_landmark_stands_over_ends_in_a_grid():
    board = with_theme(sample("valhalla-quest").replace(art=[]), "candy", swaps_scenery=True)
    assert landmarks(board)[0].name == "candy-castle"


def test_scattered_scenery_does_not_count_as_covered():
    assert [name for name in TEMPLATES if cleared(sample(name)) != sample(name)] == []

import json
import math

import pytest
import shapely

from runeboard_engine import Art, Space, dumps, load
from runeboard_engine.appearance.footprints import footprint
from runeboard_engine.appearance.landmarks import drawings_of
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board.geometry import centers
from runeboard_engine.edits import arrange, clipboard
from runeboard_engine.edits.basic import blank_board, delete, put, ref, update
from runeboard_engine.edits.cutting import Cut
from runeboard_engine.edits.decor.belonging import with_landmark_moved, without_landmark
from runeboard_engine.edits.decor.scenery import scatter, with_theme
from runeboard_engine.edits.dropping import converted
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.edits.ready_made import own_specials, specials_of
from runeboard_engine.edits.upkeep import followed
from runeboard_samples import sample
from tests.builders import TESTS
from tests.engine.edits.live_paths.test_weaving import stroked


def edited(board, change, *arguments, **options):
    result = change(board, *arguments, **options)
    return followed(board, result[0] if isinstance(result, tuple) else result)


def names(board):
    return sorted(art.name for art in drawings_of(board))


def drawing(board, name):
    (art,) = (art for art in drawings_of(board) if art.name == name)
    return art


def offset(board, name):
    art = drawing(board, name)
    return pytest.approx((art.x - board.space(art.space).x, art.y - board.space(art.space).y), abs=0.01)


@pytest.fixture(scope="module")
def maze():
    board = stroked(blank_board("nessie"), [(60, 150), (360, 150)])
    return edited(board, converted, board.spaces[7].id, next(s for s in specials_of(board) if s.kind == "lair"))


def test_the_start_the_lair_and_the_grotto_arrive_with_pictures_that_hide_no_space(maze):
    assert {art.name: maze.space(art.space).kind for art in maze.art} == {
        "castle": "start",
        "longship": "lair",
        "grotto": "end",
    }
    assert not any(shapely.intersects_xy(room_of(art), centers(maze.spaces)).any() for art in maze.art)


@pytest.mark.parametrize(
    ("change", "arguments"), [(arrange.move, (7, 30)), (arrange.snap, (25,)), (arrange.rotate, (10,))]
)
def test_a_picture_moves_with_its_space(maze, change, arguments):
    after = edited(maze, change, [ref(space) for space in maze.spaces], *arguments)
    assert drawing(after, "castle") != drawing(maze, "castle")
    assert offset(after, "castle") == offset(maze, "castle").expected


def test_it_is_scaled_with_its_space_and_only_once_if_both_are_chosen(maze):
    spaces = [ref(space) for space in maze.spaces]
    for chosen in (spaces, [*spaces, *map(ref, maze.art)]):
        assert drawing(edited(maze, arrange.scale, chosen, 0.5), "grotto").width == drawing(maze, "grotto").width / 2


def test_the_designer_may_put_it_anywhere(maze):
    art = drawing(maze, "grotto").replace(x=200, y=150)
    assert drawing(edited(maze, put, art), "grotto") == art


def test_it_makes_way_for_a_later_path(maze):
    ship = drawing(maze, "longship")
    after = stroked(maze, [(ship.x - 60, ship.y), (ship.x + 60, ship.y)])
    assert not shapely.intersects_xy(room_of(drawing(after, "longship")), centers(after.spaces)).any()


def test_it_goes_with_its_space_or_its_kind_but_the_grotto_stays_with_either_circle(maze):
    lair, (inner, outer) = maze.spaces[7], maze.spaces[-2:]
    assert names(edited(maze, delete, [ref(lair)])) == ["castle", "grotto"]
    assert names(edited(maze, update, [ref(lair)], kind="plain")) == ["castle", "grotto"]
    assert drawing(maze, "grotto").space == inner.id
    assert drawing(edited(maze, delete, [ref(inner)]), "grotto").space == outer.id
    assert names(edited(maze, delete, [ref(inner), ref(outer)])) == ["castle", "longship"]


@pytest.mark.parametrize("theme", ["loch", "space"])
def test_one_that_is_deleted_alone_stays_away(maze, theme):
    board = edited(maze, with_theme, theme, swaps_scenery=False)
    after = edited(board, delete, [ref(art) for art in board.art])
    assert names(edited(after, arrange.move, [ref(space) for space in after.spaces], 5, 5)) == []


def test_a_copy_of_the_space_has_a_copy_of_the_picture_and_a_copy_of_the_picture_is_free(maze):
    after = edited(maze, clipboard.duplicate, [ref(maze.spaces[7])], 0, 110)
    assert [art.space for art in after.art if art.name == "longship"] == [maze.spaces[7].id, after.spaces[-1].id]
    assert edited(maze, clipboard.duplicate, [ref(drawing(maze, "grotto"))], 0, 90).art[-1].space is None


def test_a_circle_of_the_grotto_that_is_cut_and_pasted_is_moved_and_brings_no_second_picture(maze):
    chosen = [ref(inner := maze.spaces[-2])]
    cut = Cut(maze, edited(maze, delete, chosen))
    after = edited(cut.after, clipboard.paste, clipboard.copy(maze, chosen), 0, 10, cut)
    assert (names(after), after.space(inner.id).y) == (names(maze), inner.y + 10)


def test_they_follow_the_theme_and_the_designers_choice(maze):
    starry = edited(maze, with_theme, "space", swaps_scenery=True)
    assert sorted(art.name for art in starry.art if art.space) == ["flying-saucer", "launch-pad", "moon-base"]
    assert names(starry).count("flying-saucer") == names(starry).count("moon-base") == 1
    assert names(edited(maze, type(maze).replace, style={"start": "none", "end": "well"})) == ["longship", "well"]


def test_none_arrives_where_the_designer_has_placed_one_and_scenery_adds_no_second():
    blank = blank_board("dice")
    own = stroked(put(blank, Art(id="mine", name="castle", x=60, y=60)), [(60, 150), (360, 150)])
    assert names(own) == ["castle", "gate"]
    for board in (blank.replace(theme="loch"), scatter(blank.replace(theme="loch"))):
        assert names(scatter(stroked(board, [(60, 150), (360, 150)]))).count("castle") == 1


def test_the_drawings_that_a_theme_puts_up_can_be_moved_and_erased():
    ends = Space(id="a", x=80, y=150, kind="start"), Space(id="b", x=340, y=150, kind="end")
    board = put(blank_board("dice").replace(theme="space"), *ends)
    moved = edited(board, with_landmark_moved, drawing(board, "moon-base").replace(y=240))
    assert drawing(edited(moved, arrange.move, [ref(ends[1])], 0, 10), "moon-base").y == 250
    assert names(edited(board, without_landmark, drawing(board, "moon-base"))) == ["launch-pad"]


def test_players_get_the_pictures_in_a_file_of_the_older_version(maze):
    assert (maze.version, for_players(maze).version) == (3, 1)
    assert for_players(maze).art == tuple(art.replace(space=None) for art in maze.art)


def test_the_frozen_board_of_version_3_opens_whole():
    board = load(path := TESTS / "frozen/v3/pictured.board.json")
    assert json.loads(dumps(board)) == json.loads(path.read_bytes())
    assert board.space(drawing(board, "grotto").space).kind == "end"


def test_scattered_scenery_gives_way_to_what_is_carried_onto_it(maze):
    tree = Art(id="scenery-1", name="pines", x=200, y=40, width=30)
    board, castle = put(maze, tree), drawing(maze, "castle")
    there = tree.x - castle.x, tree.y - castle.y
    for carried in (castle, board.space(castle.space)):
        assert tree not in edited(board, arrange.move, [ref(carried)], *there).art
    assert tree not in edited(board, put, tree.replace(id="own", name="compass")).art
    assert tree in edited(board, put, tree.replace(id="own", name="compass", x=220)).art
    assert "pines" in names(edited(board, arrange.move, [ref(tree)], -there[0], -there[1]))


@pytest.mark.parametrize("theme", ["classroom", "space"])
def test_a_legend_that_grows_hides_no_scenery(theme):
    board = edited(sample("class-quiz"), with_theme, theme, swaps_scenery=True)
    specials = {each.type: each for each in own_specials(board)}
    for at, id in ((13, "door"), (15, "swap"), (11, "chance")):
        board = edited(board, converted, board.spaces[at].id, specials[id])
    room = footprint(board, drawing(board, "legend"))
    others = [art for art in drawings_of(board) if art.name != "legend"]
    assert [art.name for art in others if room.intersects(room_of(art).buffer(-art.width / 10))] == []


@pytest.mark.parametrize("y", [62, 68, 150])
def test_the_grotto_stands_by_the_circle_of_its_name(y):
    board = stroked(blank_board("nessie"), [(60, y), (375, y)])
    art = drawing(board, "grotto")
    assert min(board.spaces, key=lambda space: math.dist((space.x, space.y), (art.x, art.y))).label == "Grotto"

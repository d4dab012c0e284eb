import pytest

from runeboard_engine import Space, check
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.edits.basic import blank_board, put
from runeboard_engine.edits.dropping import Paint, converted, joined
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.edits.termini import next_goal
from tests.engine.edits.live_paths.test_weaving import stroked


def row(game):
    return stroked(blank_board(game), [(60, 150), (360, 150)])


def errors(board):
    return [issue.message for issue in check(board) if issue.severity == "error"]


def where(board, kind):
    return [at for at, space in enumerate(board.spaces) if space.kind == kind]


def dropped(board, point, thing):
    board, space = joined(board, Space(id="new", x=point[0], y=point[1], color="blue"), getattr(thing, "kind", "plain"))
    return converted(board, space.id, thing)


@pytest.mark.parametrize("game", ["nessie", "dice"])
@pytest.mark.parametrize("point", [(200, 120), (200, 30), (30, 130), (385, 170)])
def test_whatever_is_dropped_on_empty_ground_leaves_a_playable_game(game, point):
    board = row(game)
    for thing in (Paint("red"), *(each for each in specials_of(board) if each.kind in ("lair", "rest", "coin"))):
        assert errors(dropped(board, point, thing)) == [], thing


@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_a_start_or_an_end_beyond_the_path_moves_there(game):
    board = row(game)
    earlier, later = dropped(board, (35, 150), start_of(board)), dropped(board, (385, 150), next_goal(board))
    assert (where(earlier, "start"), earlier.spaces[0].label, errors(earlier)) == ([15], "", [])
    assert earlier.spaces[0].color is not None
    assert (where(later, "end"), errors(later)) == ([at + 1 for at in where(board, "end")], [])


@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_a_start_on_the_end_turns_the_game_round(game):
    board = row(game)
    for after in (
        converted(board, board.spaces[-1].id, start_of(board)),
        converted(board, board.spaces[0].id, next_goal(board)),
    ):
        assert (where(after, "start"), where(after, "end")[0], errors(after)) == ([14], 0, [])


def test_a_further_start_leaves_the_first_and_what_led_to_a_start_follows_it():
    board = row("dice")
    board = converted(board, board.spaces[9].id, next(each for each in specials_of(board) if each.aims_at))
    assert where(converted(board, board.spaces[1].id, start_of(board), is_another=True), "start") == [0, 1]
    assert converted(board, board.spaces[1].id, start_of(board)).spaces[9].target == board.spaces[1].id


@pytest.mark.parametrize("order", [(3, 8), (8, 3)])
def test_go_to_lair_finds_the_lair_whichever_comes_first(order):
    board = row("nessie")
    for at in order:
        kind = "lair" if at == 3 else "goto"
        board = converted(board, board.spaces[at].id, next(each for each in specials_of(board) if each.kind == kind))
    assert board.spaces[8].target == board.spaces[3].id


def test_beside_a_grid_it_is_a_cell_and_a_sea_keeps_all_its_starts():
    sea, lattice = blank_board("valhalla"), Lattice("square", 9, (100, 100))
    sea = put(sea, *grid.fill(sea, lattice, [(x, y) for x in range(3) for y in range(3)]))
    sea = dropped(converted(sea, sea.spaces[0].id, start_of(sea)), (157, 102), start_of(sea))
    assert (sea.spaces[-1].shape, sea.spaces[-1].x, where(sea, "start"), len(sea.links)) == ("square", 154, [0, 9], 13)

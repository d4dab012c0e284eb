import json
import math
import random
from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from runeboard_engine import Board, BoardError, Link, Space, check, dumps, loads
from runeboard_engine.board import curves
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.parts import ReadyShape
from runeboard_engine.board.paths import held_spaces, owners_of, paths_of
from runeboard_engine.edits import arrange, basic, clipboard, layering
from runeboard_engine.edits.basic import blank_board, put, ref, space_refs
from runeboard_engine.edits.live_paths import counts, gaps, making
from runeboard_engine.edits.live_paths.bending import Flow, course_of, laid
from runeboard_engine.edits.upkeep import followed
from runeboard_samples import TITLES, sample
from tests.builders import codes, line

LIKE = Space(id="like", x=0, y=0)
WAVE = [(x, 150 + 40 * math.sin(x / 50)) for x in range(30, 391, 10)]


def stroke(board, points, first=None, last=None):
    return making.brush(board, points, LIKE, 22, COLORS, first, last).onto(board)


def shaped(shape, count, game="dice", room=(13, 13, 407, 284)):
    board = blank_board(game)
    drawn = making.ready_shape(board, shape, room, count, COLORS)
    return making.with_start_and_end(drawn.onto(board), drawn.path)


def spots(board, at=0):
    return [board.space(id) for id in paths_of(board)[at].spaces]


def place(space):
    return space.x, space.y


def gaps_of(run):
    return [math.dist(place(one), place(other)) - one.radius - other.radius for one, other in pairwise(run)]


def is_even(run):
    return np.ptp(gaps_of(run)) < 0.02 * math.dist(place(run[0]), place(run[1]))


def bent(board, point, by, at=0):
    course, handle = course_of(board, paths_of(board)[at]).gripped(point)
    return laid(board, Flow(board).after([course.pulled(handle, by)]))


def edited(board, change, *arguments, **options):
    return followed(board, change(board, *arguments, **options))


def without_places(board):
    return [space.replace(x=0, y=0) for space in board.spaces], [link.replace(bend=0) for link in board.links]


@pytest.fixture
def wave():
    return stroke(blank_board("dice"), WAVE)


@pytest.fixture
def forked(wave):
    first, last = spots(wave)[3], spots(wave)[12]
    return stroke(wave, [place(first), (110, 60), (200, 40), (260, 50), place(last)], first, last)


def test_four_handles_make_a_circle():
    ring = curves.line_through(np.array([(100, 0), (0, 100), (-100, 0), (0, -100), (100, 0)], dtype=float))
    assert np.hypot(*ring.T) == pytest.approx(100, abs=0.05)


def test_a_bend_moves_the_spots_and_nothing_else(wave):
    run = spots(wave)
    board = put(wave, run[4].replace(kind="goto", target=run[9].id), run[9].replace(label="Well"))
    after = bent(board, place(run[9]), (0, -60))
    assert without_places(after) == without_places(board)
    assert is_even(spots(after))
    assert min(math.dist(place(each), (run[9].x, run[9].y - 60)) for each in after.spaces) < 14
    assert (place(spots(after)[0]), place(spots(after)[-1])) == (place(run[0]), place(run[-1]))
    assert paths_of(loads(dumps(after))) == after.paths


def test_a_branch_follows_its_fork(forked):
    fork = spots(forked, 1)[0]
    after = bent(forked, place(fork), (-10, 50))
    assert after.space(fork.id).y > fork.y + 30
    assert is_even(spots(after, 1))
    assert paths_of(after) == after.paths


@pytest.mark.parametrize("degrees", [30, 45, -40, 140])
def test_a_branch_that_is_drawn_at_a_sharp_angle_keeps_clear(degrees):
    board = stroke(blank_board("dice"), [(30, 150), (390, 150)])
    fork, turn = board.spaces[8], math.radians(degrees)
    way = [(fork.x + step * math.cos(turn), fork.y + step * math.sin(turn)) for step in range(0, 150, 5)]
    assert not codes(stroke(board, way, fork)) & {"overlap", "looks-linked", "crossing"}


def test_bending_a_branch_leaves_the_main_path_alone(forked):
    after = bent(forked, (200, 40), (0, -25), at=1)
    assert spots(after) == spots(forked)
    assert spots(after, 1) != spots(forked, 1)


def test_a_spot_that_was_placed_by_hand_stays_put(wave):
    spot = spots(wave)[8]
    board = edited(wave, arrange.move, [ref(spot)], 0, 12)
    moved = spot.replace(y=round(spot.y + 12, 3))
    assert [each for each in board.spaces if each not in wave.spaces] == [moved]
    for after in (bent(board, place(spots(board)[6]), (0, 40)), counts.with_count(board, board.paths[0], 14)):
        at = spots(after).index(moved)
        assert is_even(spots(after)[: at + 1])
        assert is_even(spots(after)[at:])
    assert is_even(spots(making.with_pins(board, [spot.id], stay=False)))


def test_a_locked_spot_and_one_that_a_stroke_began_on_stay_put():
    dock = Space(id="dock", x=30, y=172)
    board = stroke(put(blank_board("dice"), dock), WAVE, dock)
    board = layering.flagged(board, [ref(locked := spots(board)[5])], "locked", True)
    after = bent(board, place(spots(board)[2]), (0, 50))
    assert (after.space("dock"), after.space(locked.id)) == (dock, locked)
    assert spots(after)[2].y > spots(board)[2].y + 30


@pytest.mark.parametrize("count", [6, 15, 19, 30, 70])
def test_a_new_count_keeps_what_matters_and_never_overlaps(forked, count):
    run = spots(forked)
    board = put(forked, run[5].replace(kind="goto", target=run[7].id))
    after = counts.with_count(board, board.paths[0], count)
    kept = [each.id for each in spots(after) if each.id in board.paths[0].spaces]
    assert kept == [each.id for each in run if each.id in kept]
    assert {run[at].id for at in (0, 3, 5, 7, 12, -1)} <= set(kept)
    assert len(kept) == min(count, len(run))
    assert all(after.space(id).color == board.space(id).color for id in kept)
    assert (len(spots(after)), is_even(spots(after)), min(gaps_of(spots(after))) > 1.4) == (count, True, True)
    assert {(link.source, link.target) for link in after.links} >= set(pairwise(after.paths[0].spaces))
    assert len(after.links) == len(after.spaces)
    assert all(link.one_way for link in after.links)
    assert paths_of(after) == after.paths


def test_a_count_that_would_lose_something_or_cannot_fit_is_refused(forked):
    with pytest.raises(BoardError, match="fewer than 4 spaces"):
        counts.with_count(forked, forked.paths[0], 3)
    with pytest.raises(BoardError, match="no room for 1,000"):
        counts.with_count(forked, forked.paths[0], 1000)


def test_a_branch_makes_room_for_a_larger_fork(forked):
    assert is_even(spots(edited(forked, counts.with_radius, forked.paths[0], 12), 1))


def test_more_squares_do_not_overlap_in_the_turns():
    board = sample("snakes-and-ladders")
    live = making.made_live(board, [ref(space) for space in board.spaces])
    assert "overlap" not in codes(counts.with_count(live, live.paths[0], 110))


def test_larger_spots_make_room_and_smaller_ones_keep_their_number(wave):
    large, small = (counts.with_radius(wave, wave.paths[0], radius) for radius in (14, 5))
    assert ({each.radius for each in large.spaces}, {each.radius for each in small.spaces}) == ({14}, {5})
    assert 1.5 <= min(gaps_of(spots(large))) < 4
    assert len(small.spaces) == len(wave.spaces) > len(large.spaces)


@pytest.mark.parametrize("shape", get_args(ReadyShape))
@pytest.mark.parametrize("count", [5, 20, 63, 140])
@pytest.mark.parametrize("room", [(13, 13, 407, 284), (100, 10, 290, 290)])
def test_a_ready_shape_is_a_sound_board(shape, count, room):
    board = shaped(shape, count, room=room)
    assert (len(board.spaces), is_even(spots(board))) == (count, True)
    assert codes(board) <= {"instant-win"}
    assert paths_of(board) == board.paths
    assert all(room[0] - 1 < each.x - each.radius and each.x + each.radius < room[2] + 1 for each in board.spaces)


@pytest.mark.parametrize("shape", get_args(ReadyShape))
def test_a_ready_shape_is_wound_afresh(shape):
    board = shaped(shape, 63)
    more = counts.with_count(board, board.paths[0], 80)
    assert [(*place(each), each.radius) for each in spots(more)] == [
        pytest.approx((*place(each), each.radius), abs=0.06) for each in spots(shaped(shape, 80))
    ]
    larger = counts.with_radius(more, more.paths[0], board.spaces[1].radius + 2)
    assert (check(more), check(larger), len(larger.spaces) < 80) == ([], [], True)
    assert bent(board, place(board.spaces[9]), (3, 3)).paths[0].shape is None


def test_deleting_closes_the_gap(wave):
    run = spots(wave)
    after = edited(wave, gaps.delete_closing, [ref(run[at]) for at in (4, 5, 11)])
    assert (len(after.paths), len(after.links), is_even(spots(after))) == (1, len(run) - 4, True)
    assert after.paths[0].points == wave.paths[0].points
    assert Link(source=run[3].id, target=run[6].id, one_way=True) in without_places(after)[1]


def test_a_gap_or_a_cut_link_leaves_two_paths_where_they_were(wave):
    for change, doomed in ((basic.delete, spots(wave)[5]), (gaps.delete_closing, wave.links[5])):
        after = edited(wave, change, [ref(doomed)])
        assert (len(after.paths), set(after.spaces) <= set(wave.spaces)) == (2, True)


def test_a_branch_outlives_its_fork_and_leaves_no_link_behind(forked):
    after = edited(forked, gaps.delete_closing, [ref(spots(forked, 1)[0])])
    assert (len(after.paths), len(after.links)) == (2, len(after.spaces))
    assert (spots(after, 1)[0] in spots(after), after.paths[1].pinned, is_even(spots(after, 1))) == (True, (), True)
    bare = edited(forked, gaps.delete_closing, [ref(each) for each in spots(forked, 1)[1:-1]])
    assert (len(bare.paths), len(bare.links)) == (1, len(bare.spaces) - 1)


def test_a_loop_closes_over_its_first_spot():
    board = shaped("loop", 12)
    after = edited(board, gaps.delete_closing, [ref(board.spaces[0])])
    assert (len(after.links), after.paths[0].is_loop, is_even(spots(after))) == (11, True, True)


def test_an_ordinary_run_closes_too_but_a_grid_does_not():
    board = line("start red blue green end")
    after = gaps.delete_closing(board, space_refs(["s1", "s2"]))
    assert ([link.id for link in after.links], after.space("s3")) == ([("s3", "s4"), ("s0", "s3")], board.space("s3"))
    cells = basic.update(board, map(ref, board.spaces), shape="square")
    assert len(gaps.delete_closing(cells, space_refs(["s1"])).links) == 2


def test_an_inserted_spot_gets_its_share_of_room(wave):
    after, (new,) = gaps.insert_spots(wave, [wave.links[4]])
    assert (spots(after)[5].id, is_even(spots(after))) == (new.id, True)


@pytest.mark.parametrize("name", TITLES)
def test_any_board_can_be_made_live_as_it_lies(name):
    board = sample(name)
    live = making.made_live(board, [ref(space) for space in board.spaces])
    assert live.replace(paths=()) == board.replace(paths=())
    assert paths_of(live) == live.paths
    assert sum(len(path.spaces) - 1 for path in live.paths) == len(board.links)
    longest = max(range(len(live.paths)), key=lambda at: len(live.paths[at].spaces))
    after = bent(live, place(spots(live, longest)[2]), (5, 5), longest)
    assert without_places(after) == without_places(board)


def test_one_spot_stands_for_its_run():
    board = line("start . . . . . end", links=[(1, 5)])
    assert making.made_live(board, space_refs(["s3"])).paths[0].spaces == ("s1", "s2", "s3", "s4", "s5", "s1")
    with pytest.raises(BoardError, match="Select a run"):
        making.made_live(line("start"), space_refs(["s0"]))


def test_a_curve_gives_way_to_a_hand_edit(wave):
    content, run = json.loads(dumps(wave)), spots(wave)
    content["spaces"][3]["y"] += 15
    del content["spaces"][10], content["links"][9:11]
    board = loads(json.dumps(content))
    assert dumps(board) == dumps(loads(dumps(board)))
    first, second = paths_of(board)
    assert (first.spaces, first.pinned) == (wave.paths[0].spaces[:10], (run[3].id,))
    assert second.spaces == wave.paths[0].spaces[11:]
    assert bent(board, place(run[6]), (0, 10)).space(run[3].id) == board.space(run[3].id)


def test_a_link_is_on_one_path_only(wave):
    assert paths_of(wave.replace(paths=[*wave.paths, wave.paths[0].replace(id="again")])) == wave.paths


def test_a_script_that_knows_no_paths_may_do_anything(wave):
    moved = wave.replace(spaces=[space.replace(x=space.x / 2, y=space.y + 50) for space in wave.spaces])
    assert (paths_of(moved)[0].pinned, paths_of(moved)[0].points[0]) == ((), place(moved.spaces[0]))
    assert paths_of(wave.replace(spaces=(), links=())) == ()


@pytest.mark.parametrize(
    ("change", "arguments"),
    [(arrange.move, (5, 7)), (arrange.rotate, (30,)), (arrange.scale, (0.8,)), (arrange.mirror, (0,))],
)
def test_a_path_that_is_moved_as_a_whole_takes_its_curve_along(forked, change, arguments):
    plain = change(forked, [ref(space) for space in forked.spaces], *arguments)
    after = followed(forked, plain)
    assert (after.spaces, after.links) == (plain.spaces, plain.links)
    assert [(len(path.points), path.pinned) for path in after.paths] == [(len(p.points), ()) for p in forked.paths]


def test_moving_one_path_pulls_its_branch(forked):
    after = edited(forked, arrange.move, [ref(space) for space in spots(forked)], 0, 30)
    assert (is_even(spots(after, 1)), after.paths[0].pinned, after.paths[1].pinned) == (True, (), ())


def test_a_copy_is_live_too(wave):
    everything = [ref(space) for space in wave.spaces]
    for board, _ in (
        clipboard.paste(wave, clipboard.copy(wave, everything), 0, 90),
        clipboard.mirrored_copy(arrange.move(wave, everything, 0, -90), everything, 1),
    ):
        assert (len(paths_of(board)), len(owners_of(board))) == (2, 2 * len(wave.spaces))
        assert paths_of(board)[1].pinned == ()


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_keep_every_path_true_to_its_spaces(seed, monkeypatch):
    monkeypatch.setattr(basic.secrets, "randbits", random.Random(seed).getrandbits)
    luck, board = random.Random(seed), shaped(get_args(ReadyShape)[seed % 4], 20)

    def point():
        return luck.uniform(0, 420), luck.uniform(0, 297)

    def spot():
        return luck.choice(board.spaces)

    def path():
        return luck.choice(board.paths)

    def branch(first, last):
        return stroke(board, [place(first), point(), point(), place(last)], first, luck.choice([last, None]))

    changes = [
        lambda: branch(spot(), spot()),
        lambda: bent(board, place(spot()), (luck.uniform(-50, 50), 20), luck.randrange(len(board.paths))),
        lambda: counts.with_count(board, path(), luck.randint(2, 30)),
        lambda: counts.with_radius(board, path(), luck.randint(3, 14)),
        lambda: gaps.delete_closing(board, [ref(spot()) for _ in range(luck.randint(1, 4))]),
        lambda: basic.delete(board, [ref(spot())]),
        lambda: gaps.insert_spots(board, [luck.choice(board.links)])[0],
        lambda: arrange.move(board, [ref(spot()) for _ in range(luck.choice([1, 1, 30]))], 5, 5),
        lambda: arrange.align(board, space_refs(path().spaces), 0, 0.5),
        lambda: basic.connect(board, spot().id, spot().id),
        lambda: making.with_pins(board, [spot().id], stay=luck.random() < 0.6),
        lambda: making.made_live(board, [ref(space) for space in board.spaces]),
    ]
    for _ in range(40):
        try:
            before, board = board, followed(board, (change := luck.choice(changes))())
            assert change not in changes[1:7] or held_spaces(board) <= held_spaces(before)
        except BoardError as error:
            assert "The board" not in str(error) and "should" not in str(error)  # noqa: PT017, PT018
        assert paths_of(Board(**dict(board))) == board.paths != ()


def moved_spots(before, after):
    return {each.id for each in after.spaces if each.id in {s.id for s in before.spaces} and each not in before.spaces}


def test_a_gap_closes_between_the_nearest_fork_and_special_space(forked):
    run = spots(forked)
    board = put(forked, run[8].replace(kind="rest"))
    after = edited(board, gaps.delete_closing, [ref(run[5])])
    assert moved_spots(board, after) == {run[at].id for at in (4, 6, 7)}
    assert is_even(spots(after)[3:8])
    assert [(path.points, path.pinned) for path in after.paths] == [(path.points, ()) for path in board.paths]


def test_an_inserted_spot_takes_room_from_no_more_spots_than_it_must(forked):
    run = spots(forked)
    link = next(link for link in forked.links if {*link.id} == {run[6].id, run[7].id})
    roomy = edited(forked, gaps.delete_closing, [ref(run[9])])
    after = followed(roomy, gaps.insert_spots(roomy, [next(each for each in roomy.links if each.id == link.id)])[0])
    assert moved_spots(roomy, after) <= {each.id for each in run[4:12]}
    tight = put(forked, run[6].replace(kind="rest"), run[7].replace(kind="rest"))
    after = followed(tight, gaps.insert_spots(tight, [link])[0])
    assert (min(gaps_of(spots(after))) >= making.LEAST_GAP_MM, held_spaces(after)) == (True, frozenset())

"""Lanes and rivals, drawn as a parent would."""

import math
from collections import Counter

import pytest

from runeboard_editor.tools.base import sketch
from runeboard_engine import Match, check
from runeboard_engine.edits.basic import apply_special, blank_board, ref
from runeboard_engine.edits.live_paths.counts import with_count
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.ready_made import own_specials
from runeboard_engine.edits.ways import reached
from runeboard_engine.words.sides import sides_of
from tests.builders import known
from tests.editor.designer import SHIFT

MIDDLE = 210, 148.5


def on_the_ring(degrees, radius=105):
    """Clockwise from the top."""
    return MIDDLE[0] + radius * math.sin(math.radians(degrees)), MIDDLE[1] - radius * math.cos(math.radians(degrees))


def turn_in_quarters(designer):
    designer.pick(designer.window.toolbox.symmetry, "Turn in quarters")


def draw_arm(designer):
    designer.keys("B")
    designer.drag(*map(on_the_ring, range(0, 91, 18)))


def draw_lane(designer, degrees=-11):
    designer.keys("Y")
    designer.drag(*(on_the_ring(degrees, radius) for radius in (105, 80, 60, 40)))


def answer(designer, title):
    designer.push_titled(designer.window.notice, title)


def way_home(board, start):
    """The spaces of everybody's that its pawns pass, and then those of its own."""
    way = [board.space(id) for id in reached(board, [start.id], lambda id: board.space(id).owner in (None, start.id))]
    mouth = next(at for at, space in enumerate(way) if space.owner and at)
    return mouth, [space.kind for space in way if space.owner and space is not way[0]]


def assert_is_ludo(board):
    starts = players_own(board, "start")
    assert len({sides_of(board)[start.id].color for start in starts}) == len(starts) == 4
    assert Counter(space.owner for space in board.spaces if space.kind == "end") == Counter(each.id for each in starts)
    ring = sum(not space.owner for space in board.spaces)
    for mouth, lane in (way_home(board, start) for start in starts):
        assert (mouth > ring - 3, lane) == (True, ["plain", "plain", "end"])
    assert [issue.message for issue in check(board) if issue.severity == "error"] == []


def test_one_arm_draws_all_four(new_designer):
    designer = new_designer(blank_board("dice"))
    turn_in_quarters(designer)
    draw_arm(designer)
    ring = designer.board
    draw_lane(designer)
    assert_is_ludo(designer.board)
    assert "gate" in {art.name for art in ring.art} - {art.name for art in designer.board.art}
    answer(designer, "Make it Ludo")
    rules = designer.board.rules
    assert (rules.pawns, rules.enter, rules.meeting, rules.players) == (4, (6,), "bump", (2, 4))
    assert {space.color for space in designer.board.spaces if space.kind == "plain"} == {None}
    designer.keys("Ctrl+Z", "Ctrl+Z")
    assert designer.board == ring


def test_symmetry_that_comes_last_offers_to_repeat_the_arm(new_designer):
    designer = new_designer(blank_board("dice"))
    draw_arm(designer)
    turn_in_quarters(designer)
    answer(designer, "Repeat it")
    draw_lane(designer, 0)
    assert_is_ludo(designer.board)


def test_a_whole_ring_that_was_drawn_without_symmetry_gets_four_starts_and_lanes(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.drag(*(on_the_ring(degrees, 112) for degrees in range(0, 361, 30)))
    turn_in_quarters(designer)
    draw_lane(designer)
    board = designer.board
    ring = sum(not space.owner for space in board.spaces)
    assert [way_home(board, start)[0] > ring - 4 for start in players_own(board, "start")] == [True] * 4


def test_a_branch_is_painted_from_its_fork_and_erased(new_designer):
    designer = new_designer(blank_board("dice"))
    turn_in_quarters(designer)
    draw_arm(designer)
    designer.drag(*(on_the_ring(-11, radius) for radius in (105, 80, 60, 40)))
    count = len(designer.board.spaces)
    draw_lane(designer)
    assert_is_ludo(designer.board)
    designer.pick(designer.window.toolbox.owner, "Erase lanes")
    designer.drag(*(on_the_ring(-11, radius) for radius in (105, 60, 10)))
    assert [space.owner for space in designer.board.spaces] == [None] * count


def test_a_lane_from_empty_ground_takes_the_start_off_the_ring(new_designer):
    designer = new_designer(blank_board("dice"))
    turn_in_quarters(designer)
    draw_arm(designer)
    draw_lane(designer)
    designer.drag(on_the_ring(8, 138), on_the_ring(4, 122), on_the_ring(0))
    starts = players_own(designer.board, "start")
    assert [round(math.dist((each.x, each.y), MIDDLE)) for each in starts] == [138] * 4
    assert Counter(space.owner for space in designer.board.spaces if space.kind == "end").keys() == {
        each.id for each in starts
    }


def test_without_symmetry_it_asks_for_more_starts_and_each_gets_its_lane(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.drag(*map(on_the_ring, range(0, 361, 30)))
    draw_lane(designer)
    assert "share one start" in designer.window.notice.text
    designer.keys("A")
    designer.click(*map(on_the_ring, (90, 180, 270)), modifiers=SHIFT)
    for degrees in (79, 169, 259):
        draw_lane(designer, degrees)
    assert_is_ludo(designer.board)


def test_each_further_lane_off_a_ring_brings_its_own_start(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.drag(*map(on_the_ring, range(0, 361, 30)))
    for degrees in (-11, 79, 169, 259):
        draw_lane(designer, degrees)
    assert_is_ludo(designer.board)


@pytest.mark.parametrize("degrees", [0, 90, 200])
def test_an_oval_turned_in_quarters_gets_its_lanes_at_even_steps(new_designer, degrees):
    def on_the_oval(degrees, inward=0):
        return on_the_ring(degrees, 180 - inward)[0], on_the_ring(degrees, 120 - inward)[1]

    designer = new_designer(blank_board("dice"))
    designer.drag(*map(on_the_oval, range(0, 361, 15)))
    turn_in_quarters(designer)
    designer.keys("Y")
    designer.drag(*(on_the_oval(degrees, inward) for inward in (0, 25, 45, 65)))
    assert_is_ludo(board := designer.board)
    assert len({way_home(board, start)[0] for start in players_own(board, "start")}) == 1


def test_a_lane_is_as_wide_as_a_loop_that_was_given_fewer_spaces(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("U")
    designer.pick(designer.window.toolbox.widgets["shape"], "Loop")
    designer.click(MIDDLE)
    designer.keys("Y")
    designer.document.edit("Count", lambda board: with_count(board, board.paths[0], 32))
    designer.drag((240, 268), (235, 230), (226, 185))
    assert {round(space.radius) for space in designer.board.spaces if space.owner} == {12}


def test_the_inspector_hands_a_space_over_and_a_lost_lane_is_told_of(new_designer):
    designer = new_designer(board := known("families/ur"))
    space = next(each for each in board.spaces if not each.owner and each.kind == "plain")
    start = next(id for id, side in sides_of(board).items() if side.color == "blue")
    designer.document.select([ref(space)])
    designer.pick(designer.window.steps.board.inspector.widget_for("owner"), "Blue")
    assert designer.board.space(space.id).owner == start
    designer.document.select([ref(board.space(start))])
    designer.command("Delete")
    assert "now for everybody" in designer.window.notice.text


def race(designer):
    designer.drag((40, 220), (210, 240), (380, 220))
    designer.push(designer.window.toolbox.bar.chips["rival"])


def places_of_the_rival(board):
    match, places = Match(board, players=2, seed=1), []
    while not match.outcome and len(places) < 200:
        match.play(match.choices[0])
        places += match.position.rivals.values()
    return list(dict.fromkeys(places))


def test_one_drag_gives_a_rival_that_races_along_its_track(new_designer):
    designer = new_designer(blank_board("dice"))
    race(designer)
    designer.drag((60, 80), (100, 80), (125, 80))
    answer(designer, "Play together")
    board = designer.board
    track = [board.space(id) for id in reached(board, [board.rivals[0].start])]
    assert ([each.kind for each in track], board.rules.team) == (["start", "plain", "plain", "end"], True)
    assert places_of_the_rival(board)[-3:] == [each.id for each in track[1:]]
    designer.drag(track[-1].id, (150, 80), (170, 80))
    assert [designer.board.space(id).kind for id in rivals_spaces(designer.board)].count("end") == 1
    assert (designer.at(170, 80).kind, len(designer.board.rivals)) == ("end", 1)


@pytest.mark.parametrize("is_led_there", [False, True])
def test_a_rival_on_the_path_or_led_there_hunts(new_designer, is_led_there):
    designer = new_designer(blank_board("dice"))
    race(designer)
    designer.click((40, 150) if is_led_there else (40, 220))
    if is_led_there:
        assert "nowhere to go" in designer.window.notice.text
        designer.drag((40, 150), (40, 190), (40, 220))
    (rival,) = designer.board.rivals
    assert (rival.seeks, rival.catches, len(players_own(designer.board, "start"))) == ("pawn", "bump", 1)
    assert len(places_of_the_rival(designer.board)) > 2


def test_a_rival_may_follow_the_path_before_its_track_turns_off(new_designer):
    designer = new_designer(blank_board("dice"))
    race(designer)
    designer.drag(designer.at(100, 227).id, (210, 240), (210, 150))
    assert (designer.at(210, 150).kind, designer.at(210, 150).owner) == ("end", designer.board.rivals[0].start)


def test_a_rival_is_drawn_by_keyboard_renamed_and_leads_to_its_rules_and_back(new_designer):
    designer = new_designer(blank_board("dice"))
    window = designer.window
    designer.keys("Z", "Right", "Return", "Right", "Right", "Right", "Return")
    assert len(rivals_spaces(designer.board)) > 3
    designer.type_into("rival_name", "Magpie")
    designer.push(window.steps.board.inspector.widget_for("edit_rival"))
    assert (window.workspace.current, window.steps.rules.panel.page.record().name) == ("rules", "Magpie")
    window.go_to("board", "rival")
    assert window.toolbox.current == "rival"


@pytest.mark.parametrize("key", "YZ")
def test_a_game_without_pawns_refuses(new_designer, key):
    designer = new_designer(board := blank_board("valhalla"))
    designer.keys(key)
    designer.drag((40, 150), (140, 150))
    assert (designer.board, designer.window.notice.text) == (board, "Only a game with pawns can have lanes and rivals.")


@pytest.mark.parametrize("name", ["chase", "harvest", "ur"])
def test_each_space_and_link_can_be_previewed_without_the_rest(name):
    board = known(f"families/{name}")
    for special in own_specials(board):
        board = apply_special(board, [board.spaces[-2]], special)
    assert all(sketch(board, [part]) for part in (*board.spaces, *board.links))

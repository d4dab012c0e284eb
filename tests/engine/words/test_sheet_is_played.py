"""Each sentence of a maze's rule sheet that is about other pawns or effects, beside a game that does what it says."""

from runeboard_engine.games.table import game_of, graph_of
from tests.builders import act, do, forced, known, line, offered, player, typed


def says(board):
    return {each.id: each.text for lines in game_of(board).rule_sheet(graph_of(board)).values() for each in lines}


def placed(board, *spaces):
    match = forced(board, len(spaces))
    for seat, space in enumerate(spaces, start=1):
        match.put(seat, space)
    return match


def test_a_taken_spot_is_passed_but_the_well_is_not():
    board = known("faults/maze-well")
    assert "Walk past spots on which somebody stands. But these always count as free: Well." in says(board)["passing"]
    assert offered(act(placed(board, "s0", "s3"), "green")) == {"s10"}
    assert offered(act(placed(board, "s0", "s4"), "blue")) == {"s4"}

    assert says(board)["type.w"] == "Well: Wait here until another player comes."
    match = act(forced(board), "blue", "s4", "orange", "s1")
    assert (match.seat, act(match, "blue", "s4").seat, offered(act(match, "purple"))) == (2, 1, {"s5"})

    assert says(board)["all-held"] == "If everybody is waiting for company, the game is drawn."
    assert act(forced(board, 1), "blue", "s4").outcome.ending == "drawn"


def test_a_pawn_jumps_once_after_each_move_of_a_turn():
    board = known("faults/maze-two-jumps")
    assert says(board)["goto"].endswith("unless its end is taken. You jump at most once after each move.")
    match = act(forced(board), "yellow", "s2", "s8")
    assert (player(match).space, player(match).lost_turns) == ("s12", 2)
    assert player(act(placed(board, "s0", "s5"), "yellow", "s2")).space == "s2"

    plain = line("start red:>2 blue:>3 . orange:end")
    assert says(plain)["goto"].endswith("You jump at most once a turn.")
    assert player(act(forced(plain), "red", "s1")).space == "s2"


def test_going_ahead_is_in_any_direction_and_past_a_taken_spot():
    board = known("faults/ahead-goes-back")
    assert says(board)["ahead"].startswith(
        "When you are told to go ahead, walk in any direction, but never straight back."
    )
    assert offered(act(forced(board), "blue", "s4")) == {"s1", "s7"}

    assert "count taken spots too. If the last is taken, go on the same way to the next free" in says(board)["going-on"]
    assert offered(act(placed(board, "s0", "s6", "s7"), "blue", "s4")) == {"s1", "s8"}
    assert not {"back", "taken-target"} & says(board).keys()

    near = typed("start red:@a orange:end .", "nessie", one_way=True, a=[do("move", by=3)])
    assert says(near)["ahead"].endswith("You may stop at the Grotto with steps to spare.")
    assert act(forced(near), "red", "s1", "s2").outcome.winner == 1


def test_a_door_stops_every_move_and_sends_a_pawn_back_past_a_taken_spot():
    board = known("faults/door-leaks")
    assert "Every move stops here. If you have no Key, go back 8 spaces and ignore that" in says(board)["type.door"]
    assert says(board)["back"] == "When you are told to go back, walk toward the start, against any arrows."
    assert "going-on" in says(board)
    match = act(placed(board, "s14", "s7"), "blue")
    assert offered(match) == {"s11", "s15"}
    assert offered(act(match, "s15")) == {"s6"}
    assert player(act(match, "s6")).tokens == {"k": 0}


def test_a_pawn_that_is_sent_to_a_taken_spot_takes_the_one_behind():
    board = typed("start red:@g . . . orange:end", "nessie", g=[do("goto", target="s4")])
    assert "take the first free spot back from it, toward the start" in says(board)["taken-target"]
    assert player(act(placed(board, "s0", "s4"), "red", "s1")).space == "s3"


def test_missed_turns_come_on_top_of_the_krakens():
    board = typed("start red:@m orange:end", "nessie", kraken=[1], m=[do("lose", turns=2)])
    assert says(board)["one-delay"].endswith("does not count the turns that a card or a named space has you miss.")
    assert player(act(forced(board), "red", "s1")).lost_turns == 3

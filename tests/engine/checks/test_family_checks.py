"""What a designer is told of lanes, teams, rivals and scores."""

import json

import pytest

from runeboard_engine import Board, CancelledError, analyze, check
from runeboard_engine.board import limits
from runeboard_engine.checks import check_later, check_play, errors_in, verdict
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.games.race.analysis.lone import lone_pawn
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import TESTS, do, grid, typed

LUDO = "cross-and-circle"


def family(name, *, unlink=(), without=(), spaces=None, parts=None, **rules):
    file = json.loads((TESTS / f"boards/families/{name}.board.json").read_bytes()) | (parts or {})
    file["rules"] |= rules
    file["spaces"] = [each | (spaces or {}).get(each["id"], {}) for each in file["spaces"] if each["id"] not in without]
    ends = [(link, (link["from"], link["to"])) for link in file["links"]]
    file["links"] = [link for link, pair in ends if pair not in unlink and not set(pair) & set(without)]
    return Board.model_validate(file)


def found(board):
    return check_play(board) + check_later(board)


def only(board, code):
    (issue,) = [issue for issue in found(board) if issue.code == code]
    return issue


def fixed(board, code):
    return fix_for(board, only(board, code)).apply()


@pytest.mark.parametrize(
    ("name", "headline"),
    [
        ("before-dawn", "A team of 2 to 4 players can win, and every game can end"),
        ("chase", "A team of 1 to 6 players can win, and every game can end"),
        (LUDO, "Every pawn has a way home, and every game of 2 to 4 players can end"),
        ("harvest", "A team of 1 to 6 players can win, and every game can end"),
        ("market", "Every game of 1 to 6 players can end"),
        ("ur", "Every pawn has a way home, and every game of 2 players can end"),
    ],
)
def test_the_known_boards_are_proved(name, headline):
    assert check(board := family(name)) == []
    assert (verdict(board, []).headline, verdict(board, []).is_complete) == (headline, True)
    assert not verdict(board, None).is_complete


def test_what_is_too_large_is_not_claimed(monkeypatch):
    monkeypatch.setattr(limits, "SEARCHED_STEPS", 500)
    told = verdict(board := family(LUDO, alone=False, blockades=True, tries=3, streak=3), found(board))
    assert (told.headline, told.players) == (
        "Every pawn has a way home, but it is not proved that every game can end",
        (),
    )
    assert "Games of 2 to 4 players have too many positions to visit" in told.scope


@pytest.mark.parametrize(
    ("board", "code", "causes"),
    [
        (lambda: family(LUDO, unlink=[("r20", "r21")]), "dead-end", ("r20", "r21")),
        (lambda: family(LUDO, unlink=[("r20", "r21")]), "unreachable", ("r21", "r20")),
        (lambda: family(LUDO, unlink=[("r39", "red1")]), "dead-end", ("r39", "red1")),
        (lambda: family(LUDO, spaces={"r15": {"owner": "blue"}}), "dead-end", ("r14", "r15")),
        (lambda: family(LUDO, spaces={"red3": {"owner": "blue"}}), "unreachable", ("red2", "red3")),
        (lambda: family("ur", spaces={"light6": {"owner": "dark"}}), "dead-end", ("light7", "light6")),
        (lambda: family("ur", unlink=[("m7", "dark7")]), "dead-end", ("m7", "dark7")),
    ],
)
def test_a_broken_lane_is_shown_where_it_breaks_and_one_click_mends_it(board, code, causes):
    assert only(board := board(), code).causes == causes
    assert check_play(fixed(board, code)) == []


def test_a_pawn_cannot_finish_on_another_lanes_end():
    issue = only(family("ur", spaces={"dark5": {"kind": "plain"}}), "dead-end")
    assert "has no route home" in issue.message
    assert "dark" in issue.spaces
    assert "light" not in issue.spaces


def test_the_homes_must_have_room_for_every_pawn():
    board = family(LUDO, without=["blue4"])
    assert only(board, "trap").spaces == ("blue1", "blue2", "blue3")
    assert fixed(board, "trap").rules.pawns == 3
    assert not errors_in(check_play(family(LUDO, without=["blue4"], alone=False)))


def test_a_team_needs_room_for_all_its_players_at_once():
    board = typed("start . . @h @h", h={"home": True}, alone=True, team=True, players=[1, 4])
    assert only(board, "cannot-win").message.startswith("A team of 3 or 4 players can never win: 3 pawns")
    assert fixed(board, "cannot-win").rules.players == (1, 2)


def test_a_total_to_enter_with_has_to_come():
    assert "a throw of 7, which never comes" in only(family(LUDO, enter=[7]), "trap").message


def test_a_way_home_must_get_past_the_end_of_time():
    board = typed("start . @e . end", e={"stops": True, "effects": [do("end")]})
    assert only(board, "trap").spaces == ("s2",)
    assert not errors_in(found(typed("start . . . . . @e . end", e=[do("end")])))


@pytest.mark.parametrize(
    ("board", "told"),
    [
        (lambda: family("chase", rounds=3), "The team can never win: whatever the luck, 3 rounds are not enough."),
        (lambda: family("harvest", rounds=3, players=[2, 5]), "3 rounds are not enough"),
        (lambda: family("harvest", after_round=[do("advance", rival="crow")]), "A team of 1 to 3 players can never"),
        (lambda: family("harvest", after_turn=[do("if", has={"plum": 5}, then=[do("win")])]), "takes 5 of 'plum'"),
        (lambda: family("market", score=None, team=True), "no rule wins"),
    ],
)
def test_a_team_that_cannot_win_is_told_at_once(board, told):
    (issue,) = errors_in(check_play(board()))
    assert issue.code == "cannot-win"
    assert told.lower() in issue.message.lower()


def test_one_more_round_is_enough():
    assert found(family("chase", rounds=4)) == found(family("harvest", rounds=4, players=[4, 5])) == []


def test_a_search_finds_that_the_rival_always_catches_a_pawn():
    board = family("chase", after_round=[do("advance", rival="wolf", by=12)], players=[1, 2])
    assert check_play(board) == []
    assert "whatever the luck, 'Wolf' catches a pawn first" in only(board, "cannot-win").message


def test_a_rival_that_nothing_moves_or_that_has_no_way():
    idle = family("chase", after_round=[])
    assert only(idle, "idle-rival").spaces == ("d0",)
    assert found(fixed(idle, "idle-rival")) == []
    endless = family("harvest", spaces={"nest5": {"kind": "plain"}})
    assert [issue.code for issue in found(endless)] == ["lost-rival"]
    assert found(fixed(endless, "lost-rival")) == []
    assert only(family("chase", unlink=[("d4", "s0")]), "lost-rival").spaces == ("d4",)


def test_a_rivals_track_may_wear_any_type():
    types = [{"id": "hut", "safe": True}, {"id": "bush"}, {"id": "bog", "effects": [do("lose")]}]
    assert found(family("chase", spaces={"d1": {"type": "bush"}, "d2": {"type": "bog"}}, parts={"types": types})) == []


@pytest.mark.parametrize(
    ("board", "codes"),
    [
        (lambda: family("market", rounds=None), ["no-end"]),
        (lambda: family("market", unlink=[("s19", "s0")]), ["path-stops"]),
        (lambda: family("market", again_on=[1, 2, 3, 4, 5, 6]), ["deadlock"]),
        (lambda: family("market", again_on=[1, 2, 3, 4, 5, 6], streak=3), []),
        (lambda: family("market", again_on=[7]), ["no-effect"]),
        (lambda: family("market", score=None), ["no-winner"]),
        (lambda: typed("start . . end", score="k"), ["no-winner"]),
        (lambda: family("before-dawn", hand=10), ["too-few-cards"]),
        (lambda: family("market", rounds=833), []),
        (lambda: family("market", rounds=834), ["too-many-rounds"]),
    ],
)
def test_endings(board, codes):
    assert [issue.code for issue in found(board())] == codes


def test_pawns_that_all_wait_for_company_end_the_game():
    board = typed("start . . @w . . . @w end", w={"holds": "company"}, team=True, players=[2, 2])
    assert found(board) == []
    assert verdict(board, []).is_complete


def test_pawns_that_block_each_other_for_good_are_a_deadlock():
    two_houses = typed("start . @h @h", h={"home": True}, faces=[2], alone=True, pawns=2, players=[1, 1])
    assert "pawns can be stuck for good" in only(two_houses, "deadlock").message


def test_nessies_maze_with_a_team_a_hunter_and_rounds():
    colors = "red orange yellow green blue purple black"
    rival = {"id": "kraken", "start": "s0", "seeks": "pawn", "catches": "game"}
    board = typed(f"start start {colors} {colors} red:end", "nessie", team=True, players=[2, 3])
    board = board.replace(rivals=[rival], rules=board.rules.replace(after_round=[do("advance", rival="kraken")]))
    assert verdict(board, found(board)).headline == "A team of 2 or 3 players can win, and every game can end"
    assert only(board.replace(rules=board.rules.replace(rounds=1)), "cannot-win")


def test_laps_are_counted_in_the_exact_length():
    gate = {"passing": {"k": 1}}
    board = typed(
        "start . @g", g=gate, links=[(2, 0)], faces=[1], after_turn=[do("if", has={"k": 2}, then=[do("win")])]
    )
    assert (found(board), analyze(board).expected_turns) == ([], 5)


@pytest.mark.parametrize(
    ("name", "cause"), [("ur", "several pawns"), ("market", "score"), ("chase", "rival"), ("harvest", "rival")]
)
def test_no_exact_length_is_given_where_it_would_be_untrue(name, cause):
    with pytest.raises(TooManyStatesError, match=cause):
        analyze(family(name))


def test_the_search_can_be_cancelled():
    def cancel(_share):
        raise CancelledError

    with pytest.raises(CancelledError):
        check_later(family("chase"), cancel)


def test_what_a_board_lacks_is_said_in_the_terms_of_its_game():
    crowded_out = family("chase", parts={"rivals": [{"id": "wolf", "start": "d0"}, {"id": "fox", "start": "s0"}]})
    assert "a rival's start is its own" in only(crowded_out, "no-start").message
    assert "Limit the rounds" in only(family("market", rounds=None), "no-end").message


def test_lanes_and_rivals_do_nothing_in_valhalla_quest():
    board = family("before-dawn", parts={"rules": {"game": "valhalla"}})
    issue = only(board, "no-effect")
    assert (issue.spaces[0], issue.spaces[-1], fix_for(board, issue)) == ("night", "night7", None)
    assert not errors_in(found(board))


def test_gains_in_passing_are_learned_for_every_count_of_a_token_of_a_thousand():
    types = {"a": {"passing": {"k": 300}}, "b": {"passing": {"k": -450}}}
    board = typed("start @a @b . end", faces=[2], most=1000, score="k", **types)
    graph, game = graph_of(board), game_of(board)
    turns = turn_graph(lone_pawn(graph, game, graph.starts[0]), game, Detail.ALONE)
    learned = {each.counts for changes in turns.changes.values() for change in changes for each in change}
    assert tuple(max(min(count + 300, 1000) - 450, 0) for count in range(1001)) in learned


def test_the_search_for_ways_through_a_dense_grid_is_given_up_in_time(monkeypatch):
    monkeypatch.setattr("runeboard_engine.games.race.analysis.landings._MOST_EFFORT", 500_000)
    board = grid("S....... " + "........ " * 7, "dice", die=20)
    spaces = [each.replace(type="t") if number % 3 else each for number, each in enumerate(board.spaces)]
    parts = {"tokens": [{"id": "k", "most": 1}], "types": [{"id": "t", "passing": {"k": 1}}]}
    board = board.replace(spaces=spaces, rules=board.rules.replace(score="k", rounds=9), **parts)
    graph, game = graph_of(board), game_of(board)
    assert turn_graph(lone_pawn(graph, game, graph.starts[0]), game, Detail.ALONE) is None

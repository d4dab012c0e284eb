"""The rules of the puzzle, its checks and its words, case by case."""

import json

import pytest

from runeboard_engine import (
    BoardError,
    GameRecord,
    IllegalActionError,
    Match,
    RuneboardError,
    UnwinnableError,
    analyze,
    check,
    dumps,
    loads,
    simulate,
    solve,
    sweep,
    tune,
)
from runeboard_engine.board import limits
from runeboard_engine.checks import prove
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.edits.components import delete_component, needs_of
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.edits.games import with_game
from runeboard_engine.formats.playable import Playable
from runeboard_engine.formats.record import essence
from runeboard_engine.games.table import game_of, graph_of, instruction_of, solution_of
from runeboard_engine.play.match import play_out
from tests.builders import act, codes, do, issues, offered, player, typed
from tests.random_mazes import walled_maze
from tests.random_puzzles import as_puzzle

KEY, DOOR = [do("gain", token="k")], {"needs": {"k": 1}}


def puzzle(text, **options):
    return typed(text, "puzzle", **{"k": KEY, "d": DOOR, **options})


def way(board):
    return " ".join(id[1:] for id in solution_of(board).spaces)


def sheet(board):
    return " ".join(line.text for lines in game_of(board).rule_sheet(graph_of(board)).values() for line in lines)


def test_a_key_is_fetched_and_opens_its_door():
    board = puzzle("@k . start @d end")
    assert (check(board), way(board), solution_of(board).is_only) == ([], "2 1 0 1 2 3 4", True)
    match = Match(board)
    assert (offered(match), match.why_not("s3")) == ({"s1"}, "That is locked. You need 1 × Key.")
    assert match.why_not("s0") == "No step leads there."
    act(match, "s1", "s0")
    assert player(match).tokens == {"k": 1}
    match.undo()
    assert (player(match).tokens, match.hint().space) == ({"k": 0}, "s0")
    assert play_out(match, ["expert"]).reason == "Player 1 reaches the finish in 6 steps."
    assert GameRecord.of(match).replay().outcome == match.outcome


def test_the_order_binds_each_step_onto_a_color_and_nothing_else():
    match = Match(puzzle("start:blue red . blue red end", order=["red", "blue"]))
    assert offered(act(match, "s1", "s2")) == {"s3"}
    assert (match.why_not("s1"), match.position.next_color) == ("The next color is blue.", "blue")
    assert way(puzzle("start >3 red green red end", order=["red", "blue"])) == "0 1 3 4 5"


@pytest.mark.parametrize(
    "jump",
    [{"text": "start >3 . @d end"}, {"text": "start @g . @d end"}, {"text": "start . . @d end", "passages": [(1, 3)]}],
)
def test_no_jump_enters_a_locked_door(jump):
    board = puzzle(**jump, g=[do("goto", target="s3")])
    assert (player(match := act(Match(board), "s1")).space, match.step) == ("s1", "move")
    unlocked = board.replace(tokens=[board.tokens[0].replace(start=1)])
    assert (solution_of(board), way(unlocked), solution_of(unlocked).jumps) == (None, "0 1 3 4", {2})
    assert "No jump takes you onto a space that is locked." in sheet(board)


def test_the_player_picks_one_of_several_starts():
    board = puzzle("start . . . . . end . start")
    match = Match(board)
    assert (check(board), way(board), match.step, offered(match)) == ([], "8 7 6", "start", {"s0", "s8"})


def test_being_stranded_is_fair_and_gets_no_hint():
    board = puzzle("end start . . .", links=[(1, 0)], one_way=True)
    match = act(Match(board), "s2")
    assert (codes(board), match.hint(), match.why_not("s1")) == (set(), None, "The arrow points the other way.")
    assert act(match, "s3", "s4").outcome.ending == "lost"


def test_a_solution_may_be_longer_than_a_game_has_turns(monkeypatch):
    size = limits.TURNS + 10
    board = as_puzzle([[at + 1] for at in range(size)] + [[]], [divmod(at, 100) for at in range(size + 1)])
    assert play_out(Match(board), ["expert"]).turns == solution_of(board).fewest_steps == size
    monkeypatch.setattr(limits, "TURNS", 20)
    assert play_out(Match(puzzle("start . @d end")), ["casual"]).ending == "unfinished"


def test_more_keys_than_any_door_asks_for_make_no_further_positions(monkeypatch):
    monkeypatch.setattr(limits, "PUZZLE_POSITIONS", 40)
    text = "@k start" + " ." * 12 + " @d end"
    assert solution_of(puzzle(text, most=1000)).is_only
    spending = puzzle(text, most=1000, d={**DOOR, "effects": [do("gain", token="k", count=-1)]})
    assert (codes(spending), prove(spending).is_complete) == ({"not-proved"}, False)
    with pytest.raises(TooManyStatesError, match="more than 40 ways"):
        analyze(spending)


@pytest.mark.parametrize(
    ("board", "cause", "fix"),
    [
        (puzzle("start . @d @k end"), "behind its own door", "Put the key in front of the door"),
        (puzzle("start . @d end"), "no space hands that out", "Put the key in front of the door"),
        (puzzle("start @k @d end", d={"needs": {"k": 5}}), "can hold only 3", "Let it hold that many"),
        (puzzle("start green end", order=["red"]), "order of colors never", "Take the color off that space"),
        (puzzle("@k green start @d end", order=["red"]), "cannot get that. The order", "Take the color off that space"),
        (puzzle("end start", one_way=True), "points the wrong way", "Make the link two-way"),
        (puzzle("start end").replace(links=()), "across the gap", "Link across the gap"),
        (
            walled_maze(game="puzzle", reach=12).replace(links=walled_maze(reach=12).links[1:]),
            "Walls shut",
            "Open that wall",
        ),
        (walled_maze(game="puzzle").replace(links=()), "Carve a way through the walls", None),
        (puzzle("start >0 end"), "always sends it away", None),
        (puzzle("start @w", w=[do("if", token="k", then=[do("win")])]), "never with what it takes", None),
    ],
)
def test_a_puzzle_with_no_solution_is_told_why(board, cause, fix):
    (issue,) = check(board)
    assert (issue.code, issue.severity, cause in issue.message) == ("unsolvable", "error", True)
    assert all([issue.spaces, issue.causes])
    with pytest.raises(UnwinnableError):
        analyze(board)
    found = fix_for(board, issue)
    assert (found and found.label) == fix
    assert not found or solution_of(found.apply())


def test_only_a_missing_start_or_end_is_said_of_a_board_that_lacks_one():
    assert (codes(puzzle(". end")), codes(puzzle("start ."))) == ({"no-start"}, {"no-end"})


@pytest.mark.parametrize(
    ("links", "headline"),
    [
        ([], "exactly one solution"),
        ([(1, 4)], "one shortest solution"),
        ([(0, 3)], "one shortest solution"),
        ([(2, 5), (5, 4)], "several shortest"),
    ],
)
def test_the_verdict_tells_of_other_solutions(links, headline):
    assert (
        headline
        in prove(
            puzzle("start . . . end .", links=links),
        ).headline
    )


@pytest.mark.parametrize(
    "idle",
    [
        [do("draw", deck="x")],
        [do("move", by=2)],
        [do("choose", options=[{"effects": [do("win")]}])],
        {"holds": [6]},
        {"home": True},
        {"passing": {"k": 1}},
    ],
)
def test_what_means_nothing_to_one_player_does_nothing_and_is_not_printed(idle):
    board = puzzle("start @t . . end", t=idle, decks=[{"id": "x", "cards": [{"effects": [do("win")]}]}])
    (issue,) = check(board)
    assert (issue.code, issue.spaces, way(board)) == ("no-effect", ("s1",), "0 1 2 3 4")
    assert sheet(board) == sheet(puzzle("start . . . end"))
    assert check(fix_for(board, issue).apply()) == []


def test_dangers_and_delays_do_nothing():
    board = puzzle("start . . rest end", kraken=[1], danger=[2])
    assert [issue.spaces for issue in issues(board, "no-effect")] == [("s3",), ("s1", "s2")]
    assert (play_out(Match(board), ["expert"]).turns, sheet(board)) == (4, sheet(puzzle("start . end")))


def test_a_door_is_open_in_any_other_game_and_locked_again_in_a_puzzle():
    race = with_game(board := puzzle("@k start @d end"), "dice")
    assert any("Only a puzzle has locked doors" in issue.message for issue in issues(race, "no-effect"))
    assert ["only if you have" in sheet(each) for each in (board, race)] == [True, False]
    assert with_game(race, "puzzle") == board


def test_needs_follows_its_token_and_comes_back_from_every_file():
    board = puzzle("@k start @d red end", order=["red"])
    assert delete_component(board, ("tokens", "k")).types[1].needs == {}
    assert board.tokens[0] in needs_of(board, board.types[1:])[0]
    playable = Playable.from_board(board)
    assert (board.version, playable.version, puzzle("start end").version_of_play) == (3, 3, 3)
    assert loads(dumps(board)) == playable.to_board() == board
    assert essence(board) != essence(puzzle("@k start @d red end", order=["red"], d={"needs": {"k": 2}}))
    with pytest.raises(BoardError, match=r'"needs" of the type.*no token'):
        loads(json.dumps(json.loads(dumps(board)) | {"types": [{"id": "k"}, {"id": "d", "needs": {"z": 1}}]}))


def test_what_is_for_games_of_chance_refuses_a_puzzle():
    board = puzzle("start end")
    for measure in (simulate, solve, lambda _: tune(board, 1, 5), lambda _: sweep(board, "order", [[]])):
        with pytest.raises(RuneboardError, match="Analyze it instead"):
            measure(board)
    with pytest.raises(RuneboardError, match="for one player"):
        Match(board, 2)
    with pytest.raises(IllegalActionError, match="has to walk"):
        Match(board).put(1, "s1")


def test_the_instruction_tells_only_of_what_the_puzzle_has():
    assert instruction_of(puzzle("start . end", order=["red"])) == "Find your way from the start to the finish."
    assert instruction_of(typed("start end")) == ""
    board = puzzle("start @k red blue @d end", order=["red", "blue"], one_way=True, passages=[(1, 2)])
    assert instruction_of(board).split(". ")[1:] == [
        "Step on the colors in this order, round and round: red, blue",
        "Never go against an arrow",
        "You may hop between places with the same letter",
        "Fetch the key to open the door.",
    ]
    assert len({instruction_of(board.replace(language=each)) for each in ("en", "de", "es", "fr")}) == 4
    assert "only if you have 2 × Key" in instruction_of(puzzle("start @k @d end", d={"needs": {"k": 2}}))

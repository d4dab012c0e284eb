import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runeboard_engine import (
    BoardError,
    Choice,
    GameRecord,
    IllegalActionError,
    Match,
    RuneboardError,
    load_record,
    save_record,
)
from runeboard_engine.edits.basic import space_refs, update
from runeboard_engine.games.core.luck import splitmix
from runeboard_engine.games.table import graph_of
from runeboard_engine.play.match import play_out
from runeboard_samples import sample
from tests.builders import TESTS, act, boards, forced, known, line, offered, player

PLAYTHROUGHS = {
    "toll-road": ["expert", "casual", "random"],
    "sea": ["expert", "casual"],
    "dice-maze": ["expert", "casual"],
}


def snapshot(match):
    return match.position, match.choices, match.actions, match.log, match.turns, match.outcome


def hold_invariants(match):
    board, position, graph = match.board, match.position, graph_of(match.board)
    if board.rules.game == "valhalla":
        tiles = Counter(position.bag) + Counter(color for _, color in position.tiles.values())
        assert sum((Counter(each.hand) for each in position.players), tiles) == +Counter(board.rules.tiles)
        for id, (seat, _) in position.tiles.items():
            assert {
                position.tiles[other][0]
                for other in graph.names(graph.routes[graph.index[id]])
                if other in position.tiles
            } <= {seat}
    else:
        assert position.stack + position.hoard + sum(each.coins for each in position.players) == getattr(
            board.rules, "coins", 0
        )
    if board.rules.game == "nessie":
        single = [each.space for each in position.players if board.space(each.space).kind in ("plain", "coin", "goto")]
        assert len(single) == len(set(single))


@given(boards(most=14), st.integers(0, 999), st.integers(1, 4))
@settings(max_examples=250)
def test_random_play_keeps_the_invariants_and_replays(board, seed, players):
    players = min(players, 2) if board.rules.game == "valhalla" else players
    match, luck = Match(board, players, seed, auto_draw=False), random.Random(seed)
    shuffled = board.replace(spaces=board.spaces[::-1], links=board.links[::-1], passages=board.passages[::-1])
    while match.outcome is None and match.turns < 30:
        assert len(set(match.choices)) == len(match.choices) > 0
        if match.awaits_chance:
            match.draw()
        else:
            match.play(match.suggest(luck.choice(["random", "random", "casual", "expert"])))
        hold_invariants(match)
    assert snapshot(GameRecord.of(match).replay(shuffled)) == snapshot(match)


def playthrough(name):
    match = Match(known(name), len(PLAYTHROUGHS[name]), seed=7)
    play_out(match, PLAYTHROUGHS[name])
    return match


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_recorded_playthroughs(name):
    assert [line.text for line in playthrough(name).log] == (TESTS / f"playthroughs/{name}.txt").read_text(
        "utf-8"
    ).splitlines()


def test_the_generator_gives_the_published_values_of_splitmix64():
    assert [int(splitmix(np.uint64(1234567), at)) for at in range(2)] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize(
    "bad", [Choice(step="move", space="c6r3"), Choice(step="move", space="no"), Choice(step="buy", accept=True), "left"]
)
def test_an_illegal_action_changes_nothing(bad):
    match = act(forced(known("maze")), "orange")
    before = snapshot(match)
    with pytest.raises(IllegalActionError, match="not allowed now"):
        match.play(bad)
    assert snapshot(match) == before


def test_bots_do_not_use_up_the_luck_of_the_bag():
    def stones(bot):
        match = Match(line("start red blue red blue red blue green"), 2, seed=5)
        while match.turns < 20:
            match.play(match.suggest(bot))
        return [action.color for action in match.actions if action.step == "stone"][:20]

    assert stones("random") == stones("casual") == stones("expert")


def test_undo_and_rewind_do_not_roll_again():
    match = Match(known("sea"), seed=2)
    states = []
    for _ in range(12):
        states.append(snapshot(match))
        match.play(match.choices[-1])
    last = snapshot(match)
    for state in reversed(states):
        match.undo()
        assert snapshot(match) == state
    for _ in range(12):
        match.play(match.choices[-1])
    assert snapshot(match) == last


def test_each_line_of_the_log_can_be_rewound_to():
    lines = playthrough("toll-road").log
    match = GameRecord.of(playthrough("toll-road")).replay()
    for at in range(len(lines) - 1, -1, -7):
        match.rewind(lines[at].actions)
        assert match.log[at] == lines[at]


def test_a_game_that_cannot_end_is_given_up():
    assert Match(line("start end"), 2, seed=0).outcome.ending == "unfinished"


@pytest.mark.parametrize(("board", "words"), [(line("red"), "no start"), (line("start red:end", bag={}), "no stones")])
def test_a_game_that_cannot_begin_says_why(board, words):
    with pytest.raises(RuneboardError, match=words):
        Match(board)


def test_a_tester_can_put_a_pawn_anywhere_that_is_vacant():
    match = act(forced(line("start red blue red blue orange:end")), "red")
    match.put(2, "s1")
    assert offered(match) == {"s3"}
    with pytest.raises(IllegalActionError, match="Another pawn"):
        match.put(1, "s1")
    assert player(GameRecord.of(match).replay(), 2).space == "s1"


def test_the_memo_of_moves_may_overflow():
    def log(room):
        match = Match(known("maze"), 4, seed=3, auto_draw=False)
        match._state = match._state._replace(memo=match._state.memo[:room])
        play_out(match, ["random"] * 4)
        return match.log

    assert log(50) == log(None)


def test_a_record_knows_its_board(tmp_path):
    board, match = known("toll-road"), playthrough("toll-road")
    save_record(GameRecord.of(match, comment="Too long"), path := tmp_path / "a.record.json")
    record = load_record(path)
    assert (record.comment, record.replay().log) == ("Too long", match.log)
    assert record.was_played_on(update(board.replace(title="New"), space_refs(["s1"]), x=50, label="Here"))
    assert not record.was_played_on(update(board, space_refs(["s1"]), color="blue"))
    with pytest.raises(IllegalActionError, match=r"Action \d+ of the record does not fit"):
        record.replay(sample("little-loch"))


def test_a_board_is_not_a_record():
    with pytest.raises(BoardError, match="This is a board, not a game record"):
        load_record(TESTS / "boards/maze.board.json")


if __name__ == "__main__":
    # After a bot or a sentence has changed: python -m tests.engine.play.test_match
    for name in PLAYTHROUGHS:
        log = "".join(f"{each}\n" for each in playthrough(name).log)
        (TESTS / f"playthroughs/{name}.txt").write_text(log, "utf-8", newline="\n")

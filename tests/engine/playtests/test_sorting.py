"""Which files count, for which board, and why the others do not."""

import json
import os
from itertools import permutations

import pytest

from runeboard_engine import BoardError, CancelledError, load_record, read_playtests, save, save_record
from runeboard_engine.board import limits
from tests.builders import line
from tests.testers import game, send

TRACK = "start . . . . . . . . . . . . . . . . . . end"
BOARD = line(TRACK, "dice", one_way=True).replace(title="Race")
RECORD = game(BOARD)


def reasons(found):
    return {file.name: reason for file, reason in found.skipped}


def names(games):
    return [each.file.name for each in games.played]


def test_looks_title_and_pace_do_not_make_another_board(tmp_path):
    send(tmp_path, "a.json", RECORD)
    moved = tuple(space.replace(y=space.y + 30) for space in BOARD.spaces)
    paced = BOARD.rules.replace(seconds_per_turn=9, answer_rate=40)
    found = read_playtests(BOARD.replace(title="Dash", theme="ink-saver", spaces=moved, rules=paced), [tmp_path])
    assert (found.current.games, found.earlier, found.skipped) == (1, (), ())


def test_each_earlier_revision_is_counted_apart(tmp_path):
    longer = line(TRACK.replace("end", ". . end"), "dice", one_way=True).replace(title="Race")
    other_die = BOARD.replace(rules=BOARD.rules.replace(die=4))
    for name, board, seed in (("now", BOARD, 1), ("long1", longer, 1), ("long2", longer, 2), ("die", other_die, 1)):
        send(tmp_path, f"{name}.json", game(board, seed))
    found = read_playtests(BOARD, [tmp_path])
    assert names(found.current) == ["now.json"]
    assert [names(each) for each in found.earlier] == [["die.json"], ["long1.json", "long2.json"]]
    assert found.earlier[1].board.spaces == longer.spaces


def test_other_games_are_skipped(tmp_path):
    def of_length(spaces):
        return line("start" + " ." * (spaces - 2) + " end", "dice", one_way=True).replace(title="Race")

    send(tmp_path, "title.json", game(of_length(21).replace(title="Other")))
    send(tmp_path, "rules.json", game(line("start red end:blue").replace(title="Race")))
    send(tmp_path, "half.json", game(of_length(40)))
    send(tmp_path, "over-half.json", game(of_length(39)))
    found = read_playtests(BOARD, [tmp_path])
    assert (found.current.games, [names(each) for each in found.earlier]) == (0, [["over-half.json"]])
    assert reasons(found) == {
        "half.json": "It was played on another board of this title: no more than half of its spaces are on this one.",
        "rules.json": "It was played by the rules of another game, Nessie's Maze.",
        "title.json": "It was played on another board, 'Other'.",
    }


def test_a_game_that_begins_another_with_its_seed_is_a_repeat(tmp_path):
    send(tmp_path, "a-early.json", RECORD.replace(actions=RECORD.actions[:4]))
    send(tmp_path, "b-none.json", RECORD.replace(actions=()))
    send(tmp_path, "c-copy.json", RECORD)
    send(tmp_path, "d-rated.json", RECORD.replace(feedback={"fun": 4}))
    send(tmp_path, "e-other-seed.json", RECORD.replace(seed=2, actions=RECORD.actions[:4]))
    send(tmp_path, "f-other-moves.json", game(BOARD, 3).replace(seed=1))
    found = read_playtests(BOARD, [tmp_path])
    assert names(found.current) == ["d-rated.json", "e-other-seed.json", "f-other-moves.json"]
    assert reasons(found).keys() == {"a-early.json", "b-none.json", "c-copy.json"}
    assert reasons(found)["c-copy.json"] == "It repeats the game in d-rated.json."


def test_the_newest_copy_of_a_game_counts_in_whatever_order_they_come(tmp_path):
    remark = {"space": "s1", "text": "Dull"}
    copies = {
        "a.json": RECORD.replace(changes=9, feedback={"fun": 2}, remarks=[remark], comment="At great length"),
        "a (1).json": game(BOARD, 3).replace(seed=1, changes=10, remarks=[remark]),
        "a (2).json": RECORD.replace(changes=11, actions=RECORD.actions[:4], feedback={"fun": 5}),
    }
    files = [send(tmp_path, name, record.replace(game_id="g")) for name, record in copies.items()]
    for order in permutations(files):
        found = read_playtests(BOARD, order)
        assert (names(found.current), found.current.fun) == (["a (2).json"], [5])
        assert set(reasons(found).values()) == {"It is an older copy of the game in a (2).json."}


def test_two_games_that_went_alike_both_count_and_a_copy_without_identity_goes_by_its_actions(tmp_path):
    send(tmp_path, "first table.json", RECORD.replace(game_id="g", changes=1))
    send(tmp_path, "second table.json", RECORD.replace(game_id="h", changes=1))
    send(tmp_path, "second table (1).json", RECORD.replace(game_id="h", changes=1))
    send(tmp_path, "old.json", RECORD.replace(comment="From before the upgrade"))
    assert names(read_playtests(BOARD, [tmp_path]).current) == ["first table.json", "second table.json"]


def test_a_copy_without_identity_gives_way_to_its_game_even_if_that_was_undone_since(tmp_path):
    send(tmp_path, "old.json", RECORD.replace(actions=RECORD.actions[:6]))
    send(tmp_path, "later.json", RECORD.replace(game_id="g", changes=30))
    send(tmp_path, "undone.json", RECORD.replace(game_id="g", changes=35, actions=RECORD.actions[:2]))
    found = read_playtests(BOARD, [tmp_path])
    assert (names(found.current), reasons(found)["old.json"]) == (
        ["undone.json"],
        "It repeats the game in undone.json.",
    )


def test_a_file_counts_once_however_often_it_is_named(tmp_path):
    file = send(tmp_path, "a.json", RECORD)
    found = read_playtests(BOARD, [tmp_path, file, str(tmp_path)])
    assert (found.current.games, found.skipped) == (1, ())


def test_a_folder_as_people_really_keep_one(tmp_path):
    data = send(tmp_path / "Class 3b" / "Zoë", "GAME.JSON", RECORD).read_bytes()
    save_record(game(BOARD, 2), tmp_path / "race.record.txt")
    (tmp_path / "notepad.json").write_text(json.dumps(json.loads(data) | {"seed": 9}), encoding="utf-16")
    for clutter in (".DS_Store", "._GAME.JSON", "Thumbs.db", "desktop.ini", "__MACOSX/x.json"):
        (tmp_path / clutter).parent.mkdir(exist_ok=True)
        (tmp_path / clutter).write_bytes(b"\0\5\26")
    save(BOARD, tmp_path / "race.board.json")
    cheat = json.loads(data)
    cheat["actions"][1]["space"] = "s19"
    files = {"cut.json": data[:700], "empty.json": b"", "list.json": b"[]", "all.zip": b"PK", "us.jpg": b"\xff"}
    files |= {"cheat.json": json.dumps(cheat).encode(), "newer.json": data.replace(b'"version": 1', b'"version": 9', 1)}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    found = read_playtests(BOARD, [tmp_path])
    assert sorted(names(found.current)) == ["GAME.JSON", "notepad.json", "race.record.txt"]
    causes = {
        "all.zip": "Unpack it first",
        "cheat.json": "Action 2 of the record does not fit",
        "cut.json": "not valid JSON",
        "empty.json": "is empty",
        "list.json": "not a Runeboard file",
        "newer.json": "newer Runeboard",
        "race.board.json": "This is a board, not a game record",
        "us.jpg": "not a game record",
    }
    assert reasons(found).keys() == causes.keys()
    assert [name for name, cause in causes.items() if cause not in reasons(found)[name]] == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"feedback": {"fun": 6}}, "feedback.fun"),
        ({"waits": [{"action": 0, "seconds": -1}]}, "waits[0].seconds"),
        ({"remarks": [{"space": "s1", "text": "x"}] * (limits.REMARKS + 1)}, "remarks"),
        ({"seats": [{"name": "A"}] * 6, "board": {"format": "runeboard"}}, "players"),
        ({"board": None}, "board"),
    ],
)
def test_a_damaged_record_does_not_spoil_the_others(tmp_path, change, cause):
    content = json.loads(send(tmp_path, "a.json", RECORD).read_bytes())
    (tmp_path / "b.json").write_text(json.dumps(content | {"seed": 5} | change))
    found = read_playtests(BOARD, [tmp_path])
    assert (names(found.current), cause in reasons(found)["b.json"]) == (["a.json"], True)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It needs named pipes and symbolic links.")
def test_pipes_and_loops_do_not_hold_it_up(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert reasons(read_playtests(BOARD, [tmp_path])) == {"pipe.json": "This is not an ordinary file."}


def test_a_missing_path_and_too_many_files_are_refused(tmp_path, monkeypatch):
    with pytest.raises(BoardError, match="no such file or folder"):
        read_playtests(BOARD, [tmp_path / "typo"])
    monkeypatch.setattr(limits, "RECORD_FILES", 3)
    for name in "abcd":
        (tmp_path / name).touch()
    with pytest.raises(BoardError, match="limit of 3 files"):
        read_playtests(BOARD, [tmp_path])


def test_reading_can_be_stopped(tmp_path):
    def stop_halfway(share):
        if share >= 0.5:
            raise CancelledError

    for seed in range(2):
        send(tmp_path, f"{seed}.json", game(BOARD, seed))
    with pytest.raises(CancelledError):
        read_playtests(BOARD, [tmp_path], stop_halfway)


def test_what_people_did_is_saved_only_where_there_is_any(tmp_path):
    said = {"undos": [{"action": 1}], "remarks": [{"space": "s1", "text": "Hé"}], "feedback": {"length": "short"}}
    save_record(timed := game(BOARD, turn=lambda _: 2.5, wait=lambda _: 1, **said), tmp_path / "timed.json")
    save_record(RECORD, tmp_path / "plain.json")
    assert (load_record(tmp_path / "timed.json"), timed.replace(taken_spaces="stay").version) == (timed, 1)
    keys = json.loads((tmp_path / "plain.json").read_bytes()).keys()
    assert keys == {"format", "version", "taken_spaces", "seed", "game_number", "comment", "seats", "actions", "board"}

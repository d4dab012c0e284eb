import errno
import json
import os

import jsonschema
import pytest
from hypothesis import given

from runeboard_engine import Board, BoardError, SaveError, dumps, load, load_record, loads, save, schema
from runeboard_engine.board import limits
from runeboard_engine.edits import arrange, basic
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.games.table import graph_of
from runeboard_samples import NAMES, sample
from tests.builders import KNOWN, TESTS, boards, known, line
from tests.schemas import require_schema

FROZEN = TESTS / "frozen/v1"


def content():
    return {
        "format": "runeboard",
        "version": 1,
        "title": "Łódź",
        "width": 100,
        "height": 50,
        "rules": {"game": "nessie", "bag": {"red": 1}},
        "spaces": [
            {"id": "a", "x": 24, "y": 24, "kind": "start"},
            {"id": "b", "x": 48, "y": 24, "color": "red", "kind": "end"},
        ],
        "links": [{"from": "a", "to": "b"}],
    }


def edited(path, value):
    data = record = content()
    *steps, last = path
    for step in steps:
        record = record[step]
    record[last] = value
    return json.dumps(data)


CLEAN = loads(json.dumps(content()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_usual_encoding_and_line_ending_loads_the_same(encoding):
    text = json.dumps(content(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert loads(text.encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["spaces", 1, "color"], "Red"),
        (["spaces", 1, "color"], " red "),
        (["spaces", 0, "color"], None),
        (["spaces", 1, "kind"], "END"),
        (["spaces", 0, "x"], "24"),
        (["spaces", 0, "x"], " 24.0 "),
        (["version"], "1"),
        (["rules", "game"], " Nessie"),
        (["rules", "bag"], {" RED": "1"}),
        (["links"], [{"from": "a", "to": "b"}, {"from": "b", "to": "a"}]),
        (["links"], [{"from": "a", "to": "b", "one_way": True}, {"from": "b", "to": "a", "one_way": True}]),
    ],
)
def test_ways_of_typing_load_the_same(path, value):
    assert loads(edited(path, value)) == CLEAN


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["spaces", 1, "colour"], "red", 'spaces[1] (id "b"): unknown key "colour". Did you mean "color"?'),
        (["spaces", 1, "color"], "purpel", 'Did you mean "purple"?'),
        (["rules", "coin"], 3, 'rules: unknown key "coin". Did you mean "coins"?'),
        (["rules", "game"], "valhala", 'Did you mean "valhalla"?'),
        (["rules", "bag"], {"redd": 1}, 'Did you mean "red"?'),
        (["rules", "bag"], {"red": 1, "Red": 2}, "names red twice"),
        (["links", 0, "form"], "a", 'Did you mean "from"?'),
        (["titel"], "x", 'Did you mean "title"?'),
        (["rules", "die"], 6, "The keys here are: game, bag, coins,"),
        (["spaces", 0, "x"], "2_4", 'should be a number, not "2_4"'),
        (["zones"], [{"id": "z", "polygon": [[0, 0], [1, 1], [1, 2, 3]]}], "should be [x, y]"),
        (["spaces", 0, "x"], True, "should be a number, not true"),
        (["spaces", 0, "x"], "far", 'should be a number, not "far"'),
        (["spaces", 0, "x"], float("nan"), "finite"),
        (["spaces", 0, "x"], "inf", "finite"),
        (["spaces", 0, "id"], "", "must not be empty"),
        (["spaces", 0, "id"], "b", 'Duplicate id: "b"'),
        (["spaces", 0, "label"], "\ud800", "broken character"),
        (["spaces", 0, "label"], "x" * 501, "limit of 500"),
        (["spaces", 0, "target"], "bb", 'refers to "bb", but no space has that id. Did you mean "b"?'),
        (["spaces"], {}, "should be a list"),
        (["links", 0, "to"], "nowhere", '"nowhere"'),
        (["links", 0, "to"], "a", "to itself"),
        (["passages"], [{"id": "p", "spaces": ["a", "z"]}], 'The passage "p" refers to "z"'),
        (["zones"], [{"id": "z", "polygon": [[0, 0], [1, 1]]}], "at least 3 points"),
        (["version"], 4, "newer Runeboard"),
        (["format"], "tiled", '"tiled"'),
        (["width"], 10_001, "limit of 10,000"),
        (["width"], 0, "more than 0"),
        (["spaces"], [{"id": "a", "x": 0, "y": 0}] * (limits.SPACES + 1), "limit of 50,000"),
        (["links"], [{"from": "a", "to": "b"}] * (limits.LINKS + 1), "limit of 200,000"),
    ],
    ids=lambda each: str(each)[:24].encode("ascii", "replace").decode(),
)
def test_a_bad_value_is_named(path, value, words):
    with pytest.raises(BoardError) as error:
        loads(edited(path, value))
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b'{"format": "runeboard",}', "Remove the comma"),
        (b'{"format": "runeboard"', "ends too early"),
        (b"{'format': 1}", "straight double quotes"),
        (b'{"title": "\xe9"}', "UTF-8"),
        (b"[]", "not a Runeboard file"),
        (b'{"spaces": [], "spaces": []}', 'key "spaces" is given twice'),
        (b"[" * 200_000, "nested too deeply"),
        (b"9" * 5000, "too many digits"),
        (b'{"spaces": [1,\n]}', "Remove the comma"),
    ],
    ids=range(10),
)
def test_a_bad_file_says_why(data, words, tmp_path):
    (path := tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(BoardError, match=f"bad.json: .*{words}"):
        load(path)


def test_a_file_over_the_size_limit_is_refused(tmp_path):
    with (path := tmp_path / "big.json").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(BoardError, match="limit of 64 MB"):
        load(path)


def test_a_polygon_that_crosses_itself_covers_both_lobes():
    bow = [[14, 14], [58, 34], [58, 14], [14, 34]]
    assert graph_of(loads(edited(["zones"], [{"id": "z", "polygon": bow}]))).hazards == [2, 2]


@given(boards())
def test_saving_and_exporting_lose_nothing(board):
    assert loads(dumps(board)) == board
    assert dumps(loads(dumps(board))) == dumps(board)
    assert loads(playable_json(board)) == board


def test_moving_one_spot_changes_one_line():
    board = sample("little-loch")
    moved = arrange.move(board, basic.space_refs([board.spaces[5].id]), 1, 0)
    assert sum(old != new for old, new in zip(dumps(board).splitlines(), dumps(moved).splitlines(), strict=True)) == 1


def test_a_thousand_moves_and_saves_do_not_drift():
    board = start = known("goto-wall")
    everything = basic.space_refs(space.id for space in board.spaces)
    for cycle in range(1000):
        by = (0.1, 0.7, -0.3, -0.5)[cycle % 4]
        board = loads(dumps(arrange.move(board, everything, by, -by)))
    assert dumps(board) == dumps(start)


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EACCES)])
def test_a_failed_save_leaves_the_old_file_whole(call, code, tmp_path, monkeypatch):
    save(CLEAN, path := tmp_path / "a.board.json")

    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, call, fail)
    with pytest.raises(SaveError, match=f"{os.strerror(code)}. The old file is unchanged"):
        save(sample("little-loch"), path)
    assert load(path) == CLEAN
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and modes")
def test_saving_keeps_links_and_permissions(tmp_path):
    (real := tmp_path / "real.json").touch(0o640)
    (link := tmp_path / "link.json").symlink_to(real)
    save(CLEAN, link)
    assert (link.is_symlink(), load(real), real.stat().st_mode & 0o777) == (True, CLEAN, 0o640)


@pytest.mark.parametrize("board", [*map(sample, NAMES), *map(known, KNOWN[:7])], ids=[*NAMES, *KNOWN[:7]])
def test_files_fit_their_schemas(board):
    require_schema(dumps(board), "board")
    require_schema(playable_json(board), "game")


@pytest.mark.parametrize(("path", "value"), [(["spaces", 0, "colour"], "red"), (["width"], -1), (["rules", "die"], 6)])
def test_the_schema_refuses_what_loading_does(path, value):
    with pytest.raises(jsonschema.ValidationError):
        require_schema(edited(path, value), "board")


def test_playable_json_needs_no_geometry_and_no_defaults():
    game = json.loads(playable_json(known("maze")))
    spaces = {space["id"]: space for space in game["spaces"]}
    assert game["rules"] == {
        "game": "nessie",
        "bag": dict.fromkeys(game["rules"]["bag"], 1),
        "coins": 10,
        "team": False,
        "score": None,
        "rounds": None,
        "after_turn": [],
        "after_round": [],
        "kraken_escape": 4,
        "answer_rate": 70,
        "players": None,
        "seconds_per_turn": 15,
    }
    assert (spaces["c2r3"]["neighbors"], spaces["c2r3"]["exits"]) == (["c1r3", "c2r2", "c3r3"], ["c2r0", "c4r3"])
    assert [spaces[id]["hazard"] for id in ("c5r4", "c4r3", "c0r0")] == ["kraken", "danger", None]
    assert game["starts"] == ["c0r0"]


def test_playable_json_that_contradicts_itself_is_refused():
    game = json.loads(playable_json(CLEAN))
    game["spaces"][0]["neighbors"] = []
    with pytest.raises(BoardError, match='"neighbors" of the space "a"'):
        loads(json.dumps(game))


def test_playable_json_carries_the_effect_table():
    game = json.loads(playable_json(line("start >3 coin lair end", passages=[(2, 4)], danger=[3])))
    assert [[(row["do"], row["when"]) for row in space["effects"]] for space in game["spaces"]] == [
        [],
        [("jump", "jump")],
        [("passage", "jump"), ("coin", "arrival")],
        [("toll", "toll"), ("hoard", "arrival"), ("delay", "arrival"), ("danger", "hazard")],
        [("win", "arrival")],
    ]
    assert game["spaces"][1]["effects"] == [{"do": "jump", "when": "jump", "target": "s3", "ahead": True}]
    assert [space["shared"] for space in game["spaces"]] == [True, False, False, True, True]


def test_a_kind_in_playable_json_can_be_edited_but_no_effect_invented():
    game = json.loads(playable_json(line("start rest end")))
    game["spaces"][1]["kind"] = "coin"
    assert loads(json.dumps(game)) == line("start coin end")
    game["spaces"][1]["effects"][0]["do"] = "dance"
    with pytest.raises(BoardError, match=r'"s1"\).effects\[0\].do: there is no effect called "dance"'):
        loads(json.dumps(game))


@pytest.mark.parametrize("format", ["board", "game"])
def test_the_schema_describes_each_field(format):
    records = [schema(format), *schema(format)["$defs"].values()]
    fields = [(each["title"], name, field) for each in records for name, field in each["properties"].items()]
    assert [(title, name) for title, name, field in fields if not field.get("description")] == []


def keeps(saved, original):
    if isinstance(original, dict):
        return all(key in saved and keeps(saved[key], value) for key, value in original.items())
    if isinstance(original, list):
        return len(saved) == len(original) and all(map(keeps, saved, original))
    return saved == original


@pytest.mark.parametrize("game", ["nessie", "valhalla", "dice"])
def test_files_of_version_1_open_whole(game):
    for suffix, write in (("board", dumps), ("game", playable_json)):
        path = FROZEN / f"{game}.{suffix}.json"
        original = {key: value for key, value in json.loads(path.read_bytes()).items() if key != "version"}
        board = load(path)
        assert [board.asset(each.asset).data for each in board.pictures] == [
            each.pop("data") for each in original.get("pictures", ())
        ]
        if suffix == "game":  # A file's name is read, but no longer exported.
            assert [each.name for each in board.pictures] == [each.pop("name") for each in original["pictures"]]
        assert keeps(json.loads(write(board)), original)
    record = load_record(FROZEN / f"{game}.record.json")
    assert record.replay().outcome.ending == "won"
    assert record.was_played_on(load(FROZEN / f"{game}.board.json"))


def test_a_schema_address_is_kept_in_the_board_file_alone():
    board = loads('{"format": "runeboard", "$schema": "../board.schema.json"}')
    assert dumps(board).startswith(b'{\n "$schema": "../board.schema.json",\n "format": "runeboard",\n "version": 1,')
    assert loads(dumps(board)) == board
    assert b"schema" not in playable_json(board) + dumps(Board())
    require_schema(dumps(board), "board")


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("may_give_away", [True, False])
def test_saving_keeps_the_owner_and_the_group_where_allowed(may_give_away, tmp_path, monkeypatch):
    save(Board(), path := tmp_path / "shared.json")
    os.chown(path, 1234, 5678)
    path.chmod(0o660)
    os.utime(path, (0, 0))
    chown = os.chown

    def as_a_member(file, owner, group):
        if owner != -1 and not may_give_away:
            raise PermissionError
        chown(file, owner, group)

    monkeypatch.setattr(os, "chown", as_a_member)
    save(Board(title="New"), path)
    now = path.stat()
    assert (now.st_uid, now.st_gid, now.st_mode & 0o777) == (1234 if may_give_away else 0, 5678, 0o660)
    assert now.st_mtime > 0

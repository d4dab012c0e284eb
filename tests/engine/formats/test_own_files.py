"""Boards with rules of their own, in all three formats."""

import json

import pytest

from runeboard_engine import BoardError, GameRecord, Match, dumps, load, load_record, loads, save_record
from runeboard_engine.board import limits
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.board.paths import paths_of
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.edits.layering import without_editing_aids
from runeboard_engine.formats.board_file import playable_json
from runeboard_samples import sample
from tests.builders import TESTS, do, line, typed
from tests.random_rules import random_rules
from tests.schemas import require_schema

FROZEN = TESTS / "frozen/v2"


def loaded(**keys):
    return loads(json.dumps({"format": "runeboard", "version": 1, "rules": {"game": "dice"}, **keys}))


def with_effects(*effects, **keys):
    return {"types": [{"id": "t", "effects": effects, **keys}]}


def nested(depth):
    return do("ask", right=[nested(depth - 1)]) if depth > 1 else do("again")


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_saving_and_exporting_lose_nothing_and_fit_the_schemas(game):
    for seed in range(12):
        board = random_rules(game, seed)
        assert loads(dumps(board)) == board
        assert loads(playable_json(board)) == for_players(board)
        assert dumps(loads(dumps(board))) == dumps(board)
        require_schema(dumps(board), "board")
        require_schema(playable_json(board), "game")


def test_each_card_has_its_own_line():
    board = sample("quiz-race")
    deck = board.decks[0].replace(cards=[board.decks[0].cards[0].replace(answer="?"), *board.decks[0].cards[1:]])
    lines = zip(
        *(dumps(each).splitlines() for each in (board, board.replace(decks=[deck, board.decks[1]]))), strict=True
    )
    assert [new for old, new in lines if old != new] == ['   {"text": "What is 7 × 8?", "answer": "?"},'.encode()]


@pytest.mark.parametrize(
    ("board", "versions"),
    [
        (line("start end", "dice", dice=1, meeting="share"), [1, 1, 1]),
        (line("start end", "dice", players=[2, 3]), [2, 1, 1]),
        (typed("start end", t=[do("again")]), [2, 1, 1]),
        (line("start end", "dice", finish="bounce"), [2, 2, 2]),
        (typed("start @t end", t=[do("again")]), [2, 2, 2]),
    ],
)
def test_a_file_has_the_first_version_that_can_hold_or_play_it(board, versions, tmp_path):
    save_record(GameRecord.of(Match(board, taken_spaces="stay")), record := tmp_path / "game.json")
    assert [
        json.loads(each)["version"] for each in (dumps(board), playable_json(board), record.read_bytes())
    ] == versions


def test_what_people_type_loads():
    effects = {"do": " Move ", "by": "-3"}, {"do": "color", "color": "Red"}
    own = loaded(**with_effects(*effects, holds=["6", " Blue", 6.0])).types[0]
    assert (own.effects[0].by, own.effects[1].color, own.holds) == (-3, "red", (6, "blue"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            {"spaces": [{"id": "a", "x": 0, "y": 0, "type": "goose"}]},
            'type of the space "a" refers to "goose", but no type',
        ),
        (
            {"rules": {"game": "dice", "deck": "luk"}, "decks": [{"id": "luck"}]},
            'deck of the rules .* Did you mean "luck"',
        ),
        ({"rules": {"game": "dice", "throws": [{"faces": [1], "from": "x"}]}}, '"from" of special throw 1 refers'),
        (with_effects(do("ask", wrong=[do("gain", token="k")])), '"gain" of the type "t" refers to "k", but no token'),
        ({"decks": [{"id": "d", "cards": [{}, {"effects": [do("goto", target="x")]}]}]}, 'card 2 of the deck "d"'),
        (with_effects(do("mve")), r'types\[0\] \(id "t"\).effects\[0\]: unknown value "mve". Did you mean "move"'),
        (with_effects(do("color", color="red", tims=2)), 'effects.0.: unknown key "tims". Did you mean "times"'),
        (with_effects({"by": 2}), 'the key "do" is missing'),
        (with_effects(holds="compny"), 'holds: should be "company"'),
        (with_effects(nested(limits.NESTING + 1)), "effects: .* nested more deeply than the limit of 10"),
        (with_effects(nested(300)), "nested"),
        (with_effects(do("move", by=10**9)), "over the limit of 200"),
        (with_effects(*[do("again")] * 101), "limit of 100 items"),
        ({"types": [{"id": str(n)} for n in range(limits.TYPES + 1)]}, "types: has more than the limit of 200"),
        ({"decks": [{"id": id, "cards": [{}] * 3_000} for id in "ab"]}, "limit of 5,000 different cards"),
        ({"decks": [{"id": "d", "cards": [{"effects": [do("again")] * 100}] * 201}]}, "20,000 effects in all"),
        ({"tokens": [{"id": "k", "start": 3, "most": 2}]}, "may hold at most 2"),
        ({"tokens": [{"id": "k"}, {"id": "k"}]}, "Duplicate id"),
        ({"rules": {"game": "dice", "dice": 9}}, "more ways than the limit"),
        ({"rules": {"game": "nessie", "players": [3, 5]}}, "each from 1 to 4"),
    ],
)
def test_a_bad_rule_says_where(keys, words):
    with pytest.raises(BoardError, match=words):
        loaded(**keys)


def test_a_record_knows_a_changed_rule_from_a_changed_name():
    board = sample("quiz-race")
    record, first, *rest = GameRecord.of(Match(board)), *board.types
    assert record.was_played_on(board.replace(types=[first.replace(name="Riddle", icon="owl"), *rest]))
    assert not record.was_played_on(board.replace(types=[first.replace(stops=True), *rest]))


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_frozen_files_of_version_2_open_whole(game):
    board = load(FROZEN / f"{game}.board.json")
    assert json.loads(dumps(board)) == json.loads((FROZEN / f"{game}.board.json").read_bytes())
    assert load(FROZEN / f"{game}.game.json") == board
    record = load_record(FROZEN / f"{game}.record.json")
    assert (record.version, record.replay().outcome.ending, record.was_played_on(board)) == (2, "won", True)


def test_the_frozen_files_of_a_board_with_live_paths_and_layers_open_whole():
    board = load(FROZEN / "live.board.json")
    assert json.loads(dumps(board)) == json.loads((FROZEN / "live.board.json").read_bytes())
    assert (paths_of(board), [path.shape for path in board.paths]) == (board.paths, ["spiral", None])
    game, record = load(FROZEN / "live.game.json"), load_record(FROZEN / "live.record.json")
    assert game == record.board == without_editing_aids(board)
    written = json.loads((FROZEN / "live.game.json").read_bytes())["spaces"]
    assert numbers_of(board) == {space["id"]: space["route_number"] for space in written}
    assert (record.replay().outcome.ending, record.was_played_on(board)) == ("won", True)


def test_the_frozen_files_of_a_board_with_its_own_look_and_words_open_whole():
    board = load(FROZEN / "themed.board.json")
    assert json.loads(dumps(board)) == json.loads((FROZEN / "themed.board.json").read_bytes())
    game, record = load(FROZEN / "themed.game.json"), load_record(FROZEN / "themed.record.json")
    for other in (game, record.board):
        assert (other.style, other.names, other.sheet, other.language) == (board.style, board.names, board.sheet, "fr")
    assert (len(game.pictures), game.pieces[0].picture is not None, record.board.assets) == (1, True, ())
    assert (record.replay().outcome.ending, record.was_played_on(board)) == ("won", True)


def test_the_frozen_record_that_the_page_wrote_with_times_and_remarks_opens_whole(tmp_path):
    record = load_record(frozen := TESTS / "frozen/v1/tested.record.json")
    save_record(record, again := tmp_path / "again.json")
    written, rewritten = (json.loads(each.read_bytes()) for each in (frozen, again))
    for key in ("actions", "turn_times", "waits", "undos", "remarks", "feedback", "comment"):
        assert rewritten[key] == written[key]
    assert (record.replay().outcome.ending, record.remarks[0].text) == ("won", "Which way now? Schön!")

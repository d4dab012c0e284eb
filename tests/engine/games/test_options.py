"""The options that a designer is shown are those that make a difference."""

import pytest

from runeboard_engine import Match
from runeboard_engine.games.options import GAMES_IN_SHORT, applying, options_of
from runeboard_engine.games.table import GAMES, game_of, graph_of
from runeboard_samples import sample
from tests.builders import do, line, typed

OTHER_VALUES = {
    "dice": 2,
    "die": 3,
    "faces": (1, 1, 2),
    "finish": "bounce",
    "coins": 1,
    "kraken_escape": 12,
    "answer_rate": 0,
}
COLORS = "start red blue green red blue green"
DECK = {"id": "d", "cards": [{"color": "red", "effects": [do("color", color="red")]}]}
BOARDS = {
    "plain race": (line("start . . . . . . . end", "dice"), {"kraken_escape", "answer_rate"}),
    "only the zone itself": (line("start . . . . . . . end", "dice", kraken=[3]), {"kraken_escape", "answer_rate"}),
    "danger": (line("start . . . . . . . end", "dice", danger=[3]), {"answer_rate"}),
    "own die": (line("start . . . . end", "dice", faces=(1, 2)), {"die", "kraken_escape", "answer_rate"}),
    "quiz": (typed("start @q @q @q @q @q @q . . . end", q=[do("ask", right=[do("again")])]), {"kraken_escape"}),
    "unused question": (typed("start . . . end", q=[do("ask")]), {"kraken_escape", "answer_rate"}),
    "cards": (typed(f"{COLORS} end", decks=[DECK], deck="d"), OTHER_VALUES.keys() - {"coins"}),
    "maze": (line(f"{COLORS} end"), {"coins", "kraken_escape", "answer_rate"}),
    "coins": (line(f"{COLORS} coin:red end"), {"kraken_escape", "answer_rate"}),
}


def all_that_players_see(board):
    logs = []
    for seed in range(3):
        match = Match(board, seed=seed)
        while not match.outcome and match.turns < 30:
            match.play(match.suggest("random"))
        logs.append(match.log)
    return game_of(board).written_sheet(graph_of(board)), logs


@pytest.mark.parametrize(("board", "idle"), BOARDS.values(), ids=BOARDS)
def test_an_option_applies_just_if_it_changes_the_play_or_the_rule_sheet(board, idle):
    tried, usual = OTHER_VALUES.keys() & options_of(board).keys(), all_that_players_see(board)
    assert tried - set(applying(board)) == idle
    for name in tried:
        changed = board.replace(rules=board.rules.replace(**{name: OTHER_VALUES[name]}))
        assert (all_that_players_see(changed) == usual) == (name in idle), name


@pytest.mark.parametrize("name", ["quiz-race", "nessies-maze", "valhalla-quest"])
def test_every_option_and_each_of_its_words_is_worded(name):
    board = sample(name)
    properties = board.rules.model_json_schema()["properties"]
    assert options_of(board).keys() == properties.keys() - {"game", "throws", "team"}
    for key, option in options_of(board).items():
        assert list(option.choices) == properties[key].get("enum", [])
    assert GAMES_IN_SHORT.keys() == GAMES.keys()

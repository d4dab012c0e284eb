"""The page's rules replay games that the engine has just played, and must agree at every step and in every word."""

import json
import random
import re
from collections import Counter

import numpy as np
import pytest

from runeboard_engine import Match
from runeboard_engine.board import limits
from runeboard_engine.board.effects import OWN_EFFECTS
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.flow import ODDS, Now
from runeboard_engine.games.table import GAMES, game_of, in_the_box
from tests.exporters.web.script import for_play, run_script
from tests.random_boards import KNOWN, known_board, random_board, row
from tests.random_rules import random_rules

pytestmark = pytest.mark.usefixtures("qapp")

RANDOM_BOARDS = 70
REPLAY = """(playable, games) => games.map(({ players, actions }) => {
  const match = new Match(courseOf(playable), seatsFor(new Array(players).fill("human")), 0);
  const { state, flow } = match;
  const look = () => JSON.parse(JSON.stringify({
    choices: flow.choices, weights: flow.weights, seat: flow.seat + 1, turns: flow.turns, owed: flow.owed,
    table: Object.assign(state.position(), { tiles: Array.from(state.position().tiles.entries()), tokens: null }),
    tokens: state.position().tokens.map((held) => Array.from(held.entries())),
    piles: [state.bag ?? {}, state.stack ?? 0, state.hoard ?? 0],
  }));
  const steps = [look()];
  for (const action of actions) {
    try { match.play(action); } catch (error) { break; }
    steps.push(look());
  }
  const log = recentLines(match, Infinity).map((line) => line.text);
  return { steps, log, ending: flow.ending, events: flow.events.map((event) => event.kind) };
})"""


def alternatives(choices, weights):
    """In any order, but each only once."""
    pairs = zip(choices, weights or [None] * len(choices), strict=True)
    return Counter((json.dumps(choice, sort_keys=True), weight) for choice, weight in pairs)


def engine_step(match):
    position, flow = match.position, match._flow
    players = position.players
    weights = np.diff(flow.chances[ODDS, : flow.now[Now.COUNT]], prepend=0).tolist() if match.awaits_chance else None
    return {
        "choices": alternatives([choice.model_dump(exclude_none=True) for choice in match.choices], weights),
        "seat": match.seat,
        "turns": match.turns,
        "owed": [player.lost_turns for player in players],
        "table": [
            [(player.space, player.coins) for player in players if player.space],
            [+Counter(player.hand) for player in players if not player.space],
            dict(position.tiles),
        ],
        "tokens": [+Counter(player.tokens) for player in players if player.space],
        "asked": [position.question, len(position.options)],
        "piles": [Counter(position.bag if in_the_box(match.board).tiles else {}), position.stack, position.hoard],
    }


def page_step(step, board):
    step["choices"] = alternatives(step["choices"], step.pop("weights"))
    table, (bag, *coins) = step["table"], step["piles"]
    card = (
        table["question"]
        and inventory_of(board).decks[table["question"]["deck"]].cards[table["question"]["number"] - 1]
    )
    step["tokens"], step["asked"] = [+Counter(dict(each)) for each in step["tokens"]], [card, len(table["options"])]
    laid = {id: (tile["seat"] + 1, tile["color"]) for id, tile in table["tiles"]}
    step["table"] = [
        [*zip(table["pawns"], table["purses"], strict=True)],
        [+Counter(each) for each in table["hands"]],
        laid,
    ]
    step["piles"] = [+Counter(bag), *coins]
    return step


def play(board, players, seed, most_actions, whim):
    """The expert's choices bring games to an end, and whims take them everywhere else."""
    match, luck = Match(board, players, seed, names="012345"[:players], auto_draw=False), random.Random(seed)
    steps = [engine_step(match)]
    while match.outcome is None and len(steps) <= most_actions:
        if match.awaits_chance:
            match.draw()
        else:
            match.play(luck.choice(match.choices) if luck.random() < whim else match.suggest())
        steps.append(engine_step(match))
    return match, steps


def compare(board, plans, most_actions, whim):
    """Returns the steps, events and endings that were seen."""
    played = [play(board, players, seed, most_actions, whim) for players, seed in plans]
    games = [
        {"players": len(match.names), "actions": [action.model_dump(exclude_none=True) for action in match.actions]}
        for match, _ in played
    ]
    seen = Counter()
    for (match, steps), replayed in zip(played, run_script(REPLAY, for_play(board), games), strict=True):
        for number, (expected, step) in enumerate(zip(steps, replayed["steps"], strict=True)):
            assert page_step(step, board) == expected, f"seed {match.seed}, step {number}"
        assert replayed["log"] == [line.text for line in match.log]
        ending, outcome = replayed["ending"], match.outcome
        if outcome and outcome.ending == "drawn":
            assert (
                ending
                == {"route": "no-route", "tile": "no-tiles", "company": "all-held"}[
                    re.search("route|tile|company", outcome.reason)[0]
                ]
            )
        else:
            assert ending == (outcome and outcome.ending)
        if ending == "won":
            assert replayed["steps"][-1]["seat"] == outcome.winner
        seen.update([*replayed["events"], *(f"step {action.step}" for action in match.actions), ending])
    return seen


@pytest.mark.parametrize("name", KNOWN)
def test_samples_and_test_boards(name):
    board = known_board(name)
    most = game_of(board).most_players
    seen = compare(board, [(1, 1), (2, 2), (most, 3)], most_actions=400, whim=0.15)
    assert seen["turn"] >= 3


@pytest.mark.parametrize(
    ("name", "language"),
    [("toll-road.board.json", "es"), ("sea.board.json", "fr"), ("quiz-race", "de"), ("nessies-key", "fr")],
)
def test_in_another_language_with_the_designers_names(name, language):
    names = {"end": "{who} }{", "coin": "$& gem", "keepers": "Zorgs", "tile": "brick", "tile_plural": "bricks"}
    board = known_board(name).replace(language=language, names=names, runes=False)
    assert compare(board, [(2, 2)], most_actions=400, whim=0.15)["turn"] >= 3


PAWN_EVENTS = {
    "served",
    "stuck",
    "moved",
    "sent-ahead",
    "sent-back",
    "passage",
    "delayed",
    "seized",
    "escaped",
    "caught",
    "won",
}
PAWN_STEPS = {"step move", "step passage", "step escape"}
MUST_SEE = {
    "nessie": {*PAWN_EVENTS, *PAWN_STEPS, "blocked", "paid", "coin", "hoard", "bought", "step pay", "step buy"},
    "dice": PAWN_EVENTS | PAWN_STEPS,
    "valhalla": {"served", "seized", "escaped", "caught", "returned", "needs-exactly", "needs-at-most", "no-placement"}
    | {"won", "no-route", "no-tiles"},
}


@pytest.mark.parametrize("game", GAMES)
def test_random_boards_with_every_option(game):
    seen, options = Counter(), set()
    for seed in range(RANDOM_BOARDS):
        board = random_board(game, seed)
        plans = [(1 + seed % GAMES[game].most_players, seed), (GAMES[game].most_players, seed + RANDOM_BOARDS)]
        seen += compare(board, plans, most_actions=150, whim=0.8)
        for each in [board, *([random_rules(game, seed)] if GAMES[game].takes_own_rules else [])]:
            options |= {(name, repr(value)) for name, value in each.rules}
    assert MUST_SEE[game] <= set(seen)
    # So that a new option cannot be added to the engine without being tried here.
    varied = {name for name, count in Counter(name for name, _ in options).items() if count > 1}
    assert varied == set(type(board.rules).model_fields) - {"game", "seconds_per_turn"}
    assert sum(count for kind, count in seen.items() if kind in ("won", "no-route", "no-tiles")) > RANDOM_BOARDS


OWN_EVENTS = {"moved-back", "stayed", "waited", "held", "loses", "again", "gained", "gave", "enough", "too-few", "card"}
OWN_EVENTS |= {"right", "wrong", "chose", "swapped", "no-rival", "winning-effect", "all-held"}


@pytest.mark.parametrize(
    ("game", "its_own"),
    [("dice", {"special-throw", "turned-away", "displaced", "step turn-card"}), ("nessie", {"paid"})],
)
def test_random_boards_with_rules_of_their_own(game, its_own):
    seen = Counter()
    for seed in range(RANDOM_BOARDS):
        plans = [(1 + seed % GAMES[game].most_players, seed), (GAMES[game].most_players, seed + RANDOM_BOARDS)]
        seen += compare(random_rules(game, seed), plans, most_actions=200, whim=1)
    assert OWN_EVENTS | its_own <= set(seen)


def test_a_turn_skips_the_same_effects_past_its_limit():
    types = [{"id": "t", "effects": [{"do": "gain", "token": "t"}, {"do": "goto", "target": "s1"}, {"do": "win"}]}]
    spaces = {"kind": "start"}, {"type": "t"}, {"kind": "end"}
    board = row({"game": "dice", "die": 1}, *spaces, types=types, tokens=[{"id": "t", "most": 99}])
    assert compare(board, [(2, 1)], most_actions=2, whim=1)["gained"] == limits.EFFECTS_IN_A_TURN // 2


def test_a_game_that_cannot_end_is_given_up_at_the_same_turn():
    board = row({"game": "dice", "die": 1}, {"kind": "start"}, {"kind": "rest"}, {"kind": "goto", "target": "s0"})
    seen = compare(board, [(2, 1)], most_actions=3 * limits.TURNS, whim=1)
    assert (seen["unfinished"], seen["turn"]) == (1, limits.TURNS)


def test_the_page_defines_exactly_the_engines_effects():
    names = {effect.name for game in GAMES.values() for effect in game.kinds.effects}
    assert set(run_script('() => Object.keys(modules["rules/effects.js"].EFFECTS)')) == names
    assert run_script('() => Object.keys(modules["rules/own-effects.js"].OWN_EFFECTS)') == list(OWN_EFFECTS)


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_step_or_effect_fails_loudly(game):
    playable = for_play(row({"game": game}, {"kind": "start"}))
    script = """(playable) => {
      const { state } = new Match(courseOf(playable), seatsFor(["human"]), 0);
      const { stepNamed } = modules["guide.js"];
      const { outlookOn } = modules["rules/effects.js"];
      const tries = [
        () => state.advance({ step: "dance", accept: true }),
        () => stepNamed("dance"),
        () => outlookOn(state, { effects: [{ do: "dance" }] }),
        () => words("step.dance.prompt"),
      ];
      return tries.map((attempt) => { try { attempt(); } catch (error) { return error.message; } });
    }"""
    assert ["dance" in message for message in run_script(script, playable)] == [True] * 4

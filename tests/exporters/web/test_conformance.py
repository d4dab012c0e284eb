"""With one seed and the same bots, the page and `Match` play the same game, and tell it in the same words."""

import json
from collections import Counter
from itertools import cycle, islice

import pytest

from runeboard_engine import Match
from runeboard_engine.board import limits
from runeboard_engine.games.core.steps import EVENTS, STEPS
from runeboard_engine.games.table import GAMES, SIMULATED, game_of, graph_of
from runeboard_engine.play.prompts import why_it_stays
from runeboard_engine.play.standings import rivals_progress
from tests.exporters.web.boards import END, FAMILIES, family, hunt, race
from tests.exporters.web.script import for_play, run_script
from tests.random_boards import KNOWN, known_board, random_board, row
from tests.random_families import random_family
from tests.random_puzzles import random_puzzle
from tests.random_rules import random_rules

RANDOM_BOARDS = 36
RANDOM_FAMILIES = range(60)
SLOW = {"nessie": {8, 12, 27, 29}, "dice": {1, 2, 4, 6, 8, 9, 10, 18, 20, 21, 22, 30, 32}}
"""Seeds of rules whose effects set each other off so often that the expert's advice takes up to seconds."""
BOTS = "expert", "random", "casual"
PLAY = """(games, most) => games.map(({ board, bots, seed }) => {
  const match = new Match(courseOf(board), seatsFor(bots), seed);
  const { sitting, flow } = match;
  const some = (pairs) => Object.fromEntries([...pairs].filter(([, count]) => count));
  const held = (counts) => some(counts.map((count, at) => [board.guide.tokens[at], count]));
  const { progressOf } = modules["rivals.js"];
  const { whyItStays } = modules["narration.js"];
  const decisions = [];
  while (!flow.ending && match.actions.length < most) {
    const choice = match.suggest();
    const position = sitting.position();
    const { pawns, cards, purses, hands, tokens, options, question, mover, rounds } = position;
    const players = bots.map((_, seat) => [
      ...[pawns[seat], cards[seat].map(({ number }) => number), purses[seat], flow.owed[seat]],
      ...[some(Object.entries(hands[seat])), held(tokens[seat])],
    ]);
    if (flow.choices.length > 1 && (!flow.isChance || flow.step === "answer")) {
      const way = ["move", "way"].includes(choice.step) ? sitting.way(choice) : [];
      const rivals = position.rivals.map((space, rival) => [space, ...Object.values(progressOf(rival, position))]);
      const origins = flow.choices.flatMap(({ step, from, space }) => (step === "pawn" ? space : from) ?? []);
      const idle = origins.length ? pawns[flow.seat].filter((space) => !origins.includes(space)) : [];
      const refusals = idle.map((space) => whyItStays(match, space));
      const asked = { options: options.length, question, ways: position.ways.map(held), way, refusals };
      decisions.push({ seat: flow.seat + 1, players, mover: mover ?? null, rivals, rounds, ...asked });
    }
    const places = sitting.places();
    for (const { figure, way } of match.play(choice).flatMap((event) => event.journeys)) {
      if (way[0] !== places[figure]) throw new Error(`A figure sets off from ${way[0]}, not ${places[figure]}.`);
      places[figure] = way.at(-1);
    }
    if (`${places}` !== `${sitting.places()}`) throw new Error(`They are led to ${places}, not ${sitting.places()}.`);
  }
  const { tiles, supplies } = sitting.position();
  return {
    actions: match.actions,
    log: recentLines(match, Infinity).map((line) => line.text),
    decisions,
    tiles: [...tiles].map(([id, { seat, color }]) => [id, [seat + 1, color]]),
    supplies: Object.fromEntries(supplies),
    seen: [...flow.events.map((event) => event.kind), flow.ending],
  };
})"""


def table_before(match, choice):
    position = match.position
    asked = (each for each in graph_of(match.board).inventory.cards if each.card is position.question)
    origins = {each.space if each.step == "pawn" else each.origin for each in match.choices} - {None}
    idle = [space for space in position.players[match.seat - 1].pawns if origins and space not in origins]
    return {
        "seat": match.seat,
        "players": [
            [
                *(list(each.pawns), [card.number for card in each.cards], each.coins, each.lost_turns),
                *(+Counter(each.hand), +Counter(each.tokens)),
            ]
            for each in position.players
        ],
        "mover": position.mover,
        "rivals": [
            [position.rivals[rival.id], text, *([list(steps)] if steps else [])]
            for rival, text, steps in rivals_progress(match.board, position)
        ],
        "rounds": position.rounds,
        "refusals": [why_it_stays(match, space) for space in idle],
        "ways": list(position.ways),
        "options": len(position.options),
        "question": next(({"deck": each.deck.id, "number": each.number} for each in asked), None),
        "way": list(match.route(choice) or [choice.space]) if choice.step in ("move", "way") else [],
    }


def play(board, bots, seed, most_actions):
    match, decisions = Match(board, len(bots), seed, names="012345"[: len(bots)], auto_draw=False), []
    for _ in range(most_actions):
        if match.step is None:
            break
        choice = None if match.awaits_chance else match.suggest(bots[match.seat - 1])
        if (choice or match.step == "answer") and len(match.choices) > 1:
            decisions.append(table_before(match, choice or match.choices[0]))
        _ = match.play(choice) if choice else match.draw()
    return match, decisions


def compare(plans, most_actions):
    """Of (board, players, seed), all of one game. Returns the steps, events and endings that were seen."""
    plans = [(board, list(islice(cycle(BOTS), seed, seed + players)), seed) for board, players, seed in plans]
    pages = {id(board): board for board, _, _ in plans}
    pages = {key: for_play(board) for key, board in pages.items()}
    games = [{"board": pages[id(board)], "bots": seated, "seed": seed} for board, seated, seed in plans]
    seen = Counter()
    for plan, page in zip(plans, run_script(plans[0][0].rules.game, PLAY, games, most_actions), strict=True):
        match, decisions = play(*plan, most_actions)
        where, position = f"{match.board.title}, seed {match.seed}", match.position
        assert page["actions"] == [
            json.loads(each.model_dump_json(exclude_none=True, by_alias=True)) for each in match.actions
        ], where
        assert page["log"] == [line.text for line in match.log], where
        assert page["decisions"] == decisions, where
        assert {id: tuple(tile) for id, tile in page["tiles"]} == position.tiles, where
        piles = {
            "table.stack": position.stack,
            "table.hoard": position.hoard,
            "table.in-bag": sum(position.bag.values()),
        }
        assert page["supplies"].items() <= piles.items(), where
        seen.update([*page["seen"], *(f"step {action.step}" for action in match.actions)])
    return seen


def known_plans(game):
    boards = [board for board in map(known_board, KNOWN) if board.rules.game == game]
    return [(board, *plan) for board in boards for plan in ((1, 0), (game_of(board).most_players, 2))]


def random_plans(game):
    boards = [(random_board(game, seed), seed) for seed in range(RANDOM_BOARDS)]
    if GAMES[game].takes_own_rules:
        boards += [(random_rules(game, seed), seed) for seed in range(RANDOM_BOARDS) if seed not in SLOW[game]]
    return [(board, 1 + seed // 3 % GAMES[game].most_players, seed) for board, seed in boards]


def puzzle_plans():
    """The expert follows hints, which the page finds by a search of its own."""
    return [(random_puzzle(seed), 1, seed) for seed in range(60) if BOTS[seed % len(BOTS)] != "expert"]


def family_plans(game):
    rare = [hunt(), hunt(shared_pawns=True), race({}, END, after_round=[{"do": "end"}])]
    plans = [*((*random_family(seed), seed) for seed in RANDOM_FAMILIES), *((board, 2, 0) for board in rare)]
    return [plan for plan in plans if plan[0].rules.game == game]


def test_samples_test_boards_and_random_boards_with_every_step_and_event():
    seen = Counter()
    for game in SIMULATED:
        seen += compare(known_plans(game), most_actions=250) + compare(random_plans(game), most_actions=120)
    for game in ("dice", "nessie"):
        seen += compare(family_plans(game), most_actions=80)
    seen += compare(puzzle_plans(), most_actions=30)
    # So that nothing can be added to the engine without being tried here.
    assert {event.name for event in EVENTS} | {f"step {step.name}" for step in STEPS.values()} <= set(seen)
    assert {"won", "no-route", "no-tiles", "all-held", "time-up", "team-won", "defeat", "most", "tie"} <= set(seen)


def test_the_family_boards_with_a_full_table():
    boards = [family(name) for name in FAMILIES]
    seen = compare([(board, game_of(board).players(board)[1], 1) for board in boards], most_actions=200)
    assert all(seen[each] for each in ("step play", "step pawn", "displaced", "rival-moved", "last-round"))


@pytest.mark.parametrize(
    ("name", "language"),
    [("toll-road.board.json", "es"), ("sea.board.json", "fr"), ("quiz-race", "de"), ("nessies-key", "fr")],
)
def test_in_another_language_with_the_designers_names(name, language):
    names = {"end": "{who} }{", "coin": "$& gem", "keepers": "Zorgs", "tile": "brick", "tile_plural": "bricks"}
    board = known_board(name).replace(language=language, names=names, runes=False)
    assert compare([(board, 2, 2)], most_actions=300)["turn"] >= 3


def test_a_game_that_cannot_end_is_given_up_at_the_same_turn():
    board = row({"game": "dice", "die": 1}, {"kind": "start"}, {"kind": "rest"}, {"kind": "goto", "target": "s0"})
    seen = compare([(board, 2, 1)], most_actions=3 * limits.TURNS)
    assert (seen["unfinished"], seen["turn"]) == (1, limits.TURNS)

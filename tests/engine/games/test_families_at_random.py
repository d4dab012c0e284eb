"""The engine against a plain reading of the rules, step by step, where the known answers do not reach."""

import random
from collections import Counter
from itertools import pairwise

from runeboard_engine import Match
from runeboard_engine.board import limits
from runeboard_engine.games.table import graph_of
from tests.engine.games.plain_reading import OverError, PlainGame
from tests.random_families import random_family

MOST_STEPS = 120


def as_read(match, choice):
    """An alternative, as the plain reading has it."""
    match choice.step:
        case "move":
            return choice.origin, choice.space
        case "way":
            return frozenset(match.position.ways[choice.number - 1].items())
        case "swap":
            return choice.number - 1, choice.space or match.position.players[choice.number - 1].space
        case "take" | "give":
            return choice.number - 1
    return choice.space or choice.color or choice.number


def assert_same_position(match, plain):
    position = match.position
    for seat, player in enumerate(position.players):
        assert sorted(player.pawns) == sorted(plain.pawns[plain.side(seat)])
        assert player.tokens == {token: plain.tokens[plain.purse(seat, token)] for token in player.tokens}
        assert (player.lost_turns, [card.number for card in player.cards]) == (
            plain.owed[seat],
            sorted(plain.hands[seat]),
        )
    assert (position.rivals, match.turns) == (plain.rivals, plain.turns)


def assert_trail_follows_links(match, choice):
    graph, trail = graph_of(match.board), match.route(choice)
    if len(trail) > 2:
        assert trail[-1] == (choice.space or trail[-1])
        steps = pairwise(graph.index[id] for id in trail)
        assert all(other in (*graph.ahead[one], *graph.back[one]) for one, other in steps)


def play_both(seed):
    """The steps that were taken, and the ending."""
    (board, players), luck = random_family(seed), random.Random(seed)
    match, plain, seen = Match(board, players, seed, auto_draw=False), PlainGame(board, players), Counter()
    steps, taken, ending = plain.game(), None, None
    try:
        while len(match.actions) < MOST_STEPS and match.turns < limits.TURNS:
            step, alternatives = steps.send(taken)
            assert (match.step, Counter(as_read(match, each) for each in match.choices)) == (
                step,
                Counter(alternatives),
            )
            assert_same_position(match, plain)
            assert match.seat - 1 == plain.seat or step == "deal"
            taken = as_read(match, choice := luck.choice(match.choices))
            assert_trail_follows_links(match, choice)
            match.play(choice)
            seen[step] += 1
    except OverError as over:
        ending = over.args
    if ending:
        assert (match.outcome.ending, [seat - 1 for seat in match.outcome.winners]) == ending
        assert_same_position(match, plain)
        seen[match.outcome.ending] += 1
    assert all(line.text.endswith(".") for line in match.log)
    return seen


def test_every_step_offers_what_the_rules_say():
    seen = sum(map(play_both, range(300)), Counter())
    assert {"way", "pawn", "play", "take", "give", "swap", "passage", "stone", "won", "lost", "drawn"} <= set(seen)

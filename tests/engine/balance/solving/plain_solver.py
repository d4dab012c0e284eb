"""A second solver, which shares only the rules with the real one: it plays a `Match`, and solves equations."""

import numpy as np
from scipy.sparse import csc_array, identity
from scipy.sparse.linalg import spsolve

from runeboard_engine import Match
from runeboard_engine.games.core.flow import ODDS, Now
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.games.race.rules.track import Slot

PATIENCE = 1 - 1e-10
"""With this, a game that never ends is worth 0."""
CHANCE = 0


def best_value(nodes):
    """Of the first. A node is a payoff, or who moves (1, -1 or CHANCE) and a list of (chance, node)."""
    picks = {at: 0 for at, node in enumerate(nodes) if isinstance(node, tuple) and node[0] != CHANCE}
    payoffs = np.array([0.0 if isinstance(node, tuple) else node for node in nodes])

    def evaluate():
        cells = [(0.0, 0, 0)]
        for at, node in enumerate(nodes):
            if isinstance(node, tuple):
                ways = [(1, node[1][picks[at]][1])] if at in picks else node[1]
                cells += [(PATIENCE * chance, at, target) for chance, target in ways]
        chances, rows, columns = zip(*cells, strict=True)
        steps = csc_array((chances, (rows, columns)), shape=(len(nodes),) * 2)
        return np.atleast_1d(spsolve(identity(len(nodes), format="csc") - steps, payoffs))

    def improve(mover, values):
        before = dict(picks)
        for at, pick in before.items():
            worth = [mover * values[target] for _, target in nodes[at][1]]
            if nodes[at][0] == mover and max(worth) > worth[pick] + 1e-13:
                picks[at] = worth.index(max(worth))
        return picks != before

    while improve(-1, values := evaluate()) or improve(1, values):
        pass
    return values[0]


def nodes_of(board, players, most):
    """The game, with the first seat's win less the second's as its payoff. None if it has more than so many nodes."""
    match = Match(board, players, seed=0, auto_draw=False)
    race, is_team = match._state, vars(board.rules)["team"]
    now = race.flow.now
    arrays = [now, race.flow.options, race.flow.chances, race.flow.owed, race.flow.results, race.slots[: Slot.SEARCH]]
    arrays += [race.position, race.purse, race.tokens, race.pawns_on, race.cards_left, race.hands, race.rivals]
    arrays += [race.suspended]
    numbers, waiting = {}, []

    def number(way):
        """Within a turn, nothing is taken for the same."""
        if outcome := match.outcome:
            key = float(1 in outcome.winners) - (2 in outcome.winners and not is_team)
        elif step_named(match.step).opens_turn:
            lasting = race.slots[[Slot.AGAIN, Slot.TRIES, Slot.STREAK]]
            key = repr((match.seat, match.position, race.cards_left.tolist(), lasting.tolist()))
        else:
            key = way
        if key not in numbers:
            numbers[key] = len(numbers)
            waiting.append(key if outcome else [each.copy() for each in arrays])
        return numbers[key]

    def go_back(saved):
        for array, copy in zip(arrays, saved, strict=True):
            array[...] = copy
        now[Now.TURNS] = 0

    number(())
    nodes = []
    for at, saved in enumerate(waiting):
        if len(waiting) > most:
            return None
        if isinstance(saved, float):
            nodes.append(saved)
            continue
        go_back(saved)
        mover = CHANCE if match.awaits_chance else 1 if is_team or match.seat == 1 else -1
        choices, odds = match.choices, race.flow.chances[ODDS, : now[Now.COUNT]]
        chances = np.diff(odds, prepend=0) / odds[-1] if mover == CHANCE else [1] * len(choices)
        ways = []
        for index, (choice, chance) in enumerate(zip(choices, chances, strict=True)):
            go_back(saved)
            match.play(choice)
            ways.append((chance, number((at, index))))
        nodes.append((mover, ways))
    return nodes

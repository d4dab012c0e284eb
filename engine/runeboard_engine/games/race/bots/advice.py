"""What the bots of the pawn games know of a board."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Choose
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.expectation import expectation
from runeboard_engine.games.race.analysis.moments import Moment, Stage, Turn
from runeboard_engine.games.race.analysis.own_expectation import Forecast, forecast
from runeboard_engine.games.race.analysis.proof import outlooks
from runeboard_engine.games.race.rules.spaces import COIN_IN_TURNS

ADVISED_STATES = 50_000
"""Past this many pairs of a space and a holding, the bots tell fewer counts of a token apart."""
_MOST_ROWS_OF_WALKS = 2_000_000
_WAIT_FOR_COMPANY = 4.0
"""In turns. The exact analysis takes company to come at once."""


class Sight(IntEnum):
    """The columns of `Advice.sights`. All but the first are a space's `Outlook`."""

    STEPS = 0
    """How far the space looks from an end."""
    SENDS_TO = 1
    OFFERS_EXITS = 2
    HAS_TOLL = 3
    PILE = 4
    """If the space gives a coin, the slot that it comes from."""


class Advice(NamedTuple):
    turns: Floats
    """Expected turns, in a block of `block` for each holding of tokens. A block has runs of one for each space.

    The first run is for standing there, and the second for ending a move there. Then come more like the second, for
    each last walk that makes a difference, and last a figure for each of `options`.
    """
    block: int
    sights: Ints
    first_runs: Ints
    """By the last walk, plus `limits.WALK`: where its run begins."""
    tokens: Ints
    """The cap of each, as `Holdings` has it, and its stride times `block`."""
    options: Ints
    """Sorted: an option's number times the number of spaces, plus a space on which it is offered."""
    keeps_a_coin: bool
    """Whether paying the Vikings can save more than a coin buys."""


def advise(graph: Graph, game: Game) -> Advice:
    steps, spaces = np.array([graph.size if each == NONE else each for each in graph.to_end]), outlooks(graph, game)
    first_runs, options = np.full(2 * limits.WALK + 1, graph.size, dtype=np.int64), dict[int, Moment]()
    tokens = np.zeros((len(graph.inventory.tokens), 2), dtype=np.int64)
    if not graph.board.has_own_rules:
        expected = expectation(graph, game)
        # Among hopeless spaces the nearer wins, so that a trapped expert shows where the trap is.
        turns = np.tile(np.round(expected.on_arrival, 9) + np.where(np.isinf(expected.fewest), steps, 0), 2)[:, None]
    elif found := forecast(graph, game, ADVISED_STATES, in_a_race=True):
        options, moments = _options(found), [*found.web.stands, *found.web.settles]
        for last_walk, run in _by_last_walk(found).items():
            first_runs[limits.WALK + last_walk] = len(moments)
            moments += run
        turns = _turns(found, [*moments, *options.values()], steps)
        tokens[:, 0], tokens[:, 1] = list(found.holdings.caps.values()), list(found.holdings.strides.values())
        tokens[:, 1] *= len(turns)
    else:
        turns = np.tile(steps.astype(float), 2)[:, None]
    arriving = turns[graph.size :, 0]
    tolls = [
        arriving[outlook.sends_to] - arriving[goto]
        for goto, outlook in enumerate(spaces)
        if outlook.sends_to != NONE and spaces[outlook.sends_to].has_toll
    ]
    sights = [(each.sends_to, each.offers_exits, each.has_toll, each.pile) for each in spaces]
    return Advice(
        turns.T.ravel(),
        len(turns),
        np.column_stack([steps, np.array(sights).reshape(-1, len(Sight) - 1)]).astype(np.int64),
        first_runs,
        tokens,
        np.array(list(options), dtype=np.int64),
        keeps_a_coin=bool(max(tolls, default=0) > COIN_IN_TURNS),
    )


def _turns(found: Forecast, moments: list[Moment], steps: Ints) -> Floats:
    rows, spaces = found.rows(moments), [moment.space for moment in moments]
    waits = np.array([each is not None and each.holds == "company" for each in found.web.graph.types] + [False])
    hopeless = np.where(np.isinf(found.fewest[rows]), steps[spaces][:, None], 0)
    turns: Floats = np.round(found.worth[rows], 9) + hopeless + _WAIT_FOR_COMPANY * waits[spaces][:, None]
    return turns


def _by_last_walk(found: Forecast) -> dict[int, list[Moment]]:
    runs: dict[int, list[Moment]] = {}
    size = found.web.graph.size * found.holdings.count
    for moment in sorted(found.moments, key=lambda each: each.weight):
        last_walk = moment.turn.last_walk
        if (
            moment.stage == Stage.SETTLES
            and last_walk
            and moment.turn[1:] == Turn(last_walk=last_walk, origin=moment.turn.origin)[1:]
        ):
            if last_walk not in runs and len(runs) * size < _MOST_ROWS_OF_WALKS:
                runs[last_walk] = list(found.web.settles)
            if last_walk in runs:
                runs[last_walk][moment.space] = moment
    return runs


def _options(found: Forecast) -> dict[int, Moment]:
    """What follows each option, at the likeliest of the moments when it is offered on a space."""
    graph, options = found.web.graph, {}
    numbers = {option: number for number, option in enumerate(graph.inventory.options)}
    for moment in sorted(found.moments, key=lambda each: each.weight):
        if isinstance(effect := moment.effect, Choose):
            for option, follows in zip(effect.options, moment.follows, strict=False):
                options[numbers[option] * graph.size + moment.space] = follows
    return dict(sorted(options.items()))

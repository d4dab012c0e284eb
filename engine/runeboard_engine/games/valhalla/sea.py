"""The board and the state of Valhalla Quest, as arrays."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Graph, packed
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.core.effects import EffectTable, Repertoire
from runeboard_engine.games.core.flow import Flow, integers, new_flow
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.valhalla.spaces import KINDS

COLOR_COUNT = len(COLORS)
NO_ROUTE = 1_000_000
DIE_SIDES = 6


class Finish(IntEnum):
    EXACT = 0
    NO_OVERSHOOT = 1
    ANY = 2


class Sea(NamedTuple):
    first_touching: Ints
    touching: Ints
    starts: Ints
    ends: Ints
    effects: EffectTable
    is_end: Ints
    hazard: Ints
    tiles: Ints
    follows: Ints
    """For each color, a bit for every color that may come after it."""
    opening_hand: int
    hand_limit: int
    finish: int
    grows_from_tip: bool
    kraken_escape: int


class Slot(IntEnum):
    TO_DRAW = 0
    TO_LAY = 1
    HAZARD = 2
    """The worst hazard under this turn's tiles."""
    HAZARD_AT = 3
    SEARCH = 4


class Quest(NamedTuple):
    """Arrays with two rows have one for each seat."""

    flow: Flow
    slots: Ints
    bag: Ints
    hand: Ints
    owner: Ints
    color: Ints
    near: Ints
    """How many of the seat's tiles lie on or touch each space."""
    edge: Ints
    """The spaces that touch a tile from which the seat's path may grow. Some are no longer open."""
    edge_size: Ints
    allowed: Ints
    """On the edge, a bit for every color that may be laid there."""
    distance: Ints
    """Tiles from each space to an end, both included. A third row is the bots' to use."""
    is_measured: Ints
    queue: Ints
    marks: Ints
    chain: Ints


REPERTOIRE = Repertoire(KINDS.effects)


def prepare(graph: Graph, game: Game) -> Sea:
    rules = graph.board.rules
    assert isinstance(rules, ValhallaRules)
    chart = [sum(1 << COLORS.index(after) for after in rules.follows.get(color, ())) for color in COLORS]
    meanings = game.kinds.meanings(graph)
    return Sea(
        *packed(graph.routes),
        starts=np.array(graph.starts, dtype=np.int64),
        ends=np.array(graph.ends, dtype=np.int64),
        effects=REPERTOIRE.table(graph, [meaning.rows for meaning in meanings]),
        is_end=np.array([kind == "end" for kind in graph.kinds], dtype=np.int64),
        hazard=np.array([meaning.hazard for meaning in meanings], dtype=np.int64),
        tiles=np.array([rules.tiles.get(color, 0) for color in COLORS], dtype=np.int64),
        follows=np.array(chart, dtype=np.int64),
        opening_hand=rules.opening_hand,
        hand_limit=rules.hand_limit,
        finish=Finish[rules.finish.upper().replace("-", "_")].value,
        grows_from_tip=rules.growth == "tip",
        kraken_escape=rules.kraken_escape,
    )


def new_quest(sea: Sea) -> Quest:
    size = len(sea.hazard)
    return Quest(
        flow=new_flow(size * COLOR_COUNT),
        slots=integers(len(Slot)),
        bag=integers(COLOR_COUNT),
        hand=integers(2, COLOR_COUNT),
        owner=integers(size),
        color=integers(size),
        near=integers(2, size),
        edge=integers(2, size),
        edge_size=integers(2),
        allowed=integers(2, size),
        distance=integers(3, size),
        is_measured=integers(2),
        queue=integers(size),
        marks=integers(2, size),
        chain=integers(3, COLOR_COUNT + 1),
    )

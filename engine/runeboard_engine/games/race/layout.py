"""A board's spaces and the steps between them, as the tables of its `Track`."""

import hashlib
from collections.abc import Callable, Mapping
from itertools import chain
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.board.lanes import Lanes, lanes_of, track_of_rival
from runeboard_engine.games.core.flow import MOST_SEATS
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.movement import holds_one, movement_of
from runeboard_engine.games.race.rules.pawns import start_for
from runeboard_engine.games.race.rules.track import COMPANY, Catches, Climber, Column, Meeting, Node, RivalColumn, Room
from runeboard_engine.games.race.rules.ways import GAIN_MODULUS


class Layout(NamedTuple):
    """As `Track` has them."""

    spaces: Ints
    nodes: Ints
    links: Ints
    rivals: Ints
    pawn_nodes: int
    has_two_way_lanes: bool


def seated_starts(graph: Graph, players: int) -> list[int]:
    """The start of each seat."""
    family, starts = graph.inventory.family, graph.starts[: 1 if graph.inventory.family.shared_pawns else None]
    spread = family.seating == "spread"
    return [starts[start_for(seat, players, len(starts), spread)] for seat in range(players if starts else 0)]


def layout_of(graph: Graph, game: Game, pack_gains: Callable[[Mapping[str, int]], int]) -> Layout:
    """`pack_gains` gives the first entry of what a type gains in passing."""
    table, owners = _spaces(graph, game, pack_gains), set(graph.owners.values())
    seated = {start for players in range(1, MOST_SEATS + 1) for start in seated_starts(graph, players)}
    layers: list[Lanes] = []
    firsts: dict[tuple[bool, int], int] = {}

    def first_node(start: int, *, is_rival: bool) -> int:
        """Starts that own nothing have the same steps."""
        if (key := (is_rival and bool(owners), start if start in owners else NONE)) not in firsts:
            firsts[key] = sum(len(each.spaces) for each in layers)
            layers.append(track_of_rival(graph, start) if key[0] else lanes_of(graph, start))
        return firsts[key]

    for start in sorted(seated) or [NONE]:
        table[start, Column.LANES] = first_node(start, is_rival=False)
    pawn_nodes = sum(len(each.spaces) for each in layers)
    rivals = [
        (start, first_node(start, is_rival=True), rival.seeks == "pawn", Catches[rival.catches.upper()])
        for start, rival in zip(graph.rival_starts, graph.inventory.rivals.values(), strict=True)
    ]
    table[:, Column.EXITS], exits = packed(graph.exits)
    nodes, links = _nodes(layers, exits)
    rows = np.array(rivals, dtype=np.int64).reshape(-1, len(RivalColumn))
    return Layout(table, nodes, links, rows, pawn_nodes, any(len(each.spaces) > graph.size for each in layers))


def _nodes(layers: list[Lanes], exits: Ints) -> tuple[Ints, Ints]:
    """The table of nodes, and the links that it points into, after the passages' exits."""
    sizes, links = [len(each.spaces) for each in layers], [exits]
    table = np.zeros((sum(sizes) + 1, len(Node)), dtype=np.int64)
    table[:-1, Node.SPACE] = np.concatenate([each.spaces for each in layers])
    first_of_its_layer = np.repeat(np.cumsum(sizes) - sizes, sizes)
    for column, lists in ((Node.AHEAD, [each.ahead for each in layers]), (Node.BACK, [each.back for each in layers])):
        first, items = packed(list(chain.from_iterable(lists)))
        table[:, column] = first + sum(map(len, links))
        links.append(items + np.repeat(first_of_its_layer, np.diff(first)))
    return table, np.concatenate(links)


def _spaces(graph: Graph, game: Game, pack_gains: Callable[[Mapping[str, int]], int]) -> Ints:
    table = np.zeros((graph.size + 1, len(Column)), dtype=np.int64)
    spaces = table[:-1]
    spaces[:, Column.COLOR], spaces[:, Column.ROOM] = graph.colors, holds_one(graph, game)
    spaces[:, [Column.HOLDS, Column.OWNER, Column.PASSING]] = NONE
    spaces[graph.ends, Column.IS_END] = spaces[graph.ends, Column.IS_SAFE] = spaces[graph.ends, Column.IS_HOME] = 1
    for space, sort in game.climbers(graph).items():
        spaces[space, Column.CLIMBER] = Climber[sort.upper()]
    for space, roll in game.exact_rolls(graph).items():
        spaces[space, Column.EXACT_ROLL] = roll
    if graph.board.has_own_rules:
        holding = graph.inventory.types_that_hold
        holds = {each.id: COMPANY if each.holds == "company" else row for row, each in enumerate(holding)}
        spaces[:, Column.STOPS] = graph.stops
        spaces[:, Column.IS_SAFE] |= np.array([bool(each and each.is_safe) for each in graph.types], dtype=np.int64)
        spaces[:, Column.HOLDS] = [holds.get(each.id, NONE) if each else NONE for each in graph.types]
        spaces[:, Column.TO_END] = graph.comparable(graph.links_to_end)
    if graph.board.has_family_rules:
        _fill_in_families(spaces, graph, game, pack_gains)
    return table


def _fill_in_families(spaces: Ints, graph: Graph, game: Game, pack_gains: Callable[[Mapping[str, int]], int]) -> None:
    family = graph.inventory.family
    spaces[graph.homes, Column.IS_HOME] = spaces[graph.of_kind("start"), Column.IS_START] = 1
    spaces[:, Column.IS_REFUGE] = spaces[:, Column.IS_SAFE] | spaces[:, Column.IS_START]
    spaces[list(graph.owners), Column.OWNER] = list(graph.owners.values())
    gains = {each.id: (pack_gains(each.passing), _checksum(each.passing)) for each in graph.inventory.types_in_play}
    for space, each in enumerate(graph.types):
        if each and each.passing:
            spaces[space, [Column.PASSING, Column.GAIN]] = gains[each.id]
    can_fill = (spaces[:, Column.IS_START] + spaces[:, Column.IS_END] == 0) & (spaces[:, Column.HOLDS] != COMPANY)
    if family.blockades:
        spaces[can_fill, Column.ROOM] = Room.BLOCKADE
    elif family.alone:
        takes_away = movement_of(game).meeting(graph) in (Meeting.BUMP, Meeting.SWAP)
        spaces[can_fill, Column.ROOM] = Room.ANY
        spaces[can_fill & (spaces[:, Column.IS_SAFE] == 0) & takes_away, Column.ROOM] = Room.UNMET


def _checksum(gains: Mapping[str, int]) -> int:
    """Each token weighs a large number of its own, so that different totals differ here too."""
    weights = (int.from_bytes(hashlib.sha256(token.encode(errors="replace")).digest()) for token in gains)
    return sum(weight * count for weight, count in zip(weights, gains.values(), strict=True)) % GAIN_MODULUS

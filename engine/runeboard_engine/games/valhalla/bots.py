"""The bots of Valhalla Quest. The expert's costs are in tiles."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.games.core.flow import Bot, Now, compiled
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.luck import pick, slips, weigh
from runeboard_engine.games.valhalla.hazards import chances_of_delay
from runeboard_engine.games.valhalla.paths import claim, fewest_from_edge, is_open, measure, need
from runeboard_engine.games.valhalla.rules import DISCARD, LAY, is_first_turn
from runeboard_engine.games.valhalla.sea import (
    COLOR_COUNT,
    DIE_SIDES,
    NO_ROUTE,
    Quest,
    Sea,
    Slot,
)

_SLIP_PERCENT = 30
_LOST_TURN = 2.5
_BROKEN_CHAIN = 0.6
"""For each tile of the roll that the hand could not go on to lay."""
_PLENTY = 0.02
_ENOUGH_TO_SPARE = 3
_BLOCK = 0.8
"""For each tile that the opponent's route grows by, up to `_SHUT_OUT`."""
_SHUT_OUT = 15
_WORTH_A_LOOK = 2.0
_SCRATCH_ROW = 2
_ON_ROUTE, _TOUCHES_ROUTE = 0, 1
_PATH, _TRIED, _LENGTH = 0, 1, 2


class Advice(NamedTuple):
    toll: Floats
    """What the Kraken adds, by lost turns or detours, to the way on from each space."""
    hazard_cost: Floats
    """What a tile on each space costs in lost turns."""


def advise(graph: Graph, game: Game) -> Advice:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import dijkstra

    hazard_cost = chances_of_delay(graph, game) * _LOST_TURN
    toll = np.zeros(graph.size)
    if graph.ends:
        firsts, further = packed(graph.routes)
        nearer = np.repeat(np.arange(graph.size), np.diff(firsts))
        # Hazards in a row are mostly crossed in one turn, which costs one lost turn for them all.
        costs = 1 + hazard_cost[nearer] / 2
        links = coo_array((costs, (nearer, further)), shape=(graph.size,) * 2).tocsr()
        effort = dijkstra(links, indices=graph.ends, min_only=True)
        toll = np.where(np.isfinite(effort), effort - graph.to_end, 0).round(9)
    return Advice(toll, hazard_cost)


@compiled
def remaining(sea: Sea, advice: Advice, quest: Quest, seat: int) -> float:
    return float(need(sea, quest, seat))


@compiled
def choose(sea: Sea, advice: Advice, quest: Quest, bot: int, key: np.uint64) -> int:
    """The index of the alternative that a bot takes.

    The casual bot heads straight for an end with any color that fits, and now and then does not look.
    """
    flow = quest.flow
    discards = flow.now[Now.STEP] == DISCARD
    if bot == Bot.RANDOM or (bot == Bot.CASUAL and (discards or slips(flow, key, _SLIP_PERCENT))):
        return pick(flow, key)
    if discards:
        return _least_missed(sea, quest)
    if flow.now[Now.STEP] != LAY:
        raise LookupError("The bots have come to a step that they do not know.")
    seat, count = flow.now[Now.SEAT], flow.now[Now.COUNT]
    needed = need(sea, quest, seat)
    rival_needs = NO_ROUTE
    if bot == Bot.EXPERT:
        rival_needs = _mark_rival_routes(sea, quest, 1 - seat)
        for color in range(COLOR_COUNT):
            quest.chain[_LENGTH, color] = NONE

    best, lowest, ties, tried, delay = 0, np.inf, 0, NONE, 0
    for index in range(count):
        space, color = flow.options[index] // COLOR_COUNT, flow.options[index] % COLOR_COUNT
        cost = float(min(quest.distance[seat, space], NO_ROUTE))
        if sea.is_end[space]:
            cost = -np.inf
        elif bot == Bot.EXPERT and (
            cost <= needed + _WORTH_A_LOOK or quest.marks[_TOUCHES_ROUTE, space] == quest.slots[Slot.SEARCH]
        ):
            if space != tried:
                tried, delay = space, _delay_to_rival(sea, quest, space, rival_needs)
            cost = _expert_cost(sea, advice, quest, space, color, needed) - _BLOCK * delay
        elif bot == Bot.EXPERT:
            cost += _SHUT_OUT
        is_best, ties = weigh(flow, key, cost, lowest, ties)
        if is_best:
            best, lowest = index, cost
    return best


@compiled
def _most_plentiful(quest: Quest) -> int:
    hand, options = quest.hand[quest.flow.now[Now.SEAT]], quest.flow.options
    best = 0
    for index in range(quest.flow.now[Now.COUNT]):
        if hand[options[index]] > hand[options[best]]:
            best = index
    return best


@compiled
def _least_missed(sea: Sea, quest: Quest) -> int:
    """The discard that leaves the best hand. A small hand must keep a color that can be laid, or it never lays."""
    seat, options = quest.flow.now[Now.SEAT], quest.flow.options
    hand, best = quest.hand[seat], _most_plentiful(quest)
    if hand[options[best]] >= _ENOUGH_TO_SPARE:
        return best
    needed, fitting, leading = need(sea, quest, seat), 0, 0
    for index in range(quest.edge_size[seat]):
        space = quest.edge[seat, index]
        if is_open(quest, seat, space):
            fitting |= quest.allowed[seat, space]
            leading |= quest.allowed[seat, space] if quest.distance[seat, space] == needed else 0
    highest = -1.0
    for index in range(quest.flow.now[Now.COUNT]):
        hand[options[index]] -= 1
        worth = 0.0
        for color in range(COLOR_COUNT):
            if hand[color] > 0 and leading >> color & 1:
                worth = max(worth, float(_longest_chain(sea, quest, color, min(needed, DIE_SIDES))))
            elif hand[color] > 0 and fitting >> color & 1:
                worth = max(worth, 0.5)
        worth += _PLENTY * hand[options[index]]
        hand[options[index]] += 1
        if worth > highest:
            best, highest = index, worth
    return best


@compiled
def _expert_cost(sea: Sea, advice: Advice, quest: Quest, space: int, color: int, needed: int) -> float:
    seat = quest.flow.now[Now.SEAT]
    to_lay = min(2 if is_first_turn(quest) else quest.slots[Slot.TO_LAY], needed, DIE_SIDES)
    if quest.chain[_LENGTH, color] == NONE:
        quest.chain[_LENGTH, color] = _longest_chain(sea, quest, color, to_lay)
    distance = min(quest.distance[seat, space], NO_ROUTE)
    if not sea.grows_from_tip and needed < NO_ROUTE:
        # A branch to the side wastes a tile, but never takes the path further from an end.
        distance = min(distance, needed + 1)
    faced = advice.hazard_cost[quest.slots[Slot.HAZARD_AT]] if quest.slots[Slot.HAZARD] else 0.0
    new_hazard = max(0.0, advice.hazard_cost[space] - faced)
    unlaid = to_lay - quest.chain[_LENGTH, color]
    return float(
        distance + advice.toll[space] + new_hazard + _BROKEN_CHAIN * unlaid - _PLENTY * quest.hand[seat, color]
    )


@compiled
def _longest_chain(sea: Sea, quest: Quest, first: int, enough: int) -> int:
    """The most tiles of the hand, up to `enough`, that can follow one another from this color."""
    hand, path, tried = quest.hand[quest.flow.now[Now.SEAT]], quest.chain[_PATH], quest.chain[_TRIED]
    path[0], tried[0] = first, 0
    hand[first] -= 1
    length = longest = 1
    while length > 0:
        color = tried[length - 1]
        tried[length - 1] += 1
        if longest >= enough or color == COLOR_COUNT:
            length -= 1
            hand[path[length]] += 1
        elif hand[color] > 0 and sea.follows[path[length - 1]] >> color & 1:
            hand[color] -= 1
            path[length], tried[length] = color, 0
            length += 1
            longest = max(longest, length)
    return longest


@compiled
def _mark_rival_routes(sea: Sea, quest: Quest, rival: int) -> int:
    """Mark the spaces on which a tile would touch a shortest route of the rival's, and return its length.

    Marking only one of several would make the bot better on one side of a symmetric board.
    """
    quest.slots[Slot.SEARCH] += 1
    search = quest.slots[Slot.SEARCH]
    needed = need(sea, quest, rival) if quest.edge_size[rival] else NO_ROUTE
    waiting = 0
    for index in range(quest.edge_size[rival] if needed < NO_ROUTE else 0):
        space = quest.edge[rival, index]
        if quest.distance[rival, space] == needed and quest.owner[space] == NONE:
            quest.marks[_ON_ROUTE, space] = search
            quest.queue[waiting] = space
            waiting += 1
    while waiting:
        waiting -= 1
        space = quest.queue[waiting]
        quest.marks[_TOUCHES_ROUTE, space] = search
        for index in range(sea.first_touching[space], sea.first_touching[space + 1]):
            other = sea.touching[index]
            quest.marks[_TOUCHES_ROUTE, other] = search
            if quest.distance[rival, other] < quest.distance[rival, space] and quest.marks[_ON_ROUTE, other] != search:
                quest.marks[_ON_ROUTE, other] = search
                quest.queue[waiting] = other
                waiting += 1
    return needed


@compiled
def _delay_to_rival(sea: Sea, quest: Quest, space: int, rival_needs: int) -> int:
    """How many more tiles the rival would need after a tile here."""
    if quest.marks[_TOUCHES_ROUTE, space] != quest.slots[Slot.SEARCH]:
        return 0
    seat = quest.flow.now[Now.SEAT]
    claim(sea, quest, seat, space, 1)
    measure(sea, quest, 1 - seat, _SCRATCH_ROW)
    claim(sea, quest, seat, space, -1)
    return min(fewest_from_edge(quest, 1 - seat, _SCRATCH_ROW) - rival_needs, _SHUT_OUT)

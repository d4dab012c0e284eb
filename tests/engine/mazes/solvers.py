"""Solvers that read only a board's records, and share nothing with the engine's."""

import heapq
import math
from collections import defaultdict
from typing import NamedTuple


class Found(NamedTuple):
    way: list
    ways: int
    looked_at: int


def end_of(board, kind):
    return next(space for space in board.spaces if space.kind == kind)


def steps_from(board):
    ahead = defaultdict(list)
    for link in board.links:
        ahead[link.source].append(link.target)
        if not link.one_way:
            ahead[link.target].append(link.source)
    return ahead


def shortest(board, without=()):
    """With the number of ways that are as short. None if there is none."""
    ahead, types, order = steps_from(board), {each.id: each for each in board.types}, board.rules.order
    spaces, goal = {each.id: each for each in board.spaces}, end_of(board, "end").id
    exits = {id: [each for each in passage.spaces if each != id] for passage in board.passages for id in passage.spaces}
    level = {(end_of(board, "start").id, frozenset(), 0): (1, [end_of(board, "start").id])}
    seen = set(level)
    while level:
        if wins := [each for state, each in level.items() if state[0] == goal]:
            return Found(wins[0][1], sum(count for count, _ in wins), len(seen))
        last, level = level, {}
        for (id, held, turn), (count, way) in last.items():
            for space in (spaces[each] for each in ahead[id] if each not in without):
                own, is_dot = types.get(space.type), bool(order and space.color)
                if (own and not held.issuperset(own.needs)) or (is_dot and space.color != order[turn]):
                    continue
                holds = held.union(effect.token for effect in own.effects) if own else held
                for landing in (space.id, *exits.get(space.id, ())):
                    if (state := (landing, holds, (turn + is_dot) % max(len(order), 1))) not in seen:
                        level[state] = level.get(state, (0,))[0] + count, [*way, landing]
        seen.update(level)
    return None


def cells_tried(board):
    """By a best-first search, which always goes on from the known cell that is nearest the goal."""
    ahead, goal, seen = steps_from(board), end_of(board, "end"), {end_of(board, "start").id}
    waiting = [(0, end_of(board, "start").id)]
    while (id := heapq.heappop(waiting)[1]) != goal.id:
        for other in (board.space(each) for each in ahead[id] if each not in seen):
            seen.add(other.id)
            heapq.heappush(waiting, (math.dist((other.x, other.y), (goal.x, goal.y)), other.id))
    return len(seen) - len(waiting)


def blind_steps(board, luck):
    """Of a walker who takes any turn that is new, and otherwise goes back."""
    ahead, goal, way = steps_from(board), end_of(board, "end").id, [end_of(board, "start").id]
    seen, steps = set(way), 0
    while way[-1] != goal:
        if new := [each for each in ahead[way[-1]] if each not in seen]:
            way.append(luck.choice(new))
            seen.add(way[-1])
        else:
            way.pop()
        steps += 1
    return steps


def parts(board):
    """The sets of spaces that links and passages join."""
    part = {space.id: {space.id} for space in board.spaces}
    for one, other in [link.id for link in board.links] + [passage.spaces for passage in board.passages]:
        if part[one] is not part[other]:
            small, large = sorted((part[one], part[other]), key=len)
            large |= small
            part.update(dict.fromkeys(small, large))
    return list({id(each): each for each in part.values()}.values())


def loops_in(board):
    return len(board.links) + len(board.passages) - len(board.spaces) + len(parts(board))


def doors_of(board):
    barring = {each.id for each in board.types if each.needs}
    return [space for space in board.spaces if space.type in barring]

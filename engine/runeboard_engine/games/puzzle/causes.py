"""Why a puzzle has no solution: what stands between all that the pawn can reach and its goal."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Gain, Goto, Win, every_effect
from runeboard_engine.board.graph import NONE, Adjacency, Graph, distances, reverse
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.board.sides import touching
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix
from runeboard_engine.games.puzzle.solving import search_of
from runeboard_engine.language import tr
from runeboard_engine.words.places import named
from runeboard_engine.words.text import briefly, quoted

_Effect = TypeVar("_Effect")


class Obstacle(NamedTuple):
    text: str
    spaces: Sequence[int] = ()
    fix: Fix | None = None


@lru_cache(2)
def obstacle_of(graph: Graph, game: Game) -> tuple[list[int], Obstacle]:
    """Of a puzzle that was searched in vain, with the spaces that would solve it."""
    inquiry = _Inquiry(graph, game)
    goals = sorted({*graph.ends, *(at for at, _ in inquiry.effects(Win))})
    return goals, inquiry.before(goals, ())


def _with_spaces(board: Board, *changed: Space) -> Board:
    by_id = {space.id: space for space in changed}
    return board.replace(spaces=[by_id.get(space.id, space) for space in board.spaces])


class _Inquiry:
    def __init__(self, graph: Graph, game: Game) -> None:
        search = search_of(graph, game)
        self._graph, positions = graph, search.trials.positions
        self._stood = dict.fromkeys(map(positions.space, search.reached))
        """Where the pawn can stand, the nearest first."""
        self._holdings = search.trials.holdings
        routes = [list(each) for each in graph.routes]
        for space, effect in self.effects(Goto):
            routes[space].append(graph.index[effect.target])
        self._routes: Adjacency = routes

    def effects(self, sort: type[_Effect]) -> list[tuple[int, _Effect]]:
        """With the spaces whose types have them."""
        types = self._graph.inventory.types_in_play
        found = {own.id: [each for each in every_effect(own.effects) if isinstance(each, sort)] for own in types}
        return [(at, each) for at, own in enumerate(self._graph.types) if own for each in found[own.id]]

    def before(self, goals: Sequence[int], sought: Collection[str]) -> Obstacle:
        """`sought` are the tokens for whose sake those are to be reached."""
        graph, stood = self._graph, self._stood
        if reached := [goal for goal in goals if goal in stood]:
            text = tr("The pawn gets to {where}, but never with what it takes there.", where=named(graph, reached))
            return Obstacle(text, reached)
        steps = distances(reverse(self._routes), goals)
        beyond = {other for at in stood for other in self._routes[at] if other not in stood and steps[other] != NONE}
        if beyond:
            return self._at(min(beyond, key=lambda at: (steps[at], at)), sought)
        either_way = [[*ahead, *behind] for ahead, behind in zip(self._routes, graph.behind, strict=True)]
        steps = distances(either_way, goals)
        against = [
            (at, other) for at in stood for other in graph.behind[at] if other not in stood and steps[other] != NONE
        ]
        return self._arrow(*min(against, key=lambda pair: steps[pair[1]])) if against else self._wall(steps)

    def _at(self, space: int, sought: Collection[str]) -> Obstacle:
        """The pawn gets next to it, and never stands on it."""
        graph, own, where = self._graph, self._graph.types[space], named(self._graph, [space])
        if own and own.is_door:
            for number, token in enumerate(graph.inventory.tokens):
                if max(holding[number] for holding in self._holdings) < own.needs.get(token, 0):
                    return self._door(space, token, own.needs[token], sought)
        if graph.targets[space] != NONE or any(at == space for at, _ in self.effects(Goto)):
            return Obstacle(tr("The pawn cannot get past {where}, which always sends it away.", where=where), [space])
        if own and own.is_door:
            text = tr("The pawn can never enter {where} with all that it needs there.", where=where)
            return Obstacle(text, [space])
        if graph.colors[space] == NONE:
            return Obstacle(tr("The pawn never gets onto {where}.", where=where), [space])
        plain = graph.spaces[space].replace(color=None)
        return Obstacle(
            tr("The order of colors never lets the pawn onto {where}. Change a color, or the order.", where=where),
            [space],
            Fix(tr("Take the color off that space"), lambda: _with_spaces(graph.board, plain)),
        )

    def _door(self, door: int, id: str, needed: int, sought: Collection[str]) -> Obstacle:
        graph, token = self._graph, self._graph.inventory.tokens[id]
        where, name = named(graph, [door]), quoted(briefly(token.title))
        keys = sorted({at for at, each in self.effects(Gain) if each.token == id and each.count > 0})
        if needed > token.most:
            more = [each.replace(most=needed) if each.id == id else each for each in graph.board.tokens]
            text = tr(
                "It takes {needed} × {token} to enter {where}, but the pawn can hold only {most}.",
                needed=needed,
                token=name,
                where=where,
                most=token.most,
            )
            return Obstacle(text, [door], Fix(tr("Let it hold that many"), lambda: graph.board.replace(tokens=more)))
        if not keys:
            text = tr("It takes {token} to enter {where}, and no space hands that out.", token=name, where=where)
            kept = (each for each in graph.inventory.types.values() if each.effects == (Gain(token=id),))
            return Obstacle(text, [door], self._placing(next((each.id for each in kept), None), ()))
        if any(key in self._stood for key in keys):
            text = tr(
                "It takes {needed} × {token} to enter {where}, and the pawn never gets so many.",
                needed=needed,
                token=name,
                where=where,
            )
            return Obstacle(text, [door, *keys])
        moving = self._placing(graph.spaces[keys[0]].type, keys[:1])
        if id in sought:
            text = tr("It takes {token} to enter {where} too, so the keys lock each other in.", token=name, where=where)
            return Obstacle(text, [door, *keys], moving)
        shut = [
            [] if each and each.needs.get(id) else ways for each, ways in zip(graph.types, self._routes, strict=True)
        ]
        with_doors, without = distances(shut, graph.starts), distances(self._routes, graph.starts)
        if all(
            without[key] != NONE and (with_doors[key] == NONE or graph.types[key] is graph.types[door]) for key in keys
        ):
            text = tr(
                "It takes {token} to enter {where}, and that lies behind its own door. Move it in front.",
                token=name,
                where=where,
            )
            return Obstacle(text, [door, *keys], moving)
        further = self.before(keys, [*sought, id])
        text = tr("It takes {token} to enter {where}, and the pawn cannot get that.", token=name, where=where)
        return Obstacle(f"{text} {further.text}", [door, *keys, *further.spaces], further.fix)

    def _placing(self, type: str | None, instead_of: Sequence[int]) -> Fix | None:
        """A key goes as far off as the pawn can get, and into a dead end if there is one."""
        graph = self._graph
        free = [
            at
            for at in reversed(self._stood)
            if graph.kinds[at] == "plain" and not (graph.types[at] or graph.exits[at])
        ]
        if type is None or not free or graph.inventory.types[type].is_door:
            return None
        place = next((at for at in free if len(graph.ahead[at]) == 1), free[0])
        changed = [graph.spaces[place].replace(type=type), *(graph.spaces[at].replace(type=None) for at in instead_of)]
        return Fix(tr("Put the key in front of the door"), lambda: _with_spaces(graph.board, *changed))

    def _arrow(self, near: int, far: int) -> Obstacle:
        graph, ids = self._graph, set(self._graph.names([near, far]))

        def opened() -> Board:
            links = [link.replace(one_way=False) if set(link.id) == ids else link for link in graph.board.links]
            return graph.board.replace(links=links)

        text = tr("The arrow between {spaces} points the wrong way.", spaces=named(graph, [near, far]))
        return Obstacle(text, [near, far], Fix(tr("Make the link two-way"), opened))

    def _are_walls_all_that_part(self, pairs: Sequence[tuple[int, int]], steps: Sequence[int]) -> bool:
        around = [list(each) for each in self._routes]
        for one, other in pairs:
            around[one].append(other)
            around[other].append(one)
        reached = distances(around, list(self._stood))
        return any(NONE not in pair for pair in zip(reached, steps, strict=True))

    def _wall(self, steps: Sequence[int]) -> Obstacle:
        """Of the walls between the two parts, the one that makes for the longest way."""
        graph, board = self._graph, self._graph.board
        near = dict(zip(self._stood, map(distances(self._routes, graph.starts).__getitem__, self._stood), strict=True))
        numbers = [graph.index[space.id] for space in board.spaces]
        pairs = [(numbers[one], numbers[other]) for one, other in touching(board.spaces).tolist()]
        walls = [
            (a, b) for pair in pairs for a, b in (pair, pair[::-1]) if a in near and b not in near and steps[b] != NONE
        ]
        if walls:
            one, other = max(walls, key=lambda pair: (near[pair[0]] + steps[pair[1]], pair))
            text = tr(
                "Walls shut off every way. Open one, such as that between {spaces}.", spaces=named(graph, [one, other])
            )
        elif self._are_walls_all_that_part(pairs, steps):
            text = tr("Carve a way through the walls, or regrow the maze.")
            return Obstacle(text, [max(near, key=near.__getitem__)])
        else:
            far = [space for at, space in enumerate(graph.spaces) if steps[at] != NONE and at not in near]
            one, other = (
                graph.index[each.id] for each in geometry.nearest_pair([graph.spaces[at] for at in near], far)
            )
            text = tr("No way leads across the gap between {spaces}.", spaces=named(graph, [one, other]))
        link = Link(source=graph.spaces[one].id, target=graph.spaces[other].id)
        fix = Fix(
            tr("Open that wall") if walls else tr("Link across the gap"),
            lambda: board.replace(links=[*board.links, link]),
        )
        return Obstacle(text, [one, other], fix if walls or graph.spaces[one].shape == "circle" else None)

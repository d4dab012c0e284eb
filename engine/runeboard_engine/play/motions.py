"""Which figures an action moved, in which order, and by which spaces."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.steps import EVENTS
from runeboard_engine.games.core.tabletop import Position
from runeboard_engine.play.standings import way_of_rival


class Pawn(NamedTuple):
    seat: int
    """From 1. Shared pawns are the first seat's."""
    number: int
    """Its place in `Player.pawns`."""


Walker = Pawn | str
"""A pawn, or the id of a rival."""


class Leg(NamedTuple):
    walker: Walker
    stops: tuple[str, ...]
    """From where it stood to where it stays."""


def places_in(graph: Graph, position: Position) -> dict[Walker, str]:
    """Where every pawn and every rival stands."""
    owners = position.players[: 1 if graph.inventory.family.shared_pawns else None]
    places: dict[Walker, str] = {
        Pawn(seat, number): space for seat, owner in enumerate(owners, 1) for number, space in enumerate(owner.pawns)
    }
    places.update(position.rivals.items())
    return places


def _legs_of(graph: Graph, places: dict[Walker, str], row: Sequence[int], route: tuple[str, ...]) -> Iterator[Leg]:
    number, _, subject, value, detail = row
    motion, landing = EVENTS[number].motion, graph.spaces[subject].id
    if motion == "prowl":
        rival = list(graph.inventory.rivals)[value]
        yield Leg(rival, tuple(way_of_rival(graph, rival, places[rival], {subject})) or (landing,))
        return
    seat, number = divmod(detail, graph.inventory.family.pawns)
    origin = places[pawn := Pawn(seat + 1, number)]
    is_on_route = motion == "walk" and route[:1] + route[-1:] == (origin, landing)
    yield Leg(pawn, route if is_on_route else (origin, landing))
    if motion == "swap":
        theirs = (each for each in places if isinstance(each, Pawn) and each.seat == value + 1)
        yield Leg(next(each for each in theirs if places[each] == landing), (landing, origin))


def legs(graph: Graph, before: Position, events: Sequence[Sequence[int]], route: tuple[str, ...] = ()) -> list[Leg]:
    """`route` is that of the choice which set the events off. What one figure does in a row is one leg."""
    places, found = places_in(graph, before), list[Leg]()
    for row in (row for row in events if EVENTS[row[0]].motion):
        for walker, stops in _legs_of(graph, places, row, route):
            places[walker] = stops[-1]
            if len(set(stops)) > 1:
                earlier = found.pop().stops[:-1] if found and found[-1].walker == walker else ()
                found.append(Leg(walker, earlier + stops))
    return found

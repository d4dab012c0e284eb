"""Rivals that can never trouble anybody."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.families.courses import Course, Prowl, prowls_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted


def idle_rivals(graph: Graph, courses: Sequence[Course]) -> Iterator[Issue]:
    for prowl in prowls_of(graph):
        name, start = quoted(prowl.rival.title), graph.names([prowl.start])
        if fault := _fault_of_its_way(graph, courses, prowl):
            last = max(range(graph.size), key=prowl.steps.__getitem__)
            message = tr(fault, rival=name, where=named(graph, [last]))
            yield Issue("lost-rival", "warning", message, graph.names([last]), start)
        if not prowl.is_advanced:
            message = tr(
                "Nothing moves {rival}. Let it take a step after each round, or on a card or a space.", rival=name
            )
            yield Issue("idle-rival", "warning", message, start)


def _fault_of_its_way(graph: Graph, courses: Sequence[Course], prowl: Prowl) -> str | None:
    if prowl.rival.seeks == "end":
        return (
            None
            if prowl.has_an_end
            else marked("{rival} never sets off, since its way stops at {where} and has no end. Give its track one.")
        )
    if not any(_has_prey(graph, courses, space) for space, steps in enumerate(prowl.steps) if steps != NONE):
        return marked(
            "{rival} never sets off, since its way stops at {where} and meets no pawn's. Link it to their path."
        )
    if prowl.rival.catches == "nobody":
        return marked("{rival} follows the pawns, but catches nobody. Say what happens to a pawn that it reaches.")
    return None


def _has_prey(graph: Graph, courses: Sequence[Course], space: int) -> bool:
    is_refuge = graph.kinds[space] in ("start", "end") or bool((own := graph.types[space]) and own.is_safe)
    return not is_refuge and any(course.routes.from_start[space] != NONE for course in courses)

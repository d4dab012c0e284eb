"""The log of a game. Each event is one sentence of the catalog, so the web page tells the same from tables."""

from collections.abc import Callable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import Literal

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.games.core.flow import TURN, Ending, Result
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import EVENTS, Variant
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play.choice import Outcome

_ENDINGS: Mapping[Result, Literal["won", "drawn", "lost", "unfinished"]] = {
    Result.WON: "won",
    Result.DRAWN: "drawn",
    Result.LOST: "lost",
    Result.OPEN: "unfinished",
}
"""By the best result of any seat."""


@dataclass(frozen=True)
class LogLine:
    """One sentence of the log."""

    text: str
    actions: int
    """How many actions had been taken when it was written. `Match.rewind` takes this number."""
    seat: int
    turn: int
    space: str | None = None

    def __str__(self) -> str:
        return self.text


def fields_of(graph: Graph, sort: str, number: int) -> Mapping[str, str]:
    """What a sentence may say of an event's subject or value, for each sort but numbers and seats."""
    words, phrases, inventory = words_of(graph.board), phrases_of(graph.board), graph.inventory
    match sort:
        case "space":
            return {"place": phrases.place(graph.spaces[number])}
        case "color":
            return words.colored(COLORS[number])
        case "token":
            return {"token": list(inventory.tokens.values())[number].title}
        case "rival":
            return {"rival": list(inventory.rivals.values())[number].title}
        case "card":
            return {"card": phrases.card(inventory.cards[number])}
        case "option":
            return {"option": phrases.option(inventory.options[number])}
        case "throw":
            return {"faces": phrases.faces(throws_of(graph.board.rules)[number])}
        case "hold":
            frees = phrases.frees(inventory.types_that_hold[number])
            return {"way_out": words("log.way-out" if frees else "log.no-way-out", frees=frees)}
    raise LookupError(f"No event is about a '{sort}'.")


def count_of(graph: Graph, sort: str) -> int:
    """How many there are of a sort that `fields_of` knows."""
    inventory = graph.inventory
    things: dict[str, Sized] = {
        "space": graph.spaces,
        "color": COLORS,
        "token": inventory.tokens,
        "rival": inventory.rivals,
        "card": inventory.cards,
        "option": inventory.options,
        "throw": throws_of(graph.board.rules),
        "hold": inventory.types_that_hold,
    }
    return len(things[sort])


def varied(name: str, variant: int) -> str:
    """What the catalog calls a step or an ending in one of its `Variant`s."""
    return name if variant == Variant.PLAIN else f"{name}-{Variant(variant).name.lower()}"


class Narrator:
    """It writes only when the log is read, since that is a quarter of the work of replaying a game."""

    def __init__(self, graph: Graph, names: Sequence[str]) -> None:
        self._graph, self._words, self._names = graph, words_of(graph.board), names
        self._lines: list[LogLine] = []
        self._unwritten: list[Callable[[], None]] = []
        self._turn = 0
        self._last = NONE, NONE
        self._colors: list[str] = []

    @property
    def lines(self) -> list[LogLine]:
        unwritten, self._unwritten = self._unwritten, []
        for write in unwritten:
            write()
        return self._lines

    def tell(self, row: Sequence[int], actions: int) -> None:
        """A row of `Flow.events`."""
        self._unwritten.append(partial(self._tell, row, actions))

    def say(self, key: str, seat: int, space: int, actions: int) -> None:
        self._unwritten.append(partial(self._say, key, seat, space, actions))

    def conclude(self, outcome: Outcome, seat: int, actions: int) -> None:
        self._unwritten.append(partial(self._write, outcome.reason, seat, NONE, actions))

    def _tell(self, row: Sequence[int], actions: int) -> None:
        number, seat, subject, value, detail = row
        event, fields = EVENTS[number], dict[str, object](number=value, count=value, needed=detail)
        goes_on, self._last = event.told == "together" and self._last == (number, seat), (number, seat)
        if number == TURN:
            self._turn = value
        if event.told == "never":
            return
        if event.value == "seat":
            fields |= {"other": self._names[value], "count": detail}
        elif event.value != "number":
            fields |= fields_of(self._graph, event.value, value)
        if event.value == "color":
            self._colors = [*(self._colors if goes_on else ()), str(fields["color"])]
            fields["colors"] = self._words.listed(self._colors)
        if event.subject != "space":
            fields |= fields_of(self._graph, event.subject, subject)
        if goes_on:
            self._lines.pop()
        self._say(f"log.{event.name}", seat, subject if event.subject == "space" else NONE, actions, **fields)

    def _say(self, key: str, seat: int, space: int, actions: int, **fields: object) -> None:
        if space != NONE:
            fields |= fields_of(self._graph, "space", space)
        self._write(self._words(key, who=self._names[seat], **fields), seat, space, actions)

    def _write(self, text: str, seat: int, space: int, actions: int) -> None:
        id = None if space == NONE else self._graph.spaces[space].id
        self._lines.append(LogLine(text, actions, seat + 1, self._turn, id))

    def outcome(self, ending: int, variant: int, results: Sequence[int], turns: int) -> Outcome:
        """The reason names those who won, or who tie for the most."""
        name = varied(Ending(ending).name.lower().replace("_", "-"), variant)
        best = [seat for seat, result in enumerate(results) if result == max(results)]
        who = self._words.listed([self._names[seat] for seat in best])
        reason = self._words(f"ending.{name}.reason", who=who, count=turns)
        winners = tuple(seat + 1 for seat in best) if max(results) == Result.WON else ()
        return Outcome(winners[0] if winners else None, _ENDINGS[Result(max(results))], reason, turns, winners)

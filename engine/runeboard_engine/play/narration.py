"""The log of a game, in the catalog's sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.core.flow import TURN, Ending
from runeboard_engine.games.core.game import Climber, words_of
from runeboard_engine.games.core.steps import EVENTS
from runeboard_engine.games.core.termini import WON_BY_EFFECT
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play.choice import Outcome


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


class _Told(NamedTuple):
    name: str
    space: int
    value: int


class Narrator:
    """It writes only when the log is read, since that is a quarter of the work of replaying a game."""

    def __init__(self, graph: Graph, names: Sequence[str]) -> None:
        self._graph, self._words, self._names = graph, words_of(graph.board), names
        self._lines: list[LogLine] = []
        self._unwritten: list[Callable[[], None]] = []
        self._latest_event = NONE
        self._turn = 0
        self._last = NONE, NONE
        self._colors: list[str] = []
        self._before = _Told("", NONE, 0)

    @property
    def lines(self) -> list[LogLine]:
        unwritten, self._unwritten = self._unwritten, []
        for write in unwritten:
            write()
        return self._lines

    def tell(self, number: int, seat: int, subject: int, value: int, actions: int) -> None:
        self._latest_event = number
        self._unwritten.append(partial(self._tell, number, seat, subject, value, actions))

    def say(self, key: str, seat: int, space: int, actions: int) -> None:
        self._unwritten.append(partial(self._say, key, seat, space, actions))

    def conclude(self, outcome: Outcome, seat: int, actions: int) -> None:
        self._unwritten.append(partial(self._write, outcome.reason, seat, NONE, actions))

    def _tell(self, number: int, seat: int, subject: int, value: int, actions: int) -> None:
        event, words, fields = EVENTS[number], self._words, dict[str, object](number=value, count=value)
        goes_on, self._last = event.told == "together" and self._last == (number, seat), (number, seat)
        if number == TURN:
            self._turn = value
        if event.value == "color":
            color = COLORS[value]
            self._colors = [*(self._colors if goes_on else ()), words.color(color)]
            fields = {**words.colored(color), "colors": words.listed(self._colors)}
        elif event.value == "seat":
            fields = {"other": self._names[value]}
        if event.subject != "space":
            fields[event.subject], subject = self._named(event.subject, subject), NONE
        if goes_on:
            self._lines.pop()
        if event.told != "never":
            told = _Told(event.name, subject, value)
            name, own_fields = self._retold(told)
            self._say(f"log.{name}", seat, subject, actions, **(fields | own_fields))
            self._before = told

    def _retold(self, told: _Told) -> tuple[str, dict[str, int]]:
        """The sentence that tells an event best. The rules know no snakes, and no reason for a useless roll."""
        before = self._before
        is_jump = told.name.startswith("sent") and before.name.startswith(("moved", "sent"))
        if is_jump and before.space in self._climbers and self._graph.targets[before.space] == told.space:
            return self._climbers[before.space], {}
        if told.name == "moved-back" and before.name == "rolled" and before.value > 0:
            return "bounced", {}
        if told.name == "stuck" and 0 < self._exact_rolls.get(told.space, 0) < before.value:
            return "overshot", {"number": self._exact_rolls[told.space]}
        return told.name, {}

    @cached_property
    def _climbers(self) -> Mapping[int, Climber]:
        return game_of(self._graph.board).climbers(self._graph)

    @cached_property
    def _exact_rolls(self) -> Mapping[int, int]:
        return game_of(self._graph.board).exact_rolls(self._graph)

    def _named(self, sort: str, number: int) -> str:
        inventory, phrases = self._graph.inventory, phrases_of(self._graph.board)
        if sort == "token":
            return list(inventory.tokens.values())[number].title
        return phrases.card(inventory.cards[number]) if sort == "card" else phrases.option(inventory.options[number])

    def _say(self, key: str, seat: int, space: int, actions: int, **fields: object) -> None:
        if space != NONE:
            fields["place"] = phrases_of(self._graph.board).place(self._graph.spaces[space])
        self._write(self._words(key, who=self._names[seat], **fields), seat, space, actions)

    def _write(self, text: str, seat: int, space: int, actions: int) -> None:
        id = None if space == NONE else self._graph.spaces[space].id
        self._lines.append(LogLine(text, actions, seat + 1, self._turn, id))

    def outcome(self, ending: int, winners: Sequence[int], turns: int) -> Outcome:
        is_by_effect = ending == Ending.WON and self._latest_event == WON_BY_EFFECT
        name = Ending(ending).name.lower().replace("_", "-")
        who = self._words.listed([self._names[seat] for seat in winners]) if winners else ""
        reason = self._words(f"ending.{'won-otherwise' if is_by_effect else name}.reason", who=who, count=turns)
        if winners:
            return Outcome(winners[0] + 1, "won", reason, turns)
        return Outcome(None, "unfinished" if ending == Ending.UNFINISHED else "drawn", reason, turns)

"""The log of a game. Each event is one sentence of the catalog, so the web page tells the same from tables."""

from collections.abc import Callable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import Literal

from runeboard_engine.board.effects import Win
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.flow import TURN, Result
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import EVENTS, Variant
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.stand_ins import faces_for_cards, fill_a_cube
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
            token = list(inventory.tokens.values())[number]
            return {"token": token.title, "suffix": "-shared" if token.shared else ""}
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


@by_identity(4)
def constants_of(graph: Graph) -> Mapping[str, str]:
    """What any sentence may say of the game: the totals that let a pawn enter, and the token that is scored."""
    family, tokens = graph.inventory.family, graph.inventory.tokens
    return {
        "enter": words_of(graph.board).listed([str(total) for total in sorted(family.enter)], "or"),
        "score": tokens[family.score].title if family.score else "",
    }


@by_identity(4)
def stand_ins(graph: Graph) -> Mapping[str, str]:
    """The sentences that take the place of others that would not be true of this game."""
    return _for_the_pawns(graph) | _for_a_die_of_cards(graph)


def _for_a_die_of_cards(graph: Graph) -> dict[str, str]:
    """The kit has a picture die or a spinner for them, and so nobody draws one."""
    if not (faces := faces_for_cards(graph.board)):
        return {}
    prompt, told = (
        ("step.roll.prompt", "log.face-rolled") if fill_a_cube(faces) else ("step.turn-card.spin", "log.face-spun")
    )
    return {"step.turn-card.prompt": prompt} | ({"log.card": told} if len(graph.inventory.decks) == 1 else {})


def _for_the_pawns(graph: Graph) -> dict[str, str]:
    family = graph.inventory.family
    if family.pawns == 1 and not family.shared_pawns:
        # With a score, nobody wins by reaching an end.
        return {"ending.won.reason": "ending.won-otherwise.reason"} if family.score else {}
    keys = (key for key in words_of(graph.board).sentences if key.startswith("log.") and key.endswith("-pawn"))
    # With an effect that wins, a pawn on an end does not show that all are home.
    won = "ending.won-otherwise.reason" if graph.inventory.uses(Win) else "ending.won-home.reason"
    endings = dict.fromkeys(("ending.won.reason", "ending.won-otherwise.reason"), won)
    return {key.removesuffix("-pawn"): key for key in keys} | endings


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
        self._cause: Sequence[int] | None = None
        """The event by which time is up. It is told as part of the ending."""

    @property
    def lines(self) -> list[LogLine]:
        unwritten, self._unwritten = self._unwritten, []
        for write in unwritten:
            write()
        return self._lines

    def tell(self, row: Sequence[int], actions: int) -> None:
        """A row of `Flow.events`."""
        if "time up" in EVENTS[row[0]].counts_as:
            self._cause = row
        else:
            self._unwritten.append(partial(self._tell, row, actions))

    def say(self, key: str, seat: int, space: int, actions: int) -> None:
        self._unwritten.append(partial(self._say, key, seat, space, actions))

    def conclude(self, outcome: Outcome, seat: int, actions: int) -> None:
        self._unwritten.append(partial(self._write, outcome.reason, seat, NONE, actions))

    def _tell(self, row: Sequence[int], actions: int) -> None:
        number, seat, subject, value, _ = row
        event = EVENTS[number]
        goes_on, self._last = event.told == "together" and self._last == (number, seat), (number, seat)
        if number == TURN:
            self._turn = value
        if event.told == "never":
            return
        if event.value == "color":
            self._colors = [*(self._colors if goes_on else ()), self._words.color(COLORS[value])]
        if goes_on:
            self._lines.pop()
        self._write(self._sentence_for(row), seat, subject if event.subject == "space" else NONE, actions)

    def _sentence_for(self, row: Sequence[int]) -> str:
        number, seat, subject, value, detail = row
        event, fields = EVENTS[number], dict[str, object](number=value, count=value, needed=detail)
        if event.value == "seat":
            fields |= {"other": self._names[value], "count": detail}
        elif event.value != "number":
            fields |= fields_of(self._graph, event.value, value)
        if event.value == "color":
            fields["colors"] = self._words.listed(self._colors)
        if subject != NONE:
            fields |= fields_of(self._graph, event.subject, subject)
        return self._sentence(f"log.{event.name}{fields.get('suffix', '')}", who=self._names[seat], **fields)

    def _sentence(self, key: str, **fields: object) -> str:
        return self._words(stand_ins(self._graph).get(key, key), **constants_of(self._graph), **fields)

    def _say(self, key: str, seat: int, space: int, actions: int) -> None:
        fields = {} if space == NONE else fields_of(self._graph, "space", space)
        self._write(self._sentence(key, who=self._names[seat], **fields), seat, space, actions)

    def _write(self, text: str, seat: int, space: int, actions: int) -> None:
        id = None if space == NONE else self._graph.spaces[space].id
        self._lines.append(LogLine(text, actions, seat + 1, self._turn, id))

    def outcome(self, ending: str, results: Sequence[int], turns: int, best_score: int) -> Outcome:
        """The reason names those who won, or who tie for the most, and says why time is up."""
        best = [seat for seat, result in enumerate(results) if result == max(results)]
        who = self._words.listed([self._names[seat] for seat in best])
        why = self._sentence_for(self._cause) if self._cause else self._words("log.called-time")
        reason = self._sentence(f"ending.{ending}.reason", who=who, count=turns, why=why, number=best_score)
        winners = tuple(seat + 1 for seat in best) if max(results) == Result.WON else ()
        return Outcome(winners[0] if winners else None, _ENDINGS[Result(max(results))], reason, turns, winners)

"""The log of a game, in plain sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Graph, distances
from runeboard_engine.board.model import COLORS, RUNES
from runeboard_engine.board.parts import Space
from runeboard_engine.games.flow import Ending, Event
from runeboard_engine.games.game import Game
from runeboard_engine.play.choice import Outcome
from runeboard_engine.words.english import counted, listed, place_of

_SENTENCES: dict[int, str] = {
    Event.SERVED: "{who} sits out a lost turn.",
    Event.STONE: "{who} draws {color} ({rune}).",
    Event.ROLLED: "{who} rolls {value}.",
    Event.STUCK: "{who} cannot use that {draw}, and stays.",
    Event.MOVED: "{who} moves to {place}.",
    Event.SENT: "{who} is sent {way} to {place}.",
    Event.BLOCKED: "{who} stays, because {place} is taken.",
    Event.PASSAGE: "{who} takes the secret passage to {place}.",
    Event.PAID: "{who} pays the Vikings a coin.",
    Event.COIN: "{who} finds a gold coin.",
    Event.HOARD: "{who} takes a coin from the Vikings' hoard.",
    Event.DELAYED: "{who} loses a turn {delay}.",
    Event.ESCAPED: "{who} rolls {value} with two dice, and escapes the Kraken.",
    Event.CAUGHT: "{who} rolls {value} with two dice, and loses a turn to the Kraken.",
    Event.BOUGHT: "{who} spends a coin on an extra turn.",
    Event.RETURNED: "{who} returns one {color} tile to the bag.",
    Event.ROLLED_TO_DRAW: "{who} rolls {value} to draw tiles.",
    Event.WRONG_ROLL: "{who} needs {how_exactly} {value} to finish, and lays nothing.",
    Event.LAID: "{who} lays {color} on {place}.",
    Event.NO_PLACEMENT: "{who} has no tile that fits.",
}
_DRAWS = {
    Ending.NO_ROUTE: "The game is drawn: nobody has an open route to {goal}.",
    Ending.NO_TILES: "The game is drawn: nobody can lay any tile that is left.",
}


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


def place_name(space: Space) -> str:
    if label := " ".join(space.label.split()):
        return label
    noun = space.kind if space.kind in ("start", "end", "lair") else "space"
    return f"the {space.color + ' ' if space.color else ''}{noun} at {place_of(space)}"


class Narrator:
    def __init__(self, graph: Graph, game: Game, names: Sequence[str]) -> None:
        self._graph, self._game, self._names = graph, game, names
        self.lines: list[LogLine] = []
        self._turn = 0
        self._tiles: list[str] = []

    @cached_property
    def _walk(self) -> list[int]:
        """Steps to an end by links alone."""
        return distances(self._graph.behind, self._graph.ends)

    def tell(self, event: int, seat: int, space: int, value: int, actions: int) -> None:
        who = self._names[seat]
        if event == Event.TURN:
            self._turn = value
        if event != Event.TILE or (self._tiles and self.lines[-1].seat != seat + 1):
            self._tiles = []
        if event == Event.TILE:
            # Tiles come one at a time, but read better as one sentence.
            del self.lines[len(self.lines) - bool(self._tiles) :]
            self._tiles.append(COLORS[value])
            self.write(f"{who} draws {listed(self._tiles)}.", seat, space, actions)
        elif event in _SENTENCES:
            color = COLORS[value % len(COLORS)]
            place = "" if space == NONE else place_name(self._graph.spaces[space])
            is_rest = space != NONE and self._graph.has_pawns and self._graph.kinds[space] in ("rest", "lair")
            words = {"who": who, "value": value, "color": color, "rune": RUNES[color].title(), "place": place}
            words["draw"] = "stone" if self._game.colors_count else "roll"
            words["way"] = "ahead" if event == Event.SENT and NONE < self._walk[space] < self._walk[value] else "back"
            words["how_exactly"] = "exactly" if getattr(self._graph.board.rules, "finish", "") == "exact" else "at most"
            text = _SENTENCES[event].format(**words, delay="there" if is_rest else "to the Kraken")
            self.write(text, seat, space, actions)

    def write(self, text: str, seat: int, space: int, actions: int) -> None:
        id = None if space == NONE else self._graph.spaces[space].id
        self.lines.append(LogLine(text, actions, seat + 1, self._turn, id))

    def outcome(self, ending: int, seat: int, turns: int) -> Outcome:
        if ending == Ending.WON:
            reason = f"{self._names[seat]} reaches {self._game.goal} and wins, after {counted(turns, 'turn')}."
            return Outcome(seat + 1, "won", reason, turns)
        if ending == Ending.UNFINISHED:
            return Outcome(None, "unfinished", f"The game is given up after {limits.TURNS:,} turns.", turns)
        return Outcome(None, "drawn", _DRAWS[Ending(ending)].format(goal=self._game.goal), turns)

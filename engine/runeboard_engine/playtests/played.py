"""What one record shows when it is replayed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from runeboard_engine.board.components import Card
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.formats.record import GameRecord, essence
from runeboard_engine.games.core.steps import StepName, step_named
from runeboard_engine.play.choice import Outcome
from runeboard_engine.play.match import Match

BREAK_SECONDS = 300
"""Anything longer means that the players went away."""
LEAST_HESITATION_SECONDS = 8
_TIMED_SHARE = 0.9
"""A game that has times for fewer of its turns would look shorter than it was."""


class Moment(NamedTuple):
    action: int
    """How many actions had been taken."""
    seat: int
    turn: int
    space: str | None


class Pause(NamedTuple):
    moment: Moment
    step: StepName
    seconds: float


class Answer(NamedTuple):
    moment: Moment
    card: Card | None
    is_right: bool


class Pace(NamedTuple):
    game_seconds: float
    peoples_seconds: float
    peoples_turns: int
    """With their lost ones, as a board's seconds a turn are reckoned."""


@dataclass(frozen=True, eq=False)
class Played:
    """A game that came back. All but its outcome and its length is of the people's seats alone."""

    file: Path
    record: GameRecord
    """Without its times, which are summed up here."""
    essence: object
    people: frozenset[int]
    outcome: Outcome | None
    scores: tuple[int, ...]
    """By seat, in a game that is played for one."""
    last: Moment
    """Where it ended, or where the person who acted last left it."""
    last_seat: int
    """Whose turn it was then."""
    pace: Pace | None
    landings: Mapping[str, int]
    waits: Mapping[StepName, list[float]]
    pauses: tuple[Pause, ...]
    """The waits that may be hesitations, depending on how long others take."""
    answers: tuple[Answer, ...]
    undos: tuple[Moment, ...]
    remarks: tuple[tuple[Moment, str], ...]

    @property
    def has_ended(self) -> bool:
        return self.outcome is not None and self.outcome.ending != "unfinished"

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()


class _Timeline:
    """Who was to act at each moment, in which turn, and where the pawns stood."""

    def __init__(self, record: GameRecord, people: frozenset[int]) -> None:
        self._actions, self.end = record.actions, len(record.actions)
        self._people = people
        self.seats: list[int] = []
        self.turns: list[int] = []
        self._pawns: dict[int, list[tuple[str, ...]]] = {}
        self.questions: dict[int, Card | None] = {}
        wanted = {each.action for each in record.waits if each.seconds >= LEAST_HESITATION_SECONDS}
        wanted |= {self.end, *(each.action for each in record.undos)}
        for at, match in enumerate(record.moments()):
            self.seats.append(seat := match.seat)
            self.turns.append(match.turns)
            is_asked = seat in people and at < self.end and _is_judged(match)
            if is_asked or at in wanted:
                position = match.position
                self._pawns[at] = [player.pawns for player in position.players]
                if is_asked:
                    self.questions[at] = position.question
        self.match = match
        self._tiles = self._nearest_spaces()

    def _nearest_spaces(self) -> list[str | None]:
        """For no pawn, or several: the next space that this turn names, or else the last that this seat named."""
        latest: dict[int, str] = {}
        spaces: list[str | None] = []
        for at, seat in enumerate(self.seats):
            if at < self.end and (space := self._actions[at].space):
                latest[seat] = space
            spaces.append(latest.get(seat))
        coming = None
        for at in reversed(range(self.end)):
            coming = self._actions[at].space or (coming if self.turns[at] == self.turns[at + 1] else None)
            spaces[at] = coming or spaces[at]
        return spaces

    def moment(self, action: int, space: str | None = None) -> Moment:
        """Of the seat whose turn it was."""
        at = min(action, self.end)
        return self._moment(at, self.seats[at], space, self._tiles[at])

    def persons_moment(self, action: int, space: str | None = None) -> Moment:
        """What people do in a bot's turn is put down to the one who acted last, or else to the first to come."""
        at = min(action, self.end)
        if self.seats[at] in self._people or not self._people:
            return self.moment(at, space)
        acted = next((each for each in reversed(range(at)) if self.seats[each] in self._people), None)
        if acted is None:
            return self._moment(at, min(self._people), space, None)
        return self._moment(at, self.seats[acted], space, self._tiles[acted])

    def _moment(self, at: int, seat: int, space: str | None, tile: str | None) -> Moment:
        pawns = self._pawns[at][seat - 1] if at in self._pawns else ()
        places = [space, *(pawns if len(set(pawns)) == 1 else ()), tile, *pawns]
        return Moment(at, seat, self.turns[at], next(filter(None, places), None))


def _is_judged(match: Match) -> bool:
    return (step := match.step) is not None and step_named(step).is_judged


def _pace(record: GameRecord, line: _Timeline, people: frozenset[int]) -> Pace | None:
    times = [each for each in record.turn_times if each.action < line.end]
    usual = [each.seconds for each in times if each.seconds <= BREAK_SECONDS]
    timed = {line.turns[each.action] for each in times}
    if not people or not usual or len(timed) < _TIMED_SHARE * len(set(line.turns[: line.end]) - {0}):
        return None
    in_place_of_a_break = median(usual)
    seconds = [
        (line.seats[each.action] in people, each.seconds if each.seconds <= BREAK_SECONDS else in_place_of_a_break)
        for each in times
    ]
    # In a game that was left, the last turn may not have begun.
    turns = line.match.counted("turn")[: max(timed) if line.match.outcome is None else None]
    theirs = sum(each for is_theirs, each in seconds if is_theirs)
    return Pace(sum(each for _, each in seconds), theirs, sum(seat in people for seat, _ in turns))


def _waits(record: GameRecord, line: _Timeline, people: frozenset[int]) -> Iterator[Pause]:
    for action, seconds in ((each.action, each.seconds) for each in record.waits):
        if action < line.end and line.seats[action] in people and seconds <= BREAK_SECONDS:
            yield Pause(line.moment(action), record.actions[action].step, seconds)


def replayed(file: Path, record: GameRecord) -> Played:
    """Raises `RuneboardError` if the record does not fit its own board."""
    people = frozenset(seat for seat, each in enumerate(record.seats, start=1) if each.controller == "human")
    line = _Timeline(record, people)
    pauses, waits = list(_waits(record, line, people)), dict[StepName, list[float]]()
    for pause in pauses:
        waits.setdefault(pause.step, []).append(pause.seconds)
    score = family_of(record.board.rules).score
    return Played(
        file=file,
        record=record.model_copy(update={"turn_times": (), "waits": ()}),
        essence=essence(record.board),
        people=people,
        outcome=line.match.outcome,
        scores=tuple(player.tokens[score] for player in line.match.position.players) if score else (),
        last=line.moment(line.end) if line.match.outcome else line.persons_moment(line.end),
        last_seat=line.seats[line.end],
        pace=_pace(record, line, people),
        landings=Counter(space for seat, space in line.match.counted("landing") if space and seat in people),
        waits=waits,
        pauses=tuple(pause for pause in pauses if pause.seconds >= LEAST_HESITATION_SECONDS),
        answers=tuple(
            Answer(line.moment(at), card, bool(record.actions[at].accept)) for at, card in line.questions.items()
        ),
        undos=tuple(line.persons_moment(each.action, each.space) for each in record.undos),
        remarks=tuple(
            (line.persons_moment(each.action, each.space), each.text) for each in record.remarks if each.text.strip()
        ),
    )

"""What some games on one board add up to."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.games.core.steps import StepName
from runeboard_engine.playtests.played import Answer, Pause, Played

SLOWER = 3
"""A wait is a hesitation when it takes this many times the usual one."""
_ENOUGH_WAITS = 5


class Table(NamedTuple):
    """Games are compared only with others of as many seats, and a bot is quicker than a person."""

    players: int
    people: str
    """Whether "all", "some" or "none" of the seats were people's."""


class SeatRecord(NamedTuple):
    wins: int
    games: int
    """That somebody won."""


class Question(NamedTuple):
    text: str
    answer: str
    asked: int
    missed: tuple[tuple[Played, Answer], ...]


@dataclass(frozen=True)
class Games:
    """Records that were played on one board."""

    board: Board
    played: tuple[Played, ...]

    @property
    def games(self) -> int:
        return len(self.played)

    @cached_property
    def numbers(self) -> Mapping[Played, int]:
        """By which lists refer to the games. A phone's file names say nothing."""
        return {game: number for number, game in enumerate(self.played, start=1)}

    @cached_property
    def ended(self) -> list[Played]:
        return [game for game in self.played if game.has_ended]

    @property
    def wins_by_seat(self) -> tuple[int, ...]:
        """Whoever sat there. A team's win counts for every seat."""
        winners = Counter(seat for game in self.ended for seat in game.winners)
        return tuple(winners[seat] for seat in self._seats)

    @property
    def is_team(self) -> bool:
        return family_of(self.board.rules).team

    def _ended_as(self, ending: str) -> int:
        return sum(game.outcome.ending == ending for game in self.ended if game.outcome)

    @property
    def won(self) -> int:
        return self._ended_as("won")

    @property
    def draws(self) -> int:
        return self._ended_as("drawn")

    @property
    def defeats(self) -> int:
        return self._ended_as("lost")

    @property
    def highest_scores(self) -> list[int]:
        """Of each game that ended, if they are played for a score."""
        return [max(game.scores) for game in self.ended if game.scores]

    @property
    def mean_turns(self) -> float | None:
        """Of the games that ended."""
        return fmean(game.last.turn for game in self.ended) if self.ended else None

    @property
    def minutes(self) -> list[float]:
        """The real length of each game that ended, had a person in it, and was timed."""
        return [game.pace.game_seconds / 60 for game in self.ended if game.pace]

    @property
    def _seats(self) -> range:
        return range(1, 1 + max((len(game.record.seats) for game in self.played), default=0))

    def seat_records(self, *, of_people: bool) -> list[SeatRecord]:
        sat = [
            [
                seat in game.winners
                for game in self.ended
                if game.winners and seat <= len(game.record.seats) and (seat in game.people) == of_people
            ]
            for seat in self._seats
        ]
        return [SeatRecord(sum(each), len(each)) for each in sat]

    @cached_property
    def tables(self) -> Mapping[Table, "Games"]:
        """The one with people that played most comes first."""
        alike: dict[Table, list[Played]] = {}
        for game in self.played:
            players = len(game.record.seats)
            people = "all" if len(game.people) == players else "some" if game.people else "none"
            alike.setdefault(Table(players, people), []).append(game)
        order = sorted(alike, key=lambda table: (table.people == "none", -len(alike[table]), table))
        return {table: Games(self.board, tuple(alike[table])) for table in order}

    @property
    def timed_turns(self) -> int:
        return sum(game.pace.peoples_turns for game in self.played if game.pace)

    @property
    def seconds_per_turn(self) -> float | None:
        """Of people's turns, with those that they lost."""
        seconds = sum(game.pace.peoples_seconds for game in self.played if game.pace)
        return seconds / self.timed_turns if seconds and self.timed_turns else None

    @property
    def answers(self) -> list[bool]:
        return [answer.is_right for game in self.played for answer in game.answers]

    @property
    def answer_rate(self) -> float | None:
        """The percentage of their questions that people got right."""
        return 100 * fmean(self.answers) if self.answers else None

    @property
    def landings(self) -> Counter[str]:
        """Of people's pawns or tiles, in all games."""
        total: Counter[str] = Counter()
        for game in self.played:
            total.update(game.landings)
        return total

    @property
    def stops(self) -> list[Played]:
        """The games that people left before the end."""
        return [game for game in self.played if game.people and game.outcome is None]

    @cached_property
    def hesitations(self) -> list[tuple[Played, Pause]]:
        """The longest first. Reading a question takes longer than rolling, so each step has its own usual wait."""
        waits: dict[StepName, list[float]] = {}
        for game in self.played:
            for step, seconds in game.waits.items():
                waits.setdefault(step, []).extend(seconds)
        everything = [each for seconds in waits.values() for each in seconds]
        usual = {step: median(each if len(each) >= _ENOUGH_WAITS else everything) for step, each in waits.items()}
        slow = [
            (game, pause)
            for game in self.played
            for pause in game.pauses
            if pause.seconds >= SLOWER * usual[pause.step]
        ]
        return sorted(slow, key=lambda each: -each[1].seconds)

    def _questions(self) -> Iterator[Question]:
        asked: dict[tuple[str, str], list[tuple[Played, Answer]]] = {}
        for game in self.played:
            for answer in game.answers:
                key = (answer.card.text, answer.card.answer) if answer.card else ("", "")
                asked.setdefault(key, []).append((game, answer))
        for (text, right), each in asked.items():
            yield Question(text, right, len(each), tuple(pair for pair in each if not pair[1].is_right))

    @property
    def missed_questions(self) -> list[Question]:
        """As the players read them, the most missed first."""
        missed = (each for each in self._questions() if each.missed)
        return sorted(missed, key=lambda each: (-len(each.missed), each.asked, each.text))

    @property
    def fun(self) -> list[int]:
        return [game.record.feedback.fun for game in self.played if game.record.feedback.fun]

    @property
    def felt_lengths(self) -> Counter[str]:
        return Counter(game.record.feedback.length for game in self.played if game.record.feedback.length)

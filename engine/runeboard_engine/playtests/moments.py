"""The moments that are worth a look, as an outline whose lines replay them and whose places are pinned."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.language import listed
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.played import Moment, Pause, Played
from runeboard_engine.playtests.reading import Skipped
from runeboard_engine.playtests.summary import FELT
from runeboard_engine.words.english import briefly, capitalized, counted, on_one_line
from runeboard_engine.words.places import name_of

Topic = Literal["remark", "rating", "stop", "hesitation", "undo"]
IN_THEIR_OWN_WORDS: tuple[Topic, ...] = ("remark", "rating")
_MOST_PINS: dict[Topic, int] = {"remark": 60, "rating": 4, "stop": 8, "hesitation": 8, "undo": 8}
"""More would hide the board. The other places are listed without one."""
_PIN_LETTERS = "abcdefghjkmnpqrstuvwxyz"
"""Small letters that look like no digit, since boards number their spaces and give capitals to their passages."""


@dataclass(frozen=True)
class Line:
    text: str
    below: tuple["Line", ...] = ()
    game: Played | None = None
    """With `action`, the moment to replay."""
    action: int = 0
    space: str | None = None
    topic: Topic | None = None
    pin: str | None = None

    @property
    def first_moment(self) -> "Line | None":
        return self if self.game else next((each.first_moment for each in self.below), None)


def _at(games: Games, game: Played, moment: Moment, text: str, who: str = "") -> Line:
    turn = f"turn {moment.turn:,}" if moment.turn else ""
    where = ", ".join(filter(None, (who, f"game {games.numbers[game]:,}", turn)))
    return Line(f"{text} ({where})", game=game, action=moment.action, space=moment.space)


def _name(game: Played, seat: int) -> str:
    return briefly(game.record.seats[seat - 1].name) or f"Seat {seat}"


def _people(game: Played) -> str:
    """They share one device, so any of them may have written what the record holds."""
    names = [_name(game, seat) for seat in sorted(game.people)]
    return listed(names) if len(names) <= 2 else f"{names[0]} and others"


def _remarks(games: Games) -> Iterator[Line]:
    for game in games.played:
        for moment, text in game.remarks:
            yield _at(games, game, moment, f"“{on_one_line(text)}”", _people(game))


def _ratings(games: Games) -> Iterator[Line]:
    for game in games.played:
        feedback, comment = game.record.feedback, on_one_line(game.record.comment)
        said = [
            f"Fun: {feedback.fun} of 5." if feedback.fun else "",
            f"Length: {FELT[feedback.length]}." if feedback.length else "",
            f"Confusing: “{on_one_line(feedback.confusing)}”" if feedback.confusing.strip() else "",
            f"Comment: “{comment}”" if comment else "",
        ]
        if any(said):
            yield _at(games, game, game.last, " ".join(filter(None, said)), _people(game))


def _stops(games: Games) -> Iterator[Line]:
    for game in games.stops:
        turn = f"{_name(game, game.last_seat)}'s turn"
        text = f"Left at {turn}" if game.last_seat in game.people else f"{_name(game, game.last.seat)} left in {turn}"
        yield _at(games, game, game.last, text)


def _doing(pause: Pause) -> str:
    step = step_named(pause.step)
    return "answer" if step.is_judged else "roll or draw" if step.mark else "choose"


def _hesitations(games: Games) -> Iterator[Line]:
    for game, pause in games.hesitations:
        text = f"{_name(game, pause.moment.seat)} took {pause.seconds:.0f} seconds to {_doing(pause)}"
        yield _at(games, game, pause.moment, text)


def _undos(games: Games) -> Iterator[Line]:
    for game in games.played:
        yield from (_at(games, game, moment, f"{_name(game, moment.seat)} took a step back") for moment in game.undos)


_TOPICS: dict[Topic, tuple[str, Callable[[Games], Iterable[Line]]]] = {
    "remark": ("Remarks", _remarks),
    "rating": ("Ratings and comments", _ratings),
    "stop": ("Where people gave up", _stops),
    "hesitation": ("Where people hesitated", _hesitations),
    "undo": ("Where people undid", _undos),
}


def _headed(title: str, lines: Sequence[Line]) -> Line:
    return Line(f"{title} ({len(lines):,})", tuple(lines))


def _pin_label(count: int) -> str:
    rounds, letter = divmod(count, len(_PIN_LETTERS))
    return f"{_PIN_LETTERS[letter]}{rounds + 1 if rounds else ''}"


def _by_place(board: Board, topic: Topic, lines: Iterable[Line], pins: dict[str, str]) -> Iterator[Line]:
    """The place with the most comes first. A space has one pin, under whichever topics it comes."""
    spaces, alike = spaces_by_id(board.spaces), dict[str | None, list[Line]]()
    for line in lines:
        alike.setdefault(line.space if line.space in spaces else None, []).append(line)
    for at, (id, here) in enumerate(sorted(alike.items(), key=lambda each: (each[0] is None, -len(each[1])))):
        name = capitalized(name_of(board, spaces[id])) if id else "At no space"
        if id and at < _MOST_PINS[topic]:
            pins.setdefault(id, _pin_label(len(pins)))
        times = f": {len(here):,} times" if len(here) > 1 else ""
        yield Line(name + times, tuple(here), space=id, topic=topic, pin=pins.get(id or ""))


def _questions(games: Games) -> Iterator[Line]:
    for text, right, asked, missed in games.missed_questions:
        question = f"“{on_one_line(text)}”" if text.strip() else "A question that the players made up"
        answer = f" ({on_one_line(right)})" if right.strip() else ""
        below = (_at(games, game, each.moment, f"{_name(game, each.moment.seat)} missed it") for game, each in missed)
        yield Line(f"{question}{answer}: missed {len(missed):,} of {asked:,}", tuple(below))


def _game(game: Played, number: int) -> Line:
    outcome, turns = game.outcome, counted(game.last.turn, "turn")
    if outcome and outcome.winner:
        ending = f"{_name(game, outcome.winner)}{'' if outcome.winner in game.people else ', a bot,'} won"
    else:
        ending = "drawn" if game.has_ended else "not finished"
    minutes = f", {game.pace.game_seconds / 60:.1f} minutes" if game.pace else ""
    return Line(f"Game {number:,}: {ending} after {turns}{minutes} ({game.file.name})", game=game)


def outline(games: Games) -> list[Line]:
    pins: dict[str, str] = {}
    found = []
    for topic, (title, lines_of) in _TOPICS.items():
        lines = list(lines_of(games))
        places = tuple(_by_place(games.board, topic, lines, pins))
        found.append(Line(f"{title} ({len(lines):,})", places, topic=topic))
    found.append(_headed("Questions that people missed", list(_questions(games))))
    found.append(_headed("Games", [_game(game, number) for game, number in games.numbers.items()]))
    return [each for each in found if each.below]


def skipped_outline(skipped: Sequence[Skipped]) -> list[Line]:
    lines = [Line(f"{file.name}: {reason}") for file, reason in skipped]
    return [_headed("Skipped", lines)] if lines else []


def pinned(lines: Iterable[Line]) -> dict[str, list[Line]]:
    """The places that have a pin, by space."""
    places: dict[str, list[Line]] = {}
    for place in (place for line in lines for place in line.below):
        if place.pin and place.space:
            places.setdefault(place.space, []).append(place)
    return places

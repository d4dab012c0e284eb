"""The moments that are worth a look, as an outline whose lines replay them and whose places are pinned."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.language import listed, marked, numeral, tr, tr_as, trn
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.played import Moment, Pause, Played
from runeboard_engine.playtests.reading import Skipped
from runeboard_engine.playtests.summary import FELT
from runeboard_engine.words.places import name_of
from runeboard_engine.words.text import briefly, capitalized, on_one_line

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
    when = marked("game {game:,}, turn {turn:,}") if moment.turn else marked("game {game:,}")
    where = ", ".join(filter(None, (who, tr(when, game=games.numbers[game], turn=moment.turn))))
    return Line(f"{text} ({where})", game=game, action=moment.action, space=moment.space)


def _name(game: Played, seat: int) -> str:
    return briefly(game.record.seats[seat - 1].name) or tr("Seat {seat}", seat=seat)


def _people(game: Played) -> str:
    """They share one device, so any of them may have written what the record holds."""
    names = [_name(game, seat) for seat in sorted(game.people)]
    return listed(names) if len(names) <= 2 else tr("{name} and others", name=names[0])


def _as_said(text: str) -> str:
    return tr("“{text}”", text=on_one_line(text))


def _remarks(games: Games) -> Iterator[Line]:
    for game in games.played:
        for moment, text in game.remarks:
            yield _at(games, game, moment, _as_said(text), _people(game))


def _ratings(games: Games) -> Iterator[Line]:
    for game in games.played:
        feedback, comment = game.record.feedback, on_one_line(game.record.comment)
        said = [
            tr("Fun: {fun} of 5.", fun=feedback.fun) if feedback.fun else "",
            tr("Length: {felt}.", felt=tr(FELT[feedback.length])) if feedback.length else "",
            tr("Confusing: {words}", words=_as_said(feedback.confusing)) if feedback.confusing.strip() else "",
            tr("Comment: {words}", words=_as_said(comment)) if comment else "",
        ]
        if any(said):
            yield _at(games, game, game.last, " ".join(filter(None, said)), _people(game))


def _stops(games: Games) -> Iterator[Line]:
    for game in games.stops:
        if game.last_seat in game.people:
            text = tr("Left at {name}'s turn", name=_name(game, game.last_seat))
        else:
            text = tr("{name} left in {bot}'s turn", name=_name(game, game.last.seat), bot=_name(game, game.last_seat))
        yield _at(games, game, game.last, text)


def _hesitation(name: str, pause: Pause) -> str:
    """It lasts several seconds, so there is no singular."""
    if (step := step_named(pause.step)).is_judged:
        return tr("{name} took {seconds:.0f} seconds to answer", name=name, seconds=pause.seconds)
    if step.mark and step.name != "play":
        return tr("{name} took {seconds:.0f} seconds to roll or draw", name=name, seconds=pause.seconds)
    return tr("{name} took {seconds:.0f} seconds to choose", name=name, seconds=pause.seconds)


def _hesitations(games: Games) -> Iterator[Line]:
    for game, pause in games.hesitations:
        yield _at(games, game, pause.moment, _hesitation(_name(game, pause.moment.seat), pause))


def _undos(games: Games) -> Iterator[Line]:
    for game in games.played:
        for moment in game.undos:
            yield _at(games, game, moment, tr("{name} took a step back", name=_name(game, moment.seat)))


_TOPICS: dict[Topic, tuple[str, Callable[[Games], Iterable[Line]]]] = {
    "remark": (marked("Remarks"), _remarks),
    "rating": (marked("Ratings and comments"), _ratings),
    "stop": (marked("Where people gave up"), _stops),
    "hesitation": (marked("Where people hesitated"), _hesitations),
    "undo": (marked("Where people undid"), _undos),
}


def _headed(title: str, lines: Sequence[Line]) -> Line:
    return Line(f"{title} ({numeral(len(lines))})", tuple(lines))


def _pin_label(count: int) -> str:
    rounds, letter = divmod(count, len(_PIN_LETTERS))
    return f"{_PIN_LETTERS[letter]}{rounds + 1 if rounds else ''}"


def _by_place(board: Board, topic: Topic, lines: Iterable[Line], pins: dict[str, str]) -> Iterator[Line]:
    """The place with the most comes first. A space has one pin, under whichever topics it comes."""
    spaces, alike = spaces_by_id(board.spaces), dict[str | None, list[Line]]()
    for line in lines:
        alike.setdefault(line.space if line.space in spaces else None, []).append(line)
    for at, (id, here) in enumerate(sorted(alike.items(), key=lambda each: (each[0] is None, -len(each[1])))):
        name = capitalized(name_of(board, spaces[id])) if id else tr("At no space")
        if id and at < _MOST_PINS[topic]:
            pins.setdefault(id, _pin_label(len(pins)))
        text = tr("{place}: {times:,} times", place=name, times=len(here)) if len(here) > 1 else name
        yield Line(text, tuple(here), space=id, topic=topic, pin=pins.get(id or ""))


def _questions(games: Games) -> Iterator[Line]:
    for text, right, asked, missed in games.missed_questions:
        question = _as_said(text) if text.strip() else tr("A question that the players made up")
        question += f" ({on_one_line(right)})" if right.strip() else ""
        below = tuple(
            _at(games, game, each.moment, tr("{name} missed it", name=_name(game, each.moment.seat)))
            for game, each in missed
        )
        yield Line(
            tr("{question}: missed {missed:,} of {asked:,}", question=question, missed=len(missed), asked=asked), below
        )


def _game(game: Played, number: int) -> Line:
    winner = game.outcome.winner if game.outcome else None
    family = family_of(game.record.board.rules)
    if family.team and game.has_ended:
        ending = (
            marked("Game {number:,}: the team won after {length}")
            if winner
            else marked("Game {number:,}: the team lost after {length}")
        )
    elif family.score and game.has_ended and not winner:
        ending = marked("Game {number:,}: a tie after {length}")
    elif winner in game.people:
        ending = marked("Game {number:,}: {name} won after {length}")
    elif winner:
        ending = marked("Game {number:,}: {name}, a bot, won after {length}")
    elif game.has_ended:
        ending = marked("Game {number:,}: drawn after {length}")
    else:
        ending = marked("Game {number:,}: not finished after {length}")
    length = trn("{count} turn", "{count} turns", game.last.turn)
    if game.pace:
        length = tr("{turns}, {minutes:.1f} minutes", turns=length, minutes=game.pace.game_seconds / 60)
    text = tr(ending, number=number, name=_name(game, winner) if winner else "", length=length)
    if game.scores and game.has_ended:
        text = tr("{game}, with scores of {scores}", game=text, scores=listed([*map(numeral, game.scores)]))
    return Line(f"{text} ({game.file.name})", game=game)


def outline(games: Games) -> list[Line]:
    pins: dict[str, str] = {}
    found = []
    for topic, (title, lines_of) in _TOPICS.items():
        lines = list(lines_of(games))
        places = tuple(_by_place(games.board, topic, lines, pins))
        found.append(Line(f"{tr(title)} ({numeral(len(lines))})", places, topic=topic))
    found.append(_headed(tr("Questions that people missed"), list(_questions(games))))
    found.append(_headed(tr_as("played", "Games"), [_game(game, number) for game, number in games.numbers.items()]))
    return [each for each in found if each.below]


def skipped_outline(skipped: Sequence[Skipped]) -> list[Line]:
    lines = [Line(tr("{file}: {reason}", file=file.name, reason=reason)) for file, reason in skipped]
    return [_headed(tr("Skipped"), lines)] if lines else []


def pinned(lines: Iterable[Line]) -> dict[str, list[Line]]:
    """The places that have a pin, by space."""
    places: dict[str, list[Line]] = {}
    for place in (place for line in lines for place in line.below):
        if place.pin and place.space:
            places.setdefault(place.space, []).append(place)
    return places

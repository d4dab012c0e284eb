"""Sort the games that came back: this board's, those of its earlier revisions, and those that do not count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.formats.disk import StrPath
from runeboard_engine.formats.record import essence
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.played import Played
from runeboard_engine.playtests.reading import Returns, Skipped, read_returns
from runeboard_engine.words.text import on_one_line, quoted


@dataclass(frozen=True)
class Playtests:
    """The games that testers sent back."""

    current: Games
    """Those played on this very board. Looks do not count."""
    earlier: tuple[Games, ...]
    """Those of each earlier revision, the most alike first."""
    skipped: tuple[Skipped, ...]
    """Repeats, unreadable files and other games' records, each with its `file` and a `reason`."""


def _shared(recorded: Board, board: Board) -> float:
    return len(spaces_by_id(recorded.spaces).keys() & spaces_by_id(board.spaces).keys()) / len(recorded.spaces)


def _why_foreign(recorded: Board, board: Board) -> str:
    if on_one_line(recorded.title) != on_one_line(board.title):
        return tr("It was played on another board, {title}.", title=quoted(recorded.title))
    if recorded.rules.game != board.rules.game:
        return tr("It was played by the rules of another game, {game}.", game=tr(game_of(recorded).title))
    if _shared(recorded, board) <= 1 / 2:
        return tr("It was played on another board of this title: no more than half of its spaces are on this one.")
    return ""


def _told(game: Played) -> tuple[int, ...]:
    """Where nothing else tells which of two copies is the newer, it is the one with more to say."""
    record = game.record
    answers = record.feedback.fun, record.feedback.length, record.feedback.confusing, record.comment
    return len(game.remarks) + sum(map(bool, answers)), len(record.comment + record.feedback.confusing), len(game.undos)


def _older_copies(games: Sequence[Played]) -> dict[Played, Played]:
    """Each with the newest copy of its game. Neither the order of the files nor their times matter."""

    def recency(game: Played) -> tuple[int, int, tuple[int, ...], bool, int, str]:
        record, name = game.record, game.file.name
        return record.changes, len(record.actions), _told(game), bool(game.pace), -len(name), str(game.file)

    known = sorted((game for game in games if game.record.game_id), key=recency)
    newest = {game.record.game_id: game for game in known}
    return {game: kept for game in known if (kept := newest[game.record.game_id]) is not game}


def _beginnings(games: Sequence[Played]) -> Iterator[tuple[Played, Played]]:
    """Each game whose actions begin another's with the same seed, and that other. The longer ones come first."""
    numbers: dict[tuple[object, ...], int] = {}
    # Records share their actions, so there are few to number.
    by_id = {id(each): each for game in games for each in game.record.actions}
    number_of = {key: numbers.setdefault(tuple(vars(each).values()), len(numbers)) for key, each in by_id.items()}
    course = {game: [game.record.seed, *map(number_of.__getitem__, map(id, game.record.actions))] for game in games}
    # In this order a game that begins any other begins the one before it. Of equals, the first by name stays.
    ordered = sorted(
        games, key=lambda game: (course[game], game.record.changes, _told(game), -len(game.file.name)), reverse=True
    )
    for longer, game in pairwise(ordered):
        if course[longer][: len(course[game])] == course[game]:
            yield game, longer


def _repeats(games: Sequence[Played]) -> dict[Played, Played]:
    """Each game that does not count, and the one that counts for it."""
    repeats = _older_copies(games)
    for game, longer in _beginnings(games):
        kept = repeats.get(longer, longer)
        # Two tables may well play alike, so the actions decide only where an identity is missing.
        if game not in repeats and not (game.record.game_id and kept.record.game_id):
            repeats[game] = repeats.get(kept, kept)
    return {game: repeats.get(kept, kept) for game, kept in repeats.items()}


def _why_repeated(game: Played, kept: Played) -> str:
    if game.record.game_id == kept.record.game_id and game.record.changes < kept.record.changes:
        return tr("It is an older copy of the game in {file}.", file=kept.file.name)
    return tr("It repeats the game in {file}.", file=kept.file.name)


def sort_out(board: Board, returns: Returns) -> Playtests:
    """Quick enough to follow each edit: nothing is replayed."""
    skipped = list(returns.unreadable)
    revisions: list[tuple[object, list[Played]]] = [(essence(board), [])]
    for game in returns.games:
        if game.essence != revisions[0][0] and (reason := _why_foreign(game.record.board, board)):
            skipped.append(Skipped(game.file, reason))
        elif (alike := next((games for each, games in revisions if each == game.essence), None)) is not None:
            alike.append(game)
        else:
            revisions.append((game.essence, [game]))
    counted = []
    for _, games in revisions:
        repeats = _repeats(games)
        skipped += [Skipped(game.file, _why_repeated(game, kept)) for game, kept in repeats.items()]
        counted.append(tuple(game for game in games if game not in repeats))
    earlier = [Games(games[0].record.board, games) for games in counted[1:]]
    earlier.sort(key=lambda each: -_shared(each.board, board))
    return Playtests(Games(board, counted[0]), tuple(earlier), tuple(sorted(skipped)))


def read_playtests(board: Board, paths: Iterable[StrPath], progress: Progress = ignore) -> Playtests:
    """Read game records, and folders of them. Raises `BoardError` if a path does not exist, or past the limit."""
    return sort_out(board, read_returns(paths, progress))

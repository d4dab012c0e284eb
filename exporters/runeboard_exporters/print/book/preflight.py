"""What would spoil a book. Each issue names its levels, and none names a space, which might be of any level."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.book import Book
from runeboard_engine.board.parts import Text
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of
from runeboard_engine.language import listed, tr, trn
from runeboard_exporters.print.book import Volume, lay_out
from runeboard_exporters.print.hidden_parts import hidden_parts
from runeboard_exporters.print.lettering_faults import lettering_faults
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.picture_faults import missing_pictures
from runeboard_exporters.print.spot_size import LEAST_PENCIL_MM, LEAST_PIECE_MM, spot_width

_MOST_NAMED = 6


def of_levels(levels: Iterable[int], message: str) -> str:
    numbers = list(map(str, levels))
    named = listed(numbers) if len(numbers) <= _MOST_NAMED else ", ".join([*numbers[:_MOST_NAMED], "…"])
    return trn("Level {numbers}: {fault}", "Levels {numbers}: {fault}", len(numbers), numbers=named, fault=message)


def _gathered(book: Book, check: Callable[[int, Board], Iterable[Issue]], progress: Progress) -> list[Issue]:
    """What several levels have alike is one issue."""
    found: dict[Issue, list[int]] = defaultdict(list)
    for at, board in book.sound():
        progress(at / len(book.levels))
        for issue in check(at + 1, board):
            found[Issue(issue.code, issue.severity, issue.message)].append(at + 1)
    return [Issue(each.code, each.severity, of_levels(levels, each.message)) for each, levels in found.items()]


def _of_any_export(board: Board) -> list[Issue]:
    return [*hidden_parts(board), *missing_pictures(board), *lettering_faults(board, ExportOptions())]


def _of_the_title(book: Book) -> Iterator[Issue]:
    title = Text(id="title", x=0, y=0, style="title", text=book.title)
    for _, first in list(book.sound())[:1]:
        cover = Board(
            theme=first.theme, font=first.font, title_font=first.title_font, assets=first.assets, texts=(title,)
        )
        yield from (each for each in lettering_faults(cover, ExportOptions()) if each.code != "missing-font")


def _of_its_size(board: Board, scale: float, per_page: int) -> Iterator[Issue]:
    if not board.spaces:
        yield Issue("empty-level", "warning", tr("Nothing is drawn here yet."))
    elif not game_of(board).is_puzzle:
        advice = tr("A book has only the board and the rules. For the pieces and the cards, print this level alone.")
        if spot_width(board, scale) < LEAST_PIECE_MM:
            advice = tr("The spaces print too small for pawns or tiles. To play at full size, print this level alone.")
        yield Issue("no-kit", "warning", advice)
    elif spot_width(board, scale) < LEAST_PENCIL_MM:
        remedy = tr("Put fewer puzzles on a page.") if per_page > 1 else tr("Choose larger paper.")
        yield Issue("narrow-corridors", "warning", tr("The corridors print too narrow for a pencil.") + f" {remedy}")


def faults_of(book: Book, volume: Volume, options: ExportOptions, progress: Progress = ignore) -> list[Issue]:
    def check(level: int, board: Board) -> list[Issue]:
        return [*_of_its_size(board, volume.places[level].scale, options.per_page or 1), *_of_any_export(board)]

    return [*_of_the_title(book), *_gathered(book, check, progress)]


def print_preflight(book: Book, options: ExportOptions, progress: Progress = ignore) -> list[Issue]:
    return faults_of(book, lay_out(book, options, portion(progress, 0, 2)), options, portion(progress, 1, 2))


def screen_preflight(book: Book, _options: ExportOptions, progress: Progress = ignore) -> list[Issue]:
    return _gathered(book, lambda _, board: _of_any_export(board), progress)

"""What the export of a whole book would make."""

from runeboard_editor.steps.print.choices import Choices
from runeboard_editor.steps.print.plan import Plan
from runeboard_engine import Board, Issue
from runeboard_engine.board.book import Book
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.common.caching import WhileAlive
from runeboard_engine.common.progress import Progress, portion
from runeboard_engine.language import tr, trn
from runeboard_exporters.print.book import lay_out
from runeboard_exporters.print.book.preflight import faults_of, of_levels, screen_preflight
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.press import press_of
from runeboard_exporters.print.sheet import one_sheet

has_errors = WhileAlive[Board, bool](lambda board: bool(board.spaces and errors_in(check_play(board))))


def _unplayable(book: Book, progress: Progress) -> list[Issue]:
    levels = []
    for at, board in enumerate(book.boards):
        progress(at / len(book.levels))
        levels += [at + 1] if has_errors(board) else []
    return [Issue("unplayable", "error", of_levels(levels, tr("The game cannot be played yet.")))] if levels else []


def book_plan(book: Book, choices: Choices, progress: Progress) -> Plan:
    """Raises where the export would, as for a damaged level."""
    options, issues = choices.options(), _unplayable(book, portion(progress, 0, 8))
    if choices.goal == "web":
        told = trn(
            "One file that plays the book's {count} level, on a phone or a computer, with no internet.",
            "One file that plays the book's {count} levels in order, on a phone or a computer, with no internet.",
            len(book.levels),
        )
        return Plan([one_sheet(book.boards[0], options)], told, [*issues, *screen_preflight(book, options, progress)])
    press, volume = press_of(options), lay_out(book, options, lambda share: progress((1 + 7 * share) / 8))
    count, paper = len(volume.pages), PAPERS[choices.paper].title
    told = trn("{count} page of {paper}.", "{count} pages of {paper}.", count, paper=paper)
    told += " " + tr("Print on both sides, and the wider margins meet at the binding.")
    issues += faults_of(book, volume, options, lambda _: progress(1))
    return Plan(volume.pages, told, issues, press, {level - 1: each.page - 1 for level, each in volume.places.items()})

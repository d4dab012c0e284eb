"""The command that makes a book, and what `check` and `export` do with one."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, get_args

import typer

from runeboard_editor.cli.common import (
    HAS_ERRORS,
    AsJson,
    Output,
    counted,
    issues_as_json,
    print_issues,
    print_json,
    progress_bar,
    refuse_to_overwrite,
)
from runeboard_editor.named_board import read_work
from runeboard_editor.terminal import say
from runeboard_engine import Board, BoardError, Issue, RuneboardError, check
from runeboard_engine.board.book import Book, DamagedLevel, Level, require_few
from runeboard_engine.board.style import ThemeName
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.edits.books import as_a_book, stock_title
from runeboard_engine.formats.works import Work, save_work
from runeboard_engine.words.text import briefly

_DAMAGED = "damaged-level"
_THEMES = f"One of {', '.join(get_args(ThemeName))}."


def book(
    output: Output,
    names: Annotated[list[str] | None, typer.Argument(metavar="[BOARD]...", help="Boards, samples or books.")] = None,
    levels: Annotated[int | None, typer.Option(metavar="N", help="How many new mazes. [default: 20]")] = None,
    first: Annotated[str | None, typer.Option("--from", metavar="D", help="The first difficulty. [default: 2]")] = None,
    last: Annotated[str | None, typer.Option("--to", metavar="D", help="The last difficulty. [default: 7]")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same book. [default: 0]")] = None,
    title: str = "",
    theme: Annotated[str | None, typer.Option(help=_THEMES)] = None,
    walls: Annotated[str | None, typer.Option(help="ink, hedge or stone. [default: the theme's]")] = None,
    language: Annotated[str | None, typer.Option(help="en, es, fr or de, for all that players read.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Square mazes, with no shapes, keys or bridges.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a book of new mazes of rising difficulty, or of these boards."""
    from runeboard_engine.mazes.books import difficulty_of
    from runeboard_exporters.drawing.pictures import with_clean_work

    if output.suffix.lower() in (".svg", ".pdf", ".png", ".html"):
        raise RuneboardError(f"This writes a book's file, not {output.suffix}. Name it *.book.json, then export that.")
    flags = {
        "--levels": ("levels", levels), "--from": ("first", first), "--to": ("last", last), "--seed": ("seed", seed),
        "--theme": ("theme", theme), "--walls": ("walls", walls), "--language": ("language", language),
        "--plain": ("is_plain", plain or None),
    }  # fmt: skip
    given = {flag: each for flag, each in flags.items() if each[1] is not None}
    if names and given:
        raise RuneboardError(f"{next(iter(given))} is for a book of new mazes. Leave it out, or name no boards.")
    made = _of_boards(names, title, output) if names else _of_new_mazes({**given, "--title": ("title", title)})
    save_work(with_clean_work(made), output)
    rates = [difficulty_of(each) for each in made.boards]
    if as_json:
        rows = [{"title": each.title, "difficulty": rate} for each, rate in zip(made.boards, rates, strict=True)]
        print_json({"title": made.title, "levels": rows})
        return
    known = [each for each in rates if each is not None]
    curve = f", of difficulty {known[0]:.1f} to {known[-1]:.1f}" if len(known) > 1 else ""
    say(f"Wrote {output}: {briefly(made.title)}, {counted(len(rates), 'level')}{curve}.")


def _of_new_mazes(given: dict[str, tuple[str, object]]) -> Book:
    from runeboard_engine.mazes.books import BookBrief, make_book

    brief = BookBrief()
    for flag, (field, value) in given.items():
        try:
            brief = brief.replace(**{field: value})
        except RuneboardError as error:
            raise RuneboardError(flag + str(error).removeprefix(field)) from None
    # One end alone that lies past the other's default is not a wish for a book that gets easier.
    if brief.first > brief.last and not {"--from", "--to"} <= given.keys():
        both = brief.first if "--from" in given else brief.last
        brief = brief.replace(first=both, last=both)
    with progress_bar("Carving") as progress:
        return make_book(brief, progress)


def _of_boards(names: list[str], title: str, output: Path) -> Book:
    require_few(len(names))
    levels, titles = list[Board](), list[str]()
    with progress_bar("Reading") as progress:
        for at, name in enumerate(names):
            progress(at / len(names))
            work = read_work(name)
            refuse_to_overwrite(name, output)
            try:
                levels += as_a_book(work).boards
                made = Book(levels=levels)
            except BoardError as error:
                raise BoardError(f"{name}: {error}") from None
            titles += [] if isinstance(work, Board) else [work.title]
    return made.replace(title=title or next(iter(titles), stock_title(made)))


def _issues_of(book: Book, find: Callable[[Board], list[Issue]]) -> list[list[Issue]]:
    issues = []
    with progress_bar("Checking") as progress:
        for number, level in enumerate(book.levels, start=1):
            progress((number - 1) / len(book.levels))
            issues.append(find(level) if isinstance(level, Board) else [Issue(_DAMAGED, "error", level.told(number))])
    return issues


def _report(number: int, level: Level, issues: list[Issue]) -> None:
    if isinstance(level, DamagedLevel):
        say(f"Level {number}:\nerror [{issues[0].code}] {issues[0].message}")
    else:
        say(f"Level {number}, {briefly(level.title)}:")
        print_issues(level, issues, as_json=False)


def check_book(book: Book, as_json: bool) -> list[Issue]:
    """Print the issues of each level, and return them all."""
    found = _issues_of(book, check)
    levels = list(zip(range(1, len(found) + 1), book.levels, found, strict=True))
    everything = [issue for issues in found for issue in issues]
    if as_json:
        rows = [
            {"level": number, "title": board and board.title, **issues_as_json(board, issues)}
            for number, level, issues in levels
            for board in [level if isinstance(level, Board) else None]
        ]
        flat = [{**vars(issue), "level": number} for number, _, issues in levels for issue in issues]
        print_json({"ok": not errors_in(everything), "issues": flat, "levels": rows})
        return everything
    for each in levels:
        _report(*each)
    faulty = [str(number) for number, _, issues in levels if errors_in(issues)]
    outcome = f"errors in level{'s' * (len(faulty) > 1)} {', '.join(faulty)}" if faulty else "no errors"
    say(f"\n{counted(len(levels), 'level')}: {outcome}.")
    return everything


def fit_for_export(book: Book, force: bool) -> Book:
    """If a level has errors, print them as `check` does and exit. If forced, say which levels are left out."""
    if force:
        for damage in book.damage:
            say(f"warning [{_DAMAGED}] {damage}\nIt is left out, and the levels after it move up.", to_stderr=True)
        return book.replace(levels=[board for _, board in book.sound()])
    found = _issues_of(book, lambda board: check(board) if errors_in(check_play(board)) else [])
    if not any(found):
        return book
    for number, (level, issues) in enumerate(zip(book.levels, found, strict=True), start=1):
        if issues:
            _report(number, level, issues)
    say(
        "Mend the errors, or add --force" + (", which leaves out what is damaged." if book.damage else "."),
        to_stderr=True,
    )
    raise typer.Exit(HAS_ERRORS)


def level_of(work: Work, number: int) -> Board:
    if isinstance(work, Board):
        raise RuneboardError("--level is for a book, and this is one board. Leave it out.")
    if not 1 <= number <= len(work.levels):
        raise RuneboardError(f"--level must be from 1 to {len(work.levels)} in this book, not {number}.")
    if isinstance(level := work.levels[number - 1], DamagedLevel):
        raise RuneboardError(level.told(number))
    return level

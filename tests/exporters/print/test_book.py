"""A book's PDF."""

import re
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

from runeboard_engine import BoardError, Book, Sheet
from runeboard_engine.games.table import instruction_of, solution_of
from runeboard_exporters import ExportError, ExportOptions, render
from runeboard_exporters.print.book import lay_out
from runeboard_exporters.print.book.preflight import print_preflight
from runeboard_samples import sample
from tests.books import damaged, little_book
from tests.exporters.print_tools import is_inked, page_pixels, size_mm, text_of


def pdf(book, **options):
    return pypdfium2.PdfDocument(render(book, ".pdf", ExportOptions(**options)))


@pytest.mark.parametrize(("per_page", "puzzle_pages"), [(1, [2, 3, 4]), (2, [2, 2, 3]), (4, [2, 2, 2])])
def test_puzzles_and_their_solutions_name_each_others_pages(per_page, puzzle_pages):
    book = little_book()
    cover, *_, back = pages = [text_of(page) for page in pdf(book, per_page=per_page)]
    assert len(pages) == puzzle_pages[-1] + 1
    assert "3 mazes, from easier to harder" in cover
    for number, page in enumerate(pages[1:], start=2):
        assert " ".join(page.split()).endswith(f"{book.title} {number}" if number % 2 else f"{number} {book.title}")
    for level, number in zip(book.levels, puzzle_pages, strict=True):
        solution, page = solution_of(level), " ".join(pages[number - 1].split())
        assert f"Difficulty {solution.difficulty:g} of 10" in page
        assert f"Solution on page {len(pages)}" in page
        assert level.title in page
        assert 1 <= page.count(instruction_of(level)) <= puzzle_pages.count(number)
        assert f"Page {number} · {solution.fewest_steps} steps" in back


def test_the_binding_margin_changes_sides_and_no_puzzle_is_given_away():
    document = pdf(little_book(), paper="letter")
    for number, page in enumerate(document, start=1):
        assert size_mm(page) == pytest.approx((215.9, 279.4), abs=0.1)
        columns = np.flatnonzero(is_inked(page_pixels(page, 1)).any(axis=0))
        inner, outer = (columns[0], 215 - columns[-1])[:: 1 if number % 2 else -1]
        assert (inner >= 19, 9 <= outer <= 12) == (True, True)
    layers = [
        ["Solution" in {layer.name for layer in window.drawing.layers} for window in page.windows]
        for page in lay_out(little_book(), ExportOptions()).pages
    ]
    assert layers == [[False, False], [False], [False], [False], [True] * 3]


def test_a_race_has_its_rules_and_no_solution_and_long_rules_move_the_pages_on():
    rules = [f"House rule {number}. {'And so on. ' * 20}" for number in range(24)]
    race, long = sample("little-loch"), sample("little-loch").replace(sheet=Sheet(rules=rules))
    book = Book("<b>Mixed</b>", [race, long, little_book().levels[0]])
    pages = [" ".join(text_of(page).split()) for page in pdf(book, per_page=4)]
    assert ("You need:" in pages[1], "Your turn" in pages[1], "Solution" in pages[1]) == (True, True, False)
    assert re.findall(r"House rule (\d+)", " ".join(pages)) == [str(number) for number in range(24)]
    assert re.findall(r"Page (\d+)", pages[-1]) == [str(len(pages) - 1)]
    assert ("easier" in pages[0], "<b>Mixed</b>" in pages[1]) == (False, True)
    assert [issue.message[:15] for issue in print_preflight(book, ExportOptions(per_page=4))] == ["Levels 1 and 2:"]


def test_it_is_in_the_language_of_its_levels_and_a_reworded_instruction_keeps_the_rules():
    level = little_book().levels[2].replace(language="de")
    level = level.replace(
        texts=[each.replace(text="Los!") if each.id == "instruction" else each for each in level.texts]
    )
    text = " ".join(" ".join(text_of(page) for page in pdf(Book("B", [level]))).split())
    for words in ("1 Labyrinth", "Lösung auf Seite 3", "Los!", instruction_of(level)):
        assert words in text


def test_what_cannot_be_printed_is_refused_and_the_same_book_gives_the_same_bytes():
    with pytest.raises(BoardError, match="Level 2 is damaged"):
        render(damaged(little_book()), ".pdf")
    with pytest.raises(ExportError, match="1, 2 or 4"):
        ExportOptions(per_page=3)
    blank = Book("", [little_book().levels[0].replace(spaces=(), links=(), art=(), texts=())])
    assert [issue.code for issue in print_preflight(blank, ExportOptions(per_page=2))] == ["empty-level"]
    assert render(blank, ".pdf") == render(replace(blank), ".pdf")

"""New books, and making their levels alike."""

import pytest

from runeboard_engine import Asset, BoardError, Book, BookBrief, Picture, Style, check, make_book
from runeboard_engine.appearance.settings import theme_name, walls_of
from runeboard_engine.edits import books
from runeboard_engine.edits.likeness import blank_like
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.books import next_difficulty, next_maze
from runeboard_samples import sample
from tests.books import damaged, little_book


def rates(book):
    return [solution_of(level).difficulty for level in book.levels]


def test_a_new_book_rises_along_its_line_and_varies_in_one_look():
    book = make_book(BookBrief(levels=10, first=2, last=4.25, seed=3, theme="jungle", language="fr"))
    assert rates(book) == sorted(rates(book)) == pytest.approx([2 + at / 4 for at in range(10)], abs=0.5)
    assert [check(level) for level in book.levels] == [[]] * 10
    assert {level.spaces[0].shape for level in book.levels} == {"square", "hexagon", "triangle", "sector"}
    assert any(level.tokens for level in book.levels)
    assert any(link.under for level in book.levels for link in level.links)
    assert len({level.title for level in book.levels}) == 10
    assert {(level.theme, level.language, level.width) for level in book.levels} == {("jungle", "fr", 210)}
    assert book.title == "Mon livre de labyrinthes"


def test_a_plain_book_has_only_walls_and_may_get_easier_and_a_seed_repeats_it():
    book = make_book(brief := BookBrief(levels=3, first=3, last=1, is_plain=True))
    assert rates(book) == pytest.approx([3, 2, 1], abs=0.5)
    assert {(level.spaces[0].shape, level.types) for level in book.levels} == {("square", ())}
    assert book == make_book(brief) != make_book(brief.replace(seed=1))


def test_a_new_level_continues_the_curve_in_the_look_of_its_neighbor():
    book = little_book()
    easy, middle, hard = rates(book)
    assert next_difficulty(book, 1) == pytest.approx((easy + middle) / 2)
    assert next_difficulty(book, 3) == pytest.approx(hard + (hard - easy) / 2)
    model = book.levels[2].replace(theme="space", language="es", style=Style(walls="stone", ground_ink="#102030"))
    new = next_maze(book, 3, model, seed=5)
    assert solution_of(new).difficulty == pytest.approx(next_difficulty(book, 3), abs=0.5)
    assert (new.theme, new.language, walls_of(new), new.style.ground_ink) == ("space", "es", "stone", "#102030")


def test_sorting_leaves_a_race_in_its_place():
    assert books.easiest_first([5, None, 2, 2, None, 1]) == [5, 1, 2, 3, 4, 0]


def test_the_last_level_that_opens_cannot_be_removed():
    book = books.remove(damaged(little_book()), 0)
    with pytest.raises(BoardError, match="at least one level"):
        books.remove(book, 1)
    assert books.remove(book, 0).levels == little_book().levels[2:]


def test_one_look_changes_no_play_and_brings_its_font_but_no_other_file():
    files = [Asset(id="font", data="Zm9udA=="), Asset(id="photo", data="cGhvdG8=")]
    photo = Picture(id="p", x=9, y=9, width=9, height=9, asset="photo")
    model = (
        little_book()
        .levels[0]
        .replace(theme="space", style=Style(walls="stone", frame="none"), font="font", assets=files, pictures=[photo])
    )
    before = Book("", [model, little_book().levels[2], sample("little-loch"), damaged(little_book()).levels[1]])
    after = books.with_one_look(before, model)
    assert (after.levels[0], after.levels[3]) == (model, before.levels[3])
    for old, new in zip(before.levels[1:3], after.levels[1:3], strict=True):
        assert (theme_name(new), new.style.frame, new.asset(new.font), len(new.assets)) == (
            "space",
            "none",
            files[0],
            1,
        )
        assert (new.links, new.rules, len(new.spaces), check(new)) == (old.links, old.rules, len(old.spaces), [])
    assert [walls_of(level) for level in after.levels[1:3]] == ["stone", None]
    assert books.with_one_look(after, model) == after


@pytest.mark.parametrize("name", ["quiz-race", "nessies-key", "quick-the-crow", "game-of-the-goose"])
def test_one_set_of_rules_brings_cards_and_tokens_and_leaves_the_look(name):
    model, maze = sample(name), little_book().levels[2]
    new = books.with_one_set_of_rules(Book("", [model, maze]), model).levels[1]
    assert (new.rules.game, len(new.decks)) == (model.rules.game, len(model.decks))
    assert {each.id for each in new.tokens} == {each.id for each in (*maze.tokens, *model.tokens)}
    assert (theme_name(new), walls_of(new), new.links) == (theme_name(maze), walls_of(maze), maze.links)
    blank = blank_like(model)
    assert (blank.spaces, blank.art, blank.rules.game, theme_name(blank)) == ((), (), new.rules.game, theme_name(model))


def test_no_title_comes_twice_in_a_book_of_the_usual_length():
    levels = make_book(BookBrief(seed=7, first=1, last=1.5, is_plain=True)).levels
    assert len({level.title for level in levels}) == len(levels) == 20


def test_a_maze_that_is_added_has_a_title_of_its_own():
    book = make_book(BookBrief(levels=2, first=1, last=1.5, theme="space"))
    for _ in range(3):
        book = books.add(book, 1, [next_maze(book, 1, book.levels[0], seed=0)])
    assert len({level.title for level in book.levels}) == 5

"""`runeboard book`, and the other commands with a book."""

import json

import pypdfium2
import pytest

from runeboard_engine import load, load_book, save, save_book
from runeboard_samples import sample
from tests.books import damaged_bytes, little_book


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_book(little_book(), path := tmp_path / "a.book.json")
    return path


def test_a_new_book_has_the_difficulties_that_analyze_finds(run, path):
    status, out, _ = run("book", "--levels", 2, "--from", "1,5", "--to", 3, "--plain", "--json", "-o", path)
    for number, (level, wanted) in enumerate(zip(json.loads(out)["levels"], (1.5, 3), strict=True), start=1):
        assert run("export", path, "--level", number, "-o", "level.json")[0] == status == 0
        found = json.loads(run("analyze", "level.json", "--json")[1])["difficulty"]
        assert found == level["difficulty"] == pytest.approx(wanted, abs=0.5)


def test_boards_samples_and_books_become_one_book_and_none_is_overwritten(run, path):
    save(board := little_book().levels[0].replace(title="Mine"), "mine.json")
    assert run("book", "mine.json", "little-loch", path, "--title", "All", "-o", "all.json")[0] == 0
    assert load_book("all.json").levels == (board, sample("little-loch"), *little_book().levels)
    assert run("book", path, "mine.json", "-o", "./mine.json")[0] == 2
    assert load("mine.json") == board
    path.rename("a.pdf")
    assert run("export", "a.pdf", "-o", "a.pdf")[0] == 2
    assert load_book("a.pdf") == little_book()


def test_asking_for_a_books_solutions_leaves_them_at_the_back(run, path):
    assert run("export", path, "-o", "a.pdf")[0] == run("export", path, "-o", "b.pdf", "--solution")[0] == 0
    assert path.with_name("a.pdf").read_bytes() == path.with_name("b.pdf").read_bytes()


def test_check_tells_of_each_level_and_export_leaves_none_out_in_silence(run, path):
    assert run("check", path, "--strict")[0] == 0
    first, second, third = little_book().levels
    path.write_bytes(damaged_bytes(little_book().replace(levels=[first, second, third.replace(links=())])))
    status, out, _ = run("check", path, "--json")
    found = json.loads(out)
    assert (status, found["ok"], [level["ok"] for level in found["levels"]]) == (1, False, [True, False, False])
    assert [(each["level"], each["code"]) for each in found["issues"]] == [(2, "damaged-level"), (3, "unsolvable")]
    assert "errors in levels 2, 3" in run("check", path)[1]
    status, out, _ = run("export", path, "-o", "a.pdf")
    assert (status, "Level 2 is damaged" in out, path.with_name("a.pdf").exists()) == (1, True, False)
    status, _, error = run("export", path, "-o", "a.pdf", "--force")
    assert (status, "Level 2 is damaged" in error, len(pypdfium2.PdfDocument("a.pdf"))) == (0, True, 4)
    assert [run("export", path, "--level", level, "-o", "a.svg")[0] for level in (1, 2)] == [0, 2]
    assert run("book", path, "-o", "b.json")[0] == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("book --levels 0 -o b.json", "--levels: 0 is under"),
        ("book --levels 9999 -o b.json", "limit of 200"),
        ("book --levels 200 --from 9.5 --to 10 -o b.json", "would not fit in one file"),
        ("book --to 11 -o b.json", "--to: "),
        ("book --theme spase -o b.json", 'Did you mean "space"'),
        ("book little-loch --levels 3 -o b.json", "--levels is for a book of new mazes"),
        ("book -o b.pdf", "then export that"),
        ("export a.book.json -o b.png", "--level N"),
        ("export a.book.json -o b.pdf --kit", "--level N"),
        ("export a.book.json -o b.html --per-page 2", "only for a book's PDF"),
        ("export a.book.json -o b.pdf --level 4", "from 1 to 3"),
        ("export little-loch -o b.pdf --per-page 2", "only for a book's PDF"),
        ("export little-loch -o b.pdf --level 1", "this is one board"),
        ("analyze a.book.json", "is a book, and this command takes one board"),
        ("simulate a.book.json", "is a book, and this command takes one board"),
    ],
)
def test_what_cannot_be_done_says_what_to_do(run, path, words, message):
    status, _, error = run(*words.split())
    assert (status, message in error, list(path.parent.glob("b.*"))) == (2, True, []), error

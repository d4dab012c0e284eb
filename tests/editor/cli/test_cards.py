"""`runeboard cards`, and what the other commands say of a board's own rules."""

import json
from pathlib import Path

from runeboard_engine import Card, load, save
from runeboard_engine.board.effects import Move
from runeboard_samples import sample

TABLES = Path(__file__).parents[2] / "tables"


def test_a_deck_is_taken_from_a_table_and_keeps_the_effects_of_cards_that_stay(run, tmp_path):
    (table := tmp_path / "cards.csv").write_text("Name;Copies;Notes\nMusical chairs!;4;x\nNew;1;\n")
    status, out, _ = run(
        "cards", "quiz-race", table, "--deck", "surprises", "-o", output := tmp_path / "new.board.json"
    )
    assert (status, "5 cards from 2 rows" in out, 'Left alone: "Notes"' in out) == (0, True, True)
    old, new = sample("quiz-race"), load(output)
    assert [(card.count, card.effects and card.effects[0].do) for card in new.decks[1].cards] == [
        (4, "swap"),
        (1, None),
    ]
    assert new.replace(decks=old.decks) == old


def test_what_cannot_be_done_is_said_and_nothing_is_written(run, tmp_path):
    (table := tmp_path / "cards.csv").write_text("Rome,-753\n")
    output = tmp_path / "new.board.json"
    for arguments, words in (
        (["--deck", "questions", "-o", output], "no header"),
        (["--deck", "question", "-o", output], 'Did you mean "questions"'),
        (["--deck", "questions", "-o", output, "--columns", "answer"], "which column is the text"),
        (["--deck", "questions", "-o", table], "the table itself"),
    ):
        status, _, error = run("cards", "quiz-race", table, *arguments)
        assert (status, words in error, output.exists()) == (2, True, False)
    assert (
        run("cards", "quiz-race", table, "--deck", "dates", "--new", "--columns", "text,answer", "-o", output)[0] == 0
    )
    assert load(output).decks[2].cards[0].answer == "-753"


def taken(run, tmp_path, name, *options, board="quiz-race", deck=0):
    output = tmp_path / "new.board.json"
    id = ("questions", "surprises")[deck]
    status, out, error = run("cards", board, TABLES / name, "--deck", id, "-o", output, *options)
    return (load(output).decks[deck].cards, out) if status == 0 else (None, error)


def test_with_columns_every_row_is_a_card_unless_the_first_is_a_header(run, tmp_path):
    for more, count in (([], 4), (["--header"], 3)):
        assert len(taken(run, tmp_path, "vocabulary.csv", "--columns", "text,answer", *more)[0]) == count
    cards, out = taken(run, tmp_path, "german.csv", "--columns", "-,text,answer")
    assert (cards[0].text, "add --header" in out) == ("Frage", True)


def test_the_other_sheets_are_named_and_can_be_picked(run, tmp_path):
    assert (
        'Read the sheet "Science", and not "Old draft" (hidden) and "History"'
        in (taken(run, tmp_path, "hidden-sheet.xlsx")[1])
    )
    cards, out = taken(run, tmp_path, "sheets.xlsx", "--sheet", "history", "--json")
    assert (cards[0].text, json.loads(out)["other_sheets"]) == ("History 1?", ["Science"])
    assert 'Did you mean "History"' in taken(run, tmp_path, "sheets.xlsx", "--sheet", "Histry")[1]
    assert "no sheets" in taken(run, tmp_path, "german.csv", "--sheet", "History")[1]


def test_the_encoding_is_told_with_a_line_and_can_be_overridden(run, tmp_path):
    name = "enc-de2-cp1252.csv"
    assert "read as cp1252 (Western, Windows):\n    Was heißt" in taken(run, tmp_path, name)[1]
    assert taken(run, tmp_path, name, "--encoding", "Windows-1251")[0][0].text.startswith("Was heiЯt")
    assert "not in the encoding utf-8" in taken(run, tmp_path, name, "--encoding", "utf-8")[1]
    assert 'no encoding "western"' in taken(run, tmp_path, name, "--encoding", "western")[1]


def test_cards_with_the_same_text_or_none_keep_their_effects(run, tmp_path):
    winds = [Card(text="Wind!", effects=[Move(by=by)]) for by in (3, -3)]
    old, board = (*winds, Card(color="red", effects=[Move(by=1)])), sample("quiz-race")
    save(board.replace(decks=[board.decks[0], board.decks[1].replace(cards=old)]), path := tmp_path / "old.json")
    assert taken(run, tmp_path, "same-text.csv", board=path, deck=1)[0] == old


def test_analyze_lists_what_it_assumed_and_simulate_what_fired(run):
    assert "70% of answers are right." in json.loads(run("analyze", "quiz-race", "--json")[1])["assumes"]
    found = json.loads(run("simulate", "game-of-the-goose", "--games", 200, "--json")[1])
    assert (len(found["wins_by_seat"]), found["type_uses"]["goose"] > 1, found["type_worth"]["fox"] < 0) == (
        3,
        True,
        True,
    )

"""`runeboard cards`, and what the other commands say of a board's own rules."""

import json

from runeboard_engine import load
from runeboard_samples import sample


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


def test_analyze_lists_what_it_assumed_and_simulate_what_fired(run):
    assert "70% of answers are right." in json.loads(run("analyze", "quiz-race", "--json")[1])["assumes"]
    found = json.loads(run("simulate", "game-of-the-goose", "--games", 200, "--json")[1])
    assert (len(found["wins_by_seat"]), found["type_uses"]["goose"] > 1, found["type_worth"]["fox"] < 0) == (
        3,
        True,
        True,
    )

"""Boards with rules of their own, played in a browser."""

import random

import pytest

from runeboard_samples import sample
from tests.builders import do, typed

HOSTILE = "<img src=x onerror=alert(1)> {who} </script>"


@pytest.mark.parametrize("name", ["game-of-the-goose", "quiz-race", "sweet-lane", "nessies-key"])
def test_a_whole_game_on_a_phone_comes_back_as_a_record(visit, name):
    visitor, luck = visit(sample(name), "phone"), random.Random(1)
    seen = visitor.start("human", "expert", "expert")
    while seen["step"] != "over":
        seen = visitor.press(luck.choice([each for each in seen["targets"] or seen["buttons"] if each["reachable"]]))
    record = visitor.download()
    assert (record.version, record.was_played_on(sample(name))) == (3, True)
    assert [player.space for player in record.replay().position.players] == seen["pawns"]


def test_a_question_hides_its_answer_and_all_of_it_stays_text(visit):
    options = [{"text": HOSTILE, "effects": [do("gain", token="k")]}, {"effects": [do("swap")]}]
    deck = {"id": "d", "name": HOSTILE, "cards": [{"text": HOSTILE, "answer": "Tokyo"}]}
    deck["effects"] = [do("ask", right=[do("choose", options=options)])]
    visitor = visit(
        typed("start @q . . end", die=1, decks=[deck], q={"name": HOSTILE, "effects": [do("draw", deck="d")]})
    )
    page = visitor.page
    visitor.start("human", "human")
    assert visitor.step(2)["step"] == "answer"
    assert (page.inner_text("#card .text"), "Tokyo" in page.inner_text("#side")) == (HOSTILE, False)
    visitor.step()
    assert page.inner_text("#card .answer") == "Answer: Tokyo"
    visitor.step()
    assert page.inner_text("#actions button").startswith(HOSTILE)
    visitor.step()
    page.reload()
    visitor.look()
    assert (page.count("[aria-label='1 × Key']"), page.count("img")) == (1, 0)

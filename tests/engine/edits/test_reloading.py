"""Reloading a table keeps each card's effects and face."""

import random

from runeboard_engine import Card
from runeboard_engine.board.effects import Move
from runeboard_engine.edits.reloading import reloaded


def moving(by, **fields):
    return Card(effects=[Move(by=by)], **fields)


def steps(old, *new):
    return [card.effects and card.effects[0].by for card in reloaded(old, new).cards]


def test_an_unchanged_table_changes_nothing_though_texts_repeat_or_are_empty():
    chance = random.Random(1)
    for _ in range(100):
        old = [
            moving(
                by,
                text=chance.choice(["", "Wind!", "Two\nlines"]),
                answer=chance.choice(["", "8"]),
                color=chance.choice([None, "red"]),
                icon=chance.choice([None, "cat", "owl"]),
            )
            for by in range(1, 9)
        ]
        assert reloaded(old, [card.replace(effects=None, icon=None) for card in old]) == (old, [])


def test_effects_follow_a_card_that_is_moved_retyped_or_repeated():
    old = [
        moving(1, color="red"),
        moving(2, color="blue"),
        moving(3, text="Whic bird?", answer="Owl"),
        moving(4, text="Rain"),
    ]
    new = [
        Card(text="Rain"),
        Card(color="blue"),
        Card(text="Which bird?", answer="Owl"),
        Card(color="red"),
        Card(text="Rain"),
    ]
    assert steps(old, *new) == [4, 2, 3, 1, 4]


def test_another_card_gets_none_and_the_loss_is_told():
    old = [moving(1, color="red"), moving(2, text="Legs of a spider?", answer="8"), Card(text="Plain")]
    new = [Card(color="green"), Card(text="What is 2 × 4?", answer="8")]
    assert reloaded(old, new) == (new, old[:2])


def test_a_card_that_must_be_played_still_must():
    old = [Card(text="Sunrise", forced=True), Card(text="Red")]
    assert [card.forced for card in reloaded(old, [Card(text="Red"), Card(text="Sunrise")]).cards] == [False, True]
    assert reloaded(old, [Card(text="Red")]).lost == old[:1]


def test_a_further_card_with_the_text_of_a_forced_one_is_forced_too():
    old = [Card(text="Sun", forced=True, effects=[{"do": "end"}]), Card(text="Owl")]
    cards = reloaded(old, [Card(text=text) for text in ("Sun", "Owl", "Sun", "Moon")]).cards
    assert [(card.forced, bool(card.effects)) for card in cards] == [(True, True), (False, False)] * 2

"""Measuring, sweeping, tuning and generating boards with rules of their own."""

import random

import pytest

from runeboard_engine import BoardError, Brief, RuneboardError, check, generate, simulate, sweep, tune
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.balance.generation.changes import Proposals, followed_by
from runeboard_engine.edits.basic import apply_special, blank_board
from runeboard_engine.edits.ready_made import own_specials
from runeboard_samples import sample
from tests.builders import do, typed

CARDS = [{"text": "Nap", "effects": [do("lose", turns=2)], "count": 3}, {"effects": [do("move", by=1, quiet=True)]}]
DECKS = [{"id": "d", "cards": CARDS, "returns": True}, {"id": "spare", "cards": [{}]}]
WALK = typed(
    "start @a @b . . @c . . end", die=1, decks=DECKS, a=[do("move", by=2)], b=[], c=[do("draw", deck="d")], u=[]
)


def test_how_often_each_type_and_card_fires_and_what_it_is_worth():
    balance = assess(WALK, ["expert"], 20_000)
    assert balance.simulation.type_uses == {"a": 1, "b": 0, "c": 1, "u": 0}
    assert balance.simulation.card_draws["d"] == pytest.approx((0.75, 0.25), abs=0.01)
    assert balance.simulation.turns_lost_at["s5"] == pytest.approx(1.5, abs=0.02)
    assert balance.worth.types == pytest.approx({"a": 2, "c": -0.75 * 2 + 0.25})
    assert summary.card_worth(WALK, balance) == {"d": pytest.approx([-2, 1]), "spare": [None]}
    assert (
        dict(summary.figures(WALK, balance))["Type 'a'"] == "1.00 a game; each time it saves 2.00 turns for that player"
    )
    assert [finding.text for finding in balance.findings][:3] == [
        "'b' never fired in 20,000 games.",
        "'u' never fires: no space has it.",
        "No card of 'spare' was ever drawn: no space, card or turn draws from it.",
    ]


def test_an_extra_turn_is_worth_one_a_wait_what_it_lasts_and_a_swap_has_no_figure():
    types = {"a": [do("again")], "s": [do("swap")], "h": {"holds": [1]}}
    board = typed("start @a @s @h . . . . . . end", faces=[1, 2], finish="any", **types)
    assert assess(board, ["expert"], 20_000).worth.types == pytest.approx({"a": 1, "h": -1}, abs=0.05)


def test_sweep_varies_an_effects_number_or_a_cards_count():
    def turns(option, values):
        return [each.mean_turns for each in sweep(WALK, option, values, ["expert"], 20_000)]

    short, long = turns("types.a.by", ["3", 1])
    assert long - short == pytest.approx(2, abs=0.05)
    assert turns("decks.d.cards.1.count", [0])[0] == 5
    assert with_option(WALK, "decks.d.cards.1.effects.turns", 5).decks[0].cards[0].effects[0].turns == 5
    assert with_option(sample("quiz-race"), "types.bus.by", 4).types[3].effects[0].then[1].by == 4
    with pytest.raises(BoardError, match=r'Did you mean "types\.a\.by"'):
        with_option(WALK, "types.a.bye", 1)
    with pytest.raises(BoardError, match="over the limit"):
        with_option(WALK, "types.a.by", 999)


def test_tuning_places_the_designers_types():
    board = typed("start " + ". " * 30 + "end", finish="any", n={"name": "Nap", "effects": [do("lose", turns=2)]})
    tuned = tune(board, 2, simulate(board).mean_turns * 1.15, lead=0.2)
    assert {step.text.split(" on ")[0] for step in tuned.steps} == {"Put 'Nap'"}
    assert check(tuned.board) == []


def test_a_type_that_tuning_swaps_for_another_is_one_change_and_brings_its_color():
    board = sample("class-quiz")
    colors = {space.type: space.color for space in board.spaces if space.type}

    def changes(now):
        return Proposals(board, now, {}, random.Random(0)).draw(2000, False)

    off = next(each for each in changes(board) if each.takes_off == "'Question'")
    on = next(each for each in changes(off.apply(board)) if each.spaces == off.spaces and "Put 'Recess'" in each.text)
    (both,) = followed_by([off], on)
    space = both.apply(board).space(*off.spaces)
    assert (both.text, space.color) == (f"{on.text}, in place of 'Question'", colors[space.type])


@pytest.mark.parametrize(("game", "source"), [("dice", "quiz-race"), ("dice", None), ("nessie", None)])
def test_generating_places_every_type(game, source):
    board = sample(source) if source else blank_board(game)
    for special in (each for each in own_specials(board) if not source and each.type in ("back", "key", "door")):
        board = apply_special(board, [], special)
    found = generate(Brief(game=game, players=2, turns=36, seed=1).with_types_of(board))
    assert {space.type for space in found.board.spaces} == {None, *(each.id for each in board.types)}
    assert (check(found.board), found.board.decks) == ([], board.decks)
    assert found.figures.turns == pytest.approx(36, rel=0.1)


def test_a_brief_refuses_types_that_it_cannot_place():
    with pytest.raises(BoardError, match="which a new board will not have"):
        Brief().with_types_of(sample("game-of-the-goose"))
    with pytest.raises(RuneboardError, match="has no types of space"):
        generate(Brief(game="valhalla").with_types_of(sample("quiz-race")))
    with pytest.raises(BoardError, match="no deck has that id"):
        generate(Brief().replace(types=sample("quiz-race").types))

"""A kit has, or names, all that its game needs, and its cards can be read."""

import random
from collections import Counter

import pytest

from runeboard_engine import Card, Match, load
from runeboard_engine.appearance.hyphenation import with_long_words_broken
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.lengths import POINT
from runeboard_engine.games.wording.denominations import counters_for
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters import ExportOptions, preflight
from runeboard_exporters.print.kit.cards import card_pages
from runeboard_exporters.print.kit.contents import contents, contents_in_words
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.scene.card_layout import frame_of, layout_of
from runeboard_samples import NAMES, sample
from tests.builders import TESTS, do, line, typed
from tests.exporters.print.test_cards import QUIZ, said, sheet, with_cards

MONEY = load(TESTS / "boards/faults/money.board.json")
DANGER = [{"id": "deep", "polygon": [[0, 0], [1, 0], [0, 1]], "danger": 500}]
LAW = "Rindfleischetikettierungsüberwachungsaufgabenübertragungsgesetz"


def to_bring(board):
    return contents_in_words(board, contents(board)).partition("You also need ")[2]


@pytest.mark.parametrize(
    ("game", "options", "safe", "in_danger"),
    [
        ("nessie", {}, "a bag", "a bag and 2 ordinary dice"),
        ("valhalla", {}, "a bag and 2 ordinary dice", "a bag and 2 ordinary dice"),
        ("dice", {}, "1 ordinary die", "2 ordinary dice"),
        ("dice", {"dice": 3}, "3 ordinary dice", "3 ordinary dice"),
        ("dice", {"dice": 2, "die": 5}, "", "2 ordinary dice"),
        ("dice", {"faces": [6, 5, 4, 3, 2, 1]}, "1 ordinary die", "2 ordinary dice"),
        ("dice", {"die": 20}, "a bag", "a bag and 2 ordinary dice"),
    ],
)
def test_what_players_must_bring_is_named(game, options, safe, in_danger):
    board = line("start . . end", game, **options)
    dangerous = board.replace(zones=DANGER)
    assert (to_bring(board), to_bring(dangerous)) == (safe, in_danger)
    assert "For the danger spaces" not in sheet(board)
    assert ("For the danger spaces you need two ordinary dice." in sheet(dangerous)) == (safe != in_danger)


def test_a_die_that_no_home_has_is_in_the_kit():
    group = contents(line("start . end", "dice", die=5))[-1]
    assert Counter(said(group.counts[0][0].figure.shapes)) == {"glue": 1, **dict.fromkeys("12345", 2)}


def can_be_handed_out(amounts, counters):
    left = dict(counters)
    for amount in amounts:
        for value in sorted(left, reverse=True):
            taken = min(left[value], amount // value)
            left[value], amount = left[value] - taken, amount - taken * value
        if amount:
            return False
    return True


def printed_values(group):
    return {int(*said(component.figure.shapes) or [1]): count for component, count in group.counts}


def test_money_has_denominations_that_last_through_a_game_for_six():
    pounds, laps = map(printed_values, contents(MONEY)[1:])
    assert (pounds, laps) == ({50: 12, 100: 30, 500: 12}, {1: 18})
    assert "A Pound token is worth the number on it" in sheet(MONEY)
    assert "A Lap token is worth" not in sheet(MONEY)
    match, held = Match(MONEY, 6, 1, auto_draw=False), set()
    while not match.outcome:
        held.add(tuple(player.tokens["m"] for player in match.position.players))
        match.draw() if match.awaits_chance else match.play(match.choices[0])
    assert len(held) > 5
    assert all(can_be_handed_out(amounts, pounds) for amounts in held)


@pytest.mark.parametrize("seed", range(40))
def test_all_players_can_hold_any_amount_that_the_rules_can_give(seed):
    luck = random.Random(seed)
    unit, players = luck.choice([1, 2, 5, 10, 25, 100]), luck.randint(1, 6)
    most = luck.choice([unit * luck.randint(1, 1000 // unit), luck.randint(unit, 1000)])
    gains = [luck.randint(1, 5) * unit, -luck.randint(1, 5) * unit]
    effects = [do("gain", token="m", count=count) for count in gains]
    board = typed("start @a end", a=[]).replace(
        tokens=[{"id": "m", "start": unit, "most": most}], types=[{"id": "a", "effects": effects}]
    )
    counters, reached = counters_for(board.tokens[0], inventory_of(board), players), [unit]
    for amount in reached:
        reached += {min(max(amount + gain, 0), most) for gain in gains} - set(reached)
    assert sum(counters.values()) <= 126
    assert all(can_be_handed_out([amount] * players, counters) for amount in reached)
    assert all(can_be_handed_out(luck.choices(reached, k=players), counters) for _ in range(50))


def first_layout(board):
    return layout_of(board, inventory_of(board).cards[0])


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (Card(picture={"art": "tiger"}, answer="Tiger"), "What is this?"),
        (Card(picture={"art": "tiger"}), "What is this?"),
        (Card(icon="cat", answer="Cat"), "What is this?"),
        (Card(icon="cat", text="Who purrs?"), "Who purrs?"),
        (Card(picture={"art": "tiger"}, effects=[do("move", by=2)]), "Go ahead 2 spaces."),
    ],
)
def test_a_picture_card_asks_where_the_question_goes(card, text):
    board = with_cards(card)
    assert (first_layout(board).text.block.text, first_layout(board).rule) == (text, None)
    assert phrases_of(board).card(inventory_of(board).cards[0]) == text


def test_a_picture_card_that_asks_by_its_own_rule_prints_that_below():
    layout = first_layout(with_cards(Card(icon="cat", answer="Cat", effects=[do("ask", right=[do("again")])])))
    assert layout.text.block.text == "What is this?"
    assert "take another turn" in layout.rule.block.text


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize(
    "text",
    [
        f"Was regelt das {LAW}?",
        f"The capital of Peru is {'_' * 40}.",
        "Was ist eine Kraftfahrzeughaftpflichtversicherung?",
    ],
    ids=range(3),
)
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_one_long_word_does_not_shrink_a_card(text, size, language):
    board = with_cards(Card(text=text, answer="Kraftfahrzeughaftpflichtversicherung"), size=size)
    layout, scale = first_layout(board.replace(language=language)), frame_of(board.decks[0])[1]
    assert layout.text.block.text == text
    assert layout.text.block.size * scale >= 9 * POINT
    assert layout.answer.block.size * scale >= 6 * POINT


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("eine Kraftfahrzeughaftpflichtversicherung?", "eine Kraftfahrzeug-\nhaftpflichtver-\nsicherung?"),
        ("Nordrhein-Westfalen-Tag", "Nordrhein-\nWestfalen-Tag"),
        ("_" * 20, "_" * 15 + "\n" + "_" * 5),
        ("short words\nstay", "short words\nstay"),
    ],
)
def test_where_a_word_is_broken(text, broken):
    assert with_long_words_broken(text, "de", lambda words: len(words.strip()) <= 15) == broken


def test_preflight_names_a_card_that_is_too_full_to_read():
    def warnings(board, **options):
        return [each.message for each in preflight(board, ExportOptions(**options)) if "on the cards" in each.message]

    crowded = with_cards(Card(text="Why? " * 100), size="mini")
    assert "Why? Why?" in warnings(crowded, kit=True)[0]
    assert warnings(crowded) == warnings(QUIZ, kit=True) == []


@pytest.mark.parametrize("name", [name for name in NAMES if sample(name).decks])
def test_the_samples_cards_can_be_read(name):
    board = sample(name)
    for card in inventory_of(board).cards:
        assert min(block.size for block in layout_of(board, card).blocks) * frame_of(card.deck)[1] >= 6 * POINT


def test_a_game_that_plays_no_cards_or_tokens_prints_none():
    board = QUIZ.replace(rules={"game": "valhalla"})
    assert card_pages(board, PAPERS["a4"]) == []
    assert not any(word in contents_in_words(board, contents(board)) for word in ("card", "token"))


def test_preflight_names_a_question_whose_answer_was_forgotten():
    def warnings(*cards):
        found = preflight(with_cards(*cards), ExportOptions(kit=True))
        return [each.message for each in found if each.code == "missing-answer"]

    assert "card 2 of" in warnings(Card(text="1 + 1?", answer="2"), Card(picture={"art": "tiger"}))[0]
    assert warnings(Card(text="Sing a song.")) == []

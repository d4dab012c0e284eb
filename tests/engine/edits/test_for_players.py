"""What a board keeps for its players."""

import random

import pytest

from runeboard_engine import Art, Asset, Board, Match, Names, Picture, Rewording, Sheet, Text, dumps
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.builders import do, line, typed
from tests.random_rules import random_rules

NAMED = {key: f"my {key}" for key in Names.model_fields}


def actions(board):
    match, luck = Match(board, 2, seed=3), random.Random(1)
    while match.outcome is None and len(match.actions) < 40:
        match.play(luck.choice(match.choices))
    return match.actions


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_it_plays_the_same_games_by_the_same_rule_sheet(game):
    boards = [random_rules(game, seed).replace(names=NAMED) for seed in range(10, 30)]
    assert sum(len(for_players(board).decks) < len(board.decks) for board in boards) > 1
    for board in boards:
        kept = for_players(board)
        assert actions(kept) == actions(board)
        assert game_of(kept).rule_sheet(graph_of(kept)) == game_of(board).rule_sheet(graph_of(board))
        assert for_players(kept) == kept


def test_a_card_that_is_put_aside_is_gone_and_the_others_keep_their_rows():
    cards = [{"text": "SECRET", "count": 0, "effects": [do("draw", deck="b")]}, {"text": "Go"}, {"count": 0}]
    decks = [{"id": "a", "cards": cards}, {"id": "b", "cards": [{"text": "SECRET"}]}]
    kept = for_players(typed("start @t end", t=[do("draw", deck="a")], u=[do("gain", token="k")], decks=decks))
    assert [[(card.text, card.count) for card in deck.cards] for deck in kept.decks] == [[("", 0), ("Go", 1)]]
    assert ([each.id for each in kept.types], kept.tokens) == (["t"], ())


def test_a_deck_that_only_overruled_effects_name_keeps_no_cards():
    first = {"id": "a", "effects": [do("draw", deck="b")], "cards": [{"effects": [do("again")]}]}
    board = typed("start @t end", t=[do("draw", deck="a")], decks=[first, {"id": "b", "cards": [{"text": "SECRET"}]}])
    assert [len(deck.cards) for deck in for_players(board).decks] == [1, 0]


def test_so_does_one_that_a_special_throw_names_where_no_dice_are_thrown():
    decks = [{"id": "a", "cards": [{"effects": [do("move", by=1)]}]}, {"id": "b", "cards": [{"text": "SECRET"}]}]
    board = typed("start end", decks=decks, deck="a", throws=[{"faces": [6], "effects": [do("draw", deck="b")]}])
    assert [len(deck.cards) for deck in for_players(board).decks] == [1, 0]


def test_a_game_that_draws_no_cards_has_none():
    decks = [{"id": "a", "cards": [{"text": "SECRET"}]}]
    assert b"SECRET" not in dumps(for_players(typed("start @t end", "valhalla", t=[do("draw", deck="a")], decks=decks)))


def test_a_token_that_players_only_begin_with_stays():
    board = Board(tokens=[{"id": "spare"}, {"id": "lives", "start": 3}])
    assert [each.id for each in for_players(board).tokens] == ["lives"]


def test_only_printed_wording_stays():
    reworded = [Rewording(id="goal", text="Get home.", was="SECRET"), Rewording(id="gone", text="SECRET")]
    kept = for_players(sample("quiz-race").replace(sheet=Sheet(reworded=reworded)))
    assert kept.sheet.reworded == (Rewording(id="goal", text="Get home."),)


@pytest.mark.parametrize(
    ("board", "kept"),
    [
        (line("start red:end", "dice"), set()),
        (line("start red:coin blue:lair red:end"), {"stone", "stone_plural", "coin", "coin_plural", "lair", "keepers"}),
        (line("start red blue red:end", "valhalla", kraken=[1]), {"tile", "tile_plural", "kraken"}),
    ],
)
def test_only_the_names_of_what_the_game_has_stay(board, kept):
    board = board.replace(names=NAMED)
    assert {key for key, name in for_players(board).names if name} == {"start", "end", *kept}
    assert game_of(board).rule_sheet(graph_of(for_players(board))) == game_of(board).rule_sheet(graph_of(board))


def test_what_lies_beside_the_board_is_gone_with_its_file_and_its_place_in_the_stack():
    def picture(id, x, angle=0):
        return Picture(id=id, x=x, y=50, width=10, height=60, angle=angle, name="SECRET.jpg", asset=f"SECRET-{id}")

    pictures = [picture("SECRET", -20), picture("turned", -20, 90), picture("on", 50)]
    kept = for_players(
        Board(
            pictures=pictures,
            assets=[Asset(id=each.asset, name=each.name, data=str(at)) for at, each in enumerate(pictures)],
            art=[Art(id="SECRET", name="owl", x=-60, y=50), Art(id="owl", name="owl", x=-10, y=50)],
            layers={"order": ["pictures/SECRET", "zones", "spaces", "pictures/on"]},
        )
    )
    assert [(each.id, kept.asset(each.asset).data) for each in kept.pictures] == [("turned", "1"), ("on", "2")]
    assert ([each.id for each in kept.art], kept.layers.order) == (["owl"], ("zones", "spaces", "pictures/on"))
    assert b"SECRET" not in dumps(kept)


@pytest.mark.parametrize(
    ("words", "place", "left"),
    [
        ("Hello there", {"x": 100, "y": 100}, "Hello there"),
        ("Hello there", {"x": 100, "y": 1}, "Hello there"),
        ("Hello there", {"x": -100, "y": 100}, None),
        ("Hello   Hello", {"x": 0, "y": 100}, "Hello"),
        ("abc def abc", {"x": 297, "y": 100}, "abc de"),
        ("dab bad", {"x": 100, "y": 0, "angle": 90}, "bad"),
        ("dab bad", {"x": 100, "y": 0, "angle": -90}, "dab"),
        ("Shown\n\nSECRET", {"x": 100, "y": 210}, "Shown"),
        ("אבג גבא", {"x": 0, "y": 100}, "אבג"),
        ("dab bad", {"x": 0, "y": 100, "style": "title"}, "bad"),
    ],
)
def test_a_text_keeps_the_letters_that_are_on_the_board(words, place, left):
    kept = for_players(Board(texts=[Text(id="t", text=words, size=10, **place)])).texts
    assert [each.text for each in kept] == ([left] if left else [])
    assert all(0 < each.x < 297 and 0 < each.y < 210 for each in kept)


@pytest.mark.parametrize(("danger", "stays"), [(0, False), (200, True)])
def test_a_zone_beside_the_board_goes_with_its_name_unless_it_reaches_in(danger, stays):
    zone = {"id": "z", "polygon": [[-90, 0], [-50, 0], [-50, 40]], "danger": danger}
    shown = for_players(line("start . end").replace(zones=[zone], names=Names(kraken="Headmaster")))
    assert (bool(shown.zones), bool(shown.names.kraken)) == (stays, stays)

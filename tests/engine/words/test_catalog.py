"""The catalog has words for all that declares itself, and each language has all of them."""

import re
from importlib.resources import files
from string import Formatter
from typing import get_args

import pytest

from runeboard_engine import Board
from runeboard_engine.appearance.settings import SETTINGS, setting_of
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.style import FirstTheme, Style
from runeboard_engine.board.wording import Language, Names
from runeboard_engine.games.core.steps import EVENTS, STEPS
from runeboard_engine.games.table import GAMES
from runeboard_engine.words.catalog import ENGLISH, catalog, stock_labels, templates, words_of
from runeboard_engine.words.nouns import THINGS, Naming

LANGUAGES = get_args(Language)
THEMES = [name for name in SETTINGS if name not in get_args(FirstTheme)]
ALTERNATIVES = {"answer": ["yes", "no"], "space": ["choice"], "placement": ["choice"]}
RENAMED = Naming(Names(**dict.fromkeys(THINGS, "x")), has_runes=False, has_tentacle=False)


def fields(words):
    """A color may come as a noun or as an adjective, the form `one` may spell out its count, and inches may go."""
    return {
        key: {name.replace("hue", "color") for _, name, _, _ in Formatter().parse(text) if name is not None}
        - ({"count"} if key.endswith(".one") else set())
        for key, text in words.sentences.items()
        if key != "assembly.inches"
    }


def test_each_language_is_a_file():
    names = [each.name for each in files("runeboard_engine.words").iterdir()]
    assert {name.removesuffix(".toml") for name in names if name.endswith(".toml")} == set(LANGUAGES)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_keys_and_fields(language, game):
    assert templates(language, game).keys() == templates(ENGLISH, game).keys()
    for naming in (Naming(), RENAMED, *(Naming(theme=theme, monster=theme) for theme in THEMES)):
        own = fields(catalog(language, game, naming))
        assert own == fields(catalog(ENGLISH, game, naming))
        # The page fills in plain names alone, with no format.
        assert all(name.isidentifier() for names in own.values() for name in names)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sentence_asks_only_for_forms_that_a_name_has(language, game):
    written = templates(language, game)
    asked = {found for text in written.values() for found in re.findall(r"{(\w+)\.(\w+)}", text)}
    needed = {f"name.{thing.lower()}.{form.replace('counted', 'many')}" for thing, form in asked}
    assert needed | {f"themes.{theme}.{key}" for theme in THEMES for key in needed} <= written.keys()


def test_every_step_and_event_has_its_words():
    needed = {
        f"step.{step.name}.{key}" for step in STEPS.values() for key in ["prompt", *ALTERNATIVES.get(step.offers, ())]
    }
    needed |= {f"log.{event.name}" for event in EVENTS if event.told != "never"}
    assert needed - {key.removesuffix(".other") for game in GAMES.values() for key in game.words.sentences} == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_kind_has_its_words(game):
    needed = {f"{use}.kind.{kind}" for use in ("place", "landmark") for kind in get_args(SpaceKind)[1:]}
    needed |= {f"kind.{kind.name}.legend" for kind in game.kinds if kind.mark and not kind.is_idle}
    assert needed - game.words.sentences.keys() == set()


def test_every_piece_of_a_theme_has_a_name():
    needed = {f"piece.{art}" for setting in SETTINGS.values() for art in setting.pieces}
    assert needed <= catalog(ENGLISH, "dice").sentences.keys()


@pytest.mark.parametrize(
    ("language", "coins", "width"),
    [
        ("en", "0 coins|1 coin|2 coins|50,000 coins", "12.5 mm"),
        ("es", "0 monedas|1 moneda|2 monedas|50.000 monedas", "12,5 mm"),
        ("fr", "0 pièce|1 pièce|2 pièces|50\xa0000 pièces", "12,5 mm"),
        ("de", "0 Münzen|1 Münze|2 Münzen|50.000 Münzen", "12,5 mm"),
    ],
)
def test_numbers_follow_the_languages_grammar(language, coins, width):
    words = catalog(language, "nessie")
    assert [words("table.coins", count=count) for count in (0, 1, 2, 50_000)] == coins.split("|")
    assert width in words("kit.tile.hint", width=12.5)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("naming", [Naming(), RENAMED])
def test_french_punctuation_has_its_no_break_spaces(game, naming):
    texts = catalog("fr", game, naming).sentences.values()
    assert [text for text in texts if re.search(r"[^\xa0(][:;?!»%]|«[^\xa0]", text)] == []


@pytest.mark.parametrize(
    ("language", "found"),
    [
        ("en", "A finds one crystal."),
        ("es", "A encuentra 1 × crystal."),
        ("fr", "A trouve 1 × crystal."),
        ("de", "A findet 1 × crystal."),
    ],
)
def test_a_name_is_never_inflected_unless_the_designer_gives_its_plural(language, found):
    words = words_of(Board(language=language, names=Names(coin=" crystal ")))
    assert (words("log.coin", who="A"), words("kit.coin", count=3)) == (found, "3 × crystal")
    words = words_of(Board(language=language, names=Names(coin="crystal", coin_plural="crystals")))
    assert [words("kit.coin", count=count) for count in (1, 3)] == ["1 crystal", "3 crystals"]


def test_a_theme_names_what_the_designer_has_not():
    words = words_of(Board(theme="space", language="de", names=Names(keepers="Zorgs")))
    assert words("log.paid", who="A") == "A zahlt einen Sterntaler an „Zorgs“."
    assert words("kind.kraken.legend") == "Schwarzes Loch: einmal aussetzen"


def test_a_name_that_the_designer_has_left_does_not_bring_back_one_that_is_gone():
    words = words_of(Board(names=Names(keepers="Pirates")))
    assert (words.label("Vikings' Lair"), words.label("Go to Vikings' Lair")) == ("Lair", "Go to the Lair")


@pytest.mark.parametrize(
    ("theme", "monster", "rule"),
    [
        (None, None, "Kraken space (tentacle)"),
        ("loch", "none", "Kraken space (lightning bolt)"),
        ("loch", "crocodile", "Crocodile space (lightning bolt)"),
        ("candy", None, "Jelly space (lightning bolt)"),
        ("candy", "kraken", "Kraken space (tentacle)"),
        ("candy", "tiger", "Monster space (lightning bolt)"),
    ],
)
def test_the_monster_and_its_badge_are_called_as_they_are_drawn(theme, monster, rule):
    board = Board(theme=theme, style=Style(monster=monster))
    assert words_of(board)("kind.kraken.rule").startswith(rule)
    assert ("tentacle" in rule) == (setting_of(board).monster == "kraken")


@pytest.mark.parametrize("game", GAMES)
def test_with_the_usual_names_and_in_english_every_label_stays(game):
    assert [catalog(ENGLISH, game).label(text) for text in stock_labels()] == list(stock_labels())


def test_a_name_is_never_read_as_a_sentence():
    assert catalog(ENGLISH, "dice")("log.rolled", who="{number} {0}", number=3) == "{number} {0} rolls 3."
    hostile = "{who} {coin?a|b} {end.the} }{ \\1"
    assert words_of(Board(names=Names(coin=hostile)))("log.coin", who="A") == f"A finds one {hostile}."

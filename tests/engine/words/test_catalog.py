"""The catalog has words for all that declares itself, and each language has all of them."""

import re
from importlib.resources import files
from typing import get_args

import pytest

from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.games.steps import EVENTS, STEPS
from runeboard_engine.games.table import GAMES
from runeboard_engine.words.catalog import ENGLISH, Words, catalog

LANGUAGES = [
    each.name.removesuffix(".toml") for each in files("runeboard_engine.words").iterdir() if ".toml" in each.name
]
ALTERNATIVES = {"answer": ["yes", "no"], "space": ["choice"], "placement": ["choice"]}


def fields(language, game):
    return {key: set(re.findall(r"{(.*?)}", text)) for key, text in catalog(language, game).sentences.items()}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_sentence_and_only_fields_that_are_filled(language, game):
    own, english = fields(language, game), fields(ENGLISH, game)
    assert own.keys() == english.keys()
    # The page fills in plain names alone, with no format.
    assert [key for key in own if not own[key] <= english[key] or not all(map(str.isidentifier, own[key]))] == []


def test_every_step_and_event_has_its_words():
    needed = {
        f"step.{step.name}.{key}" for step in STEPS.values() for key in ["prompt", *ALTERNATIVES.get(step.offers, ())]
    }
    needed |= {f"log.{event.name}" for event in EVENTS if event.told != "never"}
    assert needed - {key.removesuffix(".other") for game in GAMES.values() for key in game.words.sentences} == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_kind_has_its_words(game):
    needed = {f"kind.{kind}.noun" for kind in get_args(SpaceKind)}
    needed |= {f"kind.{kind.name}.legend" for kind in game.kinds if kind.mark and not kind.is_idle}
    assert needed - game.words.sentences.keys() == set()


def test_counts_follow_the_languages_grammar():
    grammar = {"grammar.singular": "0 1", "grammar.thousands": "."}
    words = Words(grammar | {"turns.one": "{count} tour", "turns.other": "{count} tours"})
    assert [words("turns", count=count) for count in (0, 1, 2, 5000)] == ["0 tour", "1 tour", "2 tours", "5.000 tours"]


def test_a_name_is_never_read_as_a_sentence():
    assert catalog(ENGLISH, "dice")("log.rolled", who="{number} {0}", number=3) == "{number} {0} rolls 3."

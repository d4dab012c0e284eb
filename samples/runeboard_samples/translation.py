"""The samples in every language, also after the designer has made them their own."""

import tomllib
from functools import cache
from importlib.resources import files

from runeboard_engine import Board
from runeboard_engine.appearance.settings import theme_name
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.phrases import Phrase, Place, phrases_on, retold
from runeboard_engine.edits.translation import BOARD_LANGUAGES, Phrasebook, own_phrases, with_language
from runeboard_engine.words.catalog import ENGLISH, stock_labels
from runeboard_samples import NAMES, TEMPLATE_TITLES, TEMPLATES, sample

_TRAITS_OF_KIN = 3
"""Fewer could be chance: anybody may call a game "Happy Birthday!"."""
_original = cache(sample)


@cache
def translations(language: Language) -> dict[str, str]:
    """Of each text in the samples, by its English."""
    if language == ENGLISH:
        return {}
    return tomllib.loads(files(__package__).joinpath("translations", f"{language}.toml").read_text("utf-8"))


def in_language(text: str, language: Language) -> str:
    """One of the samples' texts, such as a title. Any other stays as it is."""
    return translations(language).get(text, text)


@cache
def _edition(name: str, language: Language) -> Board:
    return retold(_original(name), lambda _, phrase: Phrase(*(in_language(text, language) for text in phrase)))


@cache
def _phrasebook(name: str) -> Phrasebook:
    return Phrasebook({language: _edition(name, language) for language in BOARD_LANGUAGES})


def _traits(board: Board) -> set[object]:
    """Where its things lie, and what it says. Numbers and Runeboard's own labels are on any board."""
    placed = {(part.id, part.x, part.y) for parts in (board.spaces, board.art, board.texts) for part in parts}
    said = {
        (place.field, place.key, phrase)
        for place, phrase in phrases_on(board)
        if any(map(str.isalpha, phrase.text)) and phrase.text not in stock_labels()
    }
    return {*placed, *said}


@cache
def _traits_of_sample(name: str, language: Language) -> set[object]:
    return _traits(_original(name)) | _traits(_edition(name, language))


def _phrasebooks(board: Board) -> list[Phrasebook]:
    """Of the samples that a board was made from, the likeliest first. A whole story is never alike by chance."""
    traits, story = _traits(board), ("sheet", "story", Phrase(board.sheet.story))
    shared = {name: traits & _traits_of_sample(name, board.language) for name in (*TEMPLATES, *NAMES)}
    kin = [name for name, common in shared.items() if len(common) >= _TRAITS_OF_KIN or story in common]
    return [_phrasebook(name) for name in sorted(kin, key=lambda name: -len(shared[name]))]


def translated(board: Board, language: Language) -> Board:
    """With all in that language that came with a sample or from the palette. The designer's own words stay."""
    return with_language(board, language, _phrasebooks(board))


def typed_by_the_designer(board: Board) -> list[tuple[Place, Phrase]]:
    """What `translated` leaves as it is."""
    return own_phrases(board, _phrasebooks(board))


def tells_another_themes_story(board: Board) -> bool:
    """Whether it has the story of a template, whatever its title, but no longer that template's theme."""
    return bool(board.sheet.story) and any(
        board.sheet.story in (template.sheet.story, in_language(template.sheet.story, board.language))
        for template in map(_original, TEMPLATES)
        if theme_name(template) != theme_name(board)
    )


def tells_its_templates_story(board: Board) -> bool:
    """Whether it has both the title and the story of a template, in its language or in English."""
    return bool(board.sheet.story) and any(
        board.sheet.story in (story := _original(name).sheet.story, in_language(story, board.language))
        for name, title in TEMPLATE_TITLES.items()
        if board.title in (title, in_language(title, board.language))
    )

from typing import get_args

import pytest

from runeboard_engine.board.drawing_titles import art_matching, art_title
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.language import LANGUAGES, speak


@pytest.fixture
def language(request):
    speak(request.param)
    yield request.param
    speak("en")


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_each_drawing_has_a_title_of_its_own_that_finds_it(language):
    titles = {art_title(name): name for name in get_args(ArtName)}
    assert len(titles) == len(get_args(ArtName))
    assert [title for title, name in titles.items() if name not in art_matching(title)] == []


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("fr", "CHATEAU", "castle"),
        ("fr", "castle", "castle"),
        ("fr", "sucres d'orge", "candy-canes"),
        ("es", "buho", "owl"),
        ("de", "scheuche", "scarecrow"),
        ("en", "frogs", "frog"),
        ("en", "school", "school-bus"),
        ("en", "bird", "goose"),
    ],
    indirect=["language"],
)
def test_a_search_takes_either_language_without_accents(language, typed, first):
    assert art_matching(typed)[0] == first

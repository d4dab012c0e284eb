import re
import subprocess
import sys

import pytest
from babel import Locale

from runeboard_engine.language import numeral, speak, tr, trn
from tests import messages

EVERY_LANGUAGE = pytest.mark.parametrize("code", list(messages.CATALOGS))


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak("en")


def fields(text):
    """The board's own things, as in "{end.the}", may differ by language."""
    return {name.lower() + spec for name, spec in re.findall(r"\{(\w+)((?::[^{}]*)?)\}", text)} - {"count"}


@EVERY_LANGUAGE
def test_the_catalog_has_each_message_and_no_other(code):
    entries = messages.entries(messages.read(messages.CATALOGS[code], code))
    translated = {key for key, text in entries.items() if text and all(text)}
    assert sorted(messages.messages() - translated, key=str) == []
    assert sorted(entries.keys() - messages.messages(), key=str) == []


@EVERY_LANGUAGE
def test_a_translation_has_the_fields_of_its_message(code):
    catalog = messages.read(messages.CATALOGS[code], code)
    for (_, one, many), text in messages.entries(catalog).items():
        assert not many or len(text) == catalog.num_plurals, one
        for form in text if many else [text]:
            assert fields(form) in (fields(one), fields(many or one)), form


def test_no_english_is_left_unmarked():
    assert [line for path in messages.sources() for line in messages.unmarked(path)] == []


@EVERY_LANGUAGE
def test_a_count_takes_the_form_that_its_language_gives_it(code):
    speak(code)
    singular = trn("{count} problem", "{count} problems", 1).removeprefix("1")
    for count in (0, 1, 2, 21, 101, 1_000):
        is_singular = trn("{count} problem", "{count} problems", count) == numeral(count) + singular
        assert is_singular == (Locale(code).plural_form(count) == "one")


@pytest.mark.parametrize(
    ("code", "said"),
    [("en", "12,345.5 40% 1,5"), ("de", "12.345,5 40\xa0% 1,5"), ("fr", "12\u202f345,5 40\xa0% 1,5")],
)
def test_numbers_are_written_as_the_language_writes_them_and_text_is_left_alone(code, said):
    speak(code)
    assert tr("{a:,} {b:.0%} {c}", a=12_345.5, b=0.4, c="1,5") == said


def test_the_command_line_stays_english(monkeypatch):
    for name in ("LANGUAGE", "LANG", "LC_ALL"):
        monkeypatch.setenv(name, "fr_FR.UTF-8")
    command = [sys.executable, "-m", "runeboard_editor", "check", "little-loch"]
    assert b"All paths lead to the Grotto" in subprocess.run(command, capture_output=True, check=True).stdout

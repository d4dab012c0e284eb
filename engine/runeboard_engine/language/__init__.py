"""Messages to the designer, in the designer's language. What players read is in `words`, in the board's.

A message is written in English where it is used, and is its own key in the catalogs beside this file. Only the editor
calls `speak`, so the command line and the API stay English.
"""

from collections.abc import Sequence
from typing import Literal

from runeboard_engine.language.speech import ENGLISH, Speech, speech_in

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}

_speech: Speech = speech_in(ENGLISH)


def speak(language: str) -> None:
    """For the whole process."""
    global _speech
    _speech = speech_in(language)


def spoken() -> str:
    return _speech.language


def tr(message: str, /, **fields: object) -> str:
    """`message` is a whole sentence or label. Its fields are filled as by `str.format`, with the language's numerals.

    Without fields, braces stay as they are.
    """
    text = _speech.catalog.gettext(message) if message else message
    return _speech.format(text, **fields) if fields else text


def trn(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which fills `{count}`."""
    return _speech.format(_speech.catalog.ngettext(one, many, count), count=numeral(count), **fields)


def tr_as(meaning: str, message: str, /) -> str:
    """For a word such as "Right", which other languages say differently for each of its meanings."""
    return _speech.catalog.pgettext(meaning, message)


def marked(message: str, /) -> str:
    """For a message in a table, which is made before the language is known. Pass it to `tr` where it is shown."""
    return message


def numeral(number: float, spec: str = ",") -> str:
    return _speech.format_field(number, spec)


def listed(items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    first, last = ", ".join(items[:-1]), items[-1]
    if joint == "or":
        return tr("{first} or {last}", first=first, last=last)
    return tr("{first} and {last}", first=first, last=last)

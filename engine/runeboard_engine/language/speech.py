"""One language's catalog and numerals. Babel knows its plural rules and signs, and English does not wait for it."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from numbers import Real
from string import Formatter

ENGLISH = "en"


class Speech(Formatter):
    def __init__(self, language: str, catalog: NullTranslations, signs: dict[str, str]) -> None:
        self.language, self.catalog, self._signs = language, catalog, str.maketrans(signs)

    def format(self, format_string: str, /, *args: object, **fields: object) -> str:
        """English needs no signs changed, so it takes the string's own method, which is several times as quick."""
        return self.vformat(format_string, args, fields) if self._signs else format_string.format(*args, **fields)

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._signs) if isinstance(value, Real) else text


@cache
def speech_in(language: str) -> Speech:
    if language == ENGLISH:
        return Speech(language, NullTranslations(), {})
    from babel import Locale, numbers
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with files(__package__).joinpath(f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source, locale=language))
    compiled.seek(0)
    signs = {
        ",": numbers.get_group_symbol(language),
        ".": numbers.get_decimal_symbol(language),
        "%": Locale(language).percent_formats[None].suffix[0],
    }
    return Speech(language, GNUTranslations(compiled), signs)

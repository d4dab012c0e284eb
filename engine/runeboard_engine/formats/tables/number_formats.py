"""What a cell's format code makes of its value.

xlfmt does the work. This module adds what a workbook leaves to the computer that shows it, and steers round the codes
that xlfmt shows otherwise than spreadsheets do.
"""

import math
import re

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from xlfmt import format_value

from runeboard_engine.board.wording import Language

_SYSTEM_DATES = {BUILTIN_FORMATS[14]: "yyyy-mm-dd", BUILTIN_FORMATS[22]: "yyyy-mm-dd h:mm"}
"""Each computer shows these in its own order, so they get the one that nobody misreads."""
_LOCALE = re.compile(r"\[\$-([^\]]*)\]")
_LANGUAGES: dict[str, Language] = {"09": "en", "0a": "es", "0c": "fr", "07": "de"}
"""By the end of a Windows locale's number."""
_NAMES = {  # not a message
    "en": "January February March April May June July August September October November December "
    "Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
    "domingo lunes martes miércoles jueves viernes sábado",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "dimanche lundi mardi mercredi jeudi vendredi samedi",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember "
    "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
}
_SHORT_NAMES = {"juin": "juin", "juillet": "juil", "mars": "mars", "août": "août"}
_MARKS = {"fr": {".": ",", ",": "\xa0"}, "de": {".": ",", ",": "."}}
_LITERAL = r'"[^"]*"|\\.'
_DATE_PARTS = re.compile(rf"{_LITERAL}|\[[^\]]*\]|(?P<dot>\.(?!0))|(?P<name>m{{3,}}|d{{3,}})", re.IGNORECASE)
_SECONDS_A_DAY = 86_400
_MOST_DIGITS = 15


def _language_of(code: str, usual: Language) -> Language:
    tag = found[1].lower() if (found := _LOCALE.search(code)) else ""
    return next((each for end, each in _LANGUAGES.items() if tag.endswith(end) or tag.startswith(f"{each}-")), usual)


def _date(days: float, code: str, language: Language, is_1904: bool) -> str:
    bare = re.sub(rf"{_LITERAL}|\[[^\]hms][^\]]*\]|am/pm", "", code.lower())
    if "h" in bare and "s" not in bare:
        # A clock drops what it does not show, where xlfmt would round 3:30 up to "4 PM".
        unit = 60 if "m" in bare.partition("h")[2] else 3600
        days = math.floor(round(days * _SECONDS_A_DAY) / unit) * unit / _SECONDS_A_DAY
    names = dict(zip(_NAMES["en"].split(), _NAMES[language].split(), strict=True))

    def spelled_out(part: re.Match[str]) -> str:
        if part["name"] and len(part["name"]) <= 4:
            name = names.get(format_value(days, part["name"][0] * 4, is_1904), "")
            return f'"{name if len(part["name"]) == 4 else _SHORT_NAMES.get(name, name[:3])}"'
        # xlfmt takes any bare dot for the start of a second's fraction.
        return '"."' if part["dot"] else part[0]

    return str(format_value(days, _DATE_PARTS.sub(spelled_out, code), is_1904))


def _number(value: float, code: str) -> str:
    if code.lower() in ("general", "@") and value == int(value) and abs(value) < 10**_MOST_DIGITS:
        # Excel alone cuts a long one down to "9.78123E+12".
        return str(int(value))
    # Where no decimal shows, xlfmt loses what follows, as in `0.## "kg"`.
    with_a_decimal = re.sub(r"\.#", ".0", code)
    text = str(format_value(value, with_a_decimal))
    if value < 0 and re.match(r"[^;-]*\[<=?[1-9][^;-]*(;|$)", code) and "-" not in text:
        # xlfmt leaves the sign to a section for negative numbers, which `[<1]0.00;0` does not have.
        text = f"-{text.lstrip()}"
    return text if with_a_decimal == code else re.sub(r"\.0(?!\d)", "", text)


def shown_number(value: float, code: str, language: Language, is_1904: bool = False) -> str:
    """In the `language`, unless the code names another for its date. Raises `ArithmeticError` or `ValueError`."""
    code, date_language = _LOCALE.sub("", _SYSTEM_DATES.get(code, code)), _language_of(code, language)
    if is_date_format(code):
        text = _date(value, code, date_language, is_1904)
    else:
        marks = _MARKS.get(language, {})
        text = re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: marks.get(mark[0], mark[0]), _number(value, code))
    # Spaces only line the cells of a column up.
    return re.sub(" +", " ", text).strip()


def shown_text(text: str, code: str) -> str:
    return str(format_value(text, code)).strip() if "@" in code and code != "@" else text

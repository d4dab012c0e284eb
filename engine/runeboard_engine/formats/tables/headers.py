"""Which row of a table is its header, and what each of its columns holds."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal
from unicodedata import normalize

from runeboard_engine.formats.tables.sheet import HEADER_ROWS, Row

Role = Literal["text", "answer", "count", "color"]
Columns = Mapping[Role, int]
_NAMES = ("name", "title", "nom", "titre", "título", "titel")
"""These head the text only where no column is a text or a question, however that is spelled."""
HEADERS: dict[Role, tuple[str, ...]] = {
    "text": ("text", "question", "texte", "texto", "pregunta", "frage", *_NAMES),
    "answer": ("answer", "réponse", "reponse", "respuesta", "antwort", "solution", "solución", "lösung"),
    "count": ("count", "qty", "quantity", "copies", "quantité", "cantidad", "anzahl"),
    "color": ("color", "colour", "couleur", "farbe"),
}
"""Where a table has several for one role, the first counts."""
_RIGHT = re.compile(r"\b(correct[aeo]?s?|right|bonnes?|richtige?n?)\b")
_ASIDE = re.compile(r"\(.*\)|[:?*]")
_LONGEST_HEADER = 80


def _exact(cell: str) -> str:
    return normalize("NFC", cell.lower()).rstrip(":")


def _spellings(word: str) -> set[str]:
    """The headers that a cell may stand for, as "Correct answers (1 point)" does for "answer"."""
    words = " ".join(_ASIDE.sub(" ", word.replace("_", " ")).split())
    bare = _RIGHT.sub("", words).strip().removesuffix(" text")
    return {bare, bare.removesuffix("s"), bare.removesuffix("n"), bare.removesuffix("en")}


def roles_of(cells: Sequence[str]) -> Columns:
    words = {at: _exact(cell) for at, cell in enumerate(cells) if 0 < len(cell) <= _LONGEST_HEADER}
    spellings = {at: _spellings(word) for at, word in words.items()}
    found = {
        role: [
            (name in _NAMES, name != words[at], rank, at)
            for rank, name in enumerate(names)
            for at, each in spellings.items()
            if name in each
        ]
        for role, names in HEADERS.items()
    }
    return {role: min(places)[-1] for role, places in found.items() if places}


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _as_header(row: Row, above: Sequence[Row]) -> int:
    """How well it would do. With no other header beside it, "Name?" is a card, and so is "name" amid rows like it."""
    roles = roles_of(row.cells)
    if "text" not in roles:
        return 0
    cell = row.cells[roles["text"]]
    is_exact = _exact(cell) in HEADERS["text"]
    if len(roles) > 1:
        return 2 * len(roles) + is_exact
    if not above:
        return 2 + is_exact if "?" not in cell else 0
    stands_apart = (
        above[-1].number + 1 < row.number
        or all(_filled(each) < _filled(row) for each in above)
        or len(above) == _filled(above[0]) == 1
    )
    return 3 if is_exact and stands_apart else 0


def header_in(rows: Sequence[Row]) -> int | None:
    fits = [_as_header(row, rows[:at]) for at, row in enumerate(rows[:HEADER_ROWS])]
    return fits.index(max(fits)) if any(fits) else None


def fit(rows: Sequence[Row]) -> tuple[int, int]:
    """How many headers are known, and how many rows agree on a width of more than one cell."""
    at = header_in(rows)
    header, below = ((), rows) if at is None else (rows[at].cells, rows[at + 1 :])
    widths = Counter(len(row.cells) for row in below if len(row.cells) > 1)
    return len(roles_of(header)), max(widths.values(), default=0) * (len(header) != 1)

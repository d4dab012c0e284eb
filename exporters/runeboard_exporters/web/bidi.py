"""Keep a designer's right-to-left words from reordering the sentence that they stand in."""

import re
from html import escape
from typing import TypeVar

from pydantic import BaseModel

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import COMPONENT_FIELDS
from runeboard_engine.board.parts import MOST_CHARACTERS_INSIDE
from runeboard_engine.board.wording import Names

_OPEN, _CLOSE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_Part = TypeVar("_Part", bound=BaseModel)


def isolated(text: str) -> str:
    """Between Unicode's isolating marks, if it needs them. The page makes elements of those."""
    return f"{_OPEN}{text.strip()}{_CLOSE}" if _RIGHT_TO_LEFT.search(text) else text


def _isolating(part: _Part, *fields: str) -> _Part:
    changes = {name: isolated(text) for name in fields if _RIGHT_TO_LEFT.search(text := getattr(part, name))}
    return part.model_copy(update=changes) if changes else part


def for_sentences(board: Board) -> Board:
    """The board from which the page's sentences are written. A label that fits inside its space keeps its length."""
    changes: dict[str, object] = {
        "names": _isolating(board.names, *Names.model_fields),
        "spaces": tuple(
            _isolating(space, "label") if len(space.label.strip()) > MOST_CHARACTERS_INSIDE else space
            for space in board.spaces
        ),
        **{
            field: tuple(_isolating(each, "name") for each in getattr(board, field))
            for field in COMPONENT_FIELDS.values()
        },
    }
    changes = {name: new for name, new in changes.items() if new != getattr(board, name)}
    return board.model_copy(update=changes) if changes else board


def as_markup(text: str) -> str:
    """Escaped, with an element for each isolated part."""
    return re.sub(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}", r"<bdi>\1</bdi>", escape(text))

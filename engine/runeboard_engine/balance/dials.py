"""The numbers of a board's own rules that `sweep` can vary, by name."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Any

from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.formats.board_file import from_json

_NUMBERS = ("by", "times", "turns", "count", "at_least")
_FIELDS = ("types", "decks", "tokens", "throws")
_Path = tuple[str | int, ...]


def _numbers_in(value: Any, path: _Path) -> Iterator[_Path]:
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        if key in _NUMBERS:
            yield *path, key
        elif isinstance(each, dict | list):
            yield from _numbers_in(each, (*path, key))


def _of_effects(name: str, owner: dict[str, Any], path: _Path) -> Iterator[tuple[str, _Path]]:
    """The second number with the same key is "by.2", and so on, in reading order."""
    seen: Counter[str | int] = Counter()
    for found in _numbers_in(owner["effects"] or [], (*path, "effects")):
        seen[found[-1]] += 1
        yield f"{name}.{found[-1]}" + (f".{seen[found[-1]]}" if seen[found[-1]] > 1 else ""), found


def _dials(content: dict[str, Any]) -> Iterator[tuple[str, _Path]]:
    for at, own in enumerate(content["types"]):
        yield from _of_effects(f"types.{own['id']}", own, ("types", at))
    for at, deck in enumerate(content["decks"]):
        yield from _of_effects(f"decks.{deck['id']}", deck, ("decks", at))
        for row, card in enumerate(deck["cards"]):
            name, path = f"decks.{deck['id']}.cards.{row + 1}", ("decks", at, "cards", row)
            yield f"{name}.count", (*path, "count")
            yield from _of_effects(f"{name}.effects", card, path)
    for at, token in enumerate(content["tokens"]):
        yield from ((f"tokens.{token['id']}.{key}", ("tokens", at, key)) for key in ("start", "most"))
    for at, throw in enumerate(content["rules"].get("throws", ())):
        yield from _of_effects(f"throws.{at + 1}", throw, ("rules", "throws", at))


def is_dial(name: str) -> bool:
    return "." in name and name.partition(".")[0] in _FIELDS


def with_dial(board: Board, name: str, value: object) -> Board:
    content = board.model_dump(mode="json")
    dials = dict(_dials(content))
    if name not in dials:
        alike = [each for each in dials if each.split(".")[:2] == name.split(".")[:2]] or list(dials)
        known = f" Some are: {', '.join(alike[:8])}." if alike else " It has no effects, cards or tokens."
        raise BoardError(f"The board has no number called {quote(name)}.{suggest(name, alike[:500])}{known}")
    *parents, key = dials[name]
    reduce(lambda inner, step: inner[step], parents, content)[key] = value  # type: ignore[index]
    return from_json(content)

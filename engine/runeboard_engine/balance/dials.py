"""The numbers of a board's own rules that `sweep` can vary, by name."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import Any

from runeboard_engine.balance.goals import goals_of, with_goal
from runeboard_engine.balance.tracks import track_of, with_steps
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.formats.board_file import from_json

_NUMBERS = ("by", "times", "turns", "count", "at_least")
_BY_TOKEN = ("has", "passing")
_AFTER = ("after_turn", "after_round")
_FIELDS = ("types", "decks", "tokens", "throws", "rivals", *_AFTER)
_Path = tuple[str | int, ...]


def _numbers_in(value: Any, path: _Path) -> Iterator[_Path]:
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        if key in _NUMBERS and not (key == "at_least" and value.get("has")):
            yield *path, key
        elif isinstance(each, dict | list) and key not in _BY_TOKEN:
            yield from _numbers_in(each, (*path, key))


def _of_effects(name: str, owner: dict[str, Any], path: _Path, key: str = "effects") -> Iterator[tuple[str, _Path]]:
    """The second number with the same key is "by.2", and so on, in reading order."""
    seen: Counter[str | int] = Counter()
    for found in _numbers_in(owner.get(key) or [], (*path, key)):
        seen[found[-1]] += 1
        yield f"{name}.{found[-1]}" + (f".{seen[found[-1]]}" if seen[found[-1]] > 1 else ""), found


def _dials(content: dict[str, Any]) -> Iterator[tuple[str, _Path]]:
    for at, own in enumerate(content["types"]):
        yield from _of_effects(f"types.{own['id']}", own, ("types", at))
        yield from ((f"types.{own['id']}.passing.{id}", ("types", at, "passing", id)) for id in own["passing"])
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
    for key in _AFTER:
        yield from _of_effects(key, content["rules"], ("rules",), key)


def _edits(board: Board) -> Iterator[tuple[str, Callable[[int], Board]]]:
    """The numbers that stand in no one place of the file."""
    for rival in inventory_of(board).rivals.values():
        if len(track_of(board, rival)) > 1:
            yield f"rivals.{rival.id}.steps", partial(with_steps, board, rival)
    for goal in goals_of(board):
        yield from ((f"tokens.{id}.goal", partial(with_goal, board, goal)) for id in goal.tokens)


def _count(name: str, value: object) -> int:
    if not (str(value).isdecimal() and len(str(value)) < 5 and 1 <= int(str(value)) <= limits.MOST_OF_A_TOKEN):
        raise BoardError(
            f"{name} must be a whole number from 1 to {limits.MOST_OF_A_TOKEN:,}, not {quote(value)}."
        )  # not a message
    return int(str(value))


def is_dial(name: str) -> bool:
    return "." in name and name.partition(".")[0] in _FIELDS


def with_dial(board: Board, name: str, value: object) -> Board:
    if name in (edits := dict(_edits(board))):
        return edits[name](_count(name, value))
    content = board.model_dump(mode="json")
    dials = dict(_dials(content))
    if name not in dials:
        names = [*edits, *dials]
        alike = [each for each in names if each.split(".")[:2] == name.split(".")[:2]] or names
        known = f" Some are: {', '.join(alike[:8])}." if alike else " It has no effects, cards or tokens."
        raise BoardError(f"The board has no number called {quote(name)}.{suggest(name, alike[:500])}{known}")
    *parents, key = dials[name]
    reduce(lambda inner, step: inner[step], parents, content)[key] = value  # type: ignore[index]
    return from_json(content)

"""Pointers and keys, as the WebDriver standard's sequences of actions."""

import re
from collections.abc import Sequence

from selenium.webdriver import Keys

Point = tuple[float, float]

_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


def _move(point: Point) -> dict:
    return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1]), "duration": 0}


def _pointer(kind: str, actions: list[dict], number: int = 0) -> dict:
    return {"type": "pointer", "id": f"{kind}{number}", "parameters": {"pointerType": kind}, "actions": actions}


def taps(kind: str, point: Point, count: int, gap: int) -> dict:
    pause = [{"type": "pause", "duration": gap}] if gap else []
    return _pointer(kind, [_move(point), _DOWN, _UP, *[*pause, _DOWN, _UP] * (count - 1)])


def stroke(kind: str, path: Sequence[Point], number: int = 0) -> dict:
    return _pointer(kind, [_move(path[0]), _DOWN, *map(_move, path[1:]), _UP], number)


def _code(key: str) -> str:
    """A character stands for itself, and "ArrowLeft" for `Keys.ARROW_LEFT`."""
    if len(key) == 1:
        return key
    # `Keys.ENTER` is the keypad's.
    return Keys.RETURN if key == "Enter" else getattr(Keys, re.sub(r"\B([A-Z])", r"_\1", key).upper())


def keystroke(chord: str, strokes: Sequence[str] = ("keyDown", "keyUp")) -> list[dict]:
    """A key such as "u", "+" or "Control+z", with its modifiers held throughout."""
    *modifiers, key = map(_code, re.split(r"(?<=\w)\+", chord))
    steps = [("keyDown", each) for each in modifiers] + [(each, key) for each in strokes]
    return [{"type": kind, "value": code} for kind, code in steps + [("keyUp", each) for each in modifiers]]


def keyboard(actions: list[dict]) -> dict:
    return {"type": "key", "id": "keyboard", "actions": actions}

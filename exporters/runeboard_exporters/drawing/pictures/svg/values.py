"""Lengths, transforms and viewports as SVG writes them. What is not understood raises `ValueError`."""

import math
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from runeboard_exporters.drawing.pictures.base import Size

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = re.compile(rf"({_NUMBER})([a-zA-Z%]*)")
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
_STEPS: dict[tuple[str, int], Callable[..., Transform]] = {
    ("matrix", 6): Transform,
    ("translate", 1): lambda x: Identity.translate(x, 0),
    ("translate", 2): Identity.translate,
    ("scale", 1): Identity.scale,
    ("scale", 2): Identity.scale,
    ("rotate", 1): lambda angle: Identity.rotate(math.radians(angle)),
    ("rotate", 3): lambda angle, x, y: Identity.translate(x, y).rotate(math.radians(angle)).translate(-x, -y),
    ("skewX", 1): lambda angle: Identity.skew(math.radians(angle), 0),
    ("skewY", 1): lambda angle: Identity.skew(0, math.radians(angle)),
}


def numbers(text: str) -> list[float]:
    if re.sub(_NUMBER, "", text).replace(",", "").strip():
        raise ValueError(text)
    return [float(each) for each in re.findall(_NUMBER, text)]


def length(text: str, whole: float | None = None) -> float:
    """In pixels. A percentage is of `whole`."""
    found = _LENGTH.fullmatch(text.strip())
    unit = found and (whole / 100 if found[2] == "%" and whole is not None else _PIXELS.get(found[2].lower()))
    if not found or unit is None or not math.isfinite(value := float(found[1]) * unit):
        raise ValueError(text)
    return value


def transform(text: str) -> Transform:
    result, (*steps, rest) = Identity, text.split(")")
    for name, _, given in (step.partition("(") for step in steps):
        values = numbers(given)
        if not (make := _STEPS.get((name.strip(", \t\r\n"), len(values)))):
            raise ValueError(text)
        result = result.transform(make(*values))
    if rest.strip():
        raise ValueError(text)
    return result


def view_box(element: Element) -> list[float] | None:
    box = numbers(element.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 0 and all(map(math.isfinite, box)) else None


def viewport(element: Element, size: Size) -> tuple[Transform, Size]:
    """How an `svg` or a `symbol` is fitted into a size, and the size that percentages inside it are of."""
    if not (box := view_box(element)):
        return Identity, size
    x, y, width, height = box
    across, down, fit = size[0] / width, size[1] / height, element.get("preserveAspectRatio", "")
    if "none" not in fit:
        across = down = (max if "slice" in fit else min)(across, down)
    left, top = (_ALIGNMENTS[name] for name in re.findall("[xY](Min|Mid|Max)", fit) or ("Mid", "Mid"))
    moved = Identity.translate((size[0] - width * across) * left, (size[1] - height * down) * top)
    return moved.scale(across, down).translate(-x, -y), (width, height)

"""Lengths, transforms and viewports as SVG writes them. What is not understood raises `ValueError`."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from runeboard_exporters.drawing.pictures.base import Size

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
ADDRESS = re.compile(r"url\((#[^)]*)\)")
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360, "": 1}
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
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
    if re.sub(NUMBER, "", text).replace(",", "").strip():
        raise ValueError(text)
    return [float(each) for each in re.findall(NUMBER, text)]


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


def _degrees(text: str) -> float:
    if not (found := _LENGTH.fullmatch(text)) or found[2] not in _DEGREES:
        raise ValueError(text)
    return float(found[1]) * _DEGREES[found[2]]


def _css_step(name: str, given: list[str], box: Size) -> Transform:
    """A third dimension is passed over."""
    match name, given:
        case "matrix", _:
            return transform(f"matrix({' '.join(given)})")
        case "translatex" | "translatey" | "scalex" | "scaley" | "skewx" | "skewy", [one]:
            other = "1" if name.startswith("scale") else "0"
            return _css_step(name[:-1], [one, other] if name.endswith("x") else [other, one], box)
        case "translate" | "translate3d", [x, *more] if len(more) <= 2:
            return Identity.translate(length(x, box[0]), length(more[0], box[1]) if more else 0)
        case "scale" | "scale3d", [x, *more] if len(more) <= 2:
            return Identity.scale(length(x, 1), length(more[0] if more else x, 1))
        case "rotate" | "rotatez", [angle]:
            return Identity.rotate(math.radians(_degrees(angle)))
        case "skew", [x, *more] if len(more) <= 1:
            return Identity.skew(math.radians(_degrees(x)), math.radians(_degrees(more[0])) if more else 0)
        case "translatez", [_]:
            return Identity
    raise ValueError(name)


def css_transform(text: str, box: Size) -> Transform:
    """As a style writes it, with units. Percentages are of `box`."""
    result, (*steps, rest) = Identity, text.lower().split(")")
    for name, _, given in (step.partition("(") for step in steps):
        result = result.transform(_css_step(name.strip(), given.replace(",", " ").split(), box))
    if rest.strip() != ("" if steps else "none"):
        raise ValueError(text)
    return result


def css_move(name: str, text: str, box: Size) -> Transform:
    """Of the property "translate", "rotate" or "scale"."""
    return Identity if text.lower() == "none" else _css_step(name, text.lower().split(), box)


def origin(text: str, box: Size) -> tuple[float, float]:
    """Of a transform, from the corner of a box."""
    x, y = [*text.lower().split(), "center", "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return length(_SIDES.get(x, x), box[0]), length(_SIDES.get(y, y), box[1])


def written(matrix: Transform) -> str:
    return f"matrix({' '.join(f'{each + 0.0:.10g}' for each in matrix)})"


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


def stated_size(root: Element) -> Size | None:
    sides: dict[str, float] = {}
    box = None
    for name in ("width", "height"):
        with suppress(ValueError):
            sides[name] = length(root.get(name, ""))
    with suppress(ValueError):
        box = view_box(root)
    if box:
        sides.setdefault("width", box[2] * sides.get("height", box[3]) / box[3])
        sides.setdefault("height", box[3] * sides["width"] / box[2])
    return (sides["width"], sides["height"]) if len(sides) == 2 else None


def plain_name(text: str) -> str:
    """An id or an address, without the characters that `url()` cannot hold bare."""
    return re.sub(r"""[\s()'"\\]""", lambda found: f"_x{ord(found[0]):x}_", unquote(text))

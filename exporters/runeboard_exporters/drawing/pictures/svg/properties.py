"""The properties that matter to a drawing, and how the value of each is read."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import tinycss2

from runeboard_exporters.drawing.pictures.svg import values
from runeboard_exporters.drawing.pictures.svg.colors import CURRENT, plain_color

Reader = Callable[[str, str], str]
"""From a value and the color scheme to the value's plain form. Raises `ValueError` if it cannot be read."""
Style = dict[str, str]
MARKERS = "marker-start", "marker-mid", "marker-end"
INHERITED = {
    "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none", "stroke-opacity": "1",
    "stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4",
    "stroke-dasharray": "none", "stroke-dashoffset": "0", "color": "black", "visibility": "visible",
    "paint-order": "normal", "clip-rule": "nonzero", "text-anchor": "start", "font-size": "16", "font-style": "normal",
    "font-weight": "normal", "direction": "ltr", **dict.fromkeys(MARKERS, "none"),
}  # fmt: skip
"""With their first values. Others are inherited too, but only a renderer needs to know that."""
_LENGTH = re.compile(rf"({values.NUMBER})(px|in|cm|mm|pt|pc|r?em|ex|%|)", re.IGNORECASE)
_FONT = re.compile(r"((?:[a-z-]+\s+|[1-9]00\s+)*)([\d.]+[a-z%]+)(?:\s*/\s*\S+)?\s+(\S.*)", re.IGNORECASE | re.DOTALL)
_SIZES = "xx-small x-small small medium large x-large xx-large smaller larger"
_FILTERS = "url blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"
_LONGEST_VALUE, _PIXELS_TO_A_REM = 2_000, 16


def _one_of(words: str, otherwise: Reader | None = None) -> Reader:
    known = words.split()

    def read(text: str, scheme: str) -> str:
        if text.lower() in known:
            return text.lower()
        if otherwise is None:
            raise ValueError(text)
        return otherwise(text, scheme)

    return read


def _as_it_is(text: str, _scheme: str) -> str:
    if not text or "(" in text:
        raise ValueError(text)
    return text


def _word(text: str, _scheme: str) -> str:
    if not re.fullmatch(r"[\w-]+", text):
        raise ValueError(text)
    return text


def _length(text: str, _scheme: str = "") -> str:
    if not (found := _LENGTH.fullmatch(text)):
        raise ValueError(text)
    return str(float(found[1]) * _PIXELS_TO_A_REM) if found[2].lower() == "rem" else text.lower()


def _size(text: str, _scheme: str = "") -> str:
    if text.startswith("-"):
        raise ValueError(text)
    return _length(text)


def _share(text: str, _scheme: str) -> str:
    return f"{min(max(values.length(text, 1), 0), 1):g}"


def _dashes(text: str, scheme: str) -> str:
    return _as_it_is(" ".join(map(_size, text.replace(",", " ").split())), scheme)


def _url_and_rest(text: str) -> tuple[str, str]:
    """The address with which a value begins, and what follows it. Raises `ValueError` if it begins otherwise."""
    first, *rest = tinycss2.parse_component_value_list(text, skip_comments=True)
    given = (
        [first] if first.type == "url" else [each for each in getattr(first, "arguments", ()) if each.type == "string"]
    )
    if len(given) != 1:
        raise ValueError(text)
    return values.plain_name(given[0].value), tinycss2.serialize(rest).strip()


def _is_a_url(text: str) -> bool:
    return text[:4].lower() == "url("


def _address(text: str, _scheme: str) -> str:
    address, rest = _url_and_rest(text) if _is_a_url(text) else ("", "")
    if rest or not address.startswith("#"):
        raise ValueError(text)
    return f"url({address})"


def _color(text: str, scheme: str) -> str:
    # Inkscape and Illustrator may add a print shop's inks.
    return plain_color(text.partition(" icc-color")[0], scheme)


def _paint(text: str, scheme: str) -> str:
    """A gradient's or a pattern's address is followed by what to paint if there is none."""
    if _is_a_url(text):
        address, rest = _url_and_rest(text)
        otherwise = _one_of("none", _color)(rest, scheme) if rest else ""
        return f"url({address if address.startswith('#') else '#'}) {otherwise}".strip()
    return _color(text, scheme)


def _filters(text: str, scheme: str) -> str:
    steps = []
    for step in tinycss2.parse_component_value_list(text, skip_comments=True):
        if (name := "url" if step.type == "url" else getattr(step, "lower_name", "")) == "url":
            steps.append(_address(step.serialize(), scheme))
        elif name in _FILTERS.split():
            given = [each.serialize() for each in step.arguments if each.type != "whitespace"]
            for at, each in enumerate(given):
                with suppress(ValueError):
                    given[at] = plain_color(each, scheme)
            steps.append(f"{name}({' '.join(given)})")
        elif step.type != "whitespace":
            raise ValueError(text)
    return " ".join(steps) or "none"


def _path(text: str, _scheme: str) -> str:
    if not (found := re.fullmatch(r"""path\(\s*["']([^"']*)["']\s*\)""", text)):
        raise ValueError(text)
    return found[1]


def _checked(check: Callable[[str], object]) -> Reader:
    def read(text: str, _scheme: str) -> str:
        check(text)
        return text

    return read


def _each(names: str, reader: Reader) -> dict[str, Reader]:
    return dict.fromkeys(names.split(), reader)


ATTRIBUTES: dict[str, Reader] = {
    **_each("fill stroke", _one_of("none context-fill context-stroke", _paint)),
    **_each("color stop-color flood-color lighting-color", _color),
    **_each("opacity fill-opacity stroke-opacity stop-opacity flood-opacity", _share),
    **_each("fill-rule clip-rule", _one_of("nonzero evenodd")),
    **_each("stroke-width stroke-miterlimit", _size),
    "stroke-dashoffset": _length,
    "stroke-dasharray": _one_of("none", _dashes),
    "stroke-linecap": _one_of("butt round square"),
    "stroke-linejoin": _one_of("miter round bevel"),
    **_each("clip-path mask marker-start marker-mid marker-end", _one_of("none", _address)),
    "filter": _one_of("none", _filters),
    "display": _one_of("none", _as_it_is),
    "visibility": _one_of("visible hidden collapse"),
    "overflow": _one_of("visible hidden scroll auto clip"),
    "vector-effect": _one_of("none non-scaling-stroke"),
    "text-anchor": _one_of("start middle end"),
    "font-size": _one_of(_SIZES, _size),
    **_each("letter-spacing word-spacing", _one_of("normal", _length)),
    "transform-origin": _checked(lambda text: values.origin(text, (1, 1))),
    **_each(
        "paint-order font-family font-style font-weight font-stretch font-variant text-decoration baseline-shift "
        "alignment-baseline dominant-baseline direction unicode-bidi writing-mode shape-rendering text-rendering "
        "image-rendering color-interpolation color-interpolation-filters mask-type",
        _as_it_is,
    ),
}
"""Those that an attribute may set as well as a style."""
KEPT_AS_STYLES: dict[str, Reader] = {
    **_each("mix-blend-mode isolation font-kerning", _word),
    "background-color": _color,
}
"""As attributes they would mean nothing."""
MOVES: dict[str, Reader] = {
    "transform": _checked(lambda text: values.css_transform(text, (1, 1))),
    "translate": _checked(lambda text: values.css_move("translate", text, (1, 1))),
    "rotate": _checked(lambda text: values.css_move("rotate", text, (1, 1))),
    "scale": _checked(lambda text: values.css_move("scale", text, (1, 1))),
    "transform-box": _one_of("view-box fill-box stroke-box content-box border-box"),
}
GEOMETRY: dict[str, Reader] = {**_each("x y cx cy", _length), **_each("width height r rx ry", _size), "d": _path}
"""A style may give a shape these too."""
READERS = ATTRIBUTES | KEPT_AS_STYLES | MOVES | GEOMETRY


def longhands(name: str, text: str) -> list[tuple[str, str]]:
    """The properties that a declaration sets. There are none if it does not matter to a drawing."""
    if name == "font" and len(text) <= _LONGEST_VALUE and (found := _FONT.fullmatch(text)):
        words = found[1].lower().split()
        slant = next((each for each in words if each in ("italic", "oblique")), "normal")
        weight = next((each for each in words if each.startswith(("bold", "light")) or each.isdecimal()), "normal")
        return [("font-style", slant), ("font-weight", weight), ("font-size", found[2]), ("font-family", found[3])]
    names = {"marker": MARKERS, "background": ("background-color",), "mask-image": ("mask",)}.get(name, (name,))
    return [(each, text) for each in names if each in READERS]


@lru_cache(4096)
def plain_value(name: str, text: str, scheme: str) -> str | None:
    """None if it cannot be read. "inherit" stands for the parent's, and "unset" for no value of its own."""
    word = text.lower()
    if word == "initial":
        text = word = INHERITED.get(name, "unset")
    if word in ("inherit", "unset", "revert") or (name, word) == ("color", CURRENT.lower()):
        return "inherit" if word == "inherit" else "unset"
    with suppress(ValueError, RecursionError):
        if len(text) <= _LONGEST_VALUE or name == "d":
            return READERS[name](text, scheme)
    return None

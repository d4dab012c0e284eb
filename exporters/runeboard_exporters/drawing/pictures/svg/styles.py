"""CSS's cascade, worked out once. Afterwards each property is an attribute, in a form that every renderer reads."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_exporters.drawing.pictures.svg import areas, omissions, properties, sheets, values
from runeboard_exporters.drawing.pictures.svg.properties import ATTRIBUTES, GEOMETRY, KEPT_AS_STYLES, MOVES, Style
from runeboard_exporters.drawing.pictures.svg.reading import by_id

_MOST_UNREAD = 3
_LONGEST_WITH_VARIABLES, _MOST_VARIABLES = 2_000, 1_000
_HAS_A_VARIABLE = re.compile(r"var\(", re.IGNORECASE)


class _Inherited(NamedTuple):
    style: Style
    """The parent's own."""
    variables: Mapping[str, str]
    scheme: str
    is_hidden: bool


def _with_values(tokens: list[Any], variables: Mapping[str, str], depth: int = 0) -> str:
    """Each `var()` gives way to its value, or else to its default. Raises `ValueError` if it has neither."""
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name != "var":
            text += f"{token.name}({_with_values(token.arguments, variables, depth + 1)})"
        else:
            name, comma, default = tinycss2.serialize(token.arguments).partition(",")
            if not (name.strip() in variables or comma) or depth > 8:
                raise ValueError(name)
            text += _with_values(_tokens(variables.get(name.strip(), default)), variables, depth + 1)
        if len(text) > _LONGEST_WITH_VARIABLES:
            raise ValueError("too long")
    return text.strip()


def _tokens(text: str) -> list[Any]:
    if len(text) > _LONGEST_WITH_VARIABLES:
        raise ValueError("too long")
    return list(tinycss2.parse_component_value_list(text, skip_comments=True))


class _Cascade:
    def __init__(self, root: Element, left_out: set[omissions.Omission]) -> None:
        self._matched, self._named, self._left_out = sheets.matched(root, left_out), by_id(root), left_out
        self._unread, self._bytes = set[str](), 0
        self.moves: dict[Element, Style] = {}

    def _style(self, element: Element, outer: _Inherited) -> _Inherited:
        declared = [sheets.Declaration(name, value) for name, value in element.items() if name in ATTRIBUTES]
        declared += [*self._matched.get(element, ()), *sheets.inline(element.get("style", ""))]
        declared.sort(key=lambda each: each.is_important)
        variables, scheme = outer.variables, outer.scheme
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            variables = {**variables, **own} if len(variables) < _MOST_VARIABLES else own
        for value in (value for name, value, _ in declared if name == "color-scheme"):
            scheme = "dark" if "dark" in value and "light" not in value else "light"
        style, unread = Style(), Style()
        for name, value, _ in declared:
            if not name.startswith("--") and _HAS_A_VARIABLE.search(value):
                try:
                    value = _with_values(_tokens(value), variables)
                except (ValueError, RecursionError):
                    value = "unset"
            for each, text in properties.longhands(name, value):
                # A value that cannot be read leaves the one before it in force.
                if (plain := properties.plain_value(each, text, scheme)) is not None:
                    # What is inherited anyway stays open, since a copy inherits from its `use`.
                    parents = "unset" if each in properties.INHERITED else outer.style.get(each, "unset")
                    style[each] = parents if plain == "inherit" else plain
                    unread.pop(each, None)
                elif "(" in text:
                    # A browser may know the function. A stray word, such as "null", it drops too.
                    unread[each] = text
        is_hidden = outer.is_hidden or style.get("display") == "none"
        for name, text in () if is_hidden else unread.items():
            if name not in self._unread and len(self._unread) < _MOST_UNREAD:
                self._unread.add(name)
                self._left_out.add(omissions.unread(name, text))
        style = {name: self._present(name, value, is_hidden) for name, value in style.items() if value != "unset"}
        return _Inherited(style, variables, scheme, is_hidden)

    def _present(self, name: str, value: str, is_hidden: bool) -> str:
        """In place of a reference to what is not there."""
        if not (found := values.ADDRESS.match(value)):
            return value
        if name not in ("fill", "stroke"):
            return value if found[1] in self._named else "none"
        if found[1] in self._named:
            return found[0]
        if not is_hidden:
            self._left_out.add(omissions.PAINT)
        return value[found.end() :].strip() or "none"

    def apply(self, element: Element, outer: _Inherited) -> None:
        inner = self._style(element, outer)
        style, attributes = inner.style, element.attrib
        self._bytes += sum(map(len, style.values()))
        if self._bytes > limits.PICTURE_BYTES:
            raise BoardError(sheets.TOO_LONG)
        for name in attributes.keys() & {*ATTRIBUTES, "style"}:
            del attributes[name]
        is_a_shape = element.tag in areas.SHAPES or element.tag == "image"
        attributes |= {
            name: value for name, value in style.items() if name in ATTRIBUTES or (is_a_shape and name in GEOMETRY)
        }
        if kept := ";".join(f"{name}:{style[name]}" for name in KEPT_AS_STYLES if name in style):
            attributes["style"] = kept
        if moves := {name: style[name] for name in MOVES if name in style}:
            self.moves[element] = moves
        for child in element:
            self.apply(child, inner)


def apply_styles(root: Element, left_out: set[omissions.Omission]) -> dict[Element, Style]:
    """Returns the transforms that styles ask for, which depend on sizes. Raises `BoardError` past a limit."""
    cascade = _Cascade(root, left_out)
    cascade.apply(root, _Inherited({}, {}, "light", False))
    for sheet in root.iter("style"):
        sheet.text = None
    return cascade.moves


def kept_style(element: Element) -> Style:
    """What `apply_styles` has left in its style."""
    return {name: value for name, value, _ in sheets.inline(element.get("style", ""))}

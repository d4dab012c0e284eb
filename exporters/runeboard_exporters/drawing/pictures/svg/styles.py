"""The properties of each element, from its attributes, the style sheets and its own style."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

Style = dict[str, str]
INHERITED = {
    "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none", "stroke-opacity": "1",
    "stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4",
    "stroke-dasharray": "none", "stroke-dashoffset": "0", "color": "black", "visibility": "visible",
    "paint-order": "normal", "clip-rule": "nonzero",
}  # fmt: skip
"""With their first values."""
_OWN = {"opacity", "display", "clip-path", "overflow"}
BEYOND_PATHS = {
    "filter", "mask", "mask-image", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode",
    "vector-effect", "transform-origin", "transform-box", "systemLanguage", "requiredExtensions", "requiredFeatures",
}  # fmt: skip
_GEOMETRY = {"transform", "translate", "rotate", "scale", "d", "x", "y", "cx", "cy", "r", "rx", "ry"}
"""These are read only as attributes, so a style that sets one is beyond paths too."""
_KNOWN = {*INHERITED, *_OWN, *BEYOND_PATHS}
_LONGEST_CSS, _LONGEST_VALUE = 2**18, 200
_MOST_MATCHING = 2_000_000
_PLAIN_SELECTORS = re.compile(r"[\w\s.#>*,-]+")
_EMBEDDED = re.compile(r"data:[^)\s]*")
"""A font, as a rule."""
_PLAIN_DECLARATIONS = re.compile(r"(?:[\w #.:;,%-]|url\(#[\w-]+\))*", re.ASCII)
_ONE_NAME = re.compile(r"[.#][\w-]+")


def _declarations(css: object) -> Iterator[tuple[str, str, bool]]:
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration":
            yield each.lower_name, tinycss2.serialize(each.value).strip(), each.important


@lru_cache(256)
def inline(css: str) -> list[tuple[str, str, bool]]:
    """Each name and value, and whether it is important."""
    if len(css) > _LONGEST_CSS:
        raise ValueError("too long")
    if _PLAIN_DECLARATIONS.fullmatch(css):
        # Inkscape gives each element a long style of its own, which the full parser is slow at.
        pairs = (each.partition(":") for each in css.split(";"))
        return [(name.strip().lower(), value.strip(), False) for name, colon, value in pairs if colon]
    return list(_declarations(css))


def _depth(element: Element) -> int:
    return 1 + max(map(_depth, element), default=0)


def _matcher(root: Element, elements: int, is_lenient: bool) -> cssselect2.Matcher:
    css = "".join(sheet.text or "" for sheet in root.iter("style"))
    if is_lenient:
        css = _EMBEDDED.sub("", css)
    if len(css) > _LONGEST_CSS:
        raise ValueError("too long")
    matcher, depth, work = cssselect2.Matcher(), _depth(root), 0
    by_name, most_by_name = Counter[str](), 0
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            text, declared = tinycss2.serialize(rule.prelude), list(_declarations(rule.content))
            more = 0
            for each in map(str.strip, text.split(",")):
                if is_lenient and _ONE_NAME.fullmatch(each):
                    # Illustrator writes hundreds of classes, but an element is only tried against its own.
                    by_name[each] += 1 + len(declared)
                    most_by_name = max(most_by_name, by_name[each])
                else:
                    # Each descendant in a selector is sought among all ancestors.
                    more += depth ** min(len(each.split()) - 1, 20) + len(declared)
            try:
                if (work + more + most_by_name) * elements > _MOST_MATCHING or not _PLAIN_SELECTORS.fullmatch(text):
                    raise ValueError(text)
                work += more
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declared)
            except (cssselect2.SelectorError, ValueError):
                if not is_lenient:
                    raise ValueError(text) from None
    return matcher


def styles_of(root: Element, *, is_lenient: bool = False) -> dict[Element, Style]:
    """What is set on each element itself. A rule that is beyond this raises `ValueError`, or is leniently skipped."""
    wrappers = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    matcher, styles = _matcher(root, len(wrappers), is_lenient), {}
    for wrapper in wrappers:
        element = wrapper.etree_element
        declared = [each for *_, rule in matcher.match(wrapper) for each in rule] + inline(element.get("style", ""))
        style = {name: value for name, value in element.attrib.items() if name in _KNOWN}
        style |= {name: value for name, value, _ in sorted(declared, key=lambda each: each[2])}
        styles[element] = {name: value for name, value in style.items() if value != "inherit" or name in _OWN}
    return styles


def is_beyond_paths(style: Style) -> bool:
    if any(len(style[name]) > _LONGEST_VALUE for name in style.keys() & INHERITED.keys()):
        return True
    return any(style[name] not in ("none", "normal") for name in style.keys() & (BEYOND_PATHS | _GEOMETRY))


@lru_cache(1024)
def paint(text: str, current: str) -> tuple[str, float]:
    """An ink and its opacity, which is 0 for none. Raises `ValueError` for a gradient or a pattern."""
    color = parse_color("transparent" if text == "none" else current if text.lower() == "currentcolor" else text)
    if color is None or isinstance(color, str):
        raise ValueError(text)
    red, green, blue = (min(max(round(share * 255), 0), 255) for share in color[:3])
    return f"#{red:02x}{green:02x}{blue:02x}", color[3]

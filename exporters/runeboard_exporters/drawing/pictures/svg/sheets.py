"""What a drawing's style sheets, and the style of each element, declare."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.pictures.svg import omissions

_LONGEST_CSS, _LONGEST_SELECTOR = 2**20, 1_000
_MOST_MATCHING = 4_000_000
_FONT_FILE = re.compile(r"data:[^)\s\"']*")
_PLAIN_DECLARATIONS = re.compile(r"(?:[\w #.:;,%-]|url\(#[\w-]+\))*", re.ASCII)
_ON_A_SCREEN = re.compile(r"(only)?(screen|all)?(and)?(\(prefers-color-scheme:light\))?")
_AMONG_SIBLINGS = re.compile(r"~(?!=)|:nth-last|-of-type|:last-child|:only-child|\bof\b|:has\(")
TOO_LONG = marked("The SVG's styles are too long. Save it with presentation attributes.")


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def _declarations(css: object) -> Iterator[Declaration]:
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            yield Declaration(name, tinycss2.serialize(each.value).strip(), each.important)


@lru_cache(256)
def inline(css: str) -> list[Declaration]:
    """Raises `BoardError` past a limit."""
    if len(css) > _LONGEST_CSS:
        raise BoardError(tr(TOO_LONG))
    if "--" not in css and _PLAIN_DECLARATIONS.fullmatch(css):
        # Inkscape gives each element a long style of its own, which the full parser is slow at.
        pairs = (each.partition(":") for each in css.split(";"))
        return [Declaration(name.strip().lower(), value.strip()) for name, colon, value in pairs if colon]
    try:
        return list(_declarations(css))
    except RecursionError:
        return []


def _holds(rule: Any) -> bool:
    """Whether a browser with a light page obeys the rules inside an at-rule."""
    condition = "".join(tinycss2.serialize(rule.prelude).lower().split())
    if rule.lower_at_keyword == "media":
        return any(map(_ON_A_SCREEN.fullmatch, condition.split(",")))
    return rule.lower_at_keyword in ("supports", "layer") and not condition.startswith("not")


def _rules(css: object) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and _holds(rule):
            yield from _rules(rule.content)


def _depth(element: Element) -> int:
    return 1 + max(map(_depth, element), default=0)


class _Matcher:
    """It takes rules for as long as the work of matching them stays within a limit."""

    def __init__(self, root: Element, wrappers: Iterable[Any]) -> None:
        self.rules, self._work, self._depth = cssselect2.Matcher(), 0, _depth(root)
        self._named = Counter[str]()
        for each in wrappers:
            self._named.update(["*", each.local_name, f"#{each.id}", *(f".{name}" for name in each.classes)])

    def _work_of(self, selector: Any, text: str, declarations: int) -> int:
        # An element is only tried against the selectors that end in its id, one of its classes or its tag.
        name = f"#{selector.id}" if selector.id else f".{selector.class_name}" if selector.class_name else ""
        # Each descendant in a selector is sought among all ancestors.
        each = self._depth ** min(len(re.sub(r"\s*([>+~])\s*", r"\1", text).split()) - 1, 20)
        each *= self._named["*"] ** min(len(_AMONG_SIBLINGS.findall(text)), 20)
        return int(self._named[name or selector.local_name or "*"] * (each + declarations))

    def take(self, rule: Any) -> bool:
        """Returns whether there was room for it. A rule that is wrong is dropped, as in a browser."""
        declared, whole = list(_declarations(rule.content)), tinycss2.serialize(rule.prelude)
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError, MemoryError):
            return True
        texts = whole.split(",")
        for selector, text in zip(
            selectors, texts if len(texts) == len(selectors) else [whole] * len(selectors), strict=True
        ):
            work = self._work_of(selector, text, len(declared))
            if self._work + work > _MOST_MATCHING or len(text) > _LONGEST_SELECTOR:
                return False
            if work and not selector.pseudo_element:
                self._work += work
                self.rules.add_selector(selector, declared)
        return True


def matched(root: Element, left_out: set[omissions.Omission]) -> dict[Element, list[Declaration]]:
    """What the style sheets declare of each element, the weakest first. Raises `BoardError` past a limit."""
    css = "".join(sheet.text or "" for sheet in root.iter("style"))
    if "@font-face" in css and root.find(".//text") is not None:
        left_out.add(omissions.FONTS)
    if not (css := _FONT_FILE.sub("", css).strip()):
        return {}
    if len(css) > _LONGEST_CSS:
        raise BoardError(tr(TOO_LONG))
    wrappers = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    matcher = _Matcher(root, wrappers)
    try:
        if [rule for rule in _rules(css) if not matcher.take(rule)]:
            left_out.add(omissions.RULES)
        return {
            wrapper.etree_element: [each for *_, rule in matcher.rules.match(wrapper) for each in rule]
            for wrapper in wrappers
        }
    except RecursionError:
        raise BoardError(tr(TOO_LONG)) from None

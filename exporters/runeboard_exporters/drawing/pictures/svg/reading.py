"""An SVG file -> a tree of only what draws. It has no script, no metadata, and no address of anything outside it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.pictures.svg.omissions import Omission
from runeboard_exporters.drawing.pictures.svg.values import plain_name
from runeboard_exporters.drawing.record import OWN_NAMESPACE

NAMESPACE = "http://www.w3.org/2000/svg"
MOST_ELEMENTS = 50_000
MOST_PATH_BYTES = 4 * 2**20
MOST_DEPTH = 100
_DRAWING = re.compile(
    "svg|g|a|switch|defs|symbol|use|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|tref|image"
    "|foreignObject|flowRoot|(linear|radial)Gradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z][A-Za-z]+"
)
_FOREIGN_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_ADDRESSES: dict[str, tuple[str, ...]] = {"image": ("data:",), "feImage": ("data:", "#")}
"""How one may begin, where it need not be that of another element."""
_INKSCAPE_LABEL = "http://www.inkscape.org/namespaces/inkscape label"
_WITH_TEXT = ("style", "text", "tspan", "textPath", "a")
UNDRAWN = ("foreignObject", "flowRoot")
"""Each stays as an empty element, until its styles have told whether it would show."""
_BLOCKS = ("br", "div", "p", "li", "tr", "h1", "h2", "h3")
SIMPLIFY = marked("Simplify it, or save it as a PNG.")


class Cost(NamedTuple):
    """Of a drawing with each `use` written out."""

    elements: int
    path_bytes: int = 0
    attribute_bytes: int = 0
    """Those of paths too."""


@dataclass
class Undrawn:
    """What is inside one of `UNDRAWN`."""

    pieces: list[str] = field(default_factory=list)
    style: str = ""
    """That of the outermost element, by which draw.io places a label."""

    @property
    def lines(self) -> list[str]:
        return [words for line in "".join(self.pieces).split("\0") if (words := " ".join(line.split()))]


@dataclass
class Remarks:
    """What a file says besides its drawing. It is never part of the tree."""

    titles: dict[Element, list[str]] = field(default_factory=dict)
    """The pieces of the title of the drawing, and of each group."""
    layers: dict[Element, str] = field(default_factory=dict)
    """The names that Inkscape shows."""
    board: list[str] = field(default_factory=list)
    """The pieces of the board's JSON, in an export of ours."""
    spaces: dict[Element, str] = field(default_factory=dict)
    """The elements that draw that board's spaces, each with its place among them."""
    undrawn: dict[Element, Undrawn] = field(default_factory=dict)
    lettered: dict[Element, str] = field(default_factory=dict)
    """The words on each picture that stands in for HTML."""
    linked: set[Element] = field(default_factory=set)
    """The elements that named another file."""
    left_out: set[Omission] = field(default_factory=set)
    """Sentences for the designer."""


def _is_a_name(attribute: str, value: str) -> bool:
    return attribute == "id" or (attribute == "href" and value.startswith("#"))


def _is_kept(tag: str, name: str, value: str) -> bool:
    if name == "href":
        return value.startswith(_ADDRESSES.get(tag, "#"))
    return " " not in name and name != "xmlns" and not name.lower().startswith(("on", "data-", "aria-"))


class _Reader:
    def __init__(self, data: bytes, remarks: Remarks) -> None:
        self._data, self._tree, self._remarks = data, TreeBuilder(), remarks
        self._heard: list[str] | None = None
        """Where the text of the present element goes, if it is a remark."""
        self._open: list[str | None] = []
        """The tags of the elements that have begun, with None for one that is left out."""
        self._kept: list[Element] = []
        self._undrawn: Undrawn | None = None
        self._count = 0
        self._longest_entity = limits.PICTURE_BYTES // max(data.count(b"&"), 1)

    def read(self) -> Element:
        # With no handler for them, expat reads neither outside entities nor an outside DTD.
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        parser.Parse(self._data, True)
        return self._tree.close()

    def _entity(self, _name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces so."""
        if value and ("&" in value or len(value) > self._longest_entity):
            raise BoardError(tr("The SVG has entities that are nested, or that grow too large. Save it as plain SVG."))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        if not self._open and (tag != "svg" or namespace not in ("", NAMESPACE)):
            raise BoardError(tr("The file holds XML or HTML, but is not an SVG drawing."))
        self._count += 1
        _require_within_limits(Cost(self._count), len(self._open))
        is_kept = namespace in ("", NAMESPACE) and _DRAWING.fullmatch(tag) and (not self._open or self._open[-1])
        if self._undrawn:
            self._undrawn.style = self._undrawn.style or attributes.get("style", "")
            self._undrawn.pieces.append("\0" * (tag in _BLOCKS))
            self._open.append(None)
            return
        self._heard = self._remarks.board if namespace == OWN_NAMESPACE else None
        if tag == "title" and namespace in ("", NAMESPACE) and self._open[-1] in ("svg", "g"):
            self._heard = self._remarks.titles.setdefault(self._kept[-1], [])
        self._open.append(tag if is_kept else None)
        if is_kept:
            named = {_FOREIGN_ATTRIBUTES.get(key, key): value.strip() for key, value in attributes.items()}
            kept = {key: value for key, value in named.items() if _is_kept(tag, key, value) and tag != "style"}
            kept |= {key: plain_name(value) for key, value in kept.items() if _is_a_name(key, value)}
            self._kept.append(element := self._tree.start(tag, kept))
            if tag in UNDRAWN:
                self._undrawn = self._remarks.undrawn[element] = Undrawn()
            if tag in ("image", "feImage", "use") and named.get("href") and "href" not in kept:
                self._remarks.linked.add(element)
            if place := attributes.get(f"{OWN_NAMESPACE} space"):
                self._remarks.spaces[element] = place
            if label := attributes.get(_INKSCAPE_LABEL):
                self._remarks.layers[element] = label

    def _end(self, name: str) -> None:
        self._heard = None
        if tag := self._open.pop():
            self._tree.end(tag)
            self._kept.pop()
            self._undrawn = None
        elif self._undrawn:
            self._undrawn.pieces.append("\0" * (name.rpartition(" ")[2] in _BLOCKS))

    def _text(self, text: str) -> None:
        if self._open[-1] in _WITH_TEXT:
            self._tree.data(text)
        elif self._undrawn:
            self._undrawn.pieces.append(text)
        elif self._heard is not None:
            self._heard.append(text)


def read(data: bytes, remarks: Remarks) -> Element:
    """Its tags have no namespace. Raises `BoardError`."""
    try:
        # A blank line before the declaration is a common slip.
        root = _Reader(data.lstrip() if data.lstrip().startswith(b"<?xml") else data, remarks).read()
    except BoardError:
        raise
    except expat.ExpatError as error:
        raise BoardError(tr("The SVG is damaged: {cause}.", cause=error)) from None
    except (ValueError, LookupError):
        raise BoardError(tr("The SVG is in an encoding that cannot be read. Save it as UTF-8.")) from None
    # resvg takes an address that names no element for the name of a file.
    named = by_id(root)
    for effect in root.iter("feImage"):
        address = effect.attrib.pop("href", "")
        if address.startswith("data:") or (address in named and not re.search(r"[/\\]", address)):
            effect.set("href", address)
    return root


def by_id(root: Element) -> dict[str, Element]:
    """Under the address that names each. Of two with one id, the first counts."""
    return {f"#{each.get('id')}": each for each in reversed(list(root.iter())) if each.get("id")}


def _require_within_limits(cost: Cost, depth: int) -> None:
    if depth > MOST_DEPTH:
        raise too_complex(tr("The SVG contains itself, or is nested more than {most} deep.", most=MOST_DEPTH))
    if cost.elements > MOST_ELEMENTS:
        raise too_complex(
            tr("The SVG has more than the limit of {most:,} elements, counting copies.", most=MOST_ELEMENTS)
        )
    if cost.path_bytes > MOST_PATH_BYTES:
        raise too_complex(tr("The SVG has more than the limit of {most} MB of points.", most=MOST_PATH_BYTES // 2**20))


def cost_of(root: Element) -> Cost:
    """Raises `BoardError` past a limit."""
    named, known = by_id(root), dict[Element, tuple[Cost, int]]()

    def measure(element: Element, depth: int) -> tuple[Cost, int]:
        """With the height of its tree."""
        if element not in known:
            _require_within_limits(Cost(0), depth)
            used = named.get(element.get("href", "")) if element.tag == "use" else None
            inner = [measure(each, depth + 1) for each in (element if used is None else [used])]
            sizes = {name: len(value) for name, value in element.items() if not value.startswith("data:")}
            own = Cost(1, sizes.get("d", 0) + sizes.get("points", 0), sum(sizes.values()))
            cost = Cost(*map(sum, zip(own, *(each for each, _ in inner), strict=True)))
            known[element] = cost, 1 + max((height for _, height in inner), default=0)
            _require_within_limits(*known[element])
        return known[element]

    return measure(root, 0)[0]


def too_complex(cause: str) -> BoardError:
    return BoardError(f"{cause} {tr(SIMPLIFY)}")

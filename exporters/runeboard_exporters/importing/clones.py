"""Write out each `use`, so that a clone can be taken out of a drawing and leave its original."""

from xml.etree.ElementTree import Element

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.svg import reading


class _Copier:
    def __init__(self, root: Element) -> None:
        self._named, self._bytes = reading.by_id(root), 0

    def _copy(self, element: Element) -> Element:
        if element.tag == "image":
            # A photo is stored once, however often it shows.
            return Element(
                "use", href="#" + element.attrib.setdefault("id", f"cloned-{len(self._named)}-{self._bytes}")
            )
        self._bytes += sum(map(len, (element.tag, element.text or "", element.tail or "", *element.attrib.values())))
        if self._bytes > limits.PICTURE_BYTES:
            raise BoardError(
                tr("The SVG's clones come to more than the limit of {most} MB.", most=limits.PICTURE_BYTES // 2**20)
            )
        copy = Element(element.tag, element.attrib)
        copy.text, copy.tail = element.text, element.tail
        copy.extend(map(self._copy, element))
        return copy

    def write_out(self, element: Element) -> None:
        used = self._named.get(element.get("href", "")) if element.tag == "use" else None
        if used is not None and used.tag != "image":
            given: dict[str, str] = {
                name: element.attrib.pop(name) for name in ("x", "y", "width", "height") if name in element.attrib
            }
            # An `svg` is placed by x and y in any unit, as a `use` is.
            place = Element("svg", {name: given.pop(name, "0") for name in "xy"}, overflow="visible")
            place.append(copy := self._copy(used))
            if copy.tag in ("symbol", "svg"):
                copy.tag = "svg"
                copy.attrib.update(given)
            element.tag, element[:] = "g", [copy if set(place.attrib.values()) == {"0", "visible"} else place]
            del element.attrib["href"]
        if element.tag not in ("clipPath", "defs", "symbol"):
            for child in element:
                self.write_out(child)


def write_out_clones(root: Element) -> None:
    """Raises `BoardError` past a limit, or if a clone holds itself."""
    reading.cost_of(root)
    _Copier(root).write_out(root)

"""Tiled's XML to and from the form of its JSON, so that everything else knows only one."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, indent, tostring
from xml.parsers import expat

from runeboard_engine.common.errors import BoardError
from runeboard_engine.formats.json_text import Json
from runeboard_engine.language import marked, tr
from runeboard_exporters.tiled.model import MOST_DEPTH

MOST_ELEMENTS = 2_000_000
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def _tree(data: bytes) -> Element:
    tree, parser, depth, count = TreeBuilder(), expat.ParserCreate(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > MOST_DEPTH or count > MOST_ELEMENTS:
            fault = marked("The map has more than the limit of {most:,} elements, or of {deepest} levels. Simplify it.")
            raise BoardError(tr(fault, most=MOST_ELEMENTS, deepest=MOST_DEPTH))
        tree.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(tag)

    def refuse(*_: object) -> None:
        raise BoardError(tr("The file declares XML entities, which Tiled never writes. Save it again in Tiled."))

    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.data, refuse
    try:
        parser.Parse(data.lstrip() if data.lstrip().startswith(b"<?xml") else data, True)
    except BoardError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise BoardError(tr("The file is damaged: {cause}. Save it again in Tiled.", cause=error)) from None
    return tree.close()


def _record(element: Element) -> Json:
    record: Json = dict(element.attrib)
    for child in element:
        if child.tag == "properties":
            record["properties"] = {each.get("name", ""): each.get("value", each.text or "") for each in child}
        elif child.tag in _LAYERS and element.tag != "tile":
            record.setdefault("layers", []).append(_record(child))
        elif child.tag in ("tileset", "tile", "object") and element.tag != "template":
            record.setdefault(f"{child.tag}s", []).append(_record(child))
        elif child.tag in ("polygon", "polyline"):
            points = (each.partition(",") for each in child.get("points", "").split())
            record[child.tag] = [{"x": x, "y": y} for x, _, y in points]
        elif child.tag == "data":
            tiles = [each.get("gid", "0") for each in child.iter("tile")]
            record |= child.attrib | {"data": child.text or "" if "encoding" in child.attrib else tiles}
            record["chunks"] = child.find("chunk") is not None
        elif child.tag == "image":
            record["image"] = child.get("source", "")
        else:
            record[child.tag] = _record(child) if child.tag in ("object", "objectgroup") else True
    return record


def from_xml(data: bytes) -> Json:
    """Numbers are still text. Raises `BoardError`."""
    root = _tree(data)
    return {"layers": [], **_record(root), "type": root.tag}


def _text(value: Any) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


def _filled(element: Element, record: Json, *, but: tuple[str, ...] = ()) -> Element:
    for key, value in record.items():
        if key == "properties":
            holder = SubElement(element, key)
            for each in value:
                given = str(each["value"]).lower() if each["type"] == "bool" else str(each["value"])
                SubElement(holder, "property", each, value=given)
        elif key == "layers":
            element.extend(_filled(Element("objectgroup"), each, but=("type",)) for each in value)
        elif key == "objects":
            element.extend(_filled(Element("object"), each) for each in value)
        elif key in ("polygon", "polyline"):
            SubElement(element, key, points=" ".join(f"{each['x']},{each['y']}" for each in value))
        elif key == "ellipse":
            SubElement(element, key)
        elif key not in but and not isinstance(value, list):
            element.set(key, _text(value))
    return element


def to_xml(content: Json) -> bytes:
    """Of a map that has only layers of objects."""
    indent(root := _filled(Element("map"), content, but=("type",)), " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"

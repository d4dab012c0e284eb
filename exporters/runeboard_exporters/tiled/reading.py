"""A map's file, with the tilesets and templates that it names -> a `TiledMap`."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.formats.disk import read_file
from runeboard_engine.formats.json_text import Json, parse_json, require_small
from runeboard_engine.language import listed, tr, trn
from runeboard_exporters.tiled import model
from runeboard_exporters.tiled.model import TiledMap, Tileset
from runeboard_exporters.tiled.tmx import from_xml

_Model = TypeVar("_Model", bound=BaseModel)
_MOST_NAMED, _MOST_IMAGES_SOUGHT = 3, 2_000


def _content(data: bytes, kind: str) -> Json:
    require_small(data)
    if not data.strip():
        raise BoardError(tr("The file is empty."))
    is_xml = data.decode(json.detect_encoding(data), "replace").lstrip().startswith("<")
    content = from_xml(data) if is_xml else parse_json(data)
    if not isinstance(content, dict) or content.get("type", kind) != kind or "format" in content:
        raise BoardError(tr("This is not the file that Tiled writes for it. In Tiled, save it as TMX or JSON."))
    return content


def _validated(kind: type[_Model], content: object) -> _Model:
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        where = "".join(f"[{each}]" if isinstance(each, int) else f".{each}" for each in error.errors()[0]["loc"][:12])
        fault = tr("The file is damaged: {place} is missing or wrong. Save it again in Tiled.", place=where[1:200])
        raise BoardError(fault) from None


def _records(holder: Json, key: str) -> list[Json]:
    """Whatever is of another form is left for the model to refuse."""
    given = holder.get(key)
    return [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []


def _layers(holder: Json, depth: int = 0) -> Iterator[Json]:
    _require(depth, model.MOST_DEPTH, tr("levels of groups"))
    for layer in _records(holder, "layers"):
        yield layer
        yield from _layers(layer, depth + 1)


def _require(count: int, most: int, things: str) -> None:
    if count > most:
        raise BoardError(
            tr("The map has more than the limit of {most:,} {things}. Make it smaller.", most=most, things=things)
        )


def _file(folder: Path, name: str) -> Path | None:
    """Only an ordinary one of this computer."""
    is_remote = name.replace("\\", "/").startswith("//")
    path = folder / name.replace("\\", "/")
    return path if not is_remote and os.path.isfile(path) else None  # noqa: PTH113 (never raises)


class _Reader:
    def __init__(self, folder: Path) -> None:
        self._folder, self._bytes = folder, 0
        self._sizes, self._read = dict[str, int](), dict[tuple[str, str], Json | None]()
        self.missing_images, self.missing_templates = dict[str, None](), dict[str, None]()

    def _beside(self, name: str, kind: str) -> Json | None:
        """A file counts each time that it is named, since each use becomes a copy of all that it holds."""
        if (name, kind) in self._read:
            self._count(self._sizes[name])
        else:
            _require(len(self._read) + 1, model.MOST_TILESETS, tr("tilesets and templates"))
            path = _file(self._folder, name)
            self._sizes[name] = path.stat().st_size if path else 0
            self._count(self._sizes[name])
            self._read[name, kind] = read_file(path, lambda data: _content(data, kind)) if path else None
        return self._read[name, kind]

    def _count(self, size: int) -> None:
        self._bytes += size
        _require(self._bytes // 2**20, limits.FILE_BYTES // 2**20, tr("MB of tilesets and templates"))

    def tileset(self, named: Tileset) -> Tileset:
        tileset, folder = named, self._folder
        if named.source:
            if (content := self._beside(named.source, "tileset")) is None:
                raise BoardError(
                    tr(
                        "The tileset {name} is missing. Put it where the map looks for it, or embed it in Tiled.",
                        name=quote(named.source),
                    )
                )
            try:
                tileset = _validated(Tileset, {**content, "firstgid": named.firstgid})
            except BoardError as error:
                raise BoardError(f"{named.source}: {error}") from None
            folder = (folder / named.source.replace("\\", "/")).parent
        images = [tileset.image, *(each.image for each in tileset.tiles[:_MOST_IMAGES_SOUGHT])]
        self.missing_images |= dict.fromkeys(name for name in images if name and not _file(folder, name))
        return tileset

    def apply_template(self, record: Json) -> None:
        if isinstance(name := record.get("template"), str):
            template = (self._beside(name, "template") or {}).get("object")
            if isinstance(template, dict):
                inherited, own = (model.by_name(each.get("properties", {})) for each in (template, record))
                record.update(template | record)
                if isinstance(inherited, dict) and isinstance(own, dict):
                    record["properties"] = inherited | own
            else:
                self.missing_templates[name] = None

    def warnings(self) -> Iterator[str]:
        def some(names: dict[str, None]) -> str:
            return listed([*map(quote, list(names)[:_MOST_NAMED]), *["…"] * (len(names) > _MOST_NAMED)])

        if images := self.missing_images:
            yield trn(
                "The tile image {names} is missing. The board does not need it.",
                "The tile images {names} are missing. The board does not need them.",
                len(images),
                names=some(images),
            )
        if templates := self.missing_templates:
            yield trn(
                "The template {names} is missing, so its objects have no class or size.",
                "The templates {names} are missing, so their objects have no class or size.",
                len(templates),
                names=some(templates),
            )


def read_map(data: bytes, folder: Path) -> tuple[TiledMap, list[str]]:
    """Its groups are flattened and its tilesets embedded. With the warnings. Raises `BoardError`."""
    content, reader = _content(data, "map"), _Reader(folder)
    layers = list(_layers(content))
    objects = [each for layer in layers for each in _records(layer, "objects")]
    _require(len(layers), model.MOST_LAYERS, tr("layers"))
    _require(len(objects), model.MOST_OBJECTS, tr("objects"))
    _require(len(_records(content, "tilesets")), model.MOST_TILESETS, tr("tilesets and templates"))
    for record in objects:
        reader.apply_template(record)
    tiled = _validated(TiledMap, content)
    tiled.layers = [each for layer in tiled.layers for each in layer.flattened()]
    if tiled.infinite or any(layer.chunks for layer in tiled.layers):
        raise BoardError(
            tr('The map is infinite. In Tiled, untick "Infinite" under Map Properties, and save it again.')
        )
    if count := sum(layer.data is not None for layer in tiled.layers):
        _require(tiled.width * tiled.height, model.MOST_PLACES, tr("tiles in a layer"))
        _require(tiled.width * tiled.height * count, model.MOST_PLACES_IN_ALL, tr("tiles in all its layers"))
    tiled.tilesets = list(map(reader.tileset, tiled.tilesets))
    return tiled, list(reader.warnings())

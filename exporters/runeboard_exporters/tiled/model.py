"""As much of a map as a board needs, under the names of Tiled's JSON. Lengths are the map's pixels."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

MOST_PLACES, MOST_PLACES_IN_ALL = 250_000, 8_000_000
"""Of the map, and of all its tile layers."""
MOST_LAYERS, MOST_OBJECTS, MOST_TILESETS, MOST_DEPTH = 500, 300_000, 200, 50

Pixels = Annotated[float, Field(ge=-1e8, le=1e8)]
Count = Annotated[int, Field(ge=0, lt=2**32)]


def by_name(given: object) -> object:
    """Before version 1.2 they were a map already."""
    if isinstance(given, list) and all(isinstance(each, dict) and isinstance(each.get("name"), str) for each in given):
        return {each["name"]: each.get("value", "") for each in given}
    return given


def _with_ids(given: object) -> object:
    if isinstance(given, dict) and all(isinstance(each, dict) for each in given.values()):
        return [{**tile, "id": id} for id, tile in given.items()]
    return given


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)


class _Named(_Record):
    name: str = ""
    type: str = ""
    class_: str = Field(default="", alias="class")
    properties: Annotated[dict[str, Any], BeforeValidator(by_name)] = {}

    @property
    def sort(self) -> str:
        """Version 1.9 calls it a class, and those before and after it a type."""
        return (self.type or self.class_).strip().lower()


class Corner(_Record):
    x: Pixels
    y: Pixels


class MapObject(_Named):
    id: int = 0
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    visible: bool = True
    gid: Count = 0
    ellipse: bool = False
    text: Any = None
    polygon: list[Corner] | None = None
    polyline: list[Corner] | None = None


class Layer(_Named):
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    data: str | list[Any] | None = None
    encoding: str = "csv"
    compression: str = ""
    chunks: Any = None
    objects: list[MapObject] = Field(default=[], fail_fast=True)
    layers: list["Layer"] = Field(default=[], fail_fast=True)

    def flattened(self) -> Iterator["Layer"]:
        """The layers in a group take on its offset, and are hidden with it."""
        if not self.layers:
            yield self
        for inner in (each for layer in self.layers for each in layer.flattened()):
            place = {"offsetx": inner.offsetx + self.offsetx, "offsety": inner.offsety + self.offsety}
            yield inner.model_copy(update={**place, "visible": inner.visible and self.visible})


class Tile(_Named):
    id: Count
    image: str = ""
    objectgroup: Layer | None = None
    """Its shapes for collisions."""


class Tileset(_Named):
    firstgid: Count = 1
    source: str = ""
    image: str = ""
    tiles: Annotated[list[Tile], BeforeValidator(_with_ids)] = []


class TiledMap(_Named):
    orientation: str
    width: Count
    height: Count
    tilewidth: Annotated[Pixels, Field(ge=1)]
    tileheight: Annotated[Pixels, Field(ge=1)]
    infinite: bool = False
    hexsidelength: Annotated[Pixels, Field(ge=0)] = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    layers: list[Layer] = Field(fail_fast=True)
    """From the bottom up."""
    tilesets: list[Tileset] = Field(default=[], fail_fast=True)

"""The ways of telling a map's floor from its walls, ranked by their names and by how much each looks like a maze."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.sides import Flags
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr
from runeboard_exporters.importing import near
from runeboard_exporters.importing.maps.objects import Placed
from runeboard_exporters.importing.maps.places import Places
from runeboard_exporters.tiled.model import Layer, Tile, TiledMap

_WALLS = re.compile(
    r"wall(?!paper)|colli|block|obstac|solid|hedge|impassable|wand|wände|mauer|\bmur|pared", re.IGNORECASE
)
_FLOOR = re.compile(r"floor|(?<!back)(?<!fore)ground|path|road|corridor|walkable|boden|suelo|\bsol\b", re.IGNORECASE)
_TOLD, _NAMED_A_WALL, _NAMED_A_FLOOR, _OF_OBJECTS, _HIDDEN, _BY_ITS_COUNT = 4, 3, 1.5, 0.8, 0.5, 0.9
"""What a reading counts for, besides how it looks."""
_COMMONEST, _MOST_PLACES_WEIGHED, _MOST_LISTED = 3, 12_000_000, 12


class Reading(NamedTuple):
    words: str
    """Which places are the floor, for the designer."""
    is_floor: Flags
    weight: float
    layer: Layer | None = None


class TileLayer(NamedTuple):
    layer: Layer
    tiles: Ints


def described_tiles(tiled: TiledMap) -> dict[int, Tile]:
    return {tileset.firstgid + tile.id: tile for tileset in tiled.tilesets for tile in tileset.tiles}


def _is_a_wall(tile: Tile) -> bool:
    said = {name: str(value).lower() not in ("false", "0") for name, value in tile.properties.items()}
    is_shut = any(not is_so for name, is_so in said.items() if name.lower() in ("walkable", "passable"))
    collides = any(is_so and _WALLS.search(name) for name, is_so in said.items())
    return bool(is_shut or collides or _WALLS.search(tile.sort) or (tile.objectgroup and tile.objectgroup.objects))


def _of_a_layer(layer: Layer, tiles: Ints, is_painted: Flags) -> Iterator[Reading]:
    name, is_empty = quote(layer.name), tiles == 0
    is_walls, is_floor = (bool(words.search(f"{layer.name} {layer.class_}")) for words in (_WALLS, _FLOOR))
    weight = 1 if layer.visible or is_walls else _HIDDEN
    # Where the ground is painted, what is bare of it is not even floor.
    empty = is_empty & is_painted if (is_empty & is_painted).sum() > is_empty.sum() / 4 else is_empty
    words = tr("the empty places of the layer {name}", name=name)
    yield Reading(words, empty, weight * (_NAMED_A_WALL if is_walls else 1) / (_NAMED_A_WALL if is_floor else 1), layer)
    words = tr("the tiles of the layer {name}", name=name)
    yield Reading(
        words,
        ~is_empty,
        weight * (_NAMED_A_FLOOR if is_floor else _BY_ITS_COUNT) / (_NAMED_A_WALL if is_walls else 1),
        layer,
    )
    numbers, counts = np.unique(tiles[~is_empty], return_counts=True)
    for number in numbers[np.argsort(-counts, kind="stable")[:_COMMONEST]].tolist() if len(numbers) > 1 else ():
        words = tr("the tiles of the layer {name} other than tile {number}", name=name, number=str(number))
        yield Reading(words, ~is_empty & (tiles != number), weight * _BY_ITS_COUNT, layer)
        words = tr("tile {number} of the layer {name}", name=name, number=str(number))
        yield Reading(words, tiles == number, weight * _BY_ITS_COUNT, layer)


def _of_objects(layer: Layer, places: Places) -> Iterator[Reading]:
    is_named = _WALLS.search(f"{layer.name} {layer.class_}")
    walls = [Placed(each, layer) for each in layer.objects if is_named or _WALLS.search(each.sort)]
    if areas := [points for each in walls if not each.it.polyline and len(points := each.points) > 2]:
        is_floor = np.ones(len(places.cells), dtype=bool)
        is_floor[near.inside(shapely.buffer(near.as_areas(areas), -0.01), places.middles)[1]] = False
        words = tr("the places that no wall of the layer {name} covers", name=quote(layer.name))
        yield Reading(words, is_floor, _OF_OBJECTS, layer)


def _readings(layers: Sequence[TileLayer], places: Places) -> Iterator[Reading]:
    if walls := [number for number, tile in described_tiles(places.tiled).items() if _is_a_wall(tile)]:
        is_wall = np.any([np.isin(each.tiles, walls) for each in layers], axis=0)
        is_painted = np.any([each.tiles > 0 for each in layers], axis=0) & ~is_wall
        if is_wall.any():
            is_floor = is_painted if is_painted.sum() > (~is_wall).sum() / 4 else ~is_wall
            yield Reading(tr("the places with no tile that its tileset calls a wall"), is_floor, _TOLD)
    is_painted = np.zeros(len(places.cells), dtype=bool)
    for layer, tiles in layers:
        if tiles.any():
            yield from _of_a_layer(layer, tiles, is_painted)
            is_painted = is_painted | (tiles > 0)
    for layer in places.tiled.layers:
        yield from _of_objects(layer, places)


def _likeness(is_floor: Flags, places: Places) -> float:
    """A maze's floor is a fair part of the map, is in one piece, is narrow, and keeps off the edge."""
    links, cells = places.pairs[is_floor[places.pairs].all(axis=1)], is_floor.sum()
    joined = np.bincount(near.pieces(len(is_floor), links), is_floor).max() / cells
    breadth = np.clip((len(links) / cells - 1) / max(len(places.pairs) / len(is_floor) - 1, 0.1), 0, 1)
    at_the_edge = is_floor[~np.isnan(places.ways_out)].mean()
    return float(joined * min(cells / len(is_floor) * 4, 1) * (1 - 0.7 * breadth) * (1 - 0.8 * at_the_edge))


def readings_of(layers: Sequence[TileLayer], places: Places) -> list[Reading]:
    """The likeliest first. Of those that give the same floor, only one is kept."""
    different: dict[bytes, Reading] = {}
    for reading in sorted(_readings(layers, places), key=lambda each: -each.weight):
        if reading.is_floor.sum() >= 2:
            different.setdefault(np.packbits(reading.is_floor).tobytes(), reading)
    weighed = list(different.values())[: _MOST_PLACES_WEIGHED // len(places.cells)]
    return sorted(weighed, key=lambda each: -each.weight * _likeness(each.is_floor, places))[:_MOST_LISTED]

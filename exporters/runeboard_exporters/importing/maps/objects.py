"""A map's objects -> spaces, links and zones. Those of an export of ours change only what was changed in Tiled."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, pairwise
from typing import Any, NamedTuple, TypeVar, get_args

import numpy as np
import shapely
from pydantic import ValidationError

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Link, Space, SpaceKind, SpaceShape, Zone
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.edits.basic import Ref, delete, space_refs, tidy
from runeboard_engine.formats.board_file import from_json, to_json
from runeboard_engine.language import listed, tr, trn
from runeboard_exporters.importing import labels, near
from runeboard_exporters.tiled import writing
from runeboard_exporters.tiled.model import Layer, MapObject, TiledMap
from runeboard_exporters.tiled.writing import shown

_Part = TypeVar("_Part")
_UNMOVED_MM, _UNTURNED_DEGREES = 0.02, 0.01
_SHAPES_BY_CORNERS: dict[int, SpaceShape] = {3: "triangle", 4: "square", 6: "hexagon"}


class Placed(NamedTuple):
    """An object with the layer that it is in."""

    it: MapObject
    layer: Layer

    @property
    def outline(self) -> Floats:
        """Before it is turned and placed. A tile stands on its lower left corner."""
        if corners := self.it.polygon or self.it.polyline:
            return np.array([(each.x, each.y) for each in corners])
        box = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) - (0, bool(self.it.gid))
        return np.asarray(box * (self.it.width, self.it.height), dtype=float)

    def on_the_map(self, points: Floats) -> Floats:
        turned = geometry.turned(points, self.it.rotation) if self.it.rotation else points
        return np.asarray(turned + np.array([self.it.x + self.layer.offsetx, self.it.y + self.layer.offsety]))

    @property
    def points(self) -> Floats:
        return self.on_the_map(self.outline)

    @property
    def role(self) -> str:
        if self.it.sort == writing.GUIDE or self.it.text or self.it.polyline == [] or self.it.polygon == []:
            return writing.GUIDE
        if self.it.polyline:
            return "link"
        is_a_zone = self.it.sort in ("kraken", "zone") or (not self.it.sort and self.layer.name == "Zones")
        return "zone" if is_a_zone else "space"


def objects_of(tiled: TiledMap) -> list[Placed]:
    return [Placed(each, layer) for layer in tiled.layers for each in layer.objects]


def _edited(was: Mapping[str, Any], now: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """The properties that differ, with None for those that are gone. XML has them all as text."""

    def is_same(old: object, new: object) -> bool:
        if isinstance(old, str) or old is None or new is None:
            return (old or "") == ("" if new is None else str(new))
        return str(old).lower().removesuffix(".0") == str(new).lower().removesuffix(".0")

    return {
        name: None if now.get(name) == "" else now.get(name)
        for name in names
        if not is_same(was.get(name), now.get(name))
    }


class Objects:
    def __init__(self, objects: Sequence[Placed], was: Board, scale: float, corner: Floats) -> None:
        """`was` has what objects do not tell. `corner` is the board's on the map; `scale` is millimeters a pixel."""
        self._was, self._scale, self._corner = was, scale, corner
        self._by_role = {role: [each for each in objects if each.role == role] for role in ("space", "link", "zone")}
        if len(self._by_role["space"]) > limits.SPACES:
            raise BoardError(
                tr(
                    "The map has more than the limit of {most:,} {things}. Make it smaller.",
                    most=limits.SPACES,
                    things=tr("spaces"),
                )
            )
        self._old = {shown(space.id): space for space in was.spaces}
        self.loose_lines, self.unknown_sorts = 0, Counter[str]()

    def _in_mm(self, points: Floats) -> Floats:
        return np.asarray((points - self._corner) * self._scale)

    def _with_ids(self, role: str, known: Mapping[str, Any]) -> Iterator[tuple[Placed, str]]:
        """A copy has its original's id, and a later number of Tiled's."""
        objects = sorted(self._by_role[role], key=lambda each: each.it.id)
        given = [str(each.it.properties.get("id", "")) for each in objects]
        taken, seen = {*given, *known}, {""}
        fresh = (id for number in count(1) if (id := f"{role[0]}{number}") not in taken)
        for each, id in zip(objects, given, strict=True):
            yield each, next(fresh) if id in seen else id
            seen.add(id)

    def _form(self, each: Placed, like: Space | None) -> dict[str, Any]:
        outline, angle = each.outline, math.remainder(each.it.rotation, 360)
        if each.it.polygon and like and len(outline) == len(unit := geometry.corners(like.replace(angle=0, radius=1))):
            size = float(np.ptp(outline, axis=0).sum() / np.ptp(unit, axis=0).sum())
            middle, shape, ring = outline.mean(axis=0) - unit.mean(axis=0) * size, like.shape, like.ring
        elif each.it.polygon:
            middle, shape, ring = outline.mean(axis=0), _SHAPES_BY_CORNERS.get(len(outline), "circle"), 0
            size = float(shapely.LineString([*outline, outline[0]]).distance(shapely.Point(middle)))
            if shape != "circle":
                first, usual = (
                    math.degrees(math.atan2(y, x)) for x, y in (outline[0] - middle, geometry.OUTLINES[shape][0])
                )
                angle = math.remainder(angle + first - usual, 360 / len(outline))
        else:
            middle, size, ring = outline.mean(axis=0), min(abs(each.it.width), abs(each.it.height)) / 2, 0
            shape = "circle" if each.it.ellipse or not size else "square"
        x, y = self._in_mm(each.on_the_map(middle)).tolist()
        radius = size * self._scale or self._usual_radius
        return {"x": tidy(x), "y": tidy(y), "radius": tidy(radius), "angle": tidy(angle), "shape": shape, "ring": ring}

    @cached_property
    def _usual_radius(self) -> float:
        """For a mere point."""
        return (
            geometry.median(geometry.radii(self._was.spaces))
            if self._was.spaces
            else Space.model_fields["radius"].default
        )

    def _kind(self, it: MapObject) -> str:
        if it.sort in get_args(SpaceKind):
            return it.sort
        said = labels.kind_of(it.sort or it.name, of_a_maze=True)
        if not said and it.sort not in ("", "space"):
            self.unknown_sorts[it.sort] += 1
        return said or "plain"

    def _space(self, each: Placed, id: str) -> Space:
        like = self._old.get(str(each.it.properties.get("id", "")))
        old, form = self._old.get(id) or Space(id=id, x=0, y=0), self._form(each, like)
        changes = _edited(
            writing.properties_of(old, writing.SPACE_PROPERTIES), each.it.properties, writing.SPACE_PROPERTIES[1:]
        )
        if math.dist((old.x, old.y), (form["x"], form["y"])) < _UNMOVED_MM:
            del form["x"], form["y"]
        if abs(old.radius - form["radius"]) < _UNMOVED_MM:
            del form["radius"]
        if abs(math.remainder(old.angle - form["angle"], 360)) < _UNTURNED_DEGREES:
            del form["angle"]
        if each.it.name != writing.name_of(old):
            changes["label"] = "" if like and not like.label and each.it.name == writing.name_of(like) else each.it.name
        color = each.it.properties.get("color", each.layer.properties.get("color"))
        # Tiled's own color picker gives an ink, which is only for show.
        changes["color"] = None if str(color).startswith("#") else color
        return old.replace(**form, **changes, kind=self._kind(each.it))

    @cached_property
    def spaces(self) -> list[Space]:
        """In the order that they had, and then the new ones."""
        found = [_made(self._space, each, id) for each, id in self._with_ids("space", self._old)]
        order = {space.id: at for at, space in enumerate(self._was.spaces)}
        return sorted(found, key=lambda space: order.get(space.id, len(order)))

    def _met(self, runs: Sequence[Floats]) -> list[list[str | None]]:
        """For each corner of each line, the space that it lies in."""
        points = np.concatenate([np.empty((0, 2)), *runs])
        space, point = near.inside(geometry.outlines(self.spaces, 0.5), points)
        nearest = near.least(point, space, np.hypot(*(geometry.centers(self.spaces)[space] - points[point]).T))
        ids = (self.spaces[nearest[at]].id if at in nearest else None for at in count())
        return [[next(ids) for _ in run] for run in runs]

    def _stops(self, it: MapObject, run: Floats, met: list[str | None], alive: set[str]) -> list[str | None]:
        """A line keeps to its spaces when they are moved, unless its own end was moved to another."""
        named = [self._old.get(str(it.properties.get(key))) for key in ("from", "to")]
        ends = [met[0], met[-1]]
        for at, old in enumerate(named):
            if old and old.id in alive and (not ends[at] or math.dist(run[-at], (old.x, old.y)) < old.radius / 2):
                ends[at] = old.id
        # The corners of an exported line are those of its curve.
        return [ends[0], *([] if any(named) else filter(None, met[1:-1])), ends[1]]

    @cached_property
    def links(self) -> list[Link]:
        runs, alive = [self._in_mm(each.points) for each in self._by_role["link"]], {each.id for each in self.spaces}
        old, found = {link.id: link for link in self._was.links}, list[Link]()
        for each, run, met in zip(self._by_role["link"], runs, self._met(runs), strict=True):
            stops = self._stops(each.it, run, met, alive)
            pairs = [(one, other) for one, other in pairwise(stops) if one and other and one != other]
            named = (self._old.get(str(each.it.properties.get(key))) for key in ("from", "to"))
            self.loose_lines += not pairs and all(space is None or space.id in alive for space in named)
            flags = {name: str(each.it.properties.get(name)).lower() in ("true", "1") for name in ("one_way", "under")}
            for one, other in pairs:
                was = old.get((min(one, other), max(one, other)))
                bend = (was.bend if was.source == one else 0.0 - was.bend) if was else 0
                found.append(Link(source=one, target=other, bend=bend, **flags))
            if len(found) > limits.LINKS:
                break
        order = {id: at for at, id in enumerate(old)}
        return sorted(found, key=lambda link: order.get(link.id, len(order)))

    def _zone(self, each: Placed, id: str) -> Zone:
        old = next((zone for zone in self._was.zones if shown(zone.id) == id), None)
        points = self._in_mm(each.points)
        is_same = old and len(old.polygon) == len(points) and abs(points - old.polygon).max() < 3 * _UNMOVED_MM
        polygon = old.polygon if old and is_same else points.round(3).tolist()
        return Zone(id=old.id if old else id, polygon=polygon, danger=each.it.properties.get("danger", 0))

    def board(self) -> Board:
        """Raises `BoardError`, with the object at fault."""
        was, alive = self._was, {space.id for space in self.spaces}
        zones = [_made(self._zone, each, id) for each, id in self._with_ids("zone", {})]
        gone = [space for space in was.spaces if space.id not in alive]
        zone_ids = {zone.id for zone in zones}
        drained = [zone for zone in was.zones if zone.id not in zone_ids]
        # What was deleted in Tiled is put back first, so that deleting it here takes along all that names it.
        parts = {"spaces": (*self.spaces, *gone), "links": tuple(self.links), "zones": (*zones, *drained)}
        board = from_json(to_json(was.model_copy(update=parts)))
        doomed = space_refs(space.id for space in gone) | {Ref("zones", zone.id) for zone in drained}
        return delete(board, doomed) if doomed else board

    def warnings(self) -> list[str]:
        found = []
        if lines := self.loose_lines:
            found.append(
                trn(
                    "{count} line does not join two spaces, and is left out.",
                    "{count} lines do not join two spaces, and are left out.",
                    lines,
                )
            )
        if self.unknown_sorts:
            sorts = listed([quote(sort) for sort, _ in self.unknown_sorts.most_common(5)])
            found.append(
                tr("Objects of a class that is no kind of space are taken for plain spaces: {classes}.", classes=sorts)
            )
        return found


def _made(make: Callable[[Placed, str], _Part], each: Placed, id: str) -> _Part:
    try:
        return make(each, id)
    except (ValidationError, BoardError) as error:
        fault = error.errors()[0] if isinstance(error, ValidationError) else None
        cause = f"{fault['loc'][0]}: {fault['msg']}" if fault and fault["loc"] else str(error)
        raise BoardError(
            tr(
                "Object {number} of the layer {name} cannot be used ({cause}). Change it in Tiled.",
                number=each.it.id,
                name=quote(each.layer.name),
                cause=cause.rstrip("."),
            )
        ) from None

"""The maze that one reading of a map's tiles makes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.common.faults import quote
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_exporters.importing import cells, labels, near
from runeboard_exporters.importing.labels import Terminus
from runeboard_exporters.importing.maps.floors import Reading, TileLayer, described_tiles
from runeboard_exporters.importing.maps.objects import objects_of
from runeboard_exporters.importing.maps.places import OFF_THE_MAP, Places
from runeboard_exporters.importing.termini import AT_AN_OPENING, Spot, termini

_AT_AN_OBJECT, _AT_A_TILE = marked("at an object that is named so"), marked("at a tile that is named so")
_IN_GAMES: dict[str, Terminus] = {
    **dict.fromkeys(("player", "hero", "spawn", "start"), "start"),
    **dict.fromkeys(("exit", "goal", "finish", "end"), "end"),
}
_WIDEST_OPENING, _MOST_NAMED = 3, 6


def _kind(*names: str) -> Terminus | None:
    """Games call them such as "PlayerSpawn" or "exit_point"."""
    for name in names:
        plain = "".join(filter(str.isalpha, name[:40].lower())).removesuffix("point").removesuffix("position")
        plain = plain.removeprefix("level").removeprefix("player") or plain
        if kind := _IN_GAMES.get(plain) or labels.kind_of(name, of_a_maze=True):
            return kind
    return None


class TileMaze:
    def __init__(self, reading: Reading, layers: Sequence[TileLayer], places: Places) -> None:
        """Raises `BoardError` past a limit."""
        self._reading, self._layers, self._places = reading, layers, places
        self._left_out = Counter[str]()
        self._is_floor, named = reading.is_floor.copy(), dict[Terminus, Spot]()
        for kind, place, why in self._named():
            # A start or an exit is often a tile of its own, or stands in the wall.
            self._is_floor[place] |= kind not in named
            named.setdefault(kind, Spot(place, why))
        cells.require_few(int(self._is_floor.sum()))
        numbers = np.cumsum(self._is_floor) - 1
        self._links = numbers[places.pairs[self._is_floor[places.pairs].all(axis=1)]]
        pieces = near.pieces(int(self._is_floor.sum()), self._links)
        self._is_reached = pieces == np.bincount(pieces).argmax()
        self._centers, self._ways_out = (
            places.lattice.centers(places.cells[self._is_floor]),
            places.ways_out[self._is_floor],
        )
        named = {kind: Spot(int(numbers[place]), why) for kind, (place, why) in named.items()}
        self._termini = termini(self._centers, self._links, self._is_reached, named, self._openings())

    def _named(self) -> Iterator[tuple[Terminus, int, str]]:
        described, found = described_tiles(self._places.tiled), set[Terminus]()
        for each in objects_of(self._places.tiled):
            tile = described.get(each.it.gid % 2**28)
            kind = _kind(each.it.sort, each.it.name, tile.sort if tile else "", each.layer.name)
            place = int(self._places.at(each.points.mean(axis=0))[0]) if kind else OFF_THE_MAP
            if kind and kind not in found and place != OFF_THE_MAP:
                found.add(kind)
                yield kind, place, _AT_AN_OBJECT
            elif each.layer is not self._reading.layer:
                self._left_out[each.layer.name] += 1
        kinds = {number: kind for number, tile in described.items() if (kind := _kind(tile.sort))}
        for layer, tiles in self._layers:
            for place in np.flatnonzero(np.isin(tiles, list(kinds))).tolist():
                yield kinds[int(tiles[place])], place, _AT_A_TILE
            if (kind := _kind(layer.name)) and tiles.any():
                yield kind, int(np.flatnonzero(tiles)[0]), _AT_A_TILE

    def _openings(self) -> list[Spot]:
        """Where the floor comes to the map's edge for a short stretch."""
        is_at_the_edge = ~np.isnan(self._ways_out) & self._is_reached
        stretches = near.pieces(len(is_at_the_edge), self._links[is_at_the_edge[self._links].all(axis=1)])
        _, firsts, sizes = np.unique(stretches[is_at_the_edge], return_index=True, return_counts=True)
        found = np.flatnonzero(is_at_the_edge)[firsts].tolist() if sizes.max(initial=0) <= _WIDEST_OPENING else []
        return [Spot(cell, AT_AN_OPENING) for cell in sorted(found)]

    def board(self, game: str | None) -> Board:
        game, (low, high) = game or cells.maze_game(), (end(self._centers, axis=0) for end in (np.min, np.max))
        radius = cells.maze_radius(game, high - low)
        reach = cells.maze_margin(radius) + radius
        x, y = (reach - low * radius).round(3).tolist()
        lattice, size = replace(self._places.lattice, radius=radius, origin=(x, y)), (high - low) * radius + 2 * reach
        openings = {cell: way for cell, way in enumerate(self._ways_out.tolist()) if not np.isnan(way)}
        chosen, ids = self._places.cells[self._is_floor], self._places.spots[self._is_floor]
        return cells.maze_board(game, size, lattice, chosen, ids, self._links, self._links[:0], self._termini, openings)

    @property
    def account(self) -> list[str]:
        tiled, shape = self._places.tiled, self._places.lattice.shape
        account = [
            tr("The floor is {places}, and the rest is walls.", places=self._reading.words),
            cells.counted_cells(shape, tiled.width, tiled.height, len(self._centers), len(self._links)),
            self._termini.account,
        ]
        if tiled.orientation == "isometric":
            account.append(tr("The isometric map is shown from above."))
        if count := int((~self._is_reached).sum()):
            account.append(
                trn("{count} cell is walled off from the rest.", "{count} cells are walled off from the rest.", count)
            )
        unused = [
            layer.name for layer, tiles in self._layers if self._reading.layer not in (None, layer) and tiles.any()
        ]
        if names := list(dict.fromkeys([*unused, *self._left_out])):
            layers = listed([*map(quote, names[:_MOST_NAMED]), *["…"] * (len(names) > _MOST_NAMED)])
            account.append(tr("Left out are the other tiles and objects of {layers}.", layers=layers))
        return account

    @property
    def warnings(self) -> list[str]:
        return self._termini.warnings

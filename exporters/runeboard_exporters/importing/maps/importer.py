"""A Tiled map that has been read, and the board that any choices make of it."""

from collections import Counter
from pathlib import Path

import numpy as np

from runeboard_engine.board import geometry, sides
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import DEFAULT_RADIUS, Link
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.formats.board_file import loads
from runeboard_engine.language import tr
from runeboard_exporters.drawing.record import unpacked
from runeboard_exporters.importing import cells, guesses, near
from runeboard_exporters.importing.choices import Choices, Imported, require_a_game, title_from
from runeboard_exporters.importing.maps.floors import Reading, TileLayer, readings_of
from runeboard_exporters.importing.maps.objects import Objects, objects_of
from runeboard_exporters.importing.maps.places import Places
from runeboard_exporters.importing.maps.tile_maze import TileMaze
from runeboard_exporters.tiled import writing
from runeboard_exporters.tiled.reading import read_map
from runeboard_exporters.tiled.tiles import tiles_of

_ORIENTATIONS = ("orthogonal", "hexagonal", "isometric")
_MARGIN_MM = 25


class MapImporter:
    def __init__(self, data: bytes, path: Path) -> None:
        """Raises `BoardError` if it is no map, is damaged, or is past a limit."""
        self._tiled, self._warnings = read_map(data, path.parent)
        tiled, self._title = self._tiled, title_from(path.name)
        self.own = self._record()
        self.readings: list[Reading] = []
        """The ways of telling floor from walls, the likeliest first. A map of objects has none."""
        stored = [layer for layer in tiled.layers if layer.data is not None]
        if stored and not self.own and tiled.width * tiled.height:
            if tiled.orientation not in _ORIENTATIONS:
                raise BoardError(
                    tr(
                        "Maps of the orientation {name} cannot be imported. "
                        "In Tiled's Map Properties, choose Orthogonal, Hexagonal or Isometric.",
                        name=quote(tiled.orientation),
                    )
                )
            self._places = places = Places(tiled)
            self._layers = [
                TileLayer(
                    each,
                    places.shifted(tiles_of(each, tiled.width, tiled.height).ravel(), (each.offsetx, each.offsety)),
                )
                for each in stored
            ]
            self.readings = readings_of(self._layers, places)

    def _record(self) -> Board | None:
        if writing.RECORD not in self._tiled.properties:
            return None
        try:
            return loads(unpacked(str(self._tiled.properties[writing.RECORD])))
        except BoardError as error:
            raise BoardError(
                tr(
                    "The map's property {name}, which holds its rules, cannot be read. {cause} Export the board again, "
                    "or delete the property in Tiled to import only the spaces and links.",
                    name=quote(writing.RECORD),
                    cause=error,
                )
            ) from None

    def _of_our_objects(self, was: Board, game: str | None) -> Imported:
        objects = Objects(objects_of(self._tiled), was, 1 / writing.PIXELS_A_MM, np.zeros(2))
        board = objects.board()
        account = [tr("Runeboard wrote this map, which has {spaces} and {links}.", **guesses.spaces_and_links(board))]
        old, new = ({space.id: space for space in each.spaces} for each in (was, board))
        changed = Counter(added=len(new.keys() - old), deleted=len(old.keys() - new))
        changed["changed"] = sum(old.get(id, space) != space for id, space in new.items())
        if changed.total():
            account.append(
                tr(
                    "Spaces since the export: {added:,} added, {deleted:,} deleted, {changed:,} moved or changed.",
                    **changed,
                )
            )
        if any(layer.data is not None for layer in self._tiled.layers):
            account.append(tr("Its tile layers are left out."))
        return Imported(guesses.as_game(board, game), frozenset(), account, [*objects.warnings(), *self._warnings])

    def _of_any_objects(self, game: str | None) -> Imported:
        placed = objects_of(self._tiled)
        outlines = [each.points for each in placed if each.role == "space"]
        if len(outlines) < 2:
            raise BoardError(
                tr("The map has nothing to make a board of. Paint walls in a tile layer, or draw spaces as objects.")
            )
        sizes = np.array([np.ptp(each, axis=0).min() / 2 for each in outlines])
        gaps = near.gaps(np.array([each.mean(axis=0) for each in outlines]))
        scale = DEFAULT_RADIUS / (geometry.median(sizes) or geometry.median(gaps) * 0.4 or 1)
        low, high = (end(np.concatenate(outlines), axis=0) for end in (np.min, np.max))
        width, height = ((high - low) * scale + 2 * _MARGIN_MM).round(1).tolist()
        blank = blank_board(game or guesses.game_for("race"))
        blank = blank.model_copy(update={"title": self._title, "width": width, "height": height})
        objects = Objects(placed, blank, scale, low - _MARGIN_MM / scale)
        board = objects.board()
        words = tr(
            "{spaces}, from the objects, and {links}, from the lines between them.", **guesses.spaces_and_links(board)
        )
        if not board.links:
            ids = [space.id for space in board.spaces]
            links = [Link(source=ids[one], target=ids[other]) for one, other in sides.touching(board.spaces).tolist()]
            board = board.replace(links=links)
            words = tr(
                "{spaces}, from the objects, and {links}, between those that touch.", **guesses.spaces_and_links(board)
            )
        return Imported(board, frozenset(), [words], [*objects.warnings(), *self._warnings])

    def imported(self, choices: Choices) -> Imported:
        """Raises `BoardError` if they make no board."""
        require_a_game(choices.game)
        if self.own:
            return self._of_our_objects(self.own, choices.game)
        if not self.readings:
            return self._of_any_objects(choices.game)
        maze = TileMaze(self.readings[choices.floor], self._layers, self._places)
        board = maze.board(choices.game).replace(title=self._title)
        return Imported(board, frozenset(), maze.account + cells.additions(board), [*maze.warnings, *self._warnings])

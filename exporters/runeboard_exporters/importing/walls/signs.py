"""What tells where a drawn maze starts and ends: words, colored marks, openings and a drawn solution."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.language import marked
from runeboard_exporters.importing import labels, near
from runeboard_exporters.importing.colors import game_color
from runeboard_exporters.importing.labels import Terminus
from runeboard_exporters.importing.marks import Mark, Patch, Words
from runeboard_exporters.importing.termini import AT_AN_OPENING, Spot, Termini, termini
from runeboard_exporters.importing.walls.floor import Floor
from runeboard_exporters.importing.walls.inks import Drawn

_AT_A_WORD, _AT_A_MARK = marked("where a word says so"), marked("at a mark")
_AT_A_TIP = marked("where the drawn solution stops")
_LETTERS: dict[str, Terminus] = {"S": "start", "A": "start", "E": "end", "F": "end", "G": "end", "Z": "end", "B": "end"}
_LARGEST_MARK, _MARK_REACH, _WORD_REACH = 5, 5, 9
"""In radii of a cell."""


class Signs:
    def __init__(self, floor: Floor, drawn: Sequence[Drawn], words: Sequence[Words]) -> None:
        """Given all that is not a wall."""
        self._floor, self._tree = floor, shapely.STRtree(near.as_points(floor.centers))
        self.taken = set[Mark]()
        self._words, self._by_color = words, defaultdict[str, list[Drawn]](list)
        for mark in drawn:
            if color := game_color((mark.fill if isinstance(mark, Patch) else None) or mark.stroke):
                self._by_color[color].append(mark)

    @cached_property
    def openings(self) -> list[int]:
        """A cell for each, from the top left. Open sides that meet are one opening."""
        floor, found = self._floor, dict[int, int]()
        sides = floor.centers[floor.gaps] + floor.ways_out
        points = near.as_points(sides)
        for one, other in sorted(zip(*(each.tolist() for each in near.pairs(points, points, 2.01)), strict=True)):
            found.setdefault(other, found.get(one, one))
        cells = {int(floor.gaps[at]) for at in found.values() if floor.is_reached[floor.gaps[at]]}
        places = floor.grid.in_drawing(floor.centers)
        return sorted(cells, key=lambda cell: (round(places[cell, 1] + places[cell, 0] / 3, 3), cell))

    def _cell_near(self, point: Floats, reach: float) -> int | None:
        """That which it lies in. From outside, an opening is meant sooner than the nearest cell."""
        floor, point = self._floor, self._floor.grid.in_lattice(point)
        cell = int(self._tree.nearest(shapely.Point(point)))
        apart = np.hypot(*(floor.centers[[cell, *self.openings]] - point).T)
        if apart[0] > 1.05 and self.openings and apart[1:].min() < min(reach, apart[0] + reach / 2):
            return self.openings[int(apart[1:].argmin())]
        return cell if apart[0] < (1.5 if self.openings else reach) else None

    def _said(self) -> dict[Terminus, Spot]:
        letters = [each for each in self._words if each.text.strip() in _LETTERS]
        found: dict[Terminus, Spot] = {}
        for words in self._words:
            kind = labels.kind_of(words.text, of_a_maze=True)
            kind = kind or (_LETTERS.get(words.text.strip()) if len(letters) <= 2 else None)
            reach = _WORD_REACH + np.ptp(self._floor.grid.in_lattice(words.corners), axis=0).max() / 2
            if kind and kind not in found and (cell := self._cell_near(np.array(words.middle), reach)) is not None:
                found[kind] = Spot(cell, _AT_A_WORD)
                self.taken.add(words)
        return found

    def _marked(self) -> dict[str, list[int]]:
        """By color, the cells that have a small mark, unless there are many."""
        found = {}
        for color, marks in self._by_color.items():
            cells: dict[int, list[Mark]] = {}
            for mark in marks:
                is_small = np.ptp(self._floor.grid.in_lattice(mark.points), axis=0).max() < _LARGEST_MARK
                middle = (mark.points.min(axis=0) + mark.points.max(axis=0)) / 2
                if is_small and (cell := self._cell_near(middle, _MARK_REACH)) is not None:
                    cells.setdefault(cell, []).append(mark)
                if len(cells) > 2:
                    break
            if 0 < len(cells) <= 2:
                found[color] = list(cells)
                self.taken.update(*cells.values())
        return found

    def _tips(self) -> list[int]:
        """The two ends of a way that is drawn through the cells in one color."""
        floor = self._floor
        for marks in self._by_color.values():
            runs = [floor.grid.in_lattice(mark.points) for mark in marks]
            spots = [
                (run.min(axis=0) + run.max(axis=0)) / 2
                for run, mark in zip(runs, marks, strict=True)
                if isinstance(mark, Patch)
            ]
            pieces = np.asarray(shapely.linestrings(near.segments(runs)[0]))
            met = self._tree.query(np.concatenate([near.as_points(spots), pieces]), "dwithin", 0.45)[1]
            on_it: Ints = floor.links[np.isin(floor.links, met).all(axis=1)]
            exits = np.bincount(on_it.ravel())
            if len(on_it) > 2 and (exits == 1).sum() == 2 and len(on_it) >= len(set(met.tolist())) - 1:
                tips = np.flatnonzero(exits == 1).tolist()
                return sorted(tips, key=lambda cell: np.hypot(*(floor.centers[cell] - runs[0][0])))
        return []

    def termini(self) -> Termini:
        floor, named, colored = self._floor, self._said(), self._marked()
        greens, reds = colored.get("green", []), colored.get("red", [])
        if len(greens) == 1 and (len(reds) == 1 or len(self.openings) < 2 or greens[0] in self.openings):
            named.setdefault("start", Spot(greens[0], _AT_A_MARK))
        if len(reds) == 1 and (greens or reds[0] not in self.openings) and (greens or len(self.openings) < 2):
            named.setdefault("end", Spot(reds[0], _AT_A_MARK))
        openings = [Spot(cell, AT_AN_OPENING) for cell in self.openings]
        cells = list(dict.fromkeys(cell for cells in colored.values() for cell in cells))
        marks, tips = [Spot(cell, _AT_A_MARK) for cell in cells], [Spot(cell, _AT_A_TIP) for cell in self._tips()]
        unnamed = openings + [spot for spot in marks if spot.cell not in self.openings]
        if len(openings) == 2:
            # A lone mark, such as an arrow, stands at the way in.
            firsts = [spot.cell for spot in tips[:1]] or (cells if len(cells) == 1 else [])
            unnamed = sorted(openings, key=lambda spot: spot.cell not in firsts)
        elif len(unnamed) != 2:
            unnamed = tips or (marks if len(marks) == 2 else unnamed)
        places, links = floor.grid.in_drawing(floor.centers), np.vstack([floor.links, floor.bridges])
        return termini(places, links, floor.is_reached, named, unnamed)

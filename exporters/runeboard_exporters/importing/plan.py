"""The spaces and links that some of a drawing's shapes make, still in the drawing's own pixels."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from runeboard_engine.board import limits
from runeboard_engine.board.model import Color
from runeboard_engine.words.text import briefly
from runeboard_exporters.importing import joining, labels, near, neighbors
from runeboard_exporters.importing.candidates import Candidates
from runeboard_exporters.importing.joining import Join
from runeboard_exporters.importing.labels import Terminus
from runeboard_exporters.importing.marks import Line, Mark, Marks


class Linking(StrEnum):
    LINES = "lines"
    TOUCHING = "touching"
    NUMBERS = "numbers"
    NEARNESS = "nearness"


def _parts(count: int, joins: Sequence[Join]) -> int:
    """How many pieces the spaces fall into."""
    leaders = list(range(count))

    def leader(at: int) -> int:
        while leaders[at] != at:
            leaders[at] = leaders[leaders[at]]
            at = leaders[at]
        return at

    for join in joins:
        leaders[leader(join.source)] = leader(join.target)
    return len({leader(at) for at in range(count)})


class Plan:
    """Of at least two spaces. They are counted from 0 in the order of painting."""

    def __init__(self, shapes: Candidates, chosen: Collection[int], lines: Sequence[Line], marks: Marks) -> None:
        self.shapes, self.chosen, self._lines = shapes, sorted(chosen), lines
        self.faces, self.outlines = shapes.faces[self.chosen], shapes.outlines[self.chosen]
        self.middles, self.radii = shapes.middles[self.chosen], shapes.sides[self.chosen, 0] / 2
        self.colors: list[Color | None] = [shapes.color(at) for at in self.chosen]
        nodes = {node: at for at, shape in enumerate(self.chosen) if (node := shapes.stacks[shape][0].node) is not None}
        self._named = {edge: (nodes[a], nodes[b]) for edge, (a, b) in marks.edges.items() if a in nodes and b in nodes}
        self._words = labels.labels_of(marks.words, self.outlines, nodes)
        # Outlined and shadowed text is typed twice.
        self._rows = [list(dict.fromkeys(row.text for row in rows)) for rows in self._words]
        self.labels = [briefly(" ".join(rows), limits.LABEL_LENGTH) for rows in self._rows]
        self._said = [next(filter(None, map(labels.kind_of, [*rows, " ".join(rows)])), None) for rows in self._rows]
        self._numbers = [labels.number_of(rows) for rows in self._rows]
        self._found: dict[Linking, list[Join]] = {}

    def __len__(self) -> int:
        return len(self.chosen)

    @cached_property
    def _track(self) -> list[int]:
        return neighbors.track(self._numbers, self._said, self.middles)

    def _find(self, linking: Linking) -> list[Join]:
        if linking is Linking.LINES:
            chosen = set(self.chosen)
            others = [patch for at, stack in enumerate(self.shapes.stacks) if at not in chosen for patch in stack]
            return joining.joins_of(self._lines, others, self.outlines, self.radii, self._named)
        if linking is Linking.NUMBERS:
            return [Join(one, other) for one, other in pairwise(self._track)]
        found = neighbors.touching(self.outlines) if linking is Linking.TOUCHING else neighbors.nearest(self.middles)
        return [Join(one, other) for one, other in found.tolist()]

    def found(self, linking: Linking) -> list[Join]:
        """A pair may be there more than once."""
        if linking not in self._found:
            self._found[linking] = self._find(linking)
        return self._found[linking]

    def joins(self, linkings: Collection[Linking]) -> list[Join]:
        return joining.one_a_pair([join for each in Linking if each in linkings for join in self.found(each)])

    def _share_linked(self, linking: Linking) -> float:
        return len({space for join in self.found(linking) for space in join[:2]}) / len(self)

    @cached_property
    def is_a_track(self) -> bool:
        """Points for landing, or numbers in no order, make none."""
        if len(self._track) < max(3, 0.7 * len(self)):
            return False
        steps = np.hypot(*np.diff(self.middles[self._track], axis=0).T)
        return bool((steps < 2.2 * near.gaps(self.middles)[self._track[1:]]).mean() > 0.7)

    def likely_linkings(self) -> frozenset[Linking]:
        by_lines = self.found(Linking.LINES)
        if any(join.line and join.line.edge is not None for join in by_lines):
            return frozenset({Linking.LINES})
        if by_lines and _parts(len(self), by_lines) == 1:
            return frozenset({Linking.LINES})
        are_cells = self._share_linked(Linking.TOUCHING) > 0.7
        if not are_cells and self._share_linked(Linking.LINES) > 0.8:
            return frozenset({Linking.LINES})
        # What is drawn over cells is mostly art, such as snakes, unless it bridges a gap between them.
        if self.is_a_track:
            return frozenset({Linking.NUMBERS} if are_cells or not by_lines else {Linking.NUMBERS, Linking.LINES})
        by_touch = self.found(Linking.TOUCHING)
        if are_cells and _parts(len(self), by_touch + by_lines) == _parts(len(self), by_touch):
            return frozenset({Linking.TOUCHING})
        return frozenset(each for each in (Linking.LINES, Linking.TOUCHING) if self.found(each))

    @property
    def is_orderly(self) -> bool:
        """Whether its spaces are mostly linked, apart and plain. A few have to be labeled, or joined by real lines."""
        joins = self.joins(self.likely_linkings())
        if len(self) < 3 or len(joins) < 0.6 * len(self) or (near.gaps(self.middles) < 1.6 * self.radii).mean() > 0.1:
            return False
        if len(self) >= 24 or all(self.labels):
            return True
        irregular = sum(self.shapes.forms[at] in ("other shape", "triangle") for at in self.chosen)
        drawn = sum(bool(join.line and join.line.element is not None) for join in joins)
        return irregular < len(self) / 5 and (drawn > len(joins) / 2 or len(self) >= 12)

    def kinds(self, linkings: Collection[Linking], joins: Sequence[Join]) -> list[Terminus | None]:
        """As their words say. Failing that, a track runs by its numbers, its arrows, or the way that it was drawn."""
        links_at = Counter(space for join in joins for space in join[:2])
        either_way = {space for join in joins if not join.one_way for space in join[:2]}
        left, entered = either_way | {join.source for join in joins}, either_way | {join.target for join in joins}
        tips = sorted(space for space, count in links_at.items() if count == 1)
        starts, ends = sorted(left - entered), sorted(entered - left)
        if Linking.NUMBERS in linkings and self._track:
            starts, ends = self._track[:1], self._track[-1:]
        elif len(tips) == 2 and not (starts and ends):
            first, last = (self._numbers[tip] for tip in tips)
            is_backward = (
                tips[1] in starts or tips[0] in ends or (first is not None and last is not None and first > last)
            )
            is_backward = self._said[tips[1]] == "start" or self._said[tips[0]] == "end" or is_backward
            starts, ends = ([tip] for tip in (tips[::-1] if is_backward else tips))
        kinds = list(self._said)
        guesses: dict[Terminus, list[int]] = {"start": starts, "end": ends}
        for kind, spaces in guesses.items():
            if kind not in kinds and len(spaces) == 1 and not kinds[spaces[0]]:
                kinds[spaces[0]] = kind
        return kinds

    def taken(self, linkings: Collection[Linking], marks: Sequence[Mark]) -> set[Mark]:
        """The marks that the board now draws itself, or that its spaces would hide."""
        lines = {join.line for each in linkings for join in self.found(each) if join.line}
        # A band that is broader than the spaces is their ground as well.
        broadest = 2 * np.median(self.radii)
        taken: set[Mark] = {part for line in lines if line.width < broadest for part in line.parts or [line]}
        taken.update(join.head for each in linkings for join in self.found(each) if join.head)
        stacks = [self.shapes.stacks[at] for at in self.chosen]
        taken.update(*stacks, *self._words)
        nodes = {stack[0].node for stack in stacks} - {None}
        taken.update(mark for mark in marks if mark.node in nodes)
        drawn = [(mark, points) for mark in marks if mark not in taken and len(points := vars(mark).get("points", ()))]
        runs = near.as_lines([points for _, points in drawn])
        run, space = near.pairs(near.as_points([points[0] for _, points in drawn]), self.outlines)
        return taken | {drawn[at][0] for at in run[shapely.covers(self.outlines[space], runs[run])]}

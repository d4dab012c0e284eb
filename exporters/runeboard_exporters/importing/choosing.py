"""Which shapes are the spaces: the sort that looks most like it, and then whatever keeps company with that sort."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_exporters.importing import arrows, labels, near, neighbors
from runeboard_exporters.importing.candidates import Candidates, Form, Sort
from runeboard_exporters.importing.marks import Line, Words

_LIKELIHOOD: dict[Form, float] = {
    "circle": 1,
    "square": 1,
    "hexagon": 1,
    "oval": 0.8,
    "rectangle": 0.8,
    "triangle": 0.3,
    "other shape": 0.3,
    "strip": 0,
}
_JOINED, _LABELED, _HOLDING = 3, 2, 0.05
"""What a shape counts for, times its size, if a line joins it, if it has text, and if it holds likely spaces."""
_LARGEST_COUNTED = 0.06
"""Of the whole drawing, for a shape that has no like. A panel is no better a space for being huge."""
_CROWD = 9
"""More than a die has pips."""
_SIZES_AT_AN_END, _SIZES_ON_A_LINE, _SIZES_BESIDE, _SIZES_ALIKE = (0.15, 8), (0.55, 2.6), (0.55, 3.2), (0.68, 1.5)
"""Of a further space, compared with the usual one."""


class _Evidence:
    def __init__(self, shapes: Candidates, lines: Sequence[Line], words: Sequence[Words]) -> None:
        self.shapes, self.points = shapes, near.as_points(shapes.middles)
        self.is_possible = np.array([form != "strip" for form in shapes.forms], dtype=bool)
        is_named = np.array([stack[0].layer == "spaces" for stack in shapes.stacks]) & self.is_possible
        self.is_possible = is_named if is_named.sum() > 1 else self.is_possible
        outer, inner = near.pairs(shapes.outlines, self.points)
        is_within = (shapes.sizes[inner] < shapes.sizes[outer]) & self.is_possible[inner]
        self.outer, self.inner = outer[is_within], inner[is_within]
        self.texts = defaultdict[int, list[str]](list)
        for at, holder in labels.holders(words, shapes.outlines).items():
            self.texts[holder].append(words[at].text)
        self.at_ends, self.on_lines = self._at_ends(lines), self._on_lines(lines)
        self.is_joined = np.zeros(len(shapes), dtype=bool)
        for line, shape in (self.at_ends, self.on_lines):
            # A line that meets only one shape joins nothing.
            self.is_joined[shape[np.bincount(line)[line] > 1]] = True

    def _at_ends(self, lines: Sequence[Line]) -> tuple[Ints, Ints]:
        """Lines, and the shapes that they end in or just short of."""
        ends, outlines = near.as_points(arrows.ends_of(lines)), self.shapes.outlines
        shape, end = near.pairs(outlines, ends, self.shapes.sides[:, 0] * 0.4)
        gaps, far = shapely.distance(outlines[shape], ends[end]), shapely.distance(outlines[shape], ends[end ^ 1])
        is_left = (far > 2 * gaps) & self.is_possible[shape]
        return end[is_left] // 2, shape[is_left]

    def _on_lines(self, lines: Sequence[Line]) -> tuple[Ints, Ints]:
        """Lines and large outlines, and the shapes through whose middles they run."""
        shapes = self.shapes
        large = np.flatnonzero(shapes.sizes > 2.5 * np.median(shapes.sizes))
        runs = [each.points for each in lines]
        runs += [arrows.around(patch).points for at in large for patch in shapes.stacks[at] if patch.stroke]
        pieces, owners = near.segments(runs)
        radii = np.minimum(shapes.sides[:, 0], 3 * np.median(shapes.sides[:, 0])) / 2
        shape, piece = near.pairs(self.points, np.asarray(shapely.linestrings(pieces)), radii * 0.6)
        line, shape = np.unique(np.stack([owners[piece], shape]), axis=1)
        is_long = (shapely.length(near.as_lines(runs))[line] > 2 * shapes.sides[shape, 0]) & self.is_possible[shape]
        return line[is_long], shape[is_long]

    def worth(self) -> Floats:
        """How much each shape looks like a space."""
        shapes = self.shapes
        likelihood = np.array([_LIKELIHOOD[form] for form in shapes.forms]) * self.is_possible
        is_labeled = np.isin(np.arange(len(shapes)), list(self.texts))

        def held(which: NDArray[np.bool_]) -> Ints:
            return np.bincount(self.outer[which[self.inner]], minlength=len(shapes))

        # A line through a space also runs through its pips or its outlined digits, which makes no panel of it.
        is_one_of_many, alike = np.zeros(len(shapes), dtype=bool), np.ones(len(shapes))
        for sort in shapes.sorts:
            members = list(sort.members)
            alike[members] = len(members)
            is_one_of_many[members] = len(members) > 2 and self.is_joined[members].all()
        is_holder = (held(self.is_joined) >= 2) & ~is_one_of_many
        is_holder |= (held(is_labeled) >= 2) | (held(likelihood > 0.5) >= _CROWD)
        bounds = shapely.total_bounds(shapes.outlines)
        size = np.minimum(shapes.sizes, _LARGEST_COUNTED * (bounds[2:] - bounds[:2]).max() * np.sqrt(alike))
        signs = 1 + _JOINED * self.is_joined + _LABELED * is_labeled
        return np.asarray(likelihood * size * signs * np.where(is_holder, _HOLDING, 1))

    def leading_sort(self) -> Sort | None:
        worth = self.worth()

        def score(sort: Sort) -> float:
            members, count = list(sort.members), len(sort.members)
            if count == 1:
                return float(worth[members[0]] * self.is_joined[members[0]] / 4)
            # A thousand pebbles do not outweigh a hundred spaces.
            return float(worth[members].mean() * min(count, 10 * count**0.5) * (count - 1) / (count + 1))

        best = max(self.shapes.sorts, key=score)
        return best if score(best) else None


class _Company:
    """Grows a sort into all the spaces."""

    def __init__(self, evidence: _Evidence, sort: Sort) -> None:
        self._evidence, self._shapes, self._sort = evidence, evidence.shapes, sort
        self.chosen = set[int]()
        self._barred = set(np.flatnonzero(~evidence.is_possible).tolist())
        self._nested = defaultdict[int, list[int]](list)
        for outer, inner in zip(evidence.outer.tolist(), evidence.inner.tolist(), strict=True):
            self._nested[outer].append(inner)
            self._nested[inner].append(outer)
        self._add(sort.members, (0, np.inf))
        # What lies on a shape that holds no space is part of an ornament, as a die is in its cup.
        is_on_ornament = ~np.isin(evidence.outer, list(self._barred))
        self._ornamental = set(evidence.inner[is_on_ornament].tolist())

    def _add(self, shapes: Collection[int], sizes: tuple[float, float]) -> list[int]:
        """The largest first, since no space lies in another."""
        added = []
        for at in sorted(shapes, key=lambda at: -self._shapes.sizes[at]):
            if at not in self._barred and sizes[0] <= self._shapes.sizes[at] / self._sort.size <= sizes[1]:
                self._barred.update([at, *self._nested[at]])
                added.append(at)
        self.chosen.update(added)
        return added

    def _groups(self) -> list[tuple[set[int], set[int], tuple[float, float]]]:
        """If one of the first is a space, then so are those of the second that have such a size."""
        at_ends, on_lines = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
        for found, (lines, shapes) in ((at_ends, self._evidence.at_ends), (on_lines, self._evidence.on_lines)):
            for line, shape in zip(lines.tolist(), shapes.tolist(), strict=True):
                found[line].add(shape)
        groups = []
        for line in sorted({*at_ends, *on_lines}):
            met = at_ends[line] | on_lines[line]
            groups += [
                (met, at_ends[line], _SIZES_AT_AN_END),
                (met, on_lines[line] - self._ornamental, _SIZES_ON_A_LINE),
            ]
        ratios = self._shapes.sizes / self._sort.size
        free = {at for at in range(len(ratios)) if _SIZES_BESIDE[0] <= ratios[at] <= _SIZES_BESIDE[1]} - self._barred
        if free := free - self._ornamental:
            cells = np.array(sorted(free | self.chosen))
            touching = cells[neighbors.touching(self._shapes.faces[cells])]
            # Only among cells that touch each other does touching mean anything.
            if np.isin(list(self.chosen), touching).mean() > 0.7:
                groups += [({one, other}, {one, other}, _SIZES_BESIDE) for one, other in touching.tolist()]
        return groups

    def _add_joined(self) -> None:
        groups, by_shape = self._groups(), defaultdict[int, list[int]](list)
        for number, (met, _, _) in enumerate(groups):
            for shape in met:
                by_shape[shape].append(number)
        waiting, done = sorted(self.chosen), set[int]()
        for shape in waiting:
            for number in set(by_shape[shape]) - done:
                done.add(number)
                waiting += self._add(*groups[number][1:])

    def _add_by_text(self) -> None:
        texts = self._evidence.texts
        self._add([at for at in texts if any(map(labels.kind_of, texts[at]))], _SIZES_AT_AN_END)
        numbers = {at: number for at in texts if (number := labels.number_of(texts[at])) is not None}
        known = {numbers[at] for at in self.chosen & numbers.keys()}
        if len(known) > len(self.chosen) / 2:
            wanted = set(numbers.values()) - known
            self._add(
                [at for at in numbers if numbers[at] in wanted and numbers[at] <= len(numbers) * 2], _SIZES_AT_AN_END
            )

    def _add_alike(self) -> None:
        """Those of the same form and much the same size, and those that stand in line with the spaces."""
        shapes = self._shapes
        free = np.array(sorted(set(range(len(shapes))) - self._barred - self._ornamental), dtype=np.int64)
        chosen = np.array(sorted(self.chosen))
        if len(chosen) < 2 or self._evidence.is_joined[chosen].mean() > 0.9:
            return
        gaps = near.gaps(shapes.middles[chosen])
        gap = float(np.median(gaps)) * 1.25 - self._sort.size / 2
        beside = np.bincount(near.pairs(shapes.faces[free], self._evidence.points[chosen], gap)[0], minlength=len(free))
        is_alike = np.array([shapes.forms[at] == self._sort.form for at in free], dtype=bool)
        self._add(free[is_alike].tolist(), _SIZES_ALIKE)
        self._add(free[beside >= 2].tolist(), _SIZES_ALIKE)
        self._add(free[is_alike & (beside >= 1)].tolist(), (1, _SIZES_ON_A_LINE[1]))

    def grown(self) -> frozenset[int]:
        self._add_by_text()
        self._add_joined()
        self._add_alike()
        return frozenset(self.chosen)


def likely_spaces(shapes: Candidates, lines: Sequence[Line], words: Sequence[Words]) -> frozenset[int]:
    """At least two, or none."""
    chosen = frozenset(at for at, stack in enumerate(shapes.stacks) if stack[0].node is not None)
    if len(chosen) < 2 <= len(shapes):
        evidence = _Evidence(shapes, lines, words)
        chosen = _Company(evidence, sort).grown() if (sort := evidence.leading_sort()) else chosen
    return chosen if len(chosen) >= 2 else frozenset()

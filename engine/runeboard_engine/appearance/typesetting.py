"""How HarfBuzz sets a text in lines. The checks measure texts with it, and the scene draws them."""

import bisect
import itertools
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import uharfbuzz

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.line_breaks import cluster_ends, is_a_phrase, part_ends, word_ends
from runeboard_engine.appearance.runs import Run, is_right_to_left, runs_of
from runeboard_engine.appearance.typefaces import NOTO_SANS as NOTO_SANS
from runeboard_engine.appearance.typefaces import font_at, lacking

REGULAR, BOLD, HEAVY = 450, 650, 850
LINE_HEIGHT = 1.2
_OVERHANG = 1.6
"""A word may stick out a little, but not without end."""
_DOUBT = 0.5
"""A line shaped alone is within this many sizes of its width in the paragraph."""
_CONTEXT = 5
"""The characters on each side of a run that HarfBuzz reads, to see how Arabic letters join."""
_GAPS = re.compile("[^\\S\xa0\u2007\u202f\u3000]+")
"""Spaces that do not break, and the wide one of Chinese, stay as they are."""


class Line(NamedTuple):
    text: str
    width: float
    """In sizes of the type."""
    runs: tuple[Run, ...]
    """From left to right."""
    is_right_to_left: bool
    is_cut: bool = False
    """It ends inside a word."""


def printable(text: str) -> str:
    """Text with its control characters, other than line breaks, turned to spaces."""
    if text.isprintable():
        return text
    return "\n".join(
        "".join(" " if unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" else each for each in line)
        for line in text.splitlines()
    )


def shaped(text: str, run: Run, weight: int) -> tuple[Any, Any]:
    """HarfBuzz's font and its buffer of glyphs."""
    font, buffer = font_at(run.font, weight), uharfbuzz.Buffer()
    before = min(run.start, _CONTEXT)
    buffer.add_codepoints(list(map(ord, text[run.start - before : run.stop + _CONTEXT])), before, run.stop - run.start)
    buffer.direction = "rtl" if run.is_right_to_left else "ltr"
    if run.script:
        buffer.script = run.script
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return font, buffer


def _advances(text: str, run: Run, weight: int) -> Iterator[tuple[int, float]]:
    """Of each glyph, with the index of its character."""
    font, buffer = shaped(text, run, weight)
    em, first = font.face.upem, max(run.start - _CONTEXT, 0)
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        yield first + info.cluster, position.x_advance / em


def _width(text: str, runs: tuple[Run, ...], weight: int) -> float:
    buffers = (shaped(text, run, weight) for run in runs)
    return float(sum(sum(each.x_advance for each in b.glyph_positions or ()) / font.face.upem for font, b in buffers))


class _Paragraph:
    """Directions and fonts are settled for the whole of it, and then each line is shaped and ordered alone."""

    def __init__(self, text: str, weight: int, font: Font) -> None:
        self.text, self.weight, self.runs = text, weight, runs_of(text, font)
        self.is_right_to_left = is_right_to_left(text)
        self._lines: dict[tuple[int, int], Line] = {}

    def line(self, start: int, stop: int) -> Line:
        """Fitting a text to a box asks for the same lines at many sizes."""
        if (start, stop) not in self._lines:
            self._lines[start, stop] = self._set(start, stop)
        return self._lines[start, stop]

    def _set(self, start: int, stop: int) -> Line:
        text = self.text[start:stop].rstrip()
        first = bisect.bisect_right(self.runs, start, key=lambda run: run.stop)
        last = bisect.bisect_left(self.runs, start + len(text), key=lambda run: run.start)
        runs = tuple(
            Run(max(run.start - start, 0), min(run.stop - start, len(text)), *run[2:])
            for run in sorted(self.runs[first:last], key=lambda run: run.from_left)
        )
        return Line(text, _width(text, runs, self.weight), runs, self.is_right_to_left)

    @cached_property
    def _reach(self) -> list[float]:
        """The width before each character."""
        advances = [0.0] * len(self.text)
        for run in self.runs:
            for at, advance in _advances(self.text, run, self.weight):
                advances[at] += advance
        return list(itertools.accumulate(advances, initial=0))

    def _fits(self, start: int, stop: int, most: float) -> bool:
        guess = self._reach[stop - self.text[stop - 1].isspace()] - self._reach[start]
        return (guess if abs(guess - most) > _DOUBT else self.line(start, stop).width) <= most

    def _cuts(self, start: int, stop: int, most: float) -> Iterator[int]:
        """Where to break a word that is too long: at a hyphen if there is one, and else between clusters."""
        if self._fits(start, stop, most):
            return
        word = self.text[start:stop].rstrip()
        limit = most if is_a_phrase(word) else _OVERHANG * most
        parts, clusters = ([start + at for at in ends(word)[:-1]] for ends in (part_ends, cluster_ends))
        while clusters and start < clusters[-1] and not self._fits(start, stop, limit):
            furthest = bisect.bisect_right(self._reach, self._reach[start] + most, start) - 1
            fitting = (ends[at - 1] for ends in (parts, clusters) if (at := bisect.bisect_right(ends, furthest)))
            start = next((at for at in fitting if at > start), clusters[bisect.bisect_right(clusters, start)])
            yield start

    def lines(self, most: float) -> Iterator[Line]:
        if (whole := self.line(0, len(self.text))).width <= most or not self.text:
            yield whole
            return
        start = stop = 0
        for end in word_ends(self.text):
            if start == stop or not self._fits(start, end, most):
                if start < stop:
                    yield self.line(start, stop)
                start = stop
                for cut in self._cuts(stop, end, most):
                    yield self.line(start, cut)._replace(is_cut=not is_a_phrase(self.text[start:cut]))
                    start = cut
            stop = end
        yield self.line(start, stop)


def _paragraphs(text: str) -> list[str]:
    return [_GAPS.sub(" ", each).strip() for each in printable(text).split("\n")]


_paragraph = lru_cache(1024)(_Paragraph)


@lru_cache(4096)
def set_lines(text: str, weight: int, most: float, font: Font) -> tuple[Line, ...]:
    """The `most` that a line should have is in sizes of the type."""
    return tuple(line for each in _paragraphs(text) for line in _paragraph(each, weight, font).lines(most))


def lines_of(text: str, weight: int, most: float, font: Font) -> tuple[tuple[str, float], ...]:
    """Each line with its width. Widths, and the `most` that a line should have, are in sizes of the type."""
    return tuple((line.text, line.width) for line in set_lines(text, weight, most, font))


def letter_spans(line: Line, weight: int) -> list[tuple[float, float]]:
    """Where each character begins and ends, from the line's left. Those that share a glyph share its place."""
    spans: dict[int, tuple[float, float]] = {}
    left = 0.0
    for run in line.runs:
        for at, advance in _advances(line.text, run, weight):
            spans[at] = spans.get(at, (left,))[0], left + advance
            left += advance
    found = [(0.0, 0.0)]
    for at in range(len(line.text)):
        found.append(spans.get(at, found[-1]))
    return found[1:]


def missing_characters(text: str, font: Font = PLAIN_FONT) -> list[str]:
    """The characters that neither a font nor its fallbacks can draw."""
    return list(
        dict.fromkeys(
            character
            for paragraph in _paragraphs(text)
            for run in runs_of(paragraph, font)
            for character in lacking(run.font, paragraph[run.start : run.stop])
        )
    )

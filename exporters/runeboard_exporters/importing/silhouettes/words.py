"""A word in fat letters that are joined in the order of reading."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np
import shapely
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.fonts import PLAIN_FONT
from runeboard_engine.appearance.runs import is_right_to_left
from runeboard_engine.appearance.typesetting import missing_characters, printable, set_lines, shaped
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr
from runeboard_engine.mazes.silhouette import pieces_of
from runeboard_exporters.drawing.lettering import glyph_outline
from runeboard_exporters.importing.silhouettes.joining import area_of, joined_up, without_holes

MOST_CHARACTERS = 40
_WEIGHT = 800
_GAP, _WORD_GAP, _LINE_GAP, _BAR, _RULE, _STROKE = 0.135, 0.36, 0.36, 0.02, 0.07, 0.1
"""All in sizes of the type. A bar between letters is a single corridor, and a rule leads back to the next line."""
_RAISED = 0.05
_WIDE, _TALLEST = 2.1, 1.7
"""Letters are stretched, up to so many times their height, toward a block that is `_WIDE` times as wide as high."""
_JOINED_SCRIPTS = "Arab", "Beng", "Deva", "Guru"
_LEVELS = 15


@lru_cache(16)
def of_words(text: str) -> BaseGeometry:
    """With a point at the first letter, and one at the last. Raises `BoardError` with what to do."""
    words = unicodedata.normalize("NFC", printable(text)).split()
    whole = " ".join(words)
    if len(whole) > MOST_CHARACTERS:
        raise BoardError(tr("A maze can spell up to {most} characters. Use fewer.", most=MOST_CHARACTERS))
    if not any(unicodedata.category(each)[0] in "LN" or unicodedata.category(each) == "So" for each in whole):
        raise BoardError(tr("There are no letters to make a maze of. Type a name or a word."))
    if missing := missing_characters(whole):
        raise BoardError(tr("No font of Runeboard has {letters}. Spell it otherwise.", letters=quote("".join(missing))))
    is_leftward = is_right_to_left(whole)
    lines = [letters for line in _in_lines(words) if (letters := _letters(line))]
    if not lines:
        raise BoardError(tr("There are no letters to make a maze of. Type a name or a word."))
    lines = [letters[::-1] if is_leftward else letters for letters in _stacked(lines)]
    bars = [bar for letters in lines for bar in _bars(letters)]
    rules = [_rule(above, below) for above, below in pairwise(lines)]
    shape = shapely.union_all([*(letter for letters in lines for letter in letters), *bars, *rules])
    shape = without_holes(joined_up(pieces_of(shape), _BAR)[0], _BAR**2 * 4)
    ends = _corner(lines[0][0], int(is_leftward), 0), _corner(lines[-1][-1], int(not is_leftward), 1)
    width, height = _extent(shape)
    return scale(shapely.GeometryCollection([shape, *ends]), 1, min(max(width / height / _WIDE, 1), _TALLEST))


def _extent(shape: BaseGeometry) -> tuple[float, float]:
    left, top, right, bottom = shape.bounds
    return right - left, bottom - top


def _body(letter: BaseGeometry) -> BaseGeometry:
    """Without the dots and accents that hang on it by a bar."""
    return letter.intersection(next(iter(pieces_of(letter.buffer(-_BAR * 0.6))), letter).buffer(_BAR, quad_segs=2))


def _corner(letter: BaseGeometry, across: int, down: int) -> shapely.Point:
    """A little in from that corner of its body, so that the opening is not in a mere tip."""
    body = _body(letter)
    x = np.interp(across, (0, 1), body.bounds[::2]) + (0.5 - across) * _STROKE
    corner = shapely.Point(x, letter.bounds[1 + 2 * down] + (down - 0.5) * 0.5)
    return shapely.Point(shapely.shortest_line(body, corner).coords[0])


def _in_lines(words: Sequence[str]) -> list[str]:
    """As many as give the largest letters on a page."""

    def broken(most: int) -> list[str]:
        lines = [words[0]]
        for word in words[1:]:
            lines[-1:] = [f"{lines[-1]} {word}"] if len(lines[-1]) + len(word) < most else [lines[-1], word]
        return lines

    def room(lines: list[str]) -> float:
        return max(max(map(len, lines)) * 0.75 / _WIDE, len(lines) * 1.15 - _LINE_GAP)

    return min(map(broken, range(MOST_CHARACTERS, 0, -1)), key=room)


def _clusters(text: str) -> Iterator[tuple[BaseGeometry, bool]]:
    """From left to right: each letter with its marks, and whether its script joins letters. A space is empty."""
    # A ligature would make one letter of two.
    line, left = set_lines(text.replace("f", "f\u200c"), _WEIGHT, math.inf, PLAIN_FONT)[0], 0.0
    for run in line.runs:
        font, buffer = shaped(line.text, run, _WEIGHT)
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        for _, cluster in groupby(glyphs, lambda glyph: glyph[0].cluster):
            parts, em, began = [], font.face.upem, left
            for info, place in cluster:
                drawn = glyph_outline(font, info.codepoint).placed(left + place.x_offset / em, -place.y_offset / em)
                parts.append(area_of(drawn))
                left += place.x_advance / em
            if left > began or not all(shapely.is_empty(parts)):
                yield _fattened(shapely.union_all(parts)), run.script in _JOINED_SCRIPTS


def _fattened(letter: BaseGeometry) -> BaseGeometry:
    """Signs are drawn in thin lines."""
    lacking = _STROKE - 2 * letter.area / letter.length if letter.area else 0
    return letter.buffer(min(lacking / 2, 0.012), join_style="mitre", mitre_limit=2) if lacking > 0 else letter


def _letters(text: str) -> list[BaseGeometry]:
    """Each is one piece, and as far from the one before as leaves a row of cells out between them."""
    letters: list[BaseGeometry] = []
    shift, gap = 0.0, _GAP
    for drawn, is_joined in _clusters(text):
        if drawn.is_empty:
            gap = _WORD_GAP
            continue
        letter = translate(drawn, shift)
        if letters and is_joined and letter.distance(letters[-1]) < _BAR:
            letters[-1] = shapely.union(letters[-1], letter)
            continue
        # Letters need not be further apart than that either, and a narrow word has larger cells.
        moved = letters[-1].bounds[2] + gap - letter.bounds[0] if letters else 0
        for _ in range(3 if letters and gap == _GAP else 0):
            moved -= min(translate(letter, moved).distance(letters[-1]) - gap, gap / 3)
        letters.append(translate(letter, moved))
        shift, gap = shift + moved, _GAP
    return list(map(_with_its_marks, letters))


def _with_its_marks(letter: BaseGeometry) -> BaseGeometry:
    """Dots and accents are raised, so that a row of cells is left out under them too."""
    body, *marks = pieces_of(letter)
    raised = [translate(mark, 0, -_RAISED) if mark.bounds[3] <= body.bounds[1] else mark for mark in marks]
    return joined_up([body, *raised], _BAR)[0]


def _stacked(lines: list[list[BaseGeometry]]) -> Iterator[list[BaseGeometry]]:
    y = 0.0
    for letters in lines:
        left, top, right, bottom = shapely.total_bounds(letters).tolist()
        yield [translate(each, -(left + right) / 2, y - top) for each in letters]
        y += bottom - top + _LINE_GAP


def _bars(letters: Sequence[BaseGeometry]) -> Iterator[BaseGeometry]:
    """Each is short and level, and far from the one before, so that the way has to cross the letter between."""
    last = letters[0].bounds[1]
    for one, other in pairwise(letters):
        (left, _, right, _), bounds = shapely.total_bounds([one, other]), shapely.bounds([_body(one), _body(other)])
        levels = np.linspace(bounds[:, 1].max() + _STROKE * 0.6, bounds[:, 3].min() - _STROKE * 0.6, _LEVELS)
        rows = shapely.linestrings([[(left, y), (right, y)] for y in levels])
        bars = shapely.shortest_line(shapely.intersection(rows, one), shapely.intersection(rows, other))
        costs = np.nan_to_num(shapely.length(bars), nan=np.inf) - 0.2 * abs(levels - last)
        bar = bars[costs.argmin()] or shapely.shortest_line(one, other)
        last = bar.centroid.y
        yield bar.buffer(_BAR / 2, cap_style="square")


def _rule(above: Sequence[BaseGeometry], below: Sequence[BaseGeometry]) -> BaseGeometry:
    """From the foot of a line's last letter, along between the lines, to the head of the next one's first."""
    y = shapely.total_bounds(above)[3] + _LINE_GAP / 2
    is_leftward = int(above[0].bounds[0] > above[-1].bounds[0] or below[0].bounds[0] > below[-1].bounds[0])
    foot, head = _corner(above[-1], 1 - is_leftward, 1), _corner(below[0], is_leftward, 0)
    posts = shapely.MultiLineString([[(each.x, each.y), (each.x, y)] for each in (foot, head)])
    along = shapely.LineString([(foot.x, y), (head.x, y)])
    return shapely.union(posts.buffer(_BAR / 2), along.buffer(_RULE / 2, cap_style="square"))

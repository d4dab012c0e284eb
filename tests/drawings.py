"""Small SVG drawings to import, and ways to look at what they make."""

import math
from itertools import pairwise

from runeboard_exporters.importing.choices import Choices
from runeboard_exporters.importing.importer import Importer

INKS = ("#e03030", "#f09020", "#f0e040", "#30a040", "#3060d0", "#9040c0")
PEN = 'fill="none" stroke="#333" stroke-width="2"'
ARROW = '<marker id="tip" orient="auto"><path d="M0 -2L5 0L0 2Z"/></marker>'


def svg(*parts, size='width="800" height="600"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'.encode()


def text(x, y, words, size=12):
    return f'<text x="{x}" y="{y + size / 3}" font-size="{size}" text-anchor="middle">{words}</text>'


def spot(x, y, words="", r=30, fill="white"):
    return f'<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}" stroke="black"/>' + text(x, y, words) * bool(words)


def cell(x, y, words="", side=60, fill="white", more=""):
    square = f'<rect x="{x - side / 2}" y="{y - side / 2}" width="{side}" height="{side}" fill="{fill}" {more}/>'
    return square + text(x, y, words) * bool(words)


def polygon(x, y, reach, corners, turn=0, fill="#3060d0"):
    angles = [math.radians(turn) + at * math.tau / corners for at in range(corners)]
    points = " ".join(f"{x + reach * math.cos(each):.2f},{y + reach * math.sin(each):.2f}" for each in angles)
    return f'<polygon points="{points}" fill="{fill}" stroke="black"/>'


def stroke(data, more=""):
    return f'<path d="{data}" {PEN} {more}/>'


def row(names="abcd", y=300, **look):
    """Spots 150 apart, from x = 100."""
    return "".join(spot(100 + 150 * at, y, name, **look) for at, name in enumerate(names))


def serpentine(count, pitch=90):
    columns = math.ceil(math.sqrt(count))
    places = [divmod(at, columns) for at in range(count)]
    return [(pitch * (1 + (columns - 1 - x if y % 2 else x)), pitch * (1 + y)) for y, x in places]


def long_track(count, manner):
    """Numbered spots that "arrows" or "one line" join, or touching "cells"."""
    places = serpentine(count)
    side = max(map(max, places)) + 90
    if manner == "cells":
        parts = [cell(x, y, side=90, fill=INKS[at % 6]) for at, (x, y) in enumerate(places)]
    else:
        parts = [spot(x, y, str(at + 1), fill=INKS[at % 6]) for at, (x, y) in enumerate(places)]
        ways = pairwise(places) if manner == "arrows" else [places]
        head = 'marker-end="url(#tip)"' * (manner == "arrows")
        parts[:0] = [ARROW, *(stroke("M" + "L".join(f"{x} {y}" for x, y in way), head) for way in ways)]
    return svg(f'<rect width="{side}" height="{side}" fill="#def"/>', *parts, size=f'viewBox="0 0 {side} {side}"')


def imported(data, **choices):
    return Importer(data, "drawing.svg").imported(Choices(**choices)).board


def ways(board):
    """Such as "a>b b-c", by the spaces' labels."""
    labels = {space.id: space.label for space in board.spaces}
    named = [(labels[link.source], labels[link.target], link.one_way) for link in board.links]
    return " ".join(sorted(f"{a}>{b}" if one_way else "-".join(sorted((a, b))) for a, b, one_way in named))


def counts(board):
    return len(board.spaces), len(board.links)


def kinds(board):
    return {space.label: space.kind for space in board.spaces if space.kind != "plain"}

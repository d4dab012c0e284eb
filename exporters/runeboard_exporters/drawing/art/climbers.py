"""Snakes and ladders of any length, from (0, 0) along the x axis."""

import numpy as np

from runeboard_exporters.drawing.outlines import circle, from_svg, joined, polygon, polyline
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DANGER, DARK, WHITE

SKINS = (
    ("#3fa34d", "#f4e04d"),
    ("#e2533f", "#ffd9a0"),
    ("#8a56c2", "#f6b8e0"),
    ("#1f93b8", "#c9f0f2"),
    ("#ef8f1c", "#7a3b12"),
)
_HEAD = from_svg(
    "M1.1-.72C.4-1.6-.9-1.35-1.55-.55C-1.8-.2-1.8.2-1.55.55C-.9 1.35.4 1.6 1.1.72C1.35.35 1.35-.35 1.1-.72Z"
)
_TONGUE = from_svg("M-1.6 0H-2.35L-2.75-.32M-2.35 0L-2.75.32")
_MOST_MARKS = 120


def snake(length: float, girth: float, skin: int) -> Figure:
    """The head is at (0, 0). `girth` is half the width of the body."""
    body_ink, mark_ink = SKINS[skin % len(SKINS)]
    along = np.linspace(0, 1, int(np.clip(length / girth * 2.5, 24, 400)))
    half_waves = np.clip(round(length / (girth * 11)), 2, 30)
    sway = min(girth * 2.4, length / 9) * (1 if skin % 2 else -1)
    spine = np.column_stack([along * length, sway * np.sin(along * np.pi * half_waves)])
    heading = np.gradient(spine, axis=0)
    side = heading[:, ::-1] * (-1, 1) / np.linalg.norm(heading, axis=1, keepdims=True)
    thickness = girth * np.interp(along, [0, 0.2, 0.6, 0.85, 1], [0.75, 1, 0.95, 0.6, 0.08])
    flank = side * thickness[:, None]
    edge = girth * 0.18
    marks = range(6, len(along) - 3, max(4, len(along) // _MOST_MARKS))
    head = [
        Shape(_TONGUE, None, DANGER, 0.2),
        Shape(_HEAD, body_ink, DARK, 0.16),
        *(Shape(circle(0.5, 0, y), WHITE, DARK, 0.13) for y in (-0.58, 0.58)),
        *(Shape(circle(0.25, -0.14, y), DARK) for y in (-0.54, 0.54)),
        *(Shape(circle(0.09, -1.25, y), DARK) for y in (-0.25, 0.25)),
    ]
    facing = float(np.degrees(np.arctan2(heading[1, 1], heading[1, 0])))
    return Figure(
        [
            Shape(polygon(np.vstack([spine + flank, (spine - flank)[::-1]])), body_ink, DARK, edge),
            Shape(
                joined(
                    circle(thickness[at] * 0.46, *(spine[at] + flank[at] * (0.25 if turn % 2 else -0.25)))
                    for turn, at in enumerate(marks)
                ),
                mark_ink,
            ),
            *Figure(head).placed(scale=girth * 1.2, angle=facing).shapes,
        ],
        body_ink,
    )


def ladder(length: float, half_width: float) -> Figure:
    count = int(np.clip(length / (half_width * 1.6), 2, _MOST_MARKS))
    steps = (np.arange(count) + 0.5) * length / count
    rungs = joined(polyline([(x, -half_width), (x, half_width)]) for x in steps)
    rails = joined(polyline([(0, y), (length, y)]) for y in (-half_width, half_width))
    wood = half_width * 0.36
    return Figure(
        [
            Shape(rungs, None, DARK, wood * 1.35),
            Shape(rungs, None, "#e8b86d", wood * 0.75),
            Shape(rails, None, DARK, wood * 1.65),
            Shape(rails, None, "#c98a3e", wood),
        ],
        "#c98a3e",
    )

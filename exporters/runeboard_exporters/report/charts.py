"""The charts of a simulation, for the Balance panel and the report. Sizes are in pixels of a screen."""

import math
from collections.abc import Iterator

import numpy as np

from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.results import Length, Simulation
from runeboard_engine.board.geometry import Floats
from runeboard_engine.language import numeral, tr
from runeboard_exporters.drawing.outlines import polygon, polyline, rectangle
from runeboard_exporters.drawing.shapes import Box, Drawing, Layer, Shape
from runeboard_exporters.report.plots import ROOM_BELOW, ROOM_BESIDE, Plot, round_steps

BARS, BASELINE = "#3f9fc2", "#e8862c"
_MOST_BINS, _LEAST_MINUTES = 36, 0.1
_HEADROOM = 1.04
_EDGE = 7
"""Half of a label may stand past the end of its axis."""
_SHORT_LABEL, _LONG_LABEL, _LABEL_HEIGHT = 28, 48, 20
"""The room that each gets."""
_BAR_WIDTH, _WIDEST_BAR = 0.7, 56


def _stairs(simulation: Simulation, length: Length, edges: Floats) -> Floats:
    """The corners of a histogram: minutes, and the share of all games."""
    counts = np.histogram(list(length.histogram), edges, weights=list(length.histogram.values()))[0]
    heights = np.pad(np.repeat(counts / simulation.games, 2), 1)
    return np.column_stack([np.repeat(edges, 2) * simulation.minutes(1), heights])


def _lengths(box: Box, simulation: Simulation, baseline: Simulation | None, ink: str) -> Iterator[Shape]:
    ended = {
        color: (each, each.length) for color, each in ((BARS, simulation), (BASELINE, baseline)) if each and each.length
    }
    if not ended:
        plot = Plot(box, 1, 1, ink)
        yield plot.words(tr("No game ended"), *plot.at(0.5, 0.5))
        yield from plot.axis(tr("minutes"), {})
        return
    longest = max(1, *(length.percentile_95 for _, length in ended.values())) * 1.5
    # Whole rounds to a bin, or the seats would show as a saw edge.
    step = len(simulation.seats) * math.ceil(longest / _MOST_BINS / len(simulation.seats))
    edges = np.arange(0, longest + step, step) + 0.5
    stairs = {color: _stairs(each, length, edges) for color, (each, length) in ended.items()}
    minutes, share = np.vstack(list(stairs.values())).max(axis=0).tolist()
    minutes = max(minutes, _LEAST_MINUTES)
    plot = Plot(box, minutes, share * _HEADROOM or 1, ink)
    for color, corners in stairs.items():
        points = [plot.at(x, y) for x, y in corners.tolist()]
        yield Shape(polygon(points), color) if color == BARS else Shape(polyline(points), None, color, 1.7)
    steps = round_steps(minutes, (box[2] - box[0]) / (_SHORT_LABEL if 1 <= minutes < 1000 else _LONG_LABEL))
    yield from plot.axis(tr("minutes"), {each: numeral(each, ",g") for each in steps})


def _bars(simulation: Simulation) -> dict[str, Estimate]:
    """By their labels."""
    if simulation.is_team:
        return {tr("won"): simulation.win_rate, tr("lost"): estimates.share(simulation.defeats, simulation.games)}
    return {str(seat): share for seat, share in enumerate(simulation.seat_shares, 1)}


def _wins(box: Box, simulation: Simulation, baseline: Simulation | None, ink: str) -> Iterator[Shape]:
    bars, old = _bars(simulation), _bars(baseline) if baseline else {}
    shares, before = list(bars.values()), list(old.values()) if old.keys() == bars.keys() else []
    highest = max([*(each.high for each in shares), *(each.value for each in before)])
    plot = Plot(box, len(shares), highest * _HEADROOM, ink)
    steps = round_steps(plot.most_y, (box[3] - box[1]) / _LABEL_HEIGHT)
    yield from plot.grid({each: numeral(each, ".0%") for each in steps})
    middles = [seat + 0.5 for seat in range(len(shares))]
    reach = min(_BAR_WIDTH * (box[2] - box[0]) / len(shares), _WIDEST_BAR) / 2
    for middle, share in zip(middles, shares, strict=True):
        x, y = plot.at(middle, share.value)
        yield Shape(rectangle((round(x - reach), y, round(x + reach), box[3])), BARS)
    if not simulation.is_team:
        yield plot.dashed(1 / len(shares))
    for middle, share in zip(middles, before, strict=False):
        x, y = plot.at(middle, share.value)
        yield Shape(polyline([(x - reach, y), (x + reach, y)]), None, BASELINE, 2)
    for middle, share in zip(middles, shares, strict=True):
        yield Shape(polyline([plot.at(middle, share.low), plot.at(middle, share.high)]), None, ink, 1.5)
    title = tr("the team's games") if simulation.is_team else tr("wins by seat")
    yield from plot.axis(title, dict(zip(middles, bars, strict=True)))


def charts(simulation: Simulation, baseline: Simulation | None, ink: str, width: int, height: int) -> Drawing:
    """The spread of lengths beside the wins, or over them if the size is tall. A baseline shows in orange."""
    bottom = height - ROOM_BELOW
    lengths: Box
    if height > width:
        lengths = _EDGE, _EDGE, width - 3 * _EDGE, height // 2 - ROOM_BELOW
        seats = ROOM_BESIDE, height // 2 + 2 * _EDGE, width - 3 * _EDGE, bottom
    else:
        parting = round(0.55 * width)
        lengths = _EDGE, _EDGE, parting - 2 * _EDGE, bottom
        seats = parting + ROOM_BESIDE, _EDGE, width - 1, bottom
    layers = [
        Layer("Lengths", list(_lengths(lengths, simulation, baseline, ink))),
        Layer("Seats", list(_wins(seats, simulation, baseline, ink))),
    ]
    return Drawing("", (0, 0, width, height), layers)

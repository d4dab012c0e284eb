"""The charts of a simulation. Only this module imports matplotlib."""

import io
import math
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from runeboard_engine.balance.simulation.results import Simulation

_BARS, _BASELINE = "#3f9fc2", "#e8862c"
_MOST_BINS = 36
_CSS_DPI = 96
_PANEL_HEIGHT_PX = 132


def _lengths(axes: Axes, simulation: Simulation, baseline: Simulation | None) -> None:
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)
    axes.set_xlabel("minutes", labelpad=1)
    shown = [(each, each.length) for each in (simulation, baseline) if each and each.length]
    if not shown:
        return
    longest = max(length.percentile_95 for _, length in shown) * 1.5
    # Whole rounds to a bin, or the seats would show as a saw edge.
    step = len(simulation.seats) * math.ceil(longest / _MOST_BINS / len(simulation.seats))
    edges = np.arange(0, longest + step, step) + 0.5
    for each, length in shown:
        counts = np.histogram(list(length.histogram), edges, weights=list(length.histogram.values()))[0]
        is_now = each is simulation
        axes.stairs(
            counts / each.games,
            edges * each.minutes(1),
            fill=is_now,
            color=_BARS if is_now else _BASELINE,
            linewidth=0 if is_now else 1.3,
        )
    axes.set_xlim(left=0)


def _seats(axes: Axes, simulation: Simulation, baseline: Simulation | None, ink: str) -> None:
    shares = simulation.seat_shares
    seats = range(1, len(shares) + 1)
    errors = [[max(0, each.value - each.low) for each in shares], [max(0, each.high - each.value) for each in shares]]
    axes.bar(seats, [each.value for each in shares], 0.7, color=_BARS, yerr=errors, ecolor=ink)
    if baseline and len(baseline.seats) == len(shares):
        axes.plot(
            seats,
            [each.value for each in baseline.seat_shares],
            "_",
            color=_BASELINE,
            markersize=14,
            markeredgewidth=1.6,
        )
    axes.axhline(1 / len(shares), color=ink, linewidth=0.6, linestyle="--")
    axes.set_xticks(seats)
    axes.set_xlabel("wins by seat", labelpad=1)
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.locator_params("y", nbins=4)


def _render(
    simulation: Simulation, baseline: Simulation | None, ink: str, size: tuple[int, int], kind: str, ratio: float
) -> bytes:
    """The charts stand side by side, or one over the other in a size that is taller than wide."""
    inks = dict.fromkeys(("axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), ink)
    style: dict[Any, Any] = {
        **inks,
        "font.size": 7.5,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "svg.hashsalt": "runeboard",
    }
    with rc_context(style):
        figure = Figure((size[0] / _CSS_DPI, size[1] / _CSS_DPI), _CSS_DPI * ratio)
        bottom = 32 / size[1]
        if size[1] > size[0]:
            boxes = (0.03, 0.5 + bottom, 0.93, 0.48 - bottom), (0.18, bottom, 0.78, 0.46 - bottom)
        else:
            boxes = (0.02, bottom, 0.52, 0.96 - bottom), (0.7, bottom, 0.29, 0.96 - bottom)
        _lengths(figure.add_axes(boxes[0]), simulation, baseline)
        _seats(figure.add_axes(boxes[1]), simulation, baseline, ink)
        figure.savefig(
            buffer := io.BytesIO(), format=kind, transparent=True, metadata={"Date": None} if kind == "svg" else None
        )
    return buffer.getvalue()


def charts_png(simulation: Simulation, baseline: Simulation | None, ink: str, width: int, ratio: float) -> bytes:
    """The spread of lengths beside the wins by seat. A baseline shows in orange."""
    return _render(simulation, baseline, ink, (width, _PANEL_HEIGHT_PX), "png", ratio)


def charts_svg(simulation: Simulation, baseline: Simulation | None, *, is_stacked: bool = False) -> bytes:
    return _render(simulation, baseline, "#2b2a3d", (240, 250) if is_stacked else (560, 190), "svg", 1)

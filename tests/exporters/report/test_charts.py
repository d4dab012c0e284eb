"""The charts, read back against their own axes."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import shapely

from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.results import Length, Simulation
from runeboard_exporters.report.charts import BARS, BASELINE, charts

INK = "#123456"
SIZES = [(230, 132), (278, 132), (560, 190), (240, 250)]


def games(histogram, wins, seconds=30):
    longest = max(histogram, default=0)
    length = Length(Estimate(0, 0, 0), 0, 0, longest, histogram) if histogram else None
    unused = dict.fromkeys(Simulation.__dataclass_fields__)
    known = {"seats": ("expert",) * len(wins), "games": 100, "wins_by_seat": wins}
    return Simulation(**unused | known | {"length": length, "seconds_per_turn": seconds})


def reader(shapes, axis, is_label):
    """From a place along an axis to the value that its labels give there."""
    labels = [each for each in shapes if each.text and is_label(each.text)]
    middles = [(each.box[axis] + each.box[axis + 2]) / 2 for each in labels]
    return np.poly1d(np.polyfit(middles, [float(each.text.rstrip("%")) for each in labels], 1))


@pytest.mark.parametrize("size", SIZES)
def test_bars_and_whiskers_stand_at_their_shares(size):
    now = games({20: 100}, (60, 30, 10))
    seats = charts(now, replace(now, wins_by_seat=(5, 15, 80)), INK, *size).layers[1].items
    percent = reader(seats, 1, lambda text: text.endswith("%"))
    assert [percent(each.box[1]) for each in seats if each.fill == BARS] == pytest.approx([60, 30, 10], abs=1.5)
    marks = [percent(each.outline.points[0, 1]) for each in seats if each.stroke == BASELINE]
    assert marks == pytest.approx([5, 15, 80], abs=1.5)
    whiskers = [percent(each.outline.points[:, 1]) for each in seats if each.stroke == INK and each.opacity == 1]
    assert np.array(whiskers) / 100 == pytest.approx(np.array([(s.low, s.high) for s in now.seat_shares]), abs=0.015)


@pytest.mark.parametrize("size", SIZES)
def test_lengths_are_in_each_simulation_s_own_minutes(size):
    now, before = games({20: 75, 40: 25}, (50, 50)), games({30: 100}, (50, 50), seconds=60)
    lengths = charts(now, before, INK, *size).layers[0].items
    minutes = reader(lengths, 0, str.isdigit)
    for ink, mean in ((BARS, 12.5), (BASELINE, 30)):
        (stairs,) = (each for each in lengths if ink in (each.fill, each.stroke))
        assert minutes(shapely.Polygon(stairs.outline.points).centroid.x) == pytest.approx(mean, abs=1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("wins", [(100,), (0, 0), (100, 0), (17, 17, 17, 17, 16, 16)])
def test_no_lettering_is_cut_off_or_touches_other_lettering(size, wins):
    for turns in (0, 1, 7, 53, 133, 400, 1333, 10_000):
        for seconds in (5e-324, 30, 600):
            drawing = charts(games({turns: 100}, wins, seconds), None, INK, *size)
            boxes = {each: shapely.box(*each.box) for each in drawing.items if each.text}
            assert [each.text for each, box in boxes.items() if not shapely.box(*drawing.box).covers(box)] == []
            assert [(a.text, b.text) for a, b in combinations(boxes, 2) if boxes[a].intersects(boxes[b])] == []


def test_it_says_when_no_game_ended_and_leaves_out_a_baseline_of_other_seats():
    drawing = charts(games({}, (0, 0)), games({}, (0, 0, 0)), INK, 278, 132)
    assert "No game ended" in [each.text for each in drawing.items]
    assert BASELINE not in [each.stroke for each in drawing.items]

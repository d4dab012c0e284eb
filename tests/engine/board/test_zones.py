"""Which spaces a zone reaches, however its edge is drawn."""

import numpy as np
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from runeboard_engine import Zone
from runeboard_engine.board.geometry import hazards
from runeboard_engine.board.polygons import valid_polygon

POINTS = np.array([(x / 2, y / 2) for x in range(-2, 15) for y in range(-2, 15)])
# On so small a grid, edges often double back, overlap and run through the points.
corners = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=3, max_size=9)


@given(corners, st.sampled_from([0, 0.5, 1.2]))
@settings(max_examples=300)
def test_hazards_are_those_of_the_area_that_is_drawn(polygon, danger):
    zone = Zone(id="z", polygon=polygon, danger=danger)
    away = shapely.distance(valid_polygon(zone.polygon), shapely.points(POINTS))
    assert hazards(POINTS, [zone]).tolist() == ((away <= 1e-9).astype(int) + (away <= danger + 1e-9)).tolist()


def test_a_scribble_is_drawn_as_its_hull_but_plays_as_it_is():
    zone = Zone(id="z", polygon=np.random.default_rng(1).uniform(0, 6, (60, 2)).tolist())
    scribble = shapely.Polygon(zone.polygon)
    assert valid_polygon(zone.polygon).equals(scribble.convex_hull)
    assert (hazards(POINTS, [zone]) == 2).tolist() == shapely.intersects_xy(
        shapely.make_valid(scribble), POINTS
    ).tolist()

"""Design Valhalla Quest: a sea that is the same on both sides, so that the starts are fair."""

import math
import random
from itertools import combinations

import shapely

from runeboard_engine.balance.generation import scenery
from runeboard_engine.balance.generation.brief import Brief
from runeboard_engine.balance.generation.designer import Designer
from runeboard_engine.balance.generation.growth import banner
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.graph import distances
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Passage, Space, SpaceShape
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.edits.basic import delete, put, ref
from runeboard_engine.edits.lattice import grid
from runeboard_engine.games.table import graph_of

_SKY_SHARE = 0.27
"""Of the page's height: the title, Valhalla's hall, the legend and the compass."""
_SIDE_MM, _FOOT_MM = 12, 20
_FEWEST_COLUMNS = 12
_ROWS_FOR_LARGE_ISLANDS = 16
_LARGEST_RADIUS_MM = 15
_TILES_A_STEP = 1.25
"""Of each color, for each step of the shortest route."""
_ISLAND_ART: tuple[ArtName, ...] = ("stones", "pines", "castle", "mountains")


def _counts(brief: Brief, rows: int) -> dict[str, int]:
    return brief.wanted(loops=2 * (rows >= 11), passages=0, krakens=int(rows >= 8) + 2 * (rows >= 17), delays=0)


def _radius(brief: Brief, rows: int, page: Point, shape: SpaceShape = "square") -> float:
    counts = _counts(brief, rows)
    if rows < 5 + max(2.5 * counts["krakens"], counts["loops"], counts["passages"] + counts["delays"] / 2):
        return 0
    tall = (page[1] * (1 - _SKY_SHARE) - _FOOT_MM) / (2 + (rows - 1) * Lattice(shape, 1, (0, 0)).row_height)
    return min(tall, (page[0] - 2 * _SIDE_MM) / (2 * _FEWEST_COLUMNS))


class _Sea:
    """Places are (column, row): columns count from the middle, and rows from Valhalla down."""

    def __init__(self, brief: Brief, rows: int, page: Point, luck: random.Random) -> None:
        self.rows, self.luck, self.is_complete = rows, luck, True
        shape: SpaceShape = luck.choice(("square", "hexagon"))
        self.radius = math.floor(min(_radius(brief, rows, page, shape), max(_LARGEST_RADIUS_MM, page[0] / 26)) * 2) / 2
        row_height = Lattice(shape, self.radius, (0, 0)).row_height
        spare = page[1] * (1 - _SKY_SHARE) - _FOOT_MM - 2 * self.radius - (rows - 1) * row_height
        self.lattice = Lattice(
            shape, self.radius, (page[0] / 2, round(page[1] * _SKY_SHARE + self.radius + spare * 0.55, 1))
        )
        widest = int((page[0] / 2 - _SIDE_MM) / self.radius - 1) / 2
        self.half = min(widest, max(5.5, rows * luck.uniform(0.48, 0.62)))
        flare, taper = luck.uniform(1.3, 2.4), luck.uniform(0.7, 1.6)

        def is_sea(column: float, row: int) -> bool:
            coast = min(self.half, 2.5 + row * flare, 3.5 + (rows - 1 - row) * taper)
            return abs(column) <= coast and not (row >= rows - 2 and abs(column) <= 1)

        cells = [
            (c, r) for r in range(rows) for c in range(-40, 40) if is_sea(c + (r % 2) / 2 * (shape == "hexagon"), r)
        ]
        blank = Board(width=page[0], height=page[1], rules=ValhallaRules())
        self.board = put(blank, *grid.fill(blank, self.lattice, cells, lambda cell: f"r{cell[1]}c{cell[0] + 40}"))

    def point(self, column: float, row: float) -> Point:
        return self.lattice.origin[0] + 2 * column * self.radius, self.lattice.origin[1] + row * self.lattice.row_height

    def pair(self, column: float, row: float) -> list[Space]:
        """The plain space nearest to a place, and its mirror image."""
        mouths = {id for passage in self.board.passages for id in passage.spaces}
        plain = [space for space in self.board.spaces if space.kind == "plain" and space.id not in mouths]
        one = min(plain, key=lambda space: math.dist((space.x, space.y), self.point(column, row)))
        other = min(plain, key=lambda space: math.dist((space.x, space.y), (self.board.width - one.x, one.y)))
        return list(dict.fromkeys((one, other)))

    def mark(self, spaces: list[Space], **fields: object) -> None:
        self.board = put(self.board, *(space.replace(**fields) for space in spaces))

    def _with_kraken(self, board: Board, column: float, row: int, reach: Point) -> Board:
        """`reach` is half the zone's width and height, in radii."""
        middle, number = self.point(column, row), len(board.zones) + 1
        radii = reach[0] * self.radius, reach[1] * self.radius
        zone = scenery.oval_zone(number, middle, radii, self.radius * 1.7, (board.width, board.height))
        return put(board, zone, scenery.art_in("kraken", middle, radii[1] * 1.3, number))

    def add_krakens(self, count: int) -> None:
        """The first lies across every shortest way, and leaves a longer one open. The others lurk beside those."""
        places = [
            (row, wide)
            for wide in (3.1, 4.1, 5.1, 6.1, 7.1)
            for row in self.luck.sample(range(3, self.rows - 2), self.rows - 5)
        ]
        tries = (
            self._with_kraken(self.board, 0, row, (wide, min(wide * 0.7, 3.1, self.rows / 4))) for row, wide in places
        )
        if count:
            self.board = next((board for board in tries if forces_a_choice(board)), self.board)
        for _ in range(40):
            if not 0 < len(self.board.zones) < count:
                return
            row, is_pair = self.luck.randrange(3, self.rows - 2), count - len(self.board.zones) > 1
            column, board = self.luck.uniform(3, self.half - 1), self.board
            for place in (-column, column) if is_pair else (0,):
                board = self._with_kraken(board, place, row, (2.3, 2.1))
            waters = [valid_polygon(zone.polygon) for zone in board.zones]
            is_apart = all(one.distance(other) > 2 * self.radius for one, other in combinations(waters, 2))
            if is_apart and forces_a_choice(board):
                self.board = board

    def add_islands(self, count: int) -> None:
        for index in range(0, count, 2):
            graph, middle = graph_of(self.board), self.board.width / 2
            sides = max(map(len, graph.routes))
            is_open = [
                len(graph.routes[at]) == sides and kind == "plain" and not graph.hazards[at]
                for at, kind in enumerate(graph.kinds)
            ]
            sites = [
                at
                for at, space in enumerate(graph.spaces)
                if (space.x == middle if index + 1 == count else space.x > middle + 3 * self.radius)
                and is_open[at]
                and sum(is_open[other] for other in graph.routes[at]) >= sides - 1
            ]
            if not sites:
                self.is_complete = False
                return
            site, reach = graph.spaces[self.luck.choice(sites)], 2.9 if self.rows >= _ROWS_FOR_LARGE_ISLANDS else 1
            for side, x in enumerate(dict.fromkeys((site.x, 2 * middle - site.x))):
                land = [
                    s
                    for s in self.board.spaces
                    if s.kind == "plain" and math.dist((s.x, s.y), (x, site.y)) <= reach * self.radius
                ]
                art = scenery.art_in(
                    _ISLAND_ART[index // 2 % len(_ISLAND_ART)],
                    (x, site.y),
                    reach * self.radius * 0.8,
                    20 + index + side,
                    bool(side),
                )
                self.board = put(delete(self.board, map(ref, land)), art)


def forces_a_choice(board: Board) -> bool:
    """Whether, from every start, the shortest way braves a Kraken and a longer way does not."""
    graph = graph_of(board)
    calm = [[other for other in others if not graph.hazards[other]] for others in graph.routes]
    safely = distances(calm, [end for end in graph.ends if not graph.hazards[end]])
    return all(safely[start] > graph.to_end[start] for start in graph.starts)


def _design(brief: Brief, rows: int, seed: int, page: Point) -> _Sea:
    luck, counts = random.Random(seed), _counts(brief, rows)
    sea = _Sea(brief, rows, page, luck)
    sea.mark(sea.pair(1.9, rows - 1), kind="start", label="Viking start")
    sea.mark([*sea.pair(0, 0), *sea.pair(2 if sea.lattice.shape == "square" else 1, 0)], kind="end")
    sea.add_krakens(counts["krakens"])
    sea.add_islands(counts["loops"])
    for index in range(counts["passages"]):
        mouths = sea.pair(sea.half - 1, 2 + (rows - 4) * (index + 0.5) / counts["passages"])
        sea.board = put(sea.board, Passage(id=f"passage-{index + 1}", spaces=tuple(mouth.id for mouth in mouths)))
    for index in range(0, counts["delays"], 2):
        column = 0 if index + 1 == counts["delays"] else luck.uniform(1.5, sea.half - 1)
        sea.mark(sea.pair(column, 2 * luck.randint(1, max(1, rows // 2 - 2)))[: counts["delays"] - index], kind="rest")
    graph = graph_of(sea.board)
    each = max(20, 5 * math.ceil(graph.to_end[graph.starts[0]] * _TILES_A_STEP / 5))
    sea.board = sea.board.replace(rules=ValhallaRules(tiles=dict.fromkeys(ValhallaRules().tiles, each)))
    return sea


def _rough(brief: Brief, rows: int, seed: int) -> Board:
    assert brief.page
    return _design(brief, rows, seed, brief.page).board


def _finished(brief: Brief, rows: int, seed: int) -> Board | None:
    assert brief.page
    page, title = brief.page, title_for(brief)
    sea, top = _design(brief, rows, seed, page), banner(page, title)
    krakens = _counts(brief, rows)["krakens"]
    if not sea.is_complete or len(sea.board.zones) < krakens or (krakens and not forces_a_choice(sea.board)):
        return None
    shore = sea.point(0, 0)[1] - sea.radius * 1.1
    sky = min(shore - top.box[3], page[0] * 0.3)
    hall = Art(id="hall", name="valhalla", x=page[0] / 2, y=round(shore - sky * 0.5, 1), width=round(sky * 1.35, 1))
    width = round(min(sky * 0.92, page[0] / 2 - hall.width / 2 - 14), 1)
    middle = round(top.box[3] + width * 0.52, 1)
    legend = Art(id="legend", name="legend", x=round(9 + width / 2, 1), y=middle, width=width)
    compass = Art(
        id="compass", name="compass", x=round(page[0] - 9 - width / 2, 1), y=middle, width=round(width * 0.85, 1)
    )
    board = put(sea.board.replace(title=title, theme=brief.theme), hall, legend, compass, scenery.title_text(top))
    taken = [
        shapely.box(*top.box),
        *geometry.outlines(board.spaces, 2.5),
        *(shapely.Point(art.x, art.y).buffer(art.width * 0.66) for art in board.art),
        *(shapely.Point(start.x, start.y).buffer(start.radius + 15) for start in board.spaces if start.kind == "start"),
    ]
    return put(
        board,
        *scenery.fill_gaps(
            page, taken, ("longship", "whale", "fish", "longship"), (min(page) / 24, min(page) / 9), sea.luck
        ),
    )


SEAS = Designer(("loops", "passages", "krakens", "delays"), range(5, 38), True, _radius, _rough, _finished)

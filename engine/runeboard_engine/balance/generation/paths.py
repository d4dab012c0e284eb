"""Design the pawn games: winding mazes, and races with snakes and ladders."""

import random
from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
import shapely

from runeboard_engine.balance.generation import growth, own_types, scenery
from runeboard_engine.balance.generation.brief import FEATURES, Brief
from runeboard_engine.balance.generation.designer import Designer
from runeboard_engine.balance.generation.plan import (
    FORK_ROOM,
    LEAD_IN,
    Clearing,
    Plan,
    add_krakens,
    add_passages,
    name,
    paths,
)
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.model import COLORS, Point
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import put
from runeboard_engine.games.table import GAMES
from runeboard_engine.mazes.spots import paint

_LARGEST_RADIUS_MM = 13
_VISITS: tuple[tuple[str, str, ArtName], ...] = (
    ("Visit Mermaid", "blue", "mermaid"),
    ("Visit Baby Nessie", "green", "baby-nessie"),
)
_LOCH_ART: tuple[ArtName, ...] = (
    "castle",
    "pines",
    "stones",
    "fish",
    "pines",
    "flowers",
    "reeds",
    "mountains",
    "fish",
    "reeds",
)
_MEADOW_ART: tuple[ArtName, ...] = ("mountains", "pines", "stones", "flowers", "pines", "flowers", "pines", "flowers")
_SPOTS_A_JUMP = 9
_Planner = Callable[[Brief, int, random.Random], Plan | None]


def _fits(brief: Brief, size: int, counts: dict[str, int]) -> bool:
    specials = (
        2 * counts["passages"]
        + 3 * counts["krakens"]
        + counts["delays"]
        + counts.get("coins", 0)
        + counts.get("branches", 0)
        + sum(own_types.counts(brief, size))
    )
    return size >= 2 * LEAD_IN + FORK_ROOM * counts["loops"] and size + 4 * counts["loops"] >= 8 + 1.5 * specials


def _maze(brief: Brief, size: int, luck: random.Random) -> Plan | None:
    counts = brief.wanted(
        loops=min((size + 4) // 26, 5),
        branches=int(size >= 45),
        passages=min(size // 34, 2),
        krakens=int(size >= 55),
        coins=min(size // 17, 6),
        delays=min(size // 16, 4),
    )
    if not _fits(brief, size, counts):
        return None
    plan = paths(size, counts["loops"], counts["branches"], luck)
    plan.make(0, kind="start", label="Start", color=None)
    plan.make(size - 3, "grotto", 3.5, kind="end", color="orange", label="Grotto")
    plan.make(size - 1, kind="end", color="red", label="Gift")
    plan.used.add(size - 2)
    add_krakens(plan, counts["krakens"], luck)
    add_passages(plan, counts["passages"], luck, color="purple")
    _add_maze_delays(plan, counts["delays"], luck)
    for _ in range(counts["coins"]):
        plan.make(plan.free_spot(luck), kind="coin", color="yellow", label="Find Gold Coin")
    own_types.place_types(plan, brief, luck)
    plan.clearings.append(Clearing(plan.free_spot(luck), 3.0, "nessie"))
    paint(plan.spots, plan.adjacent(), COLORS, luck)
    return plan


def _add_maze_delays(plan: Plan, count: int, luck: random.Random) -> None:
    """The two visits come first. After them, delays are gotos to the Lair."""
    on_the_way = range(LEAD_IN, plan.size - LEAD_IN)
    tips = [spur[-1] for spur in plan.spurs]
    if count > len(_VISITS):
        lair = tips.pop(0) if tips else plan.free_spot(luck, range(plan.size // 4, plan.size // 2))
        plan.make(lair, "longship", kind="lair", color="black", label="Vikings' Lair")
        root = plan.spurs[0][0] if plan.spurs else lair
        for _ in range(count - len(_VISITS)):
            goto = plan.free_spot(luck, range(root + 3, min(root + 18, plan.size - LEAD_IN - 1)))
            plan.make(goto, kind="goto", color="black", label="Go to Vikings' Lair", target=name(lair))  # not a message
    for label, color, art in _VISITS[:count]:
        plan.make(
            tips.pop() if tips else plan.free_spot(luck, on_the_way), art, 2.4, kind="rest", color=color, label=label
        )


def _race(brief: Brief, size: int, luck: random.Random) -> Plan | None:
    counts = brief.wanted(loops=min(size // 36, 3), passages=0, krakens=0, delays=min(size // 22, 4))
    if not _fits(brief, size, counts):
        return None
    plan = paths(size, counts["loops"], 0, luck)
    plan.make(0, kind="start", label="Start", color=None)
    plan.make(size - 1, "castle", 3.0, kind="end", label="Finish", color=None)
    add_krakens(plan, counts["krakens"], luck)
    add_passages(plan, counts["passages"], luck)
    for _ in range(counts["delays"]):
        plan.make(plan.free_spot(luck), kind="rest", label="Miss a turn")
    own_types.place_types(plan, brief, luck)
    mouths = {mouth for passage in plan.passages for mouth in passage}
    # Both arms of a fork count on from where it began.
    for run in plan.runs:
        for number, spot in enumerate(run, start=run[0]):
            if spot not in mouths:
                plan.spots[spot].setdefault("label", str(number))
    arts: tuple[ArtName, ...] = ("pines", "stones", "flowers")
    plan.clearings += [Clearing(luck.randrange(size), 2.3, art) for art in arts[: size // 20]]
    paint(plan.spots, plan.adjacent(), COLORS[:-1], luck)
    return plan


def _with_snakes_and_ladders(board: Board, size: int, luck: random.Random) -> Board:
    """Join spots of the main path that lie near each other, by turns down and up, with no two crossing."""
    spots = board.spaces[:size]
    mouths = {id for passage in board.passages for id in passage.spaces}
    free = {
        index for index, spot in enumerate(spots) if spot.kind == "plain" and not spot.type and spot.id not in mouths
    }
    middles, radius = geometry.centers(spots), spots[0].radius
    apart = np.linalg.norm(middles[:, None] - middles, axis=2) / radius
    pairs = [
        (low, high)
        for low in sorted(free)
        for high in sorted(free)
        if 5 <= high - low <= 8 + size // 4 and 4.5 < apart[low, high] < 10
    ]
    luck.shuffle(pairs)
    drawn: list[shapely.Geometry] = [shapely.Point(art.x, art.y).buffer(art.width * 0.4) for art in board.art]
    tree = shapely.STRtree(np.asarray(shapely.points(geometry.centers(board.spaces))))
    jumps: list[Space] = []
    for low, high in pairs:
        line = shapely.LineString([middles[low], middles[high]])
        is_clear = (
            len(tree.query(line, "dwithin", radius * 1.35)) == 2
            and not shapely.dwithin(drawn, line, radius * 1.6).any()
        )
        if is_clear and len(jumps) < max(2, size // _SPOTS_A_JUMP):
            goto, target = (low, high) if len(jumps) % 2 else (high, low)
            jumps.append(spots[goto].replace(kind="goto", target=spots[target].id))
            drawn.append(line)
    return put(board, *jumps)


@lru_cache(256)
def _plan(planner: _Planner, brief: Brief, size: int, seed: int) -> Plan | None:
    return planner(brief, size, random.Random(seed))


def _radius(planner: _Planner, brief: Brief, size: int, page: Point) -> float:
    plan = _plan(planner, brief, size, 0)
    return growth.radius_for(plan, page) if plan else 0


def _rough(planner: _Planner, brief: Brief, size: int, seed: int) -> Board:
    plan, game = _plan(planner, brief, size, seed), GAMES[brief.game]
    assert plan
    return Board(
        rules=game.rules(), **plan.rough_parts(game.habits.new_links_are_one_way), **own_types.components(brief)
    )


def _finished(planner: _Planner, brief: Brief, size: int, seed: int) -> Board:
    plan, game, page, luck = _plan(planner, brief, size, seed), GAMES[brief.game], brief.page, random.Random(seed)
    assert plan
    assert page
    title = title_for(brief)
    banner = growth.banner(page, title)
    radius = min(growth.radius_for(plan, page), max(_LARGEST_RADIUS_MM, min(page) / 20))
    layout = growth.grow(plan, page, banner, radius, luck)
    rooms = [(each, (x, y)) for each, (x, y) in zip(plan.clearings, layout.clearings.tolist(), strict=True)]
    lairs = [
        (middle, float(np.linalg.norm(layout.spots[each.spot] - middle)))
        for each, middle in rooms
        if each.art == "kraken"
    ]
    board = Board(
        title=title,
        width=page[0],
        height=page[1],
        rules=game.rules(),
        theme=brief.theme,
        **own_types.components(brief),
        spaces=tuple(plan.spaces(layout.spots.tolist(), layout.radius)),
        links=tuple(plan.links(game.habits.new_links_are_one_way, layout.bends)),
        passages=tuple(plan.tunnels()),
        zones=tuple(
            scenery.oval_zone(number, middle, (reach * 1.03,) * 2, radius * 1.1, page)
            for number, (middle, reach) in enumerate(lairs, start=1)
        ),
        texts=(scenery.title_text(banner),),
        art=tuple(
            scenery.art_in(each.art, middle, each.radius * radius, number)
            for number, (each, middle) in enumerate(rooms)
            if each.art
        ),
    )
    if planner is _race:
        board = _with_snakes_and_ladders(board, size, luck)
    taken = [
        shapely.box(*banner.box),
        *geometry.outlines(board.spaces, radius * 0.4),
        *(shapely.Point(middle).buffer(each.radius * radius * 1.15) for each, middle in rooms),
        *(
            shapely.LineString([(s.x, s.y), (t.x, t.y)]).buffer(radius / 2)
            for s in board.spaces
            if s.target
            for t in [board.space(s.target)]
        ),
    ]
    return put(
        board,
        *scenery.fill_gaps(
            page, taken, _MEADOW_ART if planner is _race else _LOCH_ART, (radius * 1.25, radius * 3), luck
        ),
    )


def _designer(planner: _Planner, features: tuple[str, ...], sizes: range) -> Designer:
    return Designer(
        features, sizes, False, partial(_radius, planner), partial(_rough, planner), partial(_finished, planner)
    )


MAZES = _designer(_maze, FEATURES, range(14, 420))
RACES = _designer(_race, ("loops", "passages", "krakens", "delays"), range(10, 420))

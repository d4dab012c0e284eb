"""What the benchmarks share. `bench_release` builds these boards with the code of earlier commits too."""

import itertools
import math
import statistics
import sys
import time

from runeboard_engine import Board, Link, Space
from runeboard_engine.board.model import COLORS

LAUNCH = """
import contextlib, functools
from runeboard_editor import __main__

@contextlib.contextmanager
def after_the_background_has_started(started=__main__.one_started_ahead):
    with started():
        from runeboard_editor.shell import launch

        launch._application = functools.partial(watched, launch._application)
        yield

__main__.one_started_ahead = after_the_background_has_started
__main__.start()
"""
"""The end of a script, which launches the editor as usual, but lets its `watched(start)` make the application."""


def seconds(action, repeats=5, before=lambda: None):
    """The best, after one run to warm up. On a shared machine, whatever is over that is somebody else's work."""
    times = []
    for _ in range(repeats + 1):
        before()
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times[1:])


def growth(work, rounds=15, **options):
    """Seconds for one board of 3,000 spaces and one of 30,000, and their ratio: each the median of some rounds.

    A round times ten small boards and then one large, so that both see about as much of a busy machine.
    """
    work(big_maze(100, **options))
    small, large = [], []
    for _ in range(rounds):
        for times, count, boards in ((small, 3000, 10), (large, 30_000, 1)):
            fresh = [big_maze(count, **options) for _ in range(boards)]
            start = time.perf_counter()
            for board in fresh:
                work(board)
            times.append((time.perf_counter() - start) / boards)
    ratios = [big / little for little, big in zip(small, large, strict=True)]
    return statistics.median(small), statistics.median(large), statistics.median(ratios)


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def big_maze(count, game="nessie", rare_color=False, one_type=False):
    """A serpentine of spots, with a rung to the next row at every tenth. The type is on every fiftieth."""
    columns = round(math.sqrt(count * 1.5))
    colors = COLORS[2:] if rare_color else COLORS
    spaces = []
    for at in range(count):
        row, column = divmod(at, columns)
        x, y = 24 + 24 * (columns - 1 - column if row % 2 else column), 24 + 24 * row
        spaces.append(Space(id=f"s{at}", x=x, y=y, color=colors[at % len(colors)]))
    types = [{"id": "ahead", "effects": [_do("move", by=2)]}] if one_type else []
    for at in range(25, count - 1, 50) if one_type else ():
        spaces[at] = spaces[at].replace(type="ahead")
    spaces[0] = spaces[0].replace(kind="start")
    spaces[-1] = spaces[-1].replace(kind="end", color="red")
    pairs = [(at, at + 1) for at in range(count - 1)]
    pairs += [
        (at, below) for at in range(0, count, 10) if (below := 2 * columns * (at // columns + 1) - 1 - at) < count
    ]
    links = [Link(source=f"s{one}", target=f"s{other}") for one, other in pairs]
    size = {"width": 24 * (columns + 1), "height": spaces[-1].y + 24}
    return Board(**size, rules={"game": game}, spaces=spaces, links=links, types=types)


def _do(name, **arguments):
    return {"do": name} | {key.rstrip("_"): value for key, value in arguments.items()}


def two_tokens(game):
    """150 spaces, of which every fourth has effects. Its cards can lead to more cards, and go on after that."""
    luck = [
        [_do("move", by=4)],
        [_do("move", by=-4), _do("gain", token="b", count=-1)],
        [_do("again")],
        [_do("lose")],
        [_do("gain", token="a")],
        [_do("swap")],
    ]
    trade = [_do("gain", token="a", count=-2), _do("move", by=7)]
    types = {
        "a": [_do("gain", token="a")],
        "luck": [_do("draw", deck="luck")],
        "b": [_do("choose", options=[{"effects": [_do("gain", token="b")]}, {"effects": [_do("move", by=2)]}])],
        "quiz": [_do("ask", right=[_do("move", by=3)], wrong=[_do("move", by=-4)])],
        "ferry": [_do("if", token="a", at_least=2, then=trade)],
        "toll": [_do("if", token="b", then=[_do("gain", token="b", count=-1)], else_=[_do("lose", turns=2)])],
    }
    spaces = [
        Space(
            id=f"s{n}", x=20 + 22 * (n % 15 if n // 15 % 2 else 14 - n % 15), y=20 + 24 * (n // 15), color=COLORS[n % 7]
        )
        for n in range(150)
    ]
    for n, own in zip(range(4, 146, 4), itertools.cycle(types), strict=False):
        spaces[n] = spaces[n].replace(type=own)
    return Board(
        width=350,
        height=260,
        rules={"game": game},
        spaces=[spaces[0].replace(kind="start"), *spaces[1:-1], spaces[-1].replace(kind="end")],
        links=[Link(source=f"s{n}", target=f"s{n + 1}", one_way=game == "dice") for n in range(149)],
        types=[{"id": id, "effects": effects} for id, effects in types.items()],
        decks=[{"id": "luck", "cards": [{"effects": each, "count": 2} for each in luck]}],
        tokens=[{"id": "a", "most": 3}, {"id": "b", "most": 3}],
    )


def report(name, value):
    print(f"{name:66}{value}", flush=True)

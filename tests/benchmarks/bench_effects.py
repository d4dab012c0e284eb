"""Time boards with rules of their own: `python -m tests.benchmarks.bench_effects`. Needs the `benchmark` extra."""

import itertools
import os
import statistics
import tempfile
import time

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_engine import Board, Link, Space, simulate
from runeboard_engine.balance.simulation.kernel import kernel
from runeboard_engine.board.model import COLORS
from runeboard_engine.checks import check_first
from runeboard_samples import sample
from tests.benchmarks.bench_simulation import open_spiel_steps_a_second
from tests.benchmarks.tools import report
from tests.builders import do

ROUNDS = 9


def two_tokens(game):
    """150 spaces, of which every fourth has effects. Its cards can lead to more cards, and go on after that."""
    luck = [
        [do("move", by=4)],
        [do("move", by=-4), do("gain", token="b", count=-1)],
        [do("again")],
        [do("lose")],
        [do("gain", token="a")],
        [do("swap")],
    ]
    trade = [do("gain", token="a", count=-2), do("move", by=7)]
    types = {
        "a": [do("gain", token="a")],
        "luck": [do("draw", deck="luck")],
        "b": [do("choose", options=[{"effects": [do("gain", token="b")]}, {"effects": [do("move", by=2)]}])],
        "quiz": [do("ask", right=[do("move", by=3)], wrong=[do("move", by=-4)])],
        "ferry": [do("if", token="a", at_least=2, then=trade)],
        "toll": [do("if", token="b", then=[do("gain", token="b", count=-1)], else_=[do("lose", turns=2)])],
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


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def goose():
    board, seats, games = sample("game-of-the-goose"), ["expert"] * 4, 200_000
    turns = simulate(board, seats, games).mean_turns * games
    rounds = [
        (turns / timed(lambda: simulate(board, seats, games, jobs=1)), open_spiel_steps_a_second())
        for _ in range(ROUNDS)
    ]
    ours, yardstick = map(statistics.median, zip(*rounds, strict=True))
    report("The Goose, four experts, one core", f"{ours / 1e6:.1f} M turns/s")
    report("OpenSpiel's pig", f"{yardstick / 1e6:.1f} M steps/s; ours is {ours / yardstick:.2f}×")
    for name in ("quiz-race", "sweet-lane", "snakes-and-ladders"):
        simulate(sample(name), games=1)
    report("Versions of the dice race's rules that four samples compiled", str(len(kernel("dice").signatures)))


def checks():
    for game in ("dice", "nessie"):
        own = two_tokens(game)
        plain = own.replace(spaces=[space.replace(type=None) for space in own.spaces])
        rounds = [
            [timed(lambda each=each: check_first(each.replace())) for each in (own, plain)] for _ in range(ROUNDS)
        ]
        ours, usual = map(statistics.median, zip(*rounds, strict=True))
        report(
            f"Checks of 150 spaces with two tokens, {game}",
            f"{ours:.2f} s; {ours / usual:.0f}× those without its types",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        collect_garbage_rarely()
        for part in (goose, checks):
            part()

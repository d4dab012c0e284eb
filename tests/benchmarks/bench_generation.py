"""Meet 100 varied briefs, and tune a large board: `python -m tests.benchmarks.bench_generation`."""

import random
import statistics
import time

from runeboard_engine import Brief, OutOfReachError, check, generate, simulate, tune
from runeboard_samples import sample
from tests.benchmarks.tools import report

PAGES = {"nessie": [None, None, (420, 297), (594, 420), (457, 457)], "valhalla": [None, None, (420, 594), (457, 457)]}


def varied_brief(luck):
    game = luck.choice(["nessie", "nessie", "valhalla", "dice"])
    players = 2 if game == "valhalla" else luck.randint(2, 4 if game == "nessie" else 6)
    turns = luck.randint(13, 27) if game == "valhalla" else players * luck.randint(9, 24)
    features = ["loops", "passages", "krakens", "delays", *(["coins", "branches"] if game == "nessie" else [])]
    counts = {
        name: luck.randint(0, 2 if name in ("krakens", "branches") else 3) for name in features if luck.random() < 0.5
    }
    page = luck.choice(PAGES.get(game, PAGES["nessie"]))
    return Brief(game=game, players=players, turns=turns, page=page, seed=luck.randrange(10**6), **counts)


def main():
    for game in ("nessie", "valhalla", "dice"):
        generate(Brief(game=game))
    luck, times, met, wrong = random.Random(1), [], 0, 0
    for brief in (varied_brief(luck) for _ in range(100)):
        start = time.perf_counter()
        try:
            board = generate(brief).board
        except OutOfReachError as error:
            print(f"  {brief.model_dump(exclude_defaults=True)}: {error}")
            continue
        finally:
            times.append(time.perf_counter() - start)
        turns = simulate(board, ["expert"] * brief.players, 5000, seed=424242).mean_turns
        is_met = not check(board) and abs(turns / brief.turns - 1) <= 0.1
        met, wrong = met + is_met, wrong + (not is_met)
    report("Briefs met, refused, and missed without saying so", f"{met}, {100 - met - wrong}, {wrong}")
    report(
        "Seconds a brief: median, 95th percentile, longest",
        f"{statistics.median(times):.1f}, {sorted(times)[94]:.1f}, {max(times):.1f}",
    )
    for turns in (30, 45, 70, 80):
        start = time.perf_counter()
        tuned = tune(sample("nessies-maze"), 3, turns)
        report(
            f"Tune nessies-maze from {tuned.before.turns:.0f} to {turns} turns",
            f"{time.perf_counter() - start:.1f} s, {len(tuned.steps)} changes",
        )


if __name__ == "__main__":
    main()

"""A book of 100 mazes, made and exported by the real commands: within 60 s and 1 GB."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.tools import report

SECONDS, MEGABYTES = 60, 1024


def command(*words):
    """Its seconds, its seconds of CPU, and its peak in megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "runeboard_editor", *map(str, words)], stdout=subprocess.DEVNULL
    ) as it:
        _, status, usage = os.wait4(it.pid, 0)
        it.returncode = os.waitstatus_to_exitcode(status)
    assert it.returncode == 0
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def measure(folder, first, last):
    book, pdf = folder / "a.book.json", folder / "a.pdf"
    made = command("book", "--levels", 100, "--from", first, "--to", last, "--seed", 1, "-o", book)
    exported = command("export", book, "-o", pdf)
    for name, (seconds, cpu, peak), file in (("made", made, book), ("exported", exported, pdf)):
        figures = f"{seconds:.1f} s ({cpu:.1f} of CPU), {peak:.0f} MB, a file of {file.stat().st_size / 2**20:.1f} MB"
        report(f"100 mazes from {first} to {last}, {name}", figures)
    return made[0] + exported[0] <= SECONDS and max(made[2], exported[2]) <= MEGABYTES


def main():
    with tempfile.TemporaryDirectory() as folder:
        is_met = measure(Path(folder), 1, 10)
        report(f"Within {SECONDS} s and {MEGABYTES} MB", "yes" if is_met else "NO")
        if "--hard" in sys.argv:
            measure(Path(folder), 9, 10)


if __name__ == "__main__":
    main()

"""A cache is never stale, and one that cannot be used costs only time. A small function stands in for the rules."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path
from typing import Annotated

import numba
import numpy as np
import pytest
from numba.core.caching import IndexDataCacheFile

import runeboard_engine
from runeboard_engine.balance.simulation import compile_cache, compiling, kernel
from runeboard_engine.balance.simulation.compile_cache import cache_if_possible
from runeboard_engine.balance.simulation.loop import by_reference, loop_of
from runeboard_engine.games.codegen import native
from runeboard_engine.games.core import flow
from runeboard_engine.games.table import SIMULATED
from tests.builders import TESTS


def doubled(number):
    return 2 * number


def hits(number=21, digest="first"):
    """Run as a new process would, and tell whether the cache served."""
    cache_if_possible(compiled := native.program(doubled), digest)
    assert compiled(number) == 2 * number
    return sum(compiled.stats.cache_hits.values())


def refuse(*_arguments, **_keywords):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    numba.config.reload_config()
    yield tmp_path
    monkeypatch.undo()
    numba.config.reload_config()


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:99], lambda data: data[:400] + bytes(40) + data[440:]]
)
def test_a_damaged_cache_is_made_again(folder, suffix, damage):
    assert hits() == 0
    (file,) = folder.rglob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    assert (hits(), hits()) == (0, 1)


def test_with_no_folder_to_write_there_is_no_cache(monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert (hits(), hits()) == (0, 0)


def test_a_full_disk_never_leaves_other_code_under_a_name(folder, monkeypatch):
    hits()
    next(folder.rglob("*.nbi")).unlink()
    monkeypatch.setattr(IndexDataCacheFile, "_save_data", refuse)
    assert (hits(0.25), hits(0.25)) == (0, 0)


def test_code_that_was_shipped_for_any_processor_is_used(folder, monkeypatch):
    variables = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(folder / "build")}
    script = f"import {__name__} as tests; tests.hits()"
    subprocess.run([sys.executable, "-c", script], env=variables, cwd=TESTS.parent, check=True)
    monkeypatch.setattr(compile_cache, "SHIPPED", next(folder.glob("build/*")))
    assert (hits(), hits(0.25), hits(0.25)) == (1, 0, 1)


def test_editing_a_rule_cannot_leave_a_stale_cache(monkeypatch):
    monkeypatch.setattr(flow, "TO_COMPILE", [])

    def run(bonus):
        """What a new process would get, and hear of the compiling."""

        @flow.compiled
        def rule(number):
            return number + bonus

        def play(number):
            return rule(number)

        with compiling.watched((told := []).append):
            return kernel._build(play)(10), told

    assert [run(1), run(1), run(2)] == [(11, [0, 0.6, 1]), (11, []), (12, [0, 0.6, 1])]


def test_arrays_that_change_places_in_a_state_cannot_leave_a_stale_cache(monkeypatch):
    def coins(state):
        return state.coins[0]

    for fields in (["coins", "keys"], ["keys", "coins"]):
        monkeypatch.setitem(globals(), "State", state := namedtuple("State", fields))
        cache_if_possible(compiled := native.program(coins), "the same")
        assert compiled(state(coins=np.array([3]), keys=np.array([4]))) == 3


def test_a_table_that_gains_a_column_cannot_leave_a_stale_cache(monkeypatch):
    def second_row(given):
        return by_reference(given).table[1, 0]

    for width in (2, 3):
        state = namedtuple("State", "table")
        state.__annotations__ = {"table": Annotated[np.ndarray, width]}
        monkeypatch.setitem(globals(), "State", state)
        cache_if_possible(compiled := native.program(second_row), "the same")
        assert compiled(state(np.arange(2 * width).reshape(2, width))) == width


def test_a_copy_elsewhere_with_other_line_ends_and_comments_needs_no_compiling(folder):
    engine = Path(runeboard_engine.__file__).parent
    copy = shutil.copytree(engine, folder / engine.name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*copy.glob("games/**/*.py"), *copy.glob("balance/simulation/*.py")):
        file.write_text("# A comment.\n" + file.read_text("utf-8"), "utf-8", newline="\r\n")
    script = (
        "from runeboard_engine.balance.simulation.loop import SIMULATED, loop_of\n"
        "from runeboard_engine.games.codegen import native\n"
        "print(native.__file__, *(native.digest(loop_of(game)) for game in SIMULATED), sep='\\n')"
    )
    file, *digests = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).splitlines()
    assert Path(file).is_relative_to(copy)
    assert digests == [native.digest(loop_of(game)) for game in SIMULATED]

"""A cache that cannot be used costs only time. A small function stands in for the rules."""

import errno
import os
import subprocess
import sys
import tempfile

import numba
import pytest
from numba.core.caching import IndexDataCacheFile

from runeboard_engine.balance.simulation import compile_cache
from runeboard_engine.balance.simulation.compile_cache import cache_if_possible
from tests.builders import TESTS


def doubled(number):
    return 2 * number


def hits(number=21, digest="first"):
    """Run as a new process would, and tell whether the cache served."""
    cache_if_possible(compiled := numba.njit(doubled), digest)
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

"""Simulation without numba, as on an Intel Mac."""

import json
import subprocess
import sys

import pytest

from runeboard_engine import CancelledError, simulate
from runeboard_engine.balance.simulation import compiling
from runeboard_samples import sample

WITHOUT_NUMBA = "import sys; sys.modules['numba'] = None; from runeboard_editor.cli import main; main()"


@pytest.mark.parametrize("name", ["nessies-maze", "nessies-key", "valhalla-quest", "quiz-race", "game-of-the-goose"])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_the_same_seed_gives_the_same_figures(name, monkeypatch):
    board, seats = sample(name), ["expert", "casual"]
    compiled = simulate(board, seats, 8, seed=2**63 - 1)
    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    assert simulate(board, seats, 8, seed=2**63 - 1) == compiled


def test_it_can_be_stopped(monkeypatch):
    def stop(share):
        if share:
            raise CancelledError

    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    with pytest.raises(CancelledError):
        simulate(sample("little-loch"), games=10**9, progress=stop)


def test_the_command_says_why_it_is_slow(run):
    words = "simulate", "little-loch", "--games", "10", "--json"
    done = subprocess.run([sys.executable, "-c", WITHOUT_NUMBA, *words], capture_output=True, text=True)
    _, out, err = run(*words)
    assert (json.loads(done.stdout), compiling.WHY_SLOW in done.stderr, err) == (json.loads(out), True, "")

"""What only the application's own Python can make: the compiled rules and the icons."""

import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

Python = Callable[[list[object], Mapping[str, str]], str]
"""Runs the application's Python in the work folder, with these arguments and variables. Returns what it printed."""
_SCRIPTS = Path(__file__).with_name("inside")


def ship_compiled_rules(python: Python, libraries: Path, work: Path) -> None:
    python(["-B", _SCRIPTS / "compile_rules.py"], {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": "compiled"})
    # numba keeps a folder for each package that has a loop.
    for package in ("simulation", "solving"):
        (cache,) = work.glob(f"compiled/{package}_*")
        shutil.copytree(cache, libraries / "runeboard_engine/balance/simulation/shipped", dirs_exist_ok=True)


def draw_icons(python: Python) -> None:
    """Leaves runeboard.ico, runeboard.png and welcome.bmp in the work folder."""
    python(["-B", _SCRIPTS / "draw_icons.py"], {})

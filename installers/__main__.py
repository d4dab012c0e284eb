"""python3 -m installers windows|linux"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from installers import linux, windows

SYSTEMS = {"windows": windows, "linux": linux}


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m installers", description="Build Runeboard with a Python of its own.")
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("-o", "--output", type=Path, default=Path("dist"), help="the folder to write to (dist)")
    parser.add_argument("--quick", action="store_true", help="compress quickly, for a test")
    options = parser.parse_args()
    system = SYSTEMS[options.system]
    if missing := [source for program, source in system.PROGRAMS.items() if not shutil.which(program)]:
        parser.error(f"install these first: {' '.join(missing)}")
    options.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="runeboard-") as work:
        try:
            made = Path(shutil.copy(system.build(Path(work), options.quick), options.output))
        except subprocess.CalledProcessError as error:
            raise SystemExit(f"{error.stdout or ''}\nThe build failed: {error}") from None
    print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")


main()

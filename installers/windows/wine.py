"""Run Windows programs."""

import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from installers.fetching import fetch_conda
from installers.programs import run


@contextmanager
def windows_10(work: Path, user: str = "builder") -> Iterator[Mapping[str, str]]:
    """The variables for a new Wine, which has what Windows 10 has and Wine 8 lacks."""
    prefix = work / "wine"
    variables = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Mono and Gecko are not offered, and no shortcut is copied to the real desktop.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        "USER": user,
        "HOME": str(work),
        "LC_ALL": "C.UTF-8",
    }
    try:
        run("wine", "winecfg", "-v", "win10", variables=variables)
        run("wineserver", "--wait", variables=variables)
        system = prefix / "drive_c/windows/system32"
        fetch_conda(work, "win-64", work / "ucrt", "ucrt")
        shutil.copyfile(work / "ucrt/ucrtbase.dll", system / "ucrtbase.dll")
        # pydantic gets its random bytes here. This forwards to the function's older name.
        exports = work / "random.def"
        exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
        run("x86_64-w64-mingw32-ld", "--shared", "-e", 0, exports, "-o", system / "bcryptprimitives.dll")
        # Wine's own services would otherwise start with each program, and hold its pipes open for seconds after it.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            quiet = subprocess.DEVNULL
            subprocess.run(["env", *map("=".join, variables.items()), *command], stdout=quiet, stderr=quiet, check=True)
        yield variables
    finally:
        subprocess.run(["env", f"WINEPREFIX={prefix}", "wineserver", "--kill"], check=False)

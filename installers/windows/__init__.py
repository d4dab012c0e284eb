"""The Windows installer."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from installers import fetching, finishing, pruning
from installers.licenses import INSIDE_WHEELS, gather_licenses
from installers.programs import run
from installers.windows.wine import windows_10

PROGRAMS = {
    "micromamba": "micromamba",
    "makensis": "nsis",
    "wine": "wine wine64 wine64-preloader",
    "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32",
}
_HERE = Path(__file__).parent
_TASKBAR_ID = "Runeboard.Editor"
"""The shortcut and the window share it, so that pinning the window pins Runeboard and not Python."""
_PYTHON_LIBRARIES = "ffi-*.dll libbz2.dll libexpat.dll liblzma.dll zlib.dll"
_QT = "*.py support pyside6.abi3.dll msvcp140*.dll vcruntime140*.dll plugins/styles plugins/platforms/q[wo]*.dll"
_NOTICES = INSIDE_WHEELS | {"NSIS": "nsis", "MinGW-w64": "mingw-w64-common", "GCC": "gcc-mingw-w64-base"}


def _lay_out(prefix: Path, libraries: Path, work: Path) -> None:
    fetching.fetch_conda(work, "win-64", prefix, f"python={fetching.PYTHON}")
    shutil.move(prefix / "conda-meta", work)
    # Windows 10 has its own C runtime, ucrtbase, and uses no other.
    kept = [
        "python*.exe",
        "python*.dll",
        "vcruntime140*.dll",
        "msvcp140.dll",
        "vcomp140.dll",
        "zlib.dll",
        "DLLs/*.pyd",
        "Lib",
    ]
    pruning.keep_only(prefix, kept + [f"Library/bin/{name}" for name in _PYTHON_LIBRARIES.split()])
    pruning.remove(prefix / "DLLs", pruning.UNUSED_EXTENSIONS.split())
    pruning.prune_standard_library(prefix / "Lib")
    fetching.fetch_wheels(work, "windows", libraries, fetching.own_wheel(work), fetching.QT)
    pruning.prune_libraries(libraries)
    modules = [name for module in pruning.QT_MODULES for name in (f"Qt{module}.pyd", f"Qt6{module}.dll")]
    pruning.keep_only(libraries / "PySide6", _QT.split() + modules + pruning.QT_TRANSLATIONS)
    # With this file, Python ignores the variables and packages of any other Python.
    paths = prefix / f"python{fetching.PYTHON.replace('.', '')}._pth"
    paths.write_text(".\nDLLs\nLib\nLib\\site-packages\n", newline="\r\n")


def _make_launchers(application: Path, version: str, work: Path) -> None:
    numbers = f"-DVERSION={version}", f"-DNUMBERS={version.replace('.', ',')},0"
    run("x86_64-w64-mingw32-windres", *numbers, "-I", work, "-I", _HERE, _HERE / "launcher.rc", work / "resources.o")
    (application / "bin").mkdir()
    for source, name, kind in (
        ("window.c", "Runeboard.exe", "-mwindows"),
        ("console.c", "bin/runeboard.exe", "-mconsole"),
    ):
        run("x86_64-w64-mingw32-gcc", "-Os", "-s", "-Wall", "-Werror", "-municode", kind,
            f'-DTASKBAR_ID=L"{_TASKBAR_ID}"', _HERE / source, _HERE / "starting.c", work / "resources.o", "-lshlwapi",
            "-o", application / name)  # fmt: skip


def build(work: Path, is_quick: bool) -> Path:
    application = work / "Runeboard"
    prefix = application / "python"
    libraries = prefix / "Lib/site-packages"
    _lay_out(prefix, libraries, work)
    gather_licenses(application, libraries, work, _NOTICES)
    with windows_10(work) as wine:

        def python(arguments: list[object], variables: Mapping[str, str]) -> str:
            return run("wine", prefix / "python.exe", *arguments, folder=work, variables={**wine, **variables})

        finishing.ship_compiled_rules(python, libraries, work)
        finishing.draw_icons(python)
    version = fetching.installed(libraries)["runeboard"].version
    _make_launchers(application, version, work)
    shutil.copy(_HERE / "user_path.py", prefix)
    installer = work / f"Runeboard-{version}-setup.exe"
    kilobytes = sum(file.stat().st_size for file in application.rglob("*")) // 1024
    settings = {
        "VERSION": version,
        "WORK": work,
        "OUTPUT": installer,
        "KILOBYTES": kilobytes,
        "TASKBAR_ID": _TASKBAR_ID,
    }
    flags = [f"-D{name}={value}" for name, value in settings.items()] + ["-DQUICK"] * is_quick
    run("makensis", "-V2", "-WX", *flags, _HERE / "setup.nsi")
    return installer

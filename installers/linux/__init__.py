"""The Linux application: a folder that runs where it is unpacked, and can install itself."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from installers import fetching, finishing, pruning
from installers.licenses import INSIDE_WHEELS, gather_licenses
from installers.programs import run

PROGRAMS = {"micromamba": "micromamba", "strip": "binutils", "xz": "xz-utils"}
_HERE = Path(__file__).parent
_X_PACKAGES = "xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm"
_X_LIBRARIES = "cursor", "icccm", "image", "keysyms", "render-util", "util"
"""Qt needs these, and many desktops lack them."""
_PYTHON_LIBRARIES = "bz2", "expat", "ffi", "lzma", "uuid", "z"
_QT = (
    "*.py support libpyside6.abi3.* Qt/lib/libicu* Qt/lib/libQt6DBus.* Qt/lib/libQt6XcbQpa.* Qt/plugins/printsupport "
    "Qt/plugins/platforms/libqxcb.so Qt/plugins/platforms/libqoffscreen.so Qt/plugins/platformthemes "
    "Qt/plugins/platforminputcontexts/libcompose* Qt/plugins/platforminputcontexts/libibus*"
)
_WITH_SYMBOLS = "bin/python3", "**/lib-dynload/*", "**/llvmlite/**/*.so", "**/fontTools/**/*.so"
"""Not those that came with libraries of their own, which `strip` can break."""


def _lay_out(prefix: Path, libraries: Path, work: Path) -> None:
    standard = libraries.parent
    fetching.fetch_conda(work, "linux-64", prefix, f"python={fetching.PYTHON}", *_X_PACKAGES)
    shutil.move(prefix / "conda-meta", work)
    (prefix / "bin" / standard.name).replace(prefix / "bin/python3")
    extras = [f"libxcb-{name}.so.*" for name in _X_LIBRARIES]
    shared = [f"lib{name}.so.*" for name in _PYTHON_LIBRARIES] + extras
    pruning.keep_only(prefix, ["bin/python3", *(f"lib/{name}" for name in (standard.name, *shared))])
    pruning.remove(standard / "lib-dynload", pruning.UNUSED_EXTENSIONS.split())
    pruning.prune_standard_library(standard)
    fetching.fetch_wheels(work, "x86_64-manylinux_2_28", libraries, fetching.own_wheel(work), fetching.QT)
    pruning.prune_libraries(libraries)
    modules = [name for module in pruning.QT_MODULES for name in (f"Qt{module}.*so", f"Qt/lib/libQt6{module}.*")]
    translations = [f"Qt/{name}" for name in pruning.QT_TRANSLATIONS]
    pruning.keep_only(libraries / "PySide6", _QT.split() + modules + translations)
    # Qt looks beside itself.
    for library in (file for pattern in extras for file in prefix.glob(f"lib/{pattern}")):
        (libraries / "PySide6/Qt/lib" / library.name).symlink_to(Path(*[".."] * 5, library.name))
    run("strip", "--strip-unneeded", *(file for pattern in _WITH_SYMBOLS for file in prefix.glob(pattern)))
    # With this file, Python ignores the variables and packages of any other Python.
    folders = (f"../lib/{standard.name}/{name}\n" for name in ("", "lib-dynload", "site-packages"))
    (prefix / "bin/python3._pth").write_text("".join(folders))


def build(work: Path, is_quick: bool) -> Path:
    application = work / "Runeboard"
    prefix = application / "python"
    libraries = prefix / f"lib/python{fetching.PYTHON}/site-packages"
    _lay_out(prefix, libraries, work)
    gather_licenses(application, libraries, work, INSIDE_WHEELS | {"ICU": "icu-devtools"})

    def python(arguments: list[object], variables: Mapping[str, str]) -> str:
        return run(prefix / "bin/python3", *arguments, folder=work, variables=variables)

    finishing.ship_compiled_rules(python, libraries, work)
    finishing.draw_icons(python)
    shutil.copy(work / "runeboard.png", application)
    shutil.copytree(_HERE / "folder", application, dirs_exist_ok=True)
    archive = work / f"Runeboard-{fetching.installed(libraries)['runeboard'].version}-linux-x86_64.tar.xz"
    compressor = "xz -0 -T0" if is_quick else "xz --x86 --lzma2=preset=9e"
    run("tar", "-cf", archive, "-I", compressor, "--owner=0", "--group=0", "--sort=name", application.name, folder=work)
    return archive

"""Leave out what Runeboard never loads. The tests run on what is left."""

import shutil
from collections.abc import Iterable
from pathlib import Path

QT_MODULES = "Core", "Gui", "Widgets", "PrintSupport"
UNUSED_EXTENSIONS = "_crypt.* _curses* _hashlib.* _sqlite3.* _ssl.* *_test* _tkinter.* _xx* nis.* readline.* xx*"
"""Of Python's own. Runeboard uses no network, and `hashlib` works without OpenSSL."""
HYPHENATED = {"en_US": "en_US", "es": "es", "fr": "fr", "de_DE": "de"}
"""Pyphen's dictionaries that we use, and the names of their terms. Some of the others are under the GPL alone."""
LANGUAGES = "de", "es", "fr"
"""The editor's, beside English."""
QT_TRANSLATIONS = [f"translations/qtbase_{language}.qm" for language in LANGUAGES]
_LOCALES = "root", "en", *LANGUAGES
"""Of the thousand that Babel has."""
_STANDARD = "curses ensurepip idlelib lib2to3 pydoc_data sqlite3 test tkinter turtledemo venv config-* site-packages/*"
_LIBRARIES = (
    "bin include share *.whl .lock runeboard-*/direct_url.json",
    # For other programs' builds and tests.
    "**/tests **/*.lib **/*.a **/*.pyi **/*.pxd **/*.pyx numpy/_core/include fontTools/**/*.c numba/**/*.[ch]",
    "numpy/distutils",
    # Pillow reads no AVIF here, and sets no text.
    "PIL/_avif.* PIL/_imagingft.* pillow.libs/libavif* pillow.libs/libfreetype* pillow.libs/libharfbuzz*",
    # Fonts that no text is set in.
    "reportlab/fonts/* manimgx_fonts/NotoSans-Italic* manimgx_fonts/NotoSans[[]* fontpkg_*/files/*Italic*",
    # What nothing that Runeboard imports will import in turn.
    "scipy/cluster scipy/datasets scipy/differentiate scipy/fftpack scipy/integrate scipy/interpolate scipy/io",
    "scipy/ndimage scipy/odr scipy/signal scipy/stats pygments* tzdata*",
    "shiboken6/concrt140.dll shiboken6/vcamp140.dll shiboken6/vccorlib140.dll shiboken6/vcomp140.dll",
)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        _remove(path)


def keep_only(folder: Path, patterns: Iterable[str]) -> None:
    """Raises if a pattern finds nothing, as when a library has renamed a file."""
    kept: set[Path] = set()
    for pattern in patterns:
        if not (found := list(folder.glob(pattern))):
            raise FileNotFoundError(folder / pattern)
        kept.update(found)
    _sweep(folder, kept, {parent for path in kept for parent in path.parents})


def _sweep(folder: Path, kept: set[Path], holders: set[Path]) -> None:
    for path in set(folder.iterdir()) - kept:
        if path in holders:
            _sweep(path, kept, holders)
        else:
            _remove(path)


def prune_standard_library(folder: Path) -> None:
    """With it go pip and the rest that conda adds."""
    remove(folder, [*_STANDARD.split(), "**/__pycache__"])


def prune_libraries(folder: Path) -> None:
    remove(folder, " ".join(_LIBRARIES).split())
    keep_only(folder / "babel/locale-data", [*(f"{name}.dat" for name in _LOCALES), "LICENSE.unicode"])
    terms = (f"README_hyph_{name}.txt" for name in HYPHENATED.values())
    keep_only(folder / "pyphen/dictionaries", [*(f"hyph_{name}.dic" for name in HYPHENATED), *terms])

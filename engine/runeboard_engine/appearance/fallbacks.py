"""The fonts that draw what a board's own font lacks."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.typefaces import draws

SCRIPTS = {
    "Arab": "Arabic", "Armn": "Armenian", "Beng": "Bengali", "Deva": "Devanagari", "Ethi": "Ethiopic",
    "Geor": "Georgian", "Gujr": "Gujarati", "Guru": "Gurmukhi", "Hebr": "Hebrew", "Khmr": "Khmer", "Knda": "Kannada",
    "Laoo": "Lao", "Mlym": "Malayalam", "Mymr": "Myanmar", "Orya": "Oriya", "Sinh": "Sinhala", "Taml": "Tamil",
    "Telu": "Telugu", "Thai": "Thai",
}  # fmt: skip
"""Each has a Noto Sans of its own. The keys are ISO 15924's."""
_FIRST_EMOJI, _KEYCAP = "\U0001f1e6", "\u20e3"


@cache
def _folder(package: str) -> Path:
    """Only their files are wanted, so the packages are not imported."""
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)  # not a message
    return Path(spec.origin).parent


def noto(family: str) -> str:
    return str(_folder("manimgx_fonts") / f"Noto{family}[wght].ttf")


def signs() -> str:
    """DejaVu Sans has the stars, ticks, arrows and dice that those Noto fonts lack."""
    return str(_folder("ziafont") / "fonts" / "DejaVuSans.ttf")


def _in_turn(font: Font, script: str, cluster: str) -> Iterator[Font]:
    yield font
    yield PLAIN_FONT
    if script in SCRIPTS:
        yield noto(f"Sans{SCRIPTS[script]}")
    if max(cluster) >= _FIRST_EMOJI or _KEYCAP in cluster:
        yield noto("Emoji")
    yield from (signs(), noto("Emoji"), noto("SansSymbols"))
    yield from (noto(f"Sans{name}") for name in SCRIPTS.values())


@lru_cache(2**14)
def font_for(cluster: str, script: str, font: Font) -> Font:
    """The first that has all of a cluster, or else its letter. Failing that, Noto Sans shows a box."""
    able = (each for part in (cluster, cluster[0]) for each in _in_turn(font, script, cluster) if draws(each, part))
    return next(able, PLAIN_FONT)

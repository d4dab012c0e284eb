"""SVG -> PNG, by resvg in a process of its own: a few lines of filters or patterns can ask for hours or gigabytes."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from runeboard_engine.appearance.fallbacks import SCRIPTS, noto, signs
from runeboard_engine.appearance.typefaces import NOTO_SANS
from runeboard_engine.common.errors import BoardError, reason_of
from runeboard_engine.language import tr

_PROGRAM = Path(__file__).with_name("renderer.py")
_REFUSED = 2
_PATIENCE = 2 if sys.platform == "win32" else 6
"""The clock may run so many times as long as the processor, where the system itself limits that."""
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def _font_options() -> dict[str, object]:
    """A font that the computer lacks gives way to those that come with Runeboard."""
    files = [str(NOTO_SANS), *(noto(f"Sans{name}") for name in SCRIPTS.values()), signs()]
    return {"font_files": files} | {f"{family}_family": "Noto Sans" for family in _FAMILIES}


def rendered(svg: str, seconds: int) -> bytes:
    """`svg` must name no file, since resvg would read it. Raises `BoardError`."""
    spec = find_spec("resvg_py")
    if not (spec and spec.origin):
        raise ModuleNotFoundError("No module named 'resvg_py'", name="resvg_py")  # not a message
    options = {"dpi": 96} | (_font_options() if "<text" in svg else {"skip_system_fonts": True})
    job = json.dumps([str(Path(spec.origin).parents[1]), seconds, options])
    too_much = BoardError(tr("The SVG takes too much time or memory to draw. Simplify it, or save it as a PNG."))
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-S", str(_PROGRAM), job],
            input=svg.encode(),
            capture_output=True,
            timeout=seconds * _PATIENCE,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        raise too_much from None
    except OSError as error:
        raise BoardError(tr("The SVG cannot be drawn: {cause}.", cause=reason_of(error))) from None
    if done.returncode:
        raise BoardError(tr("The SVG is damaged, and cannot be drawn.")) if done.returncode == _REFUSED else too_much
    return done.stdout

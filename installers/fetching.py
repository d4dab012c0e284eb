"""Get a Python from conda-forge, and Runeboard's libraries from their wheels, for any system."""

import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

from installers.programs import run

PROJECT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"
QT = "PySide6-Essentials==6.9.3"
"""Later releases want an ICU library that Wine 8 lacks, and a newer glibc than 2.28."""


def fetch_conda(work: Path, platform: str, prefix: Path, *packages: str) -> None:
    channel = "--override-channels", "-c", "conda-forge"
    run("micromamba", "create", "-qy", "-r", work / "mamba", "-p", prefix, "--platform", platform, *channel,
        "--always-copy", *packages)  # fmt: skip


def _tools(work: Path) -> Path:
    if not (tools := work / "uv").exists():
        run(sys.executable, "-m", "venv", tools)
        run(tools / "bin/pip", "install", "uv")
    return tools


def fetch_wheel_file(work: Path, name: str) -> Path:
    folder = work / "wheels" / name
    run(_tools(work) / "bin/pip", "download", "--no-deps", "--only-binary", ":all:", "-d", folder, name)
    return next(folder.glob("*.whl"))


def own_wheel(work: Path) -> Path:
    """Built for this system: uv would give the build the other system's Pillow, which cannot run here."""
    folder = work / "wheels/runeboard"
    run(_tools(work) / "bin/pip", "wheel", "--no-deps", "-w", folder, PROJECT)
    return next(folder.glob("*.whl"))


def fetch_wheels(work: Path, platform: str, target: Path, *requirements: object) -> None:
    """uv, unlike pip, can resolve for another system."""
    tools = _tools(work)
    run(tools / "bin/uv", "pip", "install", "--python", tools, "--python-platform", platform, "--python-version",
        PYTHON, "--link-mode", "copy", "--reinstall-package", "runeboard", "--target", target,
        *requirements)  # fmt: skip


def installed(libraries: Path) -> dict[str, Distribution]:
    return {each.name: each for each in distributions(path=[str(libraries)])}

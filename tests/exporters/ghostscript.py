"""Ghostscript separates a PDF into its inks, and comes with the profiles that the tests use."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

PROFILES = Path("/usr/share/color/icc/ghostscript")
INKS = "Cyan", "Magenta", "Yellow", "Black"


def profile(name="default_cmyk"):
    if not (shutil.which("gs") and PROFILES.is_dir()):
        stop = pytest.fail if os.environ.get("RUNEBOARD_REQUIRE_BROWSER") else pytest.skip
        stop(f"Ghostscript is needed, with its profiles in {PROFILES}.")
    return PROFILES / f"{name}.icc"


def plates(data, folder, per_mm, page=1):
    """How much of each ink a page takes, from 0 to 255, in the shape (row, column, ink)."""
    (folder / "in.pdf").write_bytes(data)
    pages = f"-dFirstPage={page}", f"-dLastPage={page}"
    command = [
        "gs",
        "-q",
        "-dPDFSTOPONERROR",
        "-sDEVICE=tiffsep",
        f"-r{per_mm * 25.4}",
        *pages,
        "-o",
        "p.tif",
        "in.pdf",
    ]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
    return 255 - np.dstack([np.asarray(Image.open(folder / f"p({ink}).tif")) for ink in INKS]).astype(int)

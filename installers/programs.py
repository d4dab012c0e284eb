"""Run the programs that a build needs."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path


def run(*words: object, folder: Path | None = None, variables: Mapping[str, str] | None = None) -> str:
    """What it printed. That goes through a pipe, since Python under Wine cannot write to a file that it inherits."""
    return subprocess.run(
        [str(word) for word in words],
        cwd=folder,
        env={**os.environ, **(variables or {})},
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=True,
    ).stdout

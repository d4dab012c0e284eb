"""Put the manual into the wheel, with smaller pictures. An editable install reads docs/ itself."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from PIL import Image

_TARGET = "runeboard_editor/help/docs"
_LARGEST = 1200, 1400
_QUALITY = 70


class ManualHook(BuildHookInterface):
    _copy: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        docs, self._copy = Path(self.root, "docs"), Path(tempfile.mkdtemp(prefix="runeboard-manual-"))
        for page in docs.glob("*.md"):
            shutil.copy(page, self._copy)
        (self._copy / "images").mkdir()
        for file in docs.glob("images/*"):
            with Image.open(file) as picture:
                smaller = picture.convert("RGBA")
            smaller.thumbnail(_LARGEST, Image.Resampling.LANCZOS)
            smaller.save(self._copy / "images" / f"{file.stem}.webp", quality=_QUALITY)
        build_data["force_include"][str(self._copy)] = _TARGET

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._copy:
            shutil.rmtree(self._copy)

"""Which importer a file needs."""

from functools import partial
from pathlib import Path

from runeboard_engine.formats.disk import StrPath, read_file
from runeboard_exporters.importing.importer import Importer
from runeboard_exporters.importing.maps.importer import MapImporter
from runeboard_exporters.tiled import MAP_SUFFIXES


def _importer(data: bytes, path: Path) -> Importer | MapImporter:
    # Older versions of Tiled name a map .json or .xml.
    is_a_map = path.suffix.lower() in MAP_SUFFIXES or (b"tilewidth" in data and b"svg" not in data[:2_000])
    return MapImporter(data, path) if is_a_map else Importer(data, path.name)


def read_import(path: StrPath) -> Importer | MapImporter:
    """Of an SVG or a Tiled map. Raises `BoardError` with a message that starts with the file's name."""
    return read_file(path, partial(_importer, path=Path(path)))

"""Board -> Drawing -> bytes, and a board from an SVG. The public API is `__all__`."""

from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.formats import export, import_drawing, render
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.preflight import preflight

__all__ = ["ExportError", "ExportOptions", "export", "import_drawing", "preflight", "render"]

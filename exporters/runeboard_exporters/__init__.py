"""Board -> Drawing -> bytes, and a board from an SVG. The public API is `__all__`."""

from typing import TYPE_CHECKING

from runeboard_engine.common.lazy_names import lazily
from runeboard_exporters.drawing.errors import ExportError

if TYPE_CHECKING:
    from runeboard_exporters.formats import export, import_drawing, render
    from runeboard_exporters.print.options import ExportOptions
    from runeboard_exporters.print.preflight import preflight
else:
    __getattr__, __dir__ = lazily(
        globals(),
        {"formats": "export import_drawing render", "print.options": "ExportOptions", "print.preflight": "preflight"},
    )

__all__ = ["ExportError", "ExportOptions", "export", "import_drawing", "preflight", "render"]

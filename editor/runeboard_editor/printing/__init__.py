"""Exporting and printing from the editor."""

from runeboard_editor.printing.dialog import ExportDialog
from runeboard_editor.printing.guide_lines import guides
from runeboard_editor.printing.printer import print_board

__all__ = ["ExportDialog", "guides", "print_board"]

"""Exporting and printing from the editor."""

from runeboard_editor.printing.dialog import ExportDialog
from runeboard_editor.printing.guide_lines import guides
from runeboard_editor.printing.printer import print_board
from runeboard_editor.printing.written import announce

__all__ = ["ExportDialog", "announce", "guides", "print_board"]

"""Print the birthday kit on both sides through Qt's own dialog: PAGES and PAGE SET are typed into it."""

import sys

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QRadioButton

from runeboard_editor.steps.print.printer import print_on
from runeboard_exporters import ExportOptions
from runeboard_samples import sample

application = QApplication([])
for pages, page_set in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
    printer = QPrinter()
    dialog = QPrintDialog(printer)
    dialog.show()
    dialog.findChild(QRadioButton, "duplexLong").click()
    dialog.findChild(QRadioButton, "pagesRadioButton").click()
    dialog.findChild(QLineEdit, "pagesLineEdit").setText(pages)
    dialog.findChild(QComboBox, "pageSetCombo").setCurrentText(page_set)
    dialog.accept()
    print_on(printer, sample("birthday"), ExportOptions(fit=True, kit=True))

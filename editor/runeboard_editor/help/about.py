"""Which Runeboard this is."""

import platform
import sys

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from runeboard_engine.language import tr


def versions() -> str:
    from importlib.metadata import version

    return f"Runeboard {version('runeboard')}, Python {platform.python_version()}, Qt {qVersion()}, {sys.platform}"


def show() -> None:
    libraries = tr(
        "It uses Qt under the GNU Lesser General Public License, and other libraries and fonts under their own "
        "licenses. The installers put their texts in the folder “Licenses”, beside the program."
    )
    QMessageBox.about(QApplication.activeWindow(), tr("About Runeboard"), f"{versions()}\n\n{libraries}")

"""Where the editor keeps what belongs to the user, not to a board."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def profile_folder() -> Path:
    """`RUNEBOARD_PROFILE` if that is set, and otherwise the platform's place for application data."""
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("RUNEBOARD_PROFILE") or Path(standard, "runeboard"))


def settings() -> QSettings:
    return QSettings(str(profile_folder() / "settings.ini"), QSettings.Format.IniFormat)

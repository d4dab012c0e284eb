"""Put the command on the user's PATH; with "remove", take it off. NSIS would cut a long PATH short."""

import sys
from pathlib import Path

assert sys.platform == "win32"
import winreg  # noqa: E402

ours = str(Path(sys.executable).parent.with_name("bin"))
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
    try:
        path, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    folders = [folder for folder in path.split(";") if folder.lower() != ours.lower()] if path else []
    winreg.SetValueEx(key, "Path", 0, kind, ";".join(folders if "remove" in sys.argv else [*folders, ours]))

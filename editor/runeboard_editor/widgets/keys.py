"""Keys on other systems and other keyboards."""

import re
import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_TAKEN_ON_A_MAC = ("Ctrl+M", "Ctrl+H", "Ctrl+Space")
_ON_A_MAC = (  # not a message
    (r"\b(Ctrl|Strg)\+(?=[cCkK]lic)", "⌘-"),
    (r"\b(Ctrl|Strg)\b\+?", "⌘"),
    (r"\bAlt\b", "Option"),
)
_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
_X11_OFFSET = 8
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM"))
_BY_RUSSIAN = dict(zip("ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOP[]ASDFGHJKLZXCVBNM", strict=True))
"""For on-screen keyboards and remote desktops, which may not say where a key is."""


def spelled(text: str) -> str:
    """A hint, with the modifiers named as on this system's keyboards. On a Mac, Qt's Ctrl is the Command key."""
    for pattern, name in _ON_A_MAC if sys.platform == "darwin" else ():
        text = re.sub(pattern, name, text)
    return text


def usable(keys: str) -> list[QKeySequence]:
    """Shortcuts joined by "; ", without those that this system keeps for itself."""
    taken = _TAKEN_ON_A_MAC if sys.platform == "darwin" else ()
    # Qt reads no keys as one empty shortcut.
    return [each for each in QKeySequence.listFromString(keys) if each.toString() not in ("", *taken)]


def shortcuts_of(action: QAction) -> list[str]:
    return [spelled(keys.toString(QKeySequence.SequenceFormat.NativeText)) for keys in action.shortcuts()]


def _latin(event: QKeyEvent) -> str | None:
    """For a key that is no Latin letter, what an American keyboard has in its place."""
    if not 0xFF < event.key() <= sys.maxunicode:
        return None
    if sys.platform == "darwin":
        placed = _BY_MAC_CODE.get(event.nativeVirtualKey()) if event.spontaneous() else None
    else:
        placed = _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET))
    return placed or _BY_RUSSIAN.get(chr(event.key()).upper())


def trigger_by_place(window: QWidget, event: QKeyEvent) -> None:
    """Run the shortcut that a key would be under a Latin layout."""
    if latin := _latin(event):
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(latin))))
        for action in window.findChildren(QAction):
            if action.isEnabled() and keys in action.shortcuts():
                action.trigger()
                return

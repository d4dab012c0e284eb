"""Messages, questions and file choosers. Their text is always plain, because it may quote a user's."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QWidget

from runeboard_engine.language import marked, tr

CANCEL = marked("Cancel")
_FORMAT = "Cf"  # not a message
_DEVICE = re.compile(r"^(con|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(?=\.|$)", re.IGNORECASE)
"""Names that Windows keeps for itself, whatever suffix follows."""


def plain_label(text: str = "", *, wrap: bool = True) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def ask(parent: QWidget | None, title: str, text: str, answers: Sequence[str], details: str = "") -> str:
    """Takes and returns `marked` answers. The first is the default, and Escape gives the last."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", QMessageBox.StandardButton.NoButton, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    roles = [QMessageBox.ButtonRole.AcceptRole] * (len(answers) - 1) + [QMessageBox.ButtonRole.RejectRole]
    buttons = [box.addButton(tr(answer), role) for answer, role in zip(answers, roles, strict=True)]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    chosen = next(
        (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), answers[-1]
    )
    box.deleteLater()
    return chosen


def gives_up_typing(parent: QWidget, refusal: str) -> bool:
    question = tr("What you were typing cannot be kept as it is.") + f"\n{refusal}"
    return ask(parent, tr("Unsaved changes"), question, [marked("Discard"), CANCEL]) != CANCEL


def tell(parent: QWidget | None, title: str, text: str, details: str = "") -> None:
    ask(parent, title, text, [marked("OK")], details)


def _or_any(kinds: str) -> str:
    return f"{kinds};;{tr('All files')} (*)"


def file_to_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), _or_any(kinds))
    return Path(name) if name else None


def files_to_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder or ""), _or_any(kinds))
    return [Path(name) for name in names]


def file_to_save(parent: QWidget, title: str, kinds: str, suggestion: Path, suffix: str) -> Path | None:
    """A name typed without `suffix`'s last part gets the suffix."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggestion), kinds)
    if not name or name.lower().endswith("." + suffix.rpartition(".")[2]):
        return Path(name) if name else None
    path = Path(name + suffix)
    question = tr("{name} exists already.", name=path.name)
    if path.exists() and ask(parent, title, question, [marked("Replace"), CANCEL]) == CANCEL:
        return None
    return path


def file_stem(title: str, source: Path | None) -> str:
    """How the name of a file made from a board begins: as its own file's does, or else as its title."""
    if source:
        stem = source.stem.removesuffix(".board").removesuffix(".game").removesuffix(".book")
    else:
        # Vowel signs are marks, not letters. Apostrophes and joiners lie inside a word.
        letters = (each for each in title.lower() if each not in "'’" and unicodedata.category(each) != _FORMAT)
        words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in letters).split()
        stem = "-".join(words)[:60].rstrip("-") or "board"
    return _DEVICE.sub(r"\1-board", stem)

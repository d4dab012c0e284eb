"""Typing in a cell of a table or a list counts as work, like typing in any other field."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from runeboard_editor.document.document import Document
from runeboard_engine import Board

Index = QModelIndex | QPersistentModelIndex


class DraftedCell(QStyledItemDelegate):
    """`written` gives the board with a text in a cell."""

    def __init__(self, document: Document, written: Callable[[Index, str, Board], Board], view: QWidget) -> None:
        super().__init__(view)
        self._document, self._written = document, written

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor, cell = super().createEditor(parent, option, index), QPersistentModelIndex(index)
        if isinstance(editor, QLineEdit):
            editor.textEdited.connect(
                lambda text: self._document.set_draft(
                    partial(self._written, cell, text), lambda: self.commitData.emit(editor)
                )
            )
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Qt would select all of the text at each change of the board, and the next key would replace it."""
        if not (isinstance(editor, QLineEdit) and editor.isModified() and editor.text() == index.data()):
            super().setEditorData(editor, index)

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        self._document.set_draft(None)
        super().destroyEditor(editor, index)

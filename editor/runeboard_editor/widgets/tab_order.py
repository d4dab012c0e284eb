"""Qt puts a widget that is made late at the end of the whole window's order for Tab."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_after(before: QWidget, widgets: Sequence[QWidget]) -> None:
    """One that never takes the keyboard keeps the place for what it will hold. Qt would refuse to move it."""
    holders = [each for each in (before, *widgets) if each.focusPolicy() == Qt.FocusPolicy.NoFocus]
    for holder in holders:
        holder.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise((before, *widgets)):
        QWidget.setTabOrder(first, second)
    for holder in holders:
        holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def stops_in(holder: QWidget) -> list[QWidget]:
    """It and all that it holds, in their present order."""
    chain, widget = [holder], holder.nextInFocusChain()
    while widget and widget is not holder:
        chain += [widget] if holder.isAncestorOf(widget) else []
        widget = widget.nextInFocusChain()
    return [each for each in chain if not each.focusProxy()]

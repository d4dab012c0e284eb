"""Qt puts a widget that is made late at the end of the whole window's order for Tab."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget


def tab_after(before: QWidget, widgets: Sequence[QWidget]) -> None:
    """One that never takes the keyboard keeps the place for what it will hold. Qt would refuse to move it."""
    holders = [each for each in (before, *widgets) if each.focusPolicy() == Qt.FocusPolicy.NoFocus]
    for holder in holders:
        holder.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise((before, *widgets)):
        QWidget.setTabOrder(first, second)
    for holder in holders:
        holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def stops_in(*holders: QWidget) -> list[QWidget]:
    """Each in turn, with all that it holds.

    Never by `nextInFocusChain`: PySide takes what that returns for a child, and then for deleted along with it.
    """
    stops: list[QWidget] = []
    for holder in holders:
        inside = [each for each in holder.children() if isinstance(each, QWidget) and not each.isWindow()]
        inside.sort(key=lambda each: not isinstance(each, QTabBar))
        stops += [] if holder.focusProxy() else [holder]
        stops += stops_in(*inside)
    return stops

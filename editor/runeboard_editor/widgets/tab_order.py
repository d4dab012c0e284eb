"""Qt puts a widget that is made late at the end of the whole window's order for Tab."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QPlainTextEdit,
    QTabBar,
    QTabWidget,
    QWidget,
)

_WHOLES = QAbstractItemView, QAbstractSpinBox, QComboBox, QPlainTextEdit, QTabBar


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
    """Each in turn, with all that it holds, apart from Qt's own parts of a control.

    Never ask for `nextInFocusChain` or `focusProxy`: PySide takes the answer for a child of the widget that was asked,
    and later for deleted along with that.
    """
    stops: list[QWidget] = []
    for holder in holders:
        # `children` would have PySide build every class that Qt has, which the first window would wait for.
        children = holder.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        inside = [each for each in children if not each.isWindow()]
        inside.sort(key=lambda each: not isinstance(each, QTabBar))
        is_a_part = holder.objectName().startswith("qt_") and not isinstance(holder, QTabBar)
        stops += [] if is_a_part or isinstance(holder, QTabWidget) else [holder]
        stops += [] if isinstance(holder, _WHOLES) else stops_in(*inside)
    return stops

"""Qt puts a widget that is made late at the end of the whole window's order for Tab."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_after(before: QWidget, widgets: Iterable[QWidget]) -> None:
    """`before` need not take the keyboard itself."""
    first, policy = before, before.focusPolicy()
    first.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for widget in widgets:
        QWidget.setTabOrder(before, widget)
        before = widget
    first.setFocusPolicy(policy)


def stops_in(holder: QWidget) -> list[QWidget]:
    """In their present order. The holder may be one."""
    chain, widget = [holder], holder.nextInFocusChain()
    while widget and widget is not holder:
        chain += [widget] if holder.isAncestorOf(widget) else []
        widget = widget.nextInFocusChain()
    return [each for each in chain if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()]

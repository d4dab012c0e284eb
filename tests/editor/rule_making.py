"""Works the Rules step's controls."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from tests.builders import line
from tests.editor.designer import shown

RACE = line("start . . . . . . . . . . end", "dice", one_way=True).replace(height=120)


def opened(new_designer, board=RACE, key=None):
    designer = new_designer(board)
    designer.keys("F4")
    panel = designer.window.steps.rules.panel
    if key:
        panel.select(key)
    return designer, panel


def choose(menu, title):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(title)).trigger()


def add(panel, section, title="An empty one"):
    panel.show_section(section)
    choose(panel.chooser.menu, title)


def named(holder, kind, name):
    """From the top down."""
    found = [each for each in shown(holder, kind) if each.accessibleName() == name]
    return sorted(found, key=lambda each: each.mapTo(holder, each.rect().topLeft()).y())


def add_effect(page, title, adder="Add what happens…", which=0):
    choose(named(page, QToolButton, adder)[which].menu(), title)


def type_into(widget, text):
    widget.setFocus()
    widget.selectAll()
    QTest.keyClicks(widget, text)
    QTest.keyClick(widget, Qt.Key.Key_Return)


def options(panel):
    """Its first page, with every fold open."""
    panel.show_section("options")
    for fold in panel.page.folds:
        fold.set_open(True)
    return panel.page


def control(panel, name):
    widget = options(panel).controls[name].widget
    assert widget.isVisibleTo(panel), name
    return widget


def tick(panel, *names):
    for name in names:
        control(panel, name)
        panel.page.fields[name].widget.tick.click()


def offered(box):
    return [box.itemText(at) for at in range(box.count())]

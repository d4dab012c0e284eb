from PySide6.QtWidgets import QTreeWidget

from runeboard_editor.help.manual import Manual
from runeboard_samples import sample


def test_every_row_has_a_shortcut_and_the_manual_is_a_click_away(new_designer):
    designer = new_designer(sample("little-loch"))
    designer.window.menus.show_shortcuts()
    tree = designer.window.findChild(QTreeWidget)
    for group in map(tree.topLevelItem, range(tree.topLevelItemCount())):
        keys = [group.child(at).text(1) for at in range(group.childCount())]
        assert (bool(keys), all(keys)) == (True, True), group.text(0)
    designer.push_titled(tree.window(), "Open the manual")
    assert designer.window.findChild(Manual).isVisible()

"""The Rules step for a puzzle."""

from PySide6.QtWidgets import QComboBox, QToolButton

from runeboard_engine.games.table import solution_of
from tests.builders import line
from tests.editor.rule_making import add, named, opened

RACE = line("start red blue . end", "dice")


def test_a_race_becomes_a_color_maze_with_a_key(new_designer):
    designer, panel = opened(new_designer, RACE)
    designer.pick(panel.page.controls["game"].widget, "Maze puzzle")
    in_view = {name for name, field in panel.page.controls.items() if field.widget.isVisibleTo(panel)}
    assert (in_view, panel.tabs.count(), panel.page.folds) == ({"game", "order"}, 3, [])
    named(panel.page, QToolButton, "Make it a color maze")[0].click()
    assert (designer.board.rules.order, solution_of(designer.board).fewest_steps) == (("red", "blue"), 4)
    assert "round and round: red, blue" in panel.page.ending.text()
    designer.pick(named(panel.page, QComboBox, "Color 1")[0], "Remove this")
    assert (designer.board.rules.order, solution_of(designer.board)) == (("blue",), None)
    panel.page.add_keys.click()
    assert ([each.id for each in designer.board.types], panel.page.key) == (
        ["red-key", "red-door"],
        ("types", "red-key"),
    )


def test_any_type_can_be_locked_and_offers_only_what_works(new_designer):
    designer, panel = opened(new_designer, line("start . end", "puzzle"))
    add(panel, "types")
    menu = named(panel.page, QToolButton, "Add what happens…")[0].menu()
    assert {action.text().split()[0] for action in menu.actions()} == {"Go", "Take", "Give", "If", "Win"}
    panel.page.folds[0].set_open(True)
    shown = {name for name, field in panel.page.fields.items() if field.widget.isVisibleTo(panel)}
    assert shown == {"name", "icon", "needs", "caption"}
    named(panel.page, QToolButton, "Make it a locked door")[0].click()
    assert designer.board.types[0].needs == {designer.board.tokens[0].id: 1}
    assert "You may enter only if you have 1 ×" in panel.page.wording.text()

"""The inspector shows what applies to this board and selection, in plain words."""

import pytest
from PySide6.QtWidgets import QApplication

from runeboard_engine import Space, load
from runeboard_engine.edits.basic import blank_board, ref, space_refs
from runeboard_engine.games.table import GAMES
from runeboard_samples import sample
from tests.builders import line

BOARD = line("start red blue red:end", bag={"red": 1, "blue": 1}).replace(width=200, height=120)


def inspector_of(designer):
    return designer.window.steps.board.inspector


def in_view(designer, *parts):
    designer.document.select(map(ref, parts))
    QApplication.processEvents()
    forms = inspector_of(designer).forms
    return [name for form in forms for name, field in form.fields.items() if field.widget.isVisible()]


def choices(designer, name):
    box = inspector_of(designer).widget_for(name)
    return [box.itemText(at) for at in range(box.count())]


def test_only_what_applies_is_in_view(new_designer):
    designer = new_designer(BOARD)
    assert in_view(designer) == ["title", "size", "numbered_from"]
    assert in_view(designer, BOARD.spaces[0]) == ["kind", "color", "label", "face"]
    assert "rune" in inspector_of(designer).forms[0].fields
    designer.document.reset(board := sample("class-quiz"))
    typed = next(space for space in board.spaces if space.type)
    assert in_view(designer, typed) == ["kind", "rule", "edit_rule", "label", "face"]
    assert "rune" not in inspector_of(designer).forms[0].fields
    assert [each for each in choices(designer, "kind") if "Gives" in each] == []
    assert in_view(designer, next(art for art in board.art if art.name != "legend")) == ["name", "width", "mirrored"]


def test_more_stays_open_for_the_next_selection(new_designer):
    designer = new_designer(BOARD)
    in_view(designer, BOARD.spaces[1])
    designer.push(inspector_of(designer).forms[0].folds[0].button)
    assert "width" not in in_view(designer)
    assert {"x", "y", "radius", "id"} <= set(in_view(designer, BOARD.spaces[2]))


def test_a_kind_that_does_nothing_in_this_game_is_still_shown_on_its_space(new_designer):
    designer = new_designer(blank_board("dice").replace(spaces=[space := Space(id="a", x=50, y=50, kind="coin")]))
    in_view(designer, space)
    assert inspector_of(designer).widget_for("kind").currentText() == "Gives a coin"


def test_a_type_and_a_kind_replace_each_other_and_can_still_be_combined(new_designer):
    designer = new_designer(board := sample("class-quiz"))
    space, own = next(each for each in board.spaces if each.kind == "plain" and not each.type), board.types[0]
    in_view(designer, space)
    for field, title, wanted in (
        ("kind", own.title, ("plain", own.id)),
        ("kind", "Costs a turn", ("rest", None)),
        ("type", own.title, ("rest", own.id)),
        ("kind", "Nothing special", ("plain", None)),
    ):
        designer.pick(inspector_of(designer).widget_for(field), title)
        assert (designer.board.space(space.id).kind, designer.board.space(space.id).type) == wanted


@pytest.mark.parametrize(("label", "left"), [("Visit Mermaid", ""), ("Granny", "Granny")])
def test_a_label_that_only_named_the_old_purpose_goes_with_it(new_designer, label, left):
    designer = new_designer(blank_board("nessie").replace(spaces=[Space(id="a", x=50, y=50, kind="rest", label=label)]))
    designer.document.select(space_refs(["a"]))
    designer.pick(inspector_of(designer).widget_for("kind"), "Nothing special")
    assert designer.board.space("a").label == left


@pytest.mark.parametrize("game", GAMES)
def test_a_first_title_brings_its_banner_in_the_same_step(new_designer, game):
    designer = new_designer(board := blank_board(game))
    assert inspector_of(designer).widget_for("title").text() == ""
    designer.type_into("title", "Loch")
    assert (designer.board.title, [text.style for text in designer.board.texts]) == ("Loch", ["title"])
    designer.command("Undo")
    assert designer.board == board


def test_a_size_of_ones_own_leads_to_the_width(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.pick(inspector_of(designer).widget_for("size"), "Your own size")
    assert designer.window.focusWidget() is inspector_of(designer).forms[0].fields["width"].widget


def test_it_catches_up_with_edits_that_were_made_in_another_step(new_designer):
    designer = new_designer(BOARD)
    title = inspector_of(designer).widget_for("title")
    designer.window.go_to("test")
    designer.document.edit("Rename", lambda board: board.replace(title="Later"))
    designer.window.go_to("board")
    assert title.text() == "Later"


def test_the_inspector_edits_many_spaces_in_one_step(new_designer):
    designer = new_designer(BOARD)
    designer.drag((35, 5), (85, 45))
    inspector = designer.window.steps.board.inspector
    assert (
        inspector.widget_for("color").currentIndex(),
        inspector.widget_for("x").text(),
        inspector.widget_for("y").text(),
    ) == (-1, "", "24")
    designer.type_into("radius", "7,5")
    designer.pick(inspector.widget_for("kind"), "Gives a coin")
    assert [(space.radius, space.kind) for space in designer.board.spaces[1:]] == [
        (7.5, "coin"),
        (7.5, "coin"),
        (9, "end"),
    ]
    assert designer.document.history.count() == 2


@pytest.mark.parametrize("text", ["wide", "-3", "nan", "1e9"])
def test_a_bad_value_is_explained_and_changes_nothing(new_designer, text):
    designer = new_designer(BOARD)
    designer.click("s1")
    designer.type_into("radius", text)
    assert (designer.board, designer.window.steps.board.inspector.widget_for("radius").text()) == (BOARD, "9")
    assert designer.window.notice.text.startswith(("Radius (mm): ", "radius: "))


def test_saving_takes_what_is_still_being_typed(new_designer, prompts, tmp_path):
    designer = new_designer(BOARD)
    prompts.files.append(path := tmp_path / "a.json")
    designer.type_into("width", "18 in", then="Ctrl+S")
    assert load(path).width == 457.2


def test_a_goto_is_aimed_from_the_inspector(new_designer):
    designer = new_designer(BOARD)
    designer.click("s2")
    designer.pick(designer.window.steps.board.inspector.widget_for("kind"), "Sends a pawn elsewhere")
    QApplication.processEvents()
    designer.push_titled(designer.window.steps.board.inspector, "Choose where it leads")
    designer.click("s0")
    assert designer.board.space("s2").target == "s0"


def test_tab_goes_through_a_new_selections_fields_in_order(new_designer):
    designer, visited = new_designer(BOARD), []
    in_view(designer, BOARD.spaces[1])
    designer.window.steps.board.side.tabBar().setFocus()
    for _ in range(5):
        designer.keys("Tab")
        visited.append(designer.window.focusWidget().accessibleName() or designer.window.focusWidget().text())
    assert visited == ["What it does", "Color", "Words", "Picture", "More"]

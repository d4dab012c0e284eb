"""Things are dragged from the palette onto the board, or clicked and then placed."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.steps.board import space_shelf
from runeboard_editor.widgets.chips import Chip
from runeboard_engine import check
from runeboard_engine.appearance.looks import looks
from runeboard_engine.edits.basic import blank_board, space_refs
from runeboard_engine.edits.ready_made import own_specials, specials_of
from runeboard_engine.language import speak
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import spots
from runeboard_samples import sample
from tests.builders import line
from tests.editor.designer import LEFT, NONE, PLAIN, shown

BOARD = line("start red blue red blue red:end", bag={"red": 1, "blue": 1}).replace(width=300, height=200)


@pytest.fixture
def designer(new_designer):
    return new_designer(BOARD)


@pytest.fixture
def palette(designer):
    return designer.window.steps.board.palette


def mouse(chip, kind, where):
    button, held = (
        NONE if kind == QEvent.Type.MouseMove else LEFT,
        NONE if kind == QEvent.Type.MouseButtonRelease else LEFT,
    )
    QApplication.sendEvent(chip, QMouseEvent(kind, chip.mapFromGlobal(where), where, button, held, PLAIN))


def carry(designer, chip, place):
    """Gives what lets go."""
    x, y = (designer.board.space(place).x, designer.board.space(place).y) if isinstance(place, str) else place
    goal = designer.canvas.mapToGlobal(designer.canvas.viewport.to_widget(x, y))
    mouse(chip, QEvent.Type.MouseButtonPress, chip.mapToGlobal(QPointF(chip.rect().center())))
    mouse(chip, QEvent.Type.MouseMove, goal)
    return lambda: mouse(chip, QEvent.Type.MouseButtonRelease, goal)


def test_a_special_space_a_type_and_a_color_are_dragged_onto_spaces(designer, palette):
    shelf = palette.spaces
    plain = designer.canvas.grab().toImage()
    let_go = carry(designer, shelf.specials["Vikings' Lair"], "s1")
    assert (designer.board, designer.canvas.grab().toImage() != plain) == (BOARD, True)
    let_go()
    carry(designer, shelf.types["again"], "s2")()
    carry(designer, shelf.colors["green"], "s3")()
    spaces = designer.board.spaces
    assert (spaces[1].kind, spaces[2].type, spaces[3].color) == ("lair", "again", "green")
    assert (designer.document.history.count(), designer.window.toolbox.current) == (3, "select")


def test_art_is_dragged_or_clicked_and_then_placed(designer, palette):
    designer.window.go_to("board", "art")
    carry(designer, palette.art.chips["castle"], (100, 150))()
    designer.push(palette.art.chips["sun"])
    assert palette.art.chips["sun"].isChecked()
    designer.click((200, 150))
    assert [(art.name, art.x, art.y) for art in designer.board.art] == [("castle", 100, 150), ("sun", 200, 150)]


@pytest.mark.parametrize("escapes", [False, True])
def test_a_drag_is_given_up_with_escape_or_off_the_page(designer, palette, escapes):
    chip = palette.spaces.specials["Vikings' Lair"]
    let_go = carry(designer, chip, "s1" if escapes else (-8, 100))
    if escapes:
        QTest.keyClick(chip, Qt.Key.Key_Escape)
    let_go()
    assert (designer.board, designer.window.toolbox.current, palette.hand.carrier.ghost) == (BOARD, "select", None)


def test_a_click_changes_the_selection_but_not_what_was_just_dropped(designer, palette):
    specials = palette.spaces.specials
    carry(designer, specials["Vikings' Lair"], "s1")()
    designer.push(specials["Find Gold Coin"])
    designer.click("s2")
    designer.keys("V")
    designer.click("s3")
    designer.push(specials["Visit Mermaid"])
    assert [space.kind for space in designer.board.spaces[1:4]] == ["lair", "coin", "rest"]


def test_a_dropped_ladder_is_aimed_by_the_next_click(new_designer):
    designer = new_designer(board := sample("game-of-the-goose"))
    foot, top = [space.id for space in board.spaces if space.kind == "plain"][2:12:9]
    carry(designer, designer.window.steps.board.palette.spaces.specials["Snake or ladder"], foot)()
    designer.click(top)
    assert designer.board.space(foot).target == top


def test_a_game_shows_only_its_own_things_with_the_start_and_the_end_first(designer, palette):
    assert list(palette.spaces.specials)[:3] == ["Start", "Grotto", "Gift"]
    designer.document.reset(blank_board("valhalla"))
    assert [chip.caption for chip in shown(palette.spaces, Chip)] == ["Start", "Valhalla", "Kraken space"]


def test_art_is_made_when_its_tab_opens_and_is_searched_from_the_keyboard(designer, palette):
    assert "art" not in vars(palette)
    designer.window.go_to("board", "art")
    palette.art.search.setFocus()
    QTest.keyClicks(palette.art.search, "zzz")
    assert (palette.art.grid.shown, palette.art.nothing.isVisible()) == ([], True)
    palette.art.search.setText("castle")
    assert [chip.caption for chip in palette.art.grid.shown] == ["Castle", "Candy castle"]
    designer.keys("Down", "Right", "Return")
    assert (designer.window.toolbox.current, designer.window.bench.choices.art) == ("art", "candy-castle")


def test_tab_visits_each_grid_once_and_arrows_move_within_it(designer, palette):
    shelf, visited = palette.spaces, []
    designer.window.toolbox.bar.chips["select"].setFocus()
    for _ in range(6):
        designer.keys("Tab")
        visited.append(designer.window.focusWidget())
    grids = [shelf.specials["Start"], shelf.colors["red"], shelf.types["ahead"]]
    assert visited == [palette.tabs.tabBar(), *grids, shelf.edit, palette.touches["title"]]
    shelf.types["ahead"].setFocus()
    designer.keys("Down", "Right")
    assert designer.window.focusWidget() is shelf.types["question"]


def test_the_title_scenery_and_legend_take_a_click_each_whatever_is_selected(designer, palette):
    designer.click("s1")
    for title in ("Loch", "Lake"):
        designer.push(palette.touches["title"])
        QTest.keyClicks(designer.window.focusWidget(), title)
        designer.keys("Return")
        assert (designer.board.title, len(designer.board.texts)) == (title, 1)
    designer.push(palette.touches["legend"])
    designer.push(palette.touches["scenery"])
    assert {"legend", "castle"} <= {art.name for art in designer.board.art}


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_all_that_a_maze_needs_is_in_view_with_whole_captions(new_designer, language):
    speak(language)
    try:
        window = new_designer(blank_board("nessie")).window
        chips = shown(window, Chip)
        assert window.steps.board.palette.spaces.verticalScrollBar().maximum() == 0
        window.go_to("board", "art")
        chips += shown(window, Chip)
    finally:
        speak("en")
    assert [chip.caption for chip in chips if "…" in "".join(chip.lettering(chip.width())[1])] == []


def test_chips_look_unlike_each_other_and_like_their_spaces(designer):
    quiz = sample("class-quiz")
    jumps = [space_shelf._figure(quiz, each) for each in specials_of(quiz) if each.kind == "goto"]
    assert len({len(figure.shapes) for figure in jumps}) == 2
    question = next(each for each in own_specials(quiz) if each.type == "question")
    look = next(look for space, look in zip(quiz.spaces, looks(quiz), strict=True) if space.type == "question")
    assert space_shelf._figure(quiz, question).shapes[2].fill == spots.fill_of(look, theme_of(quiz))


def test_the_gift_is_explained(palette):
    assert "“Grotto” and “Gift”. A pawn wins on either" in palette.spaces.specials["Gift"].accessibleDescription()


def test_several_jumps_are_aimed_with_one_click(new_designer):
    designer = new_designer(line("start . >0 >0 >1 . end").replace(width=300, height=200))
    designer.window.document.select(space_refs(["s2", "s3", "s4"]))
    designer.push_titled(designer.window, "Choose where they lead")
    designer.click("s5")
    assert [space.target for space in designer.board.spaces[2:5]] == ["s5"] * 3
    designer.keys("Ctrl+Z")
    assert [space.target for space in designer.board.spaces[2:5]] == ["s0", "s0", "s1"]


@pytest.mark.parametrize(
    ("key", "trail"),
    [
        ("G", [(60, 60), (300, 240)]),
        ("G", [(30, 30), (390, 270)]),
        ("G", [(60, 140), (300, 165)]),
        ("G", [(200, 40), (225, 260)]),
        ("B", [(40, 200), (140, 100), (260, 200), (380, 100)]),
    ],
)
def test_the_first_drag_makes_a_valhalla_quest_that_can_be_played(new_designer, key, trail):
    designer = new_designer(blank_board("valhalla"))
    designer.keys(key)
    designer.drag(*trail)
    assert sorted(space.kind for space in designer.board.spaces if space.kind != "plain") == ["end", "start", "start"]
    assert [issue.code for issue in check(designer.board) if issue.severity == "error"] == []

import random

import pytest
import shapely
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from runeboard_editor.canvas.backdrop import Backdrop
from runeboard_editor.canvas.picking import box_of
from runeboard_editor.shell.commands import COMMANDS
from runeboard_editor.tools.table import TOOLS
from runeboard_engine import Art, Text, Zone, dumps, loads
from runeboard_engine.board.geometry import outlines
from runeboard_engine.edits.basic import Ref, blank_board, put, space_refs
from runeboard_engine.edits.live_paths.making import paths_in
from runeboard_engine.games.table import graph_of
from tests.builders import line
from tests.editor.designer import ALT, CONTROL, NONE, PLAIN, SHIFT
from tests.onlooker import maze

BOARD = put(
    line("start red blue:>1 purple green purple red:end", passages=[[3, 5]]).replace(width=300, height=200),
    Zone(id="z", polygon=[(40, 100), (100, 100), (100, 150), (40, 150)], danger=10),
    Art(id="a", name="nessie", x=220, y=140),
    Text(id="t", x=240, y=60, text="Hello", size=10),
)


@pytest.fixture
def designer(new_designer):
    return new_designer(BOARD)


def test_every_tool_has_an_icon_a_tooltip_a_key_and_a_hint(designer):
    for name, row in TOOLS.items():
        designer.keys(row.key)
        action = designer.window.toolbox.actions[name]
        assert action.isChecked()
        assert action.icon().pixmap(22).toImage().createAlphaMask().sizeInBytes()
        assert row.hint in action.toolTip()
        assert designer.window.status.hint.text() == row.hint


def test_no_key_does_two_things():
    keys = [row.key for row in TOOLS.values()] + [
        key for command in COMMANDS for key in command.keys.split("; ") if key
    ]
    assert len(keys) == len(set(keys))
    assert len({command.title for command in COMMANDS}) == len(COMMANDS)


def test_a_drag_snaps_unless_alt_is_held_and_is_one_step(designer):
    designer.drag("s1", (50, 40), (52, 61))
    assert (designer.board.space("s1").x, designer.board.space("s1").y, designer.document.history.count()) == (
        50,
        60,
        1,
    )
    designer.drag("s1", (52.3, 71.4), modifiers=ALT)
    assert (designer.board.space("s1").x, designer.board.space("s1").y) == (52.3, 71.4)


def test_links_follow_a_spot_during_and_after_its_drag(designer):
    def shade():
        return designer.canvas.grab().toImage().pixelColor(designer.canvas.viewport.to_widget(60, 52).toPoint()).name()

    designer.command("Grid")
    water = shade()
    designer.press("s1")
    designer.move((48, 80))
    during = shade()
    designer.release((48, 80))
    assert water != during == shade()


def test_the_rubber_band_and_shift_select(designer):
    designer.drag((35, 5), (85, 45))
    assert designer.document.selection == space_refs(["s1", "s2"])
    designer.click("s1", "s4", modifiers=SHIFT)
    assert designer.document.selection == space_refs(["s2", "s4"])
    designer.command("Purple")
    designer.command("Same Color")
    assert designer.document.selection == space_refs(["s2", "s3", "s4", "s5"])


def test_arrow_keys_nudge_and_a_held_key_is_one_step(designer):
    designer.click("s1")
    designer.keys("Shift+Down", "Right")
    for _ in range(3):
        QApplication.sendEvent(designer.canvas, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, PLAIN, autorep=True))
    assert (designer.board.space("s1").x, designer.board.space("s1").y, designer.document.history.count()) == (
        52,
        34,
        2,
    )


def test_zoom_keeps_the_point_under_the_pointer_and_the_middle_button_pans(designer):
    point, before = QPointF(300, 200), designer.canvas.viewport
    wheel = QWheelEvent(point, point, QPoint(), QPoint(0, 240), NONE, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(designer.canvas, wheel)
    designer.qtbot.waitUntil(lambda: designer.canvas.viewport.scale == pytest.approx(before.scale * 1.25**2))
    assert designer.canvas.viewport.to_board(point) == pytest.approx(before.to_board(point))
    left = designer.canvas.viewport.left
    designer.drag((100, 100), (110, 100), button=Qt.MouseButton.MiddleButton)
    assert designer.canvas.viewport.left == pytest.approx(left - 10)


def test_undo_steps_a_chain_of_spots_back_and_escape_ends_it(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("S")
    designer.click((30, 30), (60, 30), (90, 30))
    designer.keys("Ctrl+Z")
    designer.click((60, 60))
    designer.keys("Esc")
    designer.click((200, 200))
    assert [
        (designer.board.space(link.source).x, designer.board.space(link.target).y, link.one_way)
        for link in designer.board.links
    ] == [(30, 30, True), (60, 60, True)]


def test_a_pattern_of_colors_from_the_palette(designer):
    designer.push(designer.window.steps.board.palette.spaces.colors["black"])
    designer.qtbot.mouseClick(
        designer.window.steps.board.palette.spaces.colors["green"], Qt.MouseButton.LeftButton, SHIFT
    )
    designer.keys("B")
    designer.drag((30, 180), (70, 180), (120, 180))
    assert [space.color for space in designer.board.spaces[7:]] == ["black", "green", "black", "green", "black"]


def test_links_are_made_bent_and_split(designer):
    designer.keys("L")
    designer.click("s0", "s4")
    assert designer.board.links[-1].id == ("s0", "s4")
    designer.keys("Ctrl+Z", "V")
    designer.click((36, 24))
    designer.drag((36, 24), (36, 36))
    assert designer.board.links[0].bend == 0.5
    designer.keys("Esc")
    designer.double_click((60, 24))
    assert (designer.document.selected_space.x, len(designer.board.links)) == (60, 7)


def test_a_passage_that_begins_on_an_old_mouth_adds_to_that_one(designer):
    designer.keys("P")
    designer.click("s3", (150, 80), "s2")
    designer.keys("Esc")
    designer.click("s1", "s4")
    assert [len(passage.spaces) for passage in designer.board.passages] == [3, 2]
    assert designer.board.space("s1").color == "purple"


def test_a_zone_is_reshaped_by_its_handles(designer):
    designer.keys("K")
    designer.click((70, 120))
    designer.drag((70, 100), (70, 60), (70, 10))
    assert graph_of(designer.board).hazards[:4] == [0, 0, 2, 0]
    designer.click((40, 150), modifiers=CONTROL)
    assert designer.board.zones[0].polygon == ((40, 100), (70, 10), (100, 100), (100, 150))


def test_cells_are_painted_in_and_out_and_fill_an_outline(new_designer):
    designer = new_designer(blank_board("valhalla"))
    designer.keys("C")
    designer.drag((50, 50), (59, 59), (150, 59))
    assert (len(designer.board.spaces), len(designer.board.links)) == (6, 5)
    designer.drag((77, 59), (95, 59))
    assert (len(designer.board.spaces), len(designer.board.links)) == (4, 2)
    designer.keys("O")
    designer.drag((50, 100), (145, 100), (50, 195))
    assert len(designer.board.spaces) == 4 + 15


def test_the_eraser_takes_what_it_is_aimed_at_and_a_sweep_spares_scenery(designer):
    designer.keys("D")
    designer.click((36, 24), (220, 140))
    assert (len(designer.board.links), designer.board.art) == (5, ())
    designer.drag((48, 190), (48, 120), (48, 24))
    assert (designer.board.space("s2").target, len(designer.board.zones), len(designer.board.spaces)) == (None, 1, 6)


def test_text_is_typed_at_once_and_art_is_resized_by_its_corner(designer):
    designer.keys("T")
    designer.click((150, 180))
    designer.qtbot.keyClicks(designer.window.focusWidget(), "Beware")
    designer.keys("Return", "V")
    assert designer.board.texts[-1].text == "Beware"
    designer.click((220, 140))
    x, y = designer.canvas.handler.marks(None, 1)[0].outline.points[:-1].mean(axis=0)
    designer.drag((x, y), (2 * x - 220, 2 * y - 140))
    assert designer.board.art[0].width == pytest.approx(100, abs=1)


def test_copy_and_paste_between_windows(designer, new_designer):
    designer.drag((35, 5), (160, 45))
    designer.keys("Ctrl+X")
    other = new_designer(blank_board("nessie"))
    other.move((200, 150))
    other.keys("Ctrl+V")
    one, two, *_ = other.board.spaces
    assert (len(designer.board.spaces), len(other.board.spaces), two.target, len(other.board.passages)) == (
        2,
        5,
        one.id,
        1,
    )
    assert other.at(200, 150).x == pytest.approx(200, abs=3)


def test_a_right_click_offers_commands_for_what_is_under_it(designer):
    designer.click("s4", button=Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Delete").trigger()
    menu.close()
    assert len(designer.board.spaces) == 6


GESTURES = [
    *((name, None, place) for name in TOOLS for place in ("s1", (150, 120))),
    ("select", Ref("zones", "z"), (100, 100)),
    ("select", Ref("zones", "z"), (70, 120)),
    ("select", Ref("links", ("s0", "s1")), (36, 24)),
    ("select", Ref("art", "a"), (220, 140)),
    ("zone", Ref("zones", "z"), (70, 100)),
]


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z", "Del"])
def test_any_gesture_can_be_interrupted(designer, key):
    for tool, selected, start in GESTURES:
        designer.window.filing.adopt(BOARD)
        designer.document.edit("Retitle", lambda board: board.replace(title="Edited"))
        designer.window.toolbox.choose(tool)
        designer.document.select([selected or Ref("spaces", "s1")])
        designer.press(start)
        designer.move((120, 60))
        designer.keys(key)
        interrupted = designer.board
        designer.move((120, 24))
        designer.release((120, 24))
        assert designer.board is interrupted, tool
        assert designer.document.history.index() == {"Esc": 1, "Ctrl+Z": 0, "Del": 2}[key], tool


def test_a_run_of_undos_is_painted_once(designer, monkeypatch):
    designer.keys("S")
    designer.click((30, 130), (60, 130), (90, 130))
    QApplication.processEvents()
    painted, paint = [], Backdrop.render
    monkeypatch.setattr(Backdrop, "render", lambda *arguments: (painted.append(designer.board), paint(*arguments))[1])
    designer.document.history.setIndex(0)
    QApplication.processEvents()
    assert {len(board.spaces) for board in painted} == {len(BOARD.spaces)}


@pytest.mark.parametrize("seed", range(6))
def test_every_undo_of_random_edits_restores_the_bytes(designer, seed):
    luck, history = random.Random(seed), designer.document.history
    commands = [
        each.title
        for each in COMMANDS
        if each.needs in ("selection", "editing") and not each.title.endswith("…") and each.title != "Balance"
    ]
    states = [dumps(BOARD)]

    def place():
        spaces = designer.board.spaces
        return (
            luck.choice(spaces).id if spaces and luck.random() < 0.5 else (luck.uniform(0, 300), luck.uniform(0, 200))
        )

    for _ in range(90):
        toolbox = designer.window.toolbox
        toolbox.symmetry.setCurrentIndex(max(0, luck.randint(-12, 6)))
        toolbox.widgets["shape"].setCurrentIndex(luck.randrange(4))
        toolbox.widgets["count"].setValue(luck.randint(2, 20))
        if len(paths_in(designer.board, designer.document.selection)) == 1 and luck.random() < 0.3:
            designer.type_into(luck.choice(["count", "spot_radius"]), str(luck.randint(2, 14)))
        elif luck.random() < 0.5:
            designer.window.menus.actions[luck.choice(commands)].trigger()
        else:
            toolbox.choose(luck.choice([*TOOLS, *["select", "select", "brush"] * 3]))
            designer.drag(*(place() for _ in range(luck.randint(2, 3)))) if luck.random() < 0.6 else designer.click(
                place()
            )
        assert history.index() <= len(states)
        states[history.index() :] = [dumps(designer.board)]
    assert len(states) > 20
    assert dumps(loads(states[-1])) == states[-1]
    for state in states[-2::-1]:
        history.undo()
        assert dumps(designer.board) == state
    history.setIndex(history.count())
    assert dumps(designer.board) == states[-1]


def test_a_near_miss_converts_the_spot_and_a_far_click_is_linked_to_the_nearest(designer):
    designer.push(designer.window.steps.board.palette.spaces.specials["Visit Mermaid"])
    designer.click((107, 26), (150, 150), (175, 150))
    assert (designer.board.space("s3").kind, len(designer.board.spaces), len(designer.board.links)) == ("rest", 9, 8)


@pytest.mark.parametrize("command", ["Title", "Legend"])
def test_a_title_or_a_legend_goes_where_there_is_room(designer, command):
    designer.command(command)
    box = shapely.box(*box_of(designer.board, designer.document.selected[0]))
    assert not shapely.intersects(box, outlines(BOARD.spaces)).any()
    assert shapely.box(0, 0, BOARD.width, BOARD.height).contains(box)


def test_a_full_board_grows_for_a_legend_and_says_so(new_designer):
    designer, remarks = new_designer(full := maze(1)), []
    designer.document.remarked.connect(remarks.append)
    designer.command("Legend")
    assert remarks == [f"There was no room beside the paths, so the board is now {designer.board.width:g} × 88 mm."]
    designer.document.history.undo()
    assert designer.board == full


def test_notes_that_go_with_their_spaces_are_told_of(designer):
    remarks = []
    designer.document.remarked.connect(remarks.append)
    designer.document.edit("Note", lambda board: board.replace(notes=[{"id": "n", "space": "s1", "text": "Hard"}]))
    designer.document.select([Ref("spaces", "s1")])
    designer.keys("Del")
    assert remarks == ["1 note has gone with its space."]

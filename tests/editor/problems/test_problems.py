import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from runeboard_editor.problems.pointing import SIGNS, pointed
from runeboard_editor.steps.checked import step_for
from runeboard_editor.widgets.pieces import Card
from runeboard_engine.checks import check_first
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.words.places import name_of
from runeboard_samples import sample
from tests.builders import line
from tests.editor.designer import LEFT, shown


def with_a_gap():
    board = sample("little-loch")
    for link in board.links:
        cut = board.replace(links=[each for each in board.links if each is not link])
        if [issue.code for issue in check_first(cut) if issue.severity == "error"] == ["unreachable"]:
            return cut
    raise AssertionError("No link is the only way to anything")


def crowded():
    board = sample("little-loch")
    pairs = ([board.space(id) for id in link.id] for link in board.links)
    one, other = next(pair for pair in pairs if all(space.kind == "plain" for space in pair))
    moved = one.replace(x=(one.x + other.x) / 2, y=(one.y + other.y) / 2)
    return board.replace(spaces=[moved if each is one else each for each in board.spaces]), {one.id, other.id}


def checked(new_designer, board):
    designer = new_designer(board)
    designer.qtbot.waitUntil(lambda: designer.window.checker.is_done, timeout=20_000)
    return designer, designer.window


def marks_of(window):
    return {name: button.need and button.need.level for name, button in window.header.steps.items()}


def test_an_error_is_marked_at_its_space_with_its_fix_beside_it(new_designer):
    designer, window = checked(new_designer, with_a_gap())
    badge, bubble = window.checking.markers.badges[0], window.checking.markers.bubble
    middle = designer.canvas.viewport.to_widget(badge.space.x, badge.space.y).toPoint()
    assert badge.isVisible()
    assert badge.space.id in badge.finding.issue.causes
    assert (badge.pos() - middle).manhattanLength() < 60
    assert designer.canvas.rect().contains(bubble.geometry())
    assert not bubble.geometry().contains(middle)
    assert marks_of(window)["board"] == "error"
    assert window.status.line.text.startswith("1 problem")
    designer.push(bubble.fix)
    assert designer.verdict().startswith("All paths lead to the Grotto")
    assert (window.checking.markers.badges, window.checking.markers.bubble, marks_of(window)["board"]) == (
        [],
        None,
        "fine",
    )


def test_a_warning_waits_for_its_badge_and_points_at_its_spaces(new_designer):
    board, pair = crowded()
    designer, window = checked(new_designer, board)
    assert window.checking.markers.bubble is None
    designer.push(next(each for each in window.checking.markers.badges if each.finding.issue.code == "overlap"))
    assert window.checking.markers.bubble.text.text().startswith("Space ① and space ② overlap")
    assert set(window.spotlight.pins) == pair
    assert not designer.document.selection
    designer.keys("Esc")
    assert (window.checking.markers.bubble, window.spotlight.pins) == (None, [])


def test_a_closed_bubble_stays_closed_while_the_error_lasts(new_designer):
    designer, window = checked(new_designer, with_a_gap())
    window.checking.markers.dismiss()
    designer.document.edit("Retitle", lambda board: board.replace(title="Another"))
    designer.qtbot.waitUntil(lambda: window.checker.is_done)
    assert window.checking.markers.badges
    assert window.checking.markers.bubble is None


def test_one_can_draw_through_a_bubble(new_designer):
    designer, window = checked(new_designer, with_a_gap())
    designer.keys("S")
    before, bubble = (designer.board, designer.document.selection), window.checking.markers.bubble
    QTest.mouseClick(window.windowHandle(), LEFT, Qt.KeyboardModifier.NoModifier, bubble.mapTo(window, QPoint(40, 14)))
    assert (designer.board, designer.document.selection) != before


def test_a_fix_never_undoes_a_later_edit(new_designer):
    designer, _ = checked(new_designer, with_a_gap())
    fix = designer.issues()["unreachable"].fix
    designer.document.edit("Retitle", lambda board: board.replace(title="Another"))
    fix.clicked.emit()
    assert designer.board.title == "Another"


def test_the_all_clear_is_one_line_with_the_details_a_click_away(new_designer):
    designer, window = checked(new_designer, sample("little-loch"))
    assert window.status.verdict.text() == window.checker.verdict.headline
    assert not window.checking.issues.isVisible()
    designer.push(window.status.verdict)
    (card,) = shown(window.checking.issues, Card)
    assert window.checker.verdict.scope in card.text.text()


@pytest.mark.parametrize("game", ["nessie", "dice", "valhalla"])
def test_a_blank_board_has_no_errors_and_nothing_is_claimed_of_it(new_designer, game):
    _, window = checked(new_designer, blank_board(game))
    assert (window.checking.markers.badges, window.checker.verdict, marks_of(window)["board"]) == ([], None, None)
    assert window.status.line.text == "Draw a path to begin"


def test_nothing_is_marked_in_a_playtest(new_designer, prompts):
    designer, window = checked(new_designer, with_a_gap())
    prompts.answers = ["Play anyway"]
    designer.keys("F5")
    assert window.playtest.is_running
    assert (window.checking.markers.badges, window.checking.markers.bubble) == ([], None)
    window.playtest.stop()
    assert window.checking.markers.badges


def test_an_issue_marks_the_step_in_which_it_is_mended():
    assert [step_for(code, ("a",)) for code in ("trap", "missing-color", "changed-rule")] == ["board", "rules", "look"]


def test_only_a_space_without_a_name_of_its_own_gets_a_number():
    board = sample("nessies-maze")
    lair = next(space for space in board.spaces if space.kind == "lair")
    plain = [space for space in board.spaces if space.kind == "plain"]
    one, other = (name_of(board, space) for space in (plain[9], plain[2]))
    text = f"From {one} to {name_of(board, lair)}, then {other}, then {one}."
    assert pointed(board, text, [space.id for space in board.spaces]) == (
        f"From space ① to {name_of(board, lair)}, then space ②, then space ①.",
        (plain[9].id, plain[2].id),
    )


def test_the_warning_before_a_playtest_points_at_its_spaces_too(new_designer, prompts):
    board = line("start red blue green yellow red:end")
    designer, window = checked(new_designer, board.replace(links=[*board.links[:2], *board.links[3:]]))
    window.checking.markers.dismiss()
    prompts.answers = ["Cancel"]
    designer.keys("F5")
    assert "space ①" in prompts.seen[-1]
    assert len(window.spotlight.pins) == sum(sign in prompts.seen[-1] for sign in SIGNS)

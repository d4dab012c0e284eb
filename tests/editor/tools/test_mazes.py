"""Drawing a maze by hand, with the mouse and with the keyboard."""

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from runeboard_editor.canvas.picking import space_at
from runeboard_editor.starting.brief import BriefDialog
from runeboard_editor.starting.mazes.reshaping import ReshapingDialog
from runeboard_editor.tools.table import TOOLS
from runeboard_engine import Board
from runeboard_engine.appearance.openings import openings
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.sides import touching, walls
from runeboard_engine.edits.basic import blank_board, space_refs
from runeboard_engine.edits.dropping import Arrow, Mouth
from runeboard_engine.edits.walling.walls import carved
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.making import make_maze
from tests.editor.designer import CONTROL, LEFT, SHIFT
from tests.random_mazes import CELL_SHAPES, cells_on, walled_maze

WALLED = Board(rules={"game": "puzzle"}, spaces=cells_on("square"))
"""Its cell 0,0 is at (148, 105), and each is 10 mm wide."""
OPEN = carved(WALLED, map(tuple, touching(WALLED.spaces).tolist()))
MAZE = walled_maze(game="puzzle")


def links(board):
    return {link.id for link in board.links}


def with_tool(new_designer, board, tool):
    designer = new_designer(board)
    designer.keys(TOOLS[tool].key)
    return designer


def test_one_drag_lays_a_solvable_maze_on_each_grid_and_hands_over_the_wall_tool(new_designer):
    designer = new_designer(blank_board("puzzle"))
    toolbox, history = designer.window.toolbox, designer.document.history
    assert [chip.caption for chip in toolbox.bar.grid.shown][:5] == ["Select", "Cells", "Walls", "Solution", "Regrow"]
    for at, shape in enumerate(CELL_SHAPES):
        designer.keys("G")
        toolbox.widgets["cell_shape"].setCurrentIndex(at)
        designer.drag((120, 70), (290, 230))
        board = designer.board
        assert ({cell.shape for cell in board.spaces}, len(board.links)) == ({shape}, len(board.spaces) - 1)
        assert (solution_of(board).is_only, len(openings(board)), history.count(), toolbox.current) == (
            True,
            2,
            1,
            "wall",
        )
        history.undo()


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_point_just_inside_any_corner_picks_that_cell(shape):
    board = walled_maze(shape, angle=10, reach=35)
    for cell in board.spaces:
        inside = shapely.get_coordinates(geometry.outlines([cell], -0.3))[:6].tolist()
        assert {space_at(board, point).id for point in inside} == {cell.id}


def test_a_drawn_shape_with_all_walls_makes_a_maze_of_any_game(new_designer):
    designer = with_tool(new_designer, blank_board("dice"), "lasso")
    designer.pick(designer.window.toolbox.widgets["filling"], "All walls")
    designer.drag((100, 200), (180, 60), (260, 200))
    assert (bool(walls_of(designer.board)), len(designer.board.spaces) > 20, designer.board.links) == (True, True, ())


def test_lines_build_cells_carve_and_a_click_toggles(new_designer):
    designer = with_tool(new_designer, OPEN, "wall")
    designer.drag((133, 100), (163, 100))
    wall = {tuple(sorted((f"{x},-1", f"{x},0"))) for x in (-1, 0, 1)}
    assert links(OPEN) - links(designer.board) == wall
    designer.drag((148, 75), (148, 135))
    assert links(OPEN) - links(designer.board) == wall - {("0,-1", "0,0")}
    designer.click((148, 100.5))
    assert (links(OPEN) - links(designer.board), designer.document.history.count()) == (wall, 3)
    designer.drag((133, 100), (163, 100), modifiers=CONTROL)
    assert links(designer.board) == links(OPEN)


def test_the_keyboard_carves_toggles_and_builds(new_designer):
    designer = with_tool(new_designer, WALLED, "wall")
    designer.document.select(space_refs(["0,0"]))
    designer.keys("Right", "Return", "Right", "Right", "Down", "Return")
    assert links(designer.board) == {("0,0", "1,0"), ("1,0", "2,0"), ("2,0", "2,1")}
    designer.keys("Up", "Return")
    assert links(designer.board) == {("0,0", "1,0"), ("1,0", "2,0")}
    designer.keys("Left", "Return", "Up", "Left", "Down", "Return")
    assert links(designer.board) == set()


def test_symmetry_repeats_a_carving_and_shift_passes_under_a_corridor(new_designer):
    designer = with_tool(new_designer, WALLED, "wall")
    designer.pick(designer.window.toolbox.symmetry, "Mirror left and right")
    designer.drag("2,-1", "2,1")
    designer.drag("1,0", "3,0", modifiers=SHIFT)
    assert {link.id for link in designer.board.links if link.under} == {("1,0", "3,0"), ("-1,0", "-3,0")}
    assert len(designer.board.links) == 6


def test_an_opening_is_dragged_round_the_maze(new_designer):
    designer = with_tool(new_designer, MAZE, "wall")
    designer.drag(tuple(openings(MAZE)[0].middle), (95, 104))
    (start,) = (each for each in openings(designer.board) if each.space.kind == "start")
    assert (start.space.id, start.heading.round().tolist()) == ("-4,0", [-1, 0])


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_stroke_becomes_the_only_solution(new_designer, shape):
    designer = with_tool(new_designer, walled_maze(shape, game="puzzle"), "way")
    first, last = designer.at(118, 90), designer.at(120, 125)
    designer.drag(first.id, (175, 88), (176, 125), last.id)
    board, solution = designer.board, solution_of(designer.board)
    assert (solution.spaces[0], solution.spaces[-1], solution.is_only) == (first.id, last.id, True)
    assert max(board.space(id).x for id in solution.spaces) > 165
    assert (len(board.links), designer.document.history.count()) == (len(board.spaces) - 1, 1)


def test_a_solution_that_crosses_itself_on_a_blank_board_gets_cells_and_a_bridge(new_designer):
    designer = with_tool(new_designer, blank_board("puzzle"), "way")
    designer.drag((95, 152), (240, 152), (240, 98), (168, 98), (168, 225))
    assert (sum(link.under for link in designer.board.links), solution_of(designer.board).fewest_steps) == (1, 21)


def test_a_region_regrows_around_its_locked_cells(new_designer):
    designer = with_tool(new_designer, MAZE, "lock")
    designer.drag("-1,0", "1,0")
    designer.keys(TOOLS["regrow"].key)
    designer.drag((112, 69), (184, 141))
    changed = {id for pair in links(MAZE) ^ links(designer.board) for id in pair}
    locked = {space.id for space in designer.board.spaces if space.locked}
    assert (locked, bool(changed), changed & locked) == ({"-1,0", "0,0", "1,0"}, True, set())
    assert space_refs(changed) <= designer.document.selection


def test_the_readout_and_the_overlay_are_never_of_an_earlier_board(new_designer):
    def is_drawn():
        spot = designer.canvas.viewport.to_widget(*passed).toPoint()
        return designer.canvas.grab().toImage().pixelColor(spot).green() < 120

    designer, solution = with_tool(new_designer, MAZE, "wall"), solution_of(MAZE)
    readout, pairs = designer.window.checking.readout, [map(MAZE.space, solution.spaces[at : at + 2]) for at in (2, 5)]
    passed, blocked = (((one.x + other.x) / 2, (one.y + other.y) / 2) for one, other in pairs)
    designer.issues()
    assert readout.words.text().startswith(f"{solution.fewest_steps} steps · {len(solution.dead_ends)} dead ends")
    assert (readout.words.text().endswith("The only solution"), is_drawn()) == (True, True)
    designer.command("Solution and Dead Ends")
    assert (readout.switch.isChecked(), is_drawn()) == (False, False)
    readout.switch.click()
    assert is_drawn()
    designer.click(blocked)
    assert (readout.words.text(), is_drawn()) == ("Solving…", False)
    assert (list(designer.issues()), readout.words.text()) == (["unsolvable"], "No solution found")


def test_the_palette_drops_keys_arrows_and_passages_and_paints(new_designer):
    def drop(chip, point):
        goal = chip.mapFromGlobal(designer.canvas.mapToGlobal(designer.canvas.viewport.to_widget(*point).toPoint()))
        QTest.mousePress(chip, LEFT, pos=QPoint(5, 5))
        QTest.mouseMove(chip, goal)
        QTest.mouseRelease(chip, LEFT, pos=goal)

    designer = new_designer(OPEN)
    shelf = designer.window.steps.board.palette.spaces
    drop(shelf.of_mazes[Arrow()], (151, 105))
    drop(shelf.types["red-key"], (128, 105))
    drop(shelf.of_mazes[Mouth()], (148, 85))
    designer.click("0,3")
    designer.push(shelf.colors["blue"])
    designer.drag("1,1", "3,1")
    board = designer.board
    assert [(link.source, link.target) for link in board.links if link.one_way] == [("0,0", "1,0")]
    assert (board.space("-2,0").type, board.passages[0].spaces) == ("red-key", ("0,-2", "0,3"))
    assert [space.id for space in board.spaces if space.color == "blue"] == ["1,1", "2,1", "3,1"]


def test_a_maze_in_a_shape_takes_the_place_of_the_cells_and_keeps_the_page_and_the_words(new_designer, monkeypatch):
    def make_here(dialog):
        _, wish = dialog.previewing()
        dialog.work = make_maze(wish.brief.replace(difficulty=None, cells=(5, 5)))
        return True

    monkeypatch.setattr(ReshapingDialog, "exec", make_here)
    designer = new_designer(
        MAZE.replace(title="Ana", theme="candy", texts=[{"id": "own", "x": 20, "y": 20, "text": "Hi"}])
    )
    designer.command("Maze in a Shape…")
    board = designer.board
    assert (len(board.spaces), board.title, board.theme, board.width, board.texts[0].text) == (
        25,
        "Ana",
        "candy",
        297,
        "Hi",
    )
    assert (designer.issues(), designer.document.history.count()) == ({}, 1)


def test_a_drag_selects_cells_and_a_copy_is_stamped_onto_the_grid(new_designer):
    designer = new_designer(MAZE)
    designer.drag((126, 83), (141, 98))
    assert (designer.board, len(designer.document.selection)) == (MAZE, 4)
    designer.keys("Ctrl+C")
    designer.move((166, 117))
    designer.keys("Ctrl+V")
    board = designer.board
    assert (len(touching(board.spaces)), len(walls(board).loose_links)) == (len(touching(MAZE.spaces)), 0)
    assert (len(board.spaces), len(set(board.spaces) - set(MAZE.spaces))) == (len(MAZE.spaces), 4)


def _over(board):
    (left, top), (right, bottom) = (each(geometry.centers(board.spaces), axis=0).tolist() for each in (np.min, np.max))
    return (left - 2, top - 2), (right + 2, bottom + 2)


@pytest.mark.parametrize("shape", CELL_SHAPES[1:])
def test_another_grid_that_is_dragged_over_a_maze_replaces_it(new_designer, shape):
    designer = with_tool(new_designer, MAZE, "grid")
    designer.window.toolbox.widgets["cell_shape"].setCurrentIndex(CELL_SHAPES.index(shape))
    designer.drag(*_over(MAZE))
    assert ({cell.shape for cell in designer.board.spaces}, len(openings(designer.board))) == ({shape}, 2)
    assert solution_of(designer.board).is_only
    designer.document.history.undo()
    assert designer.board == MAZE


@pytest.mark.parametrize(("is_locked", "advice"), [(False, "over it all"), (True, "unlock")])
def test_a_small_box_or_a_lock_keeps_the_maze_and_the_tool_says_why(new_designer, is_locked, advice):
    board = MAZE.replace(spaces=[MAZE.spaces[0].replace(locked=is_locked), *MAZE.spaces[1:]])
    designer, said = with_tool(new_designer, board, "grid"), []
    designer.document.refused.connect(said.append)
    designer.drag((128, 85), (168, 125) if is_locked else (148, 105))
    assert (designer.board, [advice in each for each in said]) == (board, [True])


def test_the_solutions_figures_cover_nothing_of_a_tall_page(new_designer):
    canvas = (designer := new_designer(MAZE.replace(width=250, height=600))).window.canvas
    foot = canvas.viewport.to_board(QPointF(designer.window.checking.readout.pos()))
    assert foot[1] >= 600


def test_scenery_gives_way_to_new_cells(new_designer):
    scenery = [{"id": f"scenery-{x}", "name": "goose", "x": x, "y": 120, "width": 20} for x in (30, 200)]
    designer = with_tool(new_designer, blank_board("puzzle").replace(art=scenery), "grid")
    designer.drag((120, 70), (290, 230))
    assert [art.x for art in designer.board.art if art.name == "goose"] == [30]


def test_beside_a_puzzle_the_generator_offers_only_games_that_it_can_make(new_designer):
    window = new_designer(MAZE).window
    dialog = BriefDialog(window.background, lambda: MAZE, window)
    games = [dialog.brief().game]
    for at in range(dialog.game.count()):
        dialog.game.setCurrentIndex(at)
        games.append(dialog.brief().game)
    assert games == ["nessie", "nessie", "valhalla", "dice"]

from runeboard_editor.problems.solution import marks_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from runeboard_exporters.drawing.shapes import Shape


def test_keys_and_doors_lie_over_the_line_of_the_solution():
    board = make_maze(MazeBrief(cells=(6, 6), keys=1))
    marks = marks_of(board, solution_of(board))
    last = max(at for at, each in enumerate(marks) if isinstance(each, Shape))
    over = {tuple(point) for each in marks[last + 1 :] for point in each.points.tolist()}
    assert over == {(space.x, space.y) for space in board.spaces if space.type}

"""The job that works out the exact chances for the Balance panel."""

from collections import deque

from runeboard_editor.background.compiler import SOLVER
from runeboard_editor.background.parcel import unpacked
from runeboard_editor.background.rules import RULES
from runeboard_editor.background.worker import Reporter
from runeboard_engine.balance.assessment import what_plays
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.solving import Solution, solve
from runeboard_engine.balance.solving.bounds import most_positions
from runeboard_engine.balance.solving.telling import basis_told, chances_told

_SHARE_UNASKED = 50
"""With a fiftieth of the most positions, a game takes a second or two."""
_solved: deque[tuple[object, Solution]] = deque(maxlen=24)
"""So that an edit which cannot change play, or an undo, loses nothing."""


def work_out(report: Reporter, parcel: bytes, players: int, is_asked: bool) -> None:
    """Send the chances in words. Unless somebody has asked, it takes on only a small game, and compiles nothing."""
    board = unpacked(parcel)
    question = players, what_plays(board)
    if (solution := next((solved for asked, solved in _solved if asked == question), None)) is None:
        if compiling.HAS_COMPILER and is_asked:
            RULES.require(report, SOLVER)
        elif compiling.HAS_COMPILER and not RULES.load_if_cached(report, SOLVER):
            return
        most = most_positions() // (1 if is_asked else _SHARE_UNASKED)
        solution = solve(board, players, most_positions=most, progress=report)
        _solved.appendleft((question, solution))
    report.result(f"{chances_told(board, solution)} {basis_told(board, solution)}")

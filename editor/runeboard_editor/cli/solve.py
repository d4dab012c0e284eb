"""The command that works out a game's exact chances."""

from dataclasses import asdict

import runeboard_engine as engine
from runeboard_editor.cli.balance import Players, print_analysis
from runeboard_editor.cli.common import (
    AsJson,
    BoardName,
    Force,
    counted,
    games_bar,
    print_json,
    read_sound_board,
)
from runeboard_editor.terminal import say
from runeboard_engine.games.table import game_of, solution_of
from runeboard_engine.play.match import require_playable


def solve(name: BoardName, players: Players = None, as_json: AsJson = False, force: Force = False) -> None:
    """Work out the exact chances of winning with best play, or the way through a puzzle."""
    from runeboard_engine.balance.solving.telling import basis_told, chances_told

    board = read_sound_board(name, force, as_json)
    if game_of(board).is_puzzle:
        require_playable(board, 1 if players is None else players, 0)
        print_analysis(board, as_json)
        if not as_json and (solution := solution_of(board)):
            say(f"The way: {' > '.join(solution.spaces)}")
        return
    with games_bar("Solving", "So only small games can be solved.") as progress:
        found = engine.solve(board, game_of(board).seats(board) if players is None else players, progress=progress)
    if as_json:
        print_json(asdict(found))
        return
    say(f"{chances_told(board, found)} {basis_told(board, found)}")
    others = {"Drawn": found.draw_chance, "The team loses": found.defeat_chance, "Never ends": found.endless_chance}
    rows = {f"Seat {seat} wins": chance for seat, chance in enumerate(found.win_chances, 1)}
    for figure, chance in (rows | {figure: chance for figure, chance in others.items() if chance}).items():
        say(f"  {figure + ':':16} {chance:.6f}")
    say(f"Worked out from {counted(found.positions, 'position')}.")

"""The exact chances of a game under best play, from its own rules. numba is imported only when one is solved."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from runeboard_engine.balance.solving.bounds import UnsolvableError, bounds_for
from runeboard_engine.balance.solving.chances import chances_of
from runeboard_engine.balance.solving.exploring import Explorer
from runeboard_engine.balance.solving.ordering import in_order
from runeboard_engine.balance.solving.walking import Role
from runeboard_engine.balance.solving.web import ENDS, End
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.table import GAMES, graph_of
from runeboard_engine.language import tr
from runeboard_engine.play.match import require_playable, require_simulated

_DECIMALS = 8


@dataclass(frozen=True)
class Solution:
    """The chances of a whole game, before anything is dealt or thrown."""

    positions: int
    win_chances: tuple[float, ...]
    """By seat. A team's win counts for every seat."""
    draw_chance: float
    defeat_chance: float
    """That a team loses."""
    endless_chance: float
    """That the game never ends."""
    has_choices: bool
    """Whether anybody who plays best ever has a choice."""


def solve(
    board: Board,
    players: int = 2,
    *,
    random_seats: Collection[int] = (),
    most_positions: int | None = None,
    progress: Progress = ignore,
) -> Solution:
    """Work out the exact chances under best play, with the real contents of the decks, and with hands open.

    A team plays for its win, and each of two opponents for their own chance less the other's. `random_seats`, from 1,
    play as the random bot does. Raises `UnsolvableError` if more opponents have a choice, or if the game is too large:
    `most_positions` lowers that limit. `progress` is called with the share done, and may raise to stop.
    """
    require_simulated(board)
    require_playable(board, players, 0)
    if not all(1 <= seat <= players for seat in random_seats):
        raise RuneboardError(f"The random seats must be from 1 to {players}.")  # not a message
    if most_positions is not None and most_positions < 1:
        raise RuneboardError("The most positions must be 1 or more.")  # not a message
    is_team, bounds = graph_of(board).inventory.family.team, bounds_for(most_positions)
    is_duel = players == 2 and not is_team
    roles = [
        Role.AT_RANDOM if seat in random_seats else Role.AGAINST if is_duel and seat == 2 else Role.FOR
        for seat in range(1, players + 1)
    ]
    payoffs = np.zeros(ENDS)
    payoffs[[End.TEAM_WINS, End.FIRST_SEAT_WINS, End.FIRST_SEAT_WINS + 1]] = 1, 1, -is_duel
    try:
        web = Explorer(board, roles, bounds, allows_choices=is_team or players <= 2).explore(portion(progress, 0, 2))
        ordered = in_order(web, bounds, lambda: progress(1 / 2))
        # The first takes as much memory again.
        web = ordered.web
        chances = chances_of(ordered, payoffs, bounds, portion(progress, 1, 2)).round(_DECIMALS).tolist()
    except MemoryError:
        raise UnsolvableError(tr("This computer has too little free memory to solve this game.")) from None
    wins = [chances[End.TEAM_WINS if is_team else End.FIRST_SEAT_WINS + seat] for seat in range(players)]
    return Solution(
        web.size - ENDS, tuple(wins), chances[End.DRAW], chances[End.DEFEAT], chances[End.NEVER], web.has_choices
    )


def load_solver() -> None:
    """Load or compile all that solving needs. One compiled loop walks all the boards of a game."""
    spaces = Space(id="a", x=20, y=20, kind="start"), Space(id="b", x=40, y=20, kind="end", color="red")
    for game in GAMES.values():
        if game.machine.notation:
            solve(Board().replace(rules=game.rules(), spaces=spaces, links=(Link(source="a", target="b"),)))

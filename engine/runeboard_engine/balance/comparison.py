"""Compare simulations, and sweep a rule option over values."""

from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.estimates import Estimate, difference, share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.language import marked, tr
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import require_simulated

SEAT_WINS = marked("Seat {seat} wins")
TEAM_WINS = marked("The team wins")


@dataclass(frozen=True)
class Difference:
    """How one figure differs between two simulations."""

    name: str
    """In English."""
    before: float
    after: float
    change: Estimate
    is_share: bool
    seat: int = 0
    """From 1, if the figure is a seat's wins."""

    @property
    def title(self) -> str:
        """The name, for the designer."""
        return tr(SEAT_WINS, seat=self.seat) if self.seat else tr(self.name)

    @property
    def is_clear(self) -> bool:
        """Whether the interval rules out no change."""
        return self.change.excludes(0)


def _figures(simulation: Simulation) -> dict[str, tuple[Estimate, bool, int]]:
    """Each with whether it is a share, and its seat."""
    figures = {}
    if simulation.is_team:
        figures[TEAM_WINS] = simulation.win_rate, True, 0
    if simulation.length:
        figures[marked("Mean turns")] = simulation.length.mean, False, 0
        figures[marked("Mean minutes")] = simulation.length.mean.scaled(simulation.minutes(1)), False, 0
    if simulation.scores:
        figures[marked("Highest score")] = simulation.scores.highest, False, 0
    if not simulation.is_team:
        for seat, wins in enumerate(simulation.seat_shares, start=1):
            figures[SEAT_WINS.format(seat=seat)] = wins, True, seat
        figures[marked("Drawn")] = share(simulation.draws, simulation.games), True, 0
    figures[marked("Unfinished")] = share(simulation.unfinished, simulation.games), True, 0
    return figures


def compare(before: Simulation, after: Simulation) -> list[Difference]:
    """The changes in length, in each seat's or the team's wins, in scores, and in drawn and unfinished games."""
    old, new = _figures(before), _figures(after)
    return [
        Difference(name, old[name][0].value, figure.value, difference(figure, old[name][0]), is_share, seat)
        for name, (figure, is_share, seat) in new.items()
        if name in old
    ]


def with_option(board: Board, option: str, value: object) -> Board:
    """Set a rule option, or with a name such as "bag.red" one color of it, or one of `dials`. Raises `BoardError`."""
    # Dials need the edits of paths, which nothing else that is measured does.
    from runeboard_engine.balance.dials import is_dial, with_dial

    if is_dial(option):
        return with_dial(board, option, value)
    name, _, color = option.partition(".")
    old = getattr(board.rules, name, None)
    if color and isinstance(old, dict):
        return board.replace(rules=board.rules.replace(**{name: {**old, color: value}}))
    return board.replace(rules=board.rules.replace(**{option: value}))


def sweep(
    board: Board,
    option: str,
    values: Sequence[object],
    seats: Sequence[BotName] = ("expert", "expert"),
    games: int = 10_000,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
) -> list[Simulation]:
    """Simulate the board once for each value of a rule option, or of a number of an effect, a card or a token."""
    require_simulated(board)
    boards = [with_option(board, option, value) for value in values]
    return [
        simulate(
            each,
            seats,
            games,
            seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=portion(progress, index, len(boards)),
        )
        for index, each in enumerate(boards)
    ]

"""What a check finds, and what mends it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from runeboard_engine.board.board import Board


@dataclass(frozen=True)
class Issue:
    """One cause of trouble on a board."""

    code: str
    severity: Literal["error", "warning"]
    message: str
    spaces: tuple[str, ...] = ()
    """The ids of the spaces concerned."""
    causes: tuple[str, ...] = ()
    """The ids of spaces that are to blame, where those are others."""
    route: tuple[str, ...] = ()
    """A route that shows the trouble, such as the way out of a trap that the rules never allow."""


@dataclass(frozen=True)
class Fix:
    label: str
    apply: Callable[[], Board]

"""What the designer may choose in an import, and what comes of it."""

from dataclasses import dataclass, field
from pathlib import PurePath

from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import tr
from runeboard_engine.words.text import briefly
from runeboard_exporters.importing.plan import Linking


@dataclass(frozen=True)
class Choices:
    """Whatever is None is guessed."""

    spaces: frozenset[int] | None = None
    """Among a drawing's `shapes`. With none, spots are laid along its `curve`. With None, its `maze` comes first."""
    linkings: frozenset[Linking] | None = None
    game: str | None = None
    keeps_background: bool = True
    floor: int = 0
    """Among a map's `readings`."""


@dataclass
class Imported:
    board: Board
    spaces: frozenset[int]
    account: list[str]
    warnings: list[str] = field(default_factory=list)


def require_a_game(name: str | None) -> None:
    if name is not None and name not in GAMES:
        raise BoardError(tr("There is no game {name}.", name=quote(name)) + suggest(name, list(GAMES)))


def title_from(file: str, stated: str = "") -> str:
    """A file's name may hold bytes that are not text."""
    return briefly(stated.strip() or PurePath(file.encode(errors="replace").decode()).stem, 80) or "Untitled"

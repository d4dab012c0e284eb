"""Whether the rules can be compiled here, and how far that has come. Asking does not import numba."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec

from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.game import Game
from runeboard_engine.language import marked

HAS_COMPILER = find_spec("numba") is not None
WHY_SLOW = marked(
    "Games are played slowly here: numba, which speeds them up, is not installed. Intel Macs cannot have it."
)
FEWER_GAMES = marked("So fewer are played, and the figures are rougher.")
_FEWER_WITHOUT = 20
_watcher: ContextVar[Progress] = ContextVar("watcher", default=ignore)


def games_at_a_glance(game: Game) -> int:
    """How many games to play where nobody has said."""
    return game.measures.games_at_a_glance // (1 if HAS_COMPILER else _FEWER_WITHOUT)


@contextmanager
def watched(progress: Progress) -> Iterator[None]:
    """If this thread compiles rules meanwhile, `progress` hears of it from 0 to 1. At 0 it may raise to refuse."""
    token = _watcher.set(progress)
    try:
        yield
    finally:
        _watcher.reset(token)


def tell(share: float) -> None:
    _watcher.get()(share)

"""The boards that come with Runeboard. The public API is `__all__`."""

from importlib.resources import files

from runeboard_engine import Board, BoardError, loads
from runeboard_engine.common.faults import suggest

__all__ = ["NAMES", "TEMPLATES", "sample"]

TITLES = {
    "nessies-maze": "Nessie's Maze (A2)",
    "little-loch": "Little Loch",
    "valhalla-quest": "Valhalla Quest (squares)",
    "valhalla-hex": "The Whirlpool Sea (hexagons)",
    "snakes-and-ladders": "Snakes and Ladders",
    "game-of-the-goose": "The Game of the Goose",
    "quiz-race": "The Great Classroom Quiz",
    "sweet-lane": "Sweet Lane (color cards)",
    "nessies-key": "Nessie and the Golden Key",
}
"""For menus, which should not have to read every board."""
NAMES = tuple(TITLES)
TEMPLATE_TITLES = {
    "space-race": "Race to the Moon",
    "jungle-maze": "The Lost Temple",
    "candy-trail": "Candy Trail",
    "class-quiz": "Class Quiz",
    "birthday": "Happy Birthday!",
    "star-lanes": "Star Lanes",
}
TEMPLATES = tuple(TEMPLATE_TITLES)
"""Small, finished games in the themes, to make your own."""


def sample(name: str) -> Board:
    """Return one of the boards in `NAMES` or `TEMPLATES`."""
    if name not in NAMES + TEMPLATES:
        raise BoardError(f"There is no sample called '{name}'.{suggest(name, NAMES + TEMPLATES)}")
    return loads(files(__name__).joinpath(f"{name}.board.json").read_bytes())

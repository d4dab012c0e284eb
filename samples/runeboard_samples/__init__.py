"""The boards that come with Runeboard. The public API is `__all__`."""

from importlib.resources import files

from runeboard_engine import Board, BoardError, loads
from runeboard_engine.common.faults import suggest
from runeboard_engine.language import marked, tr

__all__ = ["NAMES", "TEMPLATES", "sample"]

TITLES = {
    "nessies-maze": marked("Nessie's Maze (A2)"),
    "little-loch": marked("Little Loch"),
    "valhalla-quest": marked("Valhalla Quest (squares)"),
    "valhalla-hex": marked("The Whirlpool Sea (hexagons)"),
    "snakes-and-ladders": marked("Snakes and Ladders"),
    "game-of-the-goose": marked("The Game of the Goose"),
    "quiz-race": marked("The Great Classroom Quiz"),
    "sweet-lane": marked("Sweet Lane (color cards)"),
    "nessies-key": marked("Nessie and the Golden Key"),
}
"""For menus, which should not have to read every board."""
NAMES = tuple(TITLES)
TEMPLATE_TITLES = {
    "space-race": marked("Race to the Moon"),
    "jungle-maze": marked("The Lost Temple"),
    "hedge-maze": marked("Nessie's Hedge Maze"),
    "candy-trail": marked("Candy Trail"),
    "class-quiz": marked("Class Quiz"),
    "birthday": marked("Happy Birthday!"),
    "star-lanes": marked("Star Lanes"),
    "quick-the-crow": marked("Quick, the Crow!"),
    "bats-to-bed": marked("Bats to Bed"),
    "picnic-ludo": marked("Picnic Ludo"),
    "royal-game-of-ur": marked("The Royal Game of Ur"),
    "market-day": marked("Market Day"),
    "wonder-wheel": marked("Wonder Wheel"),
    "kraken-hunt": marked("Flee the Kraken!"),
}
TEMPLATES = tuple(TEMPLATE_TITLES)
"""Small, finished games in the themes, to make your own."""


def sample(name: str) -> Board:
    """Return one of the boards in `NAMES` or `TEMPLATES`."""
    if name not in NAMES + TEMPLATES:
        raise BoardError(tr("There is no sample called '{name}'.", name=name) + suggest(name, NAMES + TEMPLATES))
    return loads(files(__name__).joinpath(f"{name}.board.json").read_bytes())

"""The room that the built-in drawings take. A test holds it to their files."""

import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.parts import Art, Picture

HEIGHTS: dict[ArtName, int] = {
    "beehive": 99, "bridge": 52, "cheese": 86, "cheese-stall": 107, "coin": 100, "cow": 93, "fountain": 96, "hen": 103,
    "honey": 114, "lighthouse": 121, "magpie": 79, "market-stall": 107, "pig": 129, "shipwreck": 95, "town-gate": 100,
    "town-houses": 97, "windmill": 129,
    "abacus": 88, "alien": 123, "apple": 105, "asteroids": 98, "astronaut": 130, "baby-nessie": 101,
    "backpack": 110, "balloons": 121, "birthday-cake": 106, "black-hole": 97, "books": 92, "camp": 84,
    "candy-canes": 112, "candy-castle": 106, "castle": 105, "coins": 67, "comet": 86, "compass": 100,
    "cottage": 100, "crocodile": 63, "cupcake": 112, "donut": 94, "earth": 94, "elephant": 85, "ferns": 91,
    "fish": 83, "flasks": 98, "flowers": 104, "flying-saucer": 94, "frog": 94, "gate": 104, "gingerbread-man": 121,
    "globe": 130, "goose": 116, "grotto": 93, "gumdrops": 71, "ice-cream": 130, "ink-blot": 94, "jelly": 100,
    "kraken": 80, "ladder": 18, "launch-pad": 91, "lollipop": 122, "longship": 89, "mermaid": 101, "monkey": 114,
    "moon-base": 82, "mountains": 64, "nessie": 74, "owl": 118, "paints": 86, "palms": 108, "paper-plane": 80,
    "pencils": 130, "pines": 97, "presents": 80, "red-planet": 92, "reeds": 127, "ringed-planet": 69, "robot": 128,
    "rocket": 115, "satellite": 87, "school": 101, "school-bus": 72, "snake": 24, "stones": 63, "sun": 100,
    "sweet-shop": 95, "sweets": 93, "target": 100, "temple": 93, "tiger": 130, "toucan": 105, "trophy": 126,
    "valhalla": 69, "waterfall": 100, "well": 112, "whale": 73,
}  # fmt: skip
"""In hundredths of the width. The legend has no fixed height."""


def room_of(part: Art | Picture) -> BaseGeometry:
    height = part.height if isinstance(part, Picture) else part.width * HEIGHTS[part.name] / 100
    box = shapely.box(part.x - part.width / 2, part.y - height / 2, part.x + part.width / 2, part.y + height / 2)
    return shapely.affinity.rotate(box, part.angle)

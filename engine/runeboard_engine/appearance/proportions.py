"""The room that the built-in drawings take. A test holds it to their files."""

import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.parts import Art, Picture

HEIGHTS: dict[ArtName, int] = {
    "abacus": 88, "alien": 123, "apple": 105, "apple-tree": 112, "asteroids": 98, "astronaut": 130,
    "baby-nessie": 101, "backpack": 110, "balloons": 121, "basket": 92, "bat": 72, "bee": 96, "beehive": 99,
    "birthday-cake": 106, "black-hole": 97, "books": 92, "bridge": 52, "bull": 120, "butterfly": 92, "camp": 84,
    "candy-canes": 112, "candy-castle": 106, "castle": 105, "cheese": 86, "cheese-stall": 107, "cloud": 56,
    "coin": 100, "coins": 67, "comet": 86, "compass": 100, "cottage": 100, "cow": 93, "crocodile": 63, "crow": 100,
    "cupcake": 112, "donut": 94, "dot-tile": 100, "earth": 94, "elephant": 85, "eye-tile": 100, "ferns": 91,
    "fireflies": 84, "fish": 83, "flasks": 98, "flowers": 104, "flying-saucer": 94, "fountain": 96, "frog": 94,
    "garden-gate": 62, "gate": 104, "gingerbread-man": 121, "globe": 130, "goose": 116, "grotto": 93, "gumdrops": 71,
    "hen": 103, "hollow-tree": 116, "honey": 114, "ice-cream": 130, "ink-blot": 94, "jelly": 100, "kraken": 80,
    "ladder": 18, "ladybug": 104, "launch-pad": 91, "lighthouse": 121, "lion": 120, "lollipop": 122, "longship": 89,
    "magpie": 79, "market-stall": 107, "mermaid": 101, "monkey": 114, "moon": 104, "moon-base": 82, "mountains": 64,
    "nessie": 74, "orange": 106, "orange-tree": 112, "owl": 118, "paints": 86, "palms": 108, "paper-plane": 80,
    "pear": 122, "pear-tree": 112, "pencils": 130, "picnic": 78, "pig": 129, "pines": 97, "plum": 112,
    "plum-tree": 112, "presents": 80, "red-apple": 104, "red-planet": 92, "reeds": 127, "ringed-planet": 69,
    "robot": 128, "rocket": 115, "rosette": 100, "satellite": 87, "scarecrow": 128, "school": 101, "school-bus": 72,
    "shipwreck": 95, "snake": 24, "stones": 63, "sun": 100, "sweet-shop": 95, "sweets": 93, "target": 100,
    "temple": 93, "tiger": 130, "toadstools": 88, "toucan": 105, "town-gate": 100, "town-houses": 97, "trophy": 126,
    "valhalla": 69, "waterfall": 100, "well": 112, "whale": 73, "windmill": 129, "ziggurat": 70,
}  # fmt: skip
"""In hundredths of the width. The legend has no fixed height."""


def room_of(part: Art | Picture) -> BaseGeometry:
    height = part.height if isinstance(part, Picture) else part.width * HEIGHTS[part.name] / 100
    box = shapely.box(part.x - part.width / 2, part.y - height / 2, part.x + part.width / 2, part.y + height / 2)
    return shapely.affinity.rotate(box, part.angle)

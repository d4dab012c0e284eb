"""The names of the built-in drawings."""

from typing import Literal, get_args

from runeboard_engine.board.versions import Since

FirstDrawing = Literal[
    "grotto", "nessie", "baby-nessie", "mermaid", "longship", "coins", "kraken", "valhalla",
    "castle", "pines", "stones", "mountains", "reeds", "flowers", "fish", "whale", "compass", "sun",
    "snake", "ladder", "target", "legend",
]  # fmt: skip
"""Those that version 1 of the file format has."""
SecondDrawing = Literal[
    FirstDrawing,
    "goose", "well", "owl", "books", "cupcake", "lollipop", "cottage", "gate",
    "launch-pad", "moon-base", "rocket", "ringed-planet", "earth", "red-planet", "comet", "satellite",
    "flying-saucer", "astronaut", "alien", "robot", "asteroids", "black-hole",
    "camp", "temple", "palms", "ferns", "monkey", "toucan", "tiger", "elephant", "frog", "waterfall", "crocodile",
    "sweet-shop", "candy-castle", "candy-canes", "ice-cream", "donut", "gumdrops", "gingerbread-man", "sweets",
    "birthday-cake", "balloons", "presents", "jelly",
    "school-bus", "school", "globe", "pencils", "apple", "backpack", "paper-plane", "paints", "flasks", "abacus",
    "trophy", "ink-blot",
]  # fmt: skip
"""Those that version 2 has."""
ArtName = Literal[
    SecondDrawing,
    "town-gate", "market-stall", "cheese-stall", "town-houses", "fountain", "windmill", "bridge", "beehive",
    "cow", "pig", "hen", "magpie", "cheese", "honey", "coin", "lighthouse", "shipwreck",
    "crow", "basket", "scarecrow", "red-apple", "pear", "plum", "orange",
    "apple-tree", "pear-tree", "plum-tree", "orange-tree", "garden-gate",
    "bat", "moon", "hollow-tree", "cloud", "fireflies",
    "ladybug", "butterfly", "bee", "toadstools", "picnic",
    "rosette", "eye-tile", "dot-tile", "ziggurat", "lion", "bull",
]  # fmt: skip
LATER_DRAWINGS = Since(3, older=(*get_args(SecondDrawing), "none"))
"""For each field that names a drawing."""

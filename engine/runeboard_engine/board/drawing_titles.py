"""What the editor calls the built-in drawings, and how they are searched."""

import unicodedata
from typing import get_args

from runeboard_engine.board.drawings import ArtName
from runeboard_engine.language import marked, tr

_TITLES: dict[ArtName, str] = {
    "grotto": marked("Grotto"),
    "nessie": marked("Nessie"),
    "baby-nessie": marked("Baby Nessie"),
    "mermaid": marked("Mermaid"),
    "longship": marked("Viking ship"),
    "coins": marked("Coins"),
    "kraken": marked("Kraken"),
    "valhalla": marked("Valhalla"),
    "castle": marked("Castle"),
    "pines": marked("Pine trees"),
    "stones": marked("Standing stones"),
    "mountains": marked("Mountains"),
    "reeds": marked("Reeds"),
    "flowers": marked("Flowers"),
    "fish": marked("Fish"),
    "whale": marked("Whale"),
    "compass": marked("Compass"),
    "sun": marked("Sun"),
    "snake": marked("Snake"),
    "ladder": marked("Ladder"),
    "target": marked("Bull's-eye"),
    "legend": marked("Legend"),
    "goose": marked("Goose"),
    "well": marked("Well"),
    "owl": marked("Owl"),
    "books": marked("Books"),
    "cupcake": marked("Cupcake"),
    "lollipop": marked("Lollipop"),
    "cottage": marked("Cottage"),
    "gate": marked("Gate"),
    "town-gate": marked("Town gate"),
    "market-stall": marked("Fruit stall"),
    "cheese-stall": marked("Cheese stall"),
    "town-houses": marked("Town houses"),
    "fountain": marked("Fountain"),
    "windmill": marked("Windmill"),
    "bridge": marked("Stone bridge"),
    "beehive": marked("Beehive"),
    "cow": marked("Cow"),
    "pig": marked("Pig"),
    "hen": marked("Hen"),
    "magpie": marked("Magpie"),
    "cheese": marked("Cheese"),
    "honey": marked("Honey"),
    "coin": marked("Gold coin"),
    "lighthouse": marked("Lighthouse"),
    "shipwreck": marked("Shipwreck"),
    "launch-pad": marked("Launch pad"),
    "moon-base": marked("Moon base"),
    "rocket": marked("Rocket"),
    "ringed-planet": marked("Ringed planet"),
    "earth": marked("Earth"),
    "red-planet": marked("Red planet"),
    "comet": marked("Comet"),
    "satellite": marked("Satellite"),
    "flying-saucer": marked("Flying saucer"),
    "astronaut": marked("Astronaut"),
    "alien": marked("Alien"),
    "robot": marked("Robot"),
    "asteroids": marked("Asteroids"),
    "black-hole": marked("Black hole"),
    "camp": marked("Camp"),
    "temple": marked("Temple"),
    "palms": marked("Palm trees"),
    "ferns": marked("Ferns"),
    "monkey": marked("Monkey"),
    "toucan": marked("Toucan"),
    "tiger": marked("Tiger"),
    "elephant": marked("Elephant"),
    "frog": marked("Frog"),
    "waterfall": marked("Waterfall"),
    "crocodile": marked("Crocodile"),
    "sweet-shop": marked("Sweet shop"),
    "candy-castle": marked("Candy castle"),
    "candy-canes": marked("Candy canes"),
    "ice-cream": marked("Ice cream"),
    "donut": marked("Donut"),
    "gumdrops": marked("Gumdrops"),
    "gingerbread-man": marked("Gingerbread man"),
    "sweets": marked("Sweets"),
    "birthday-cake": marked("Birthday cake"),
    "balloons": marked("Balloons"),
    "presents": marked("Presents"),
    "jelly": marked("Jelly"),
    "school-bus": marked("School bus"),
    "school": marked("School"),
    "globe": marked("Globe"),
    "pencils": marked("Pencils"),
    "apple": marked("Apple"),
    "backpack": marked("Backpack"),
    "paper-plane": marked("Paper plane"),
    "paints": marked("Paints"),
    "flasks": marked("Flasks"),
    "abacus": marked("Abacus"),
    "trophy": marked("Trophy"),
    "ink-blot": marked("Ink blot"),
    "red-apple": marked("Red apple"),
    "pear": marked("Pear"),
    "plum": marked("Plum"),
    "orange": marked("Juicy orange"),
    "apple-tree": marked("Apple tree"),
    "pear-tree": marked("Pear tree"),
    "plum-tree": marked("Plum tree"),
    "orange-tree": marked("Orange tree"),
    "garden-gate": marked("Garden gate"),
    "basket": marked("Basket"),
    "crow": marked("Crow"),
    "scarecrow": marked("Scarecrow"),
    "bat": marked("Bat"),
    "moon": marked("Moon"),
    "cloud": marked("Cloud"),
    "fireflies": marked("Fireflies"),
    "hollow-tree": marked("Hollow tree"),
    "ladybug": marked("Ladybug"),
    "butterfly": marked("Butterfly"),
    "bee": marked("Bee"),
    "toadstools": marked("Toadstools"),
    "picnic": marked("Picnic"),
    "rosette": marked("Rosette"),
    "eye-tile": marked("Tile with eyes"),
    "dot-tile": marked("Tile with dots"),
    "ziggurat": marked("Ziggurat"),
    "lion": marked("Lion"),
    "bull": marked("Bull"),
}
_TOPICS: dict[str, tuple[ArtName, ...]] = {
    marked("animals creatures"): (
        "nessie", "baby-nessie", "kraken", "fish", "whale", "snake", "goose", "owl", "monkey", "toucan", "tiger",
        "elephant", "frog", "crocodile", "cow", "pig", "hen", "magpie", "crow", "bat", "ladybug", "butterfly", "bee",
        "fireflies", "lion", "bull",
    ),
    marked("birds"): ("goose", "owl", "toucan", "hen", "magpie", "crow"),
    marked("monsters dragons"): ("nessie", "baby-nessie", "kraken", "alien"),
    marked("plants trees forest nature"): (
        "pines", "reeds", "flowers", "palms", "ferns", "mountains", "waterfall", "hollow-tree", "toadstools",
    ),
    marked("houses buildings"): (
        "castle", "cottage", "valhalla", "temple", "school", "sweet-shop", "candy-castle", "town-gate", "town-houses",
        "windmill", "lighthouse",
    ),
    marked("sea water boats pirates"): (
        "mermaid", "longship", "kraken", "fish", "whale", "compass", "grotto", "lighthouse", "shipwreck",
    ),
    marked("market town shops"): ("market-stall", "cheese-stall", "town-gate", "town-houses", "fountain", "bridge"),
    marked("farm countryside"): ("cow", "pig", "hen", "goose", "beehive", "windmill", "cheese", "honey"),
    marked("treasure gold money prizes"): ("coins", "coin", "trophy", "presents"),
    marked("outer space stars planets"): (
        "launch-pad", "moon-base", "rocket", "ringed-planet", "earth", "red-planet", "comet", "satellite",
        "flying-saucer", "astronaut", "alien", "robot", "asteroids", "black-hole", "sun",
    ),
    marked("jungle safari"): (
        "camp", "temple", "palms", "ferns", "monkey", "toucan", "tiger", "elephant", "frog", "waterfall", "crocodile",
    ),
    marked("food candy sweets"): (
        "cupcake", "lollipop", "candy-canes", "ice-cream", "donut", "gumdrops", "gingerbread-man", "sweets",
        "birthday-cake", "jelly", "apple",
    ),
    marked("fruit orchard harvest"): (
        "red-apple", "pear", "plum", "orange", "apple-tree", "pear-tree", "plum-tree", "orange-tree", "basket",
        "scarecrow", "crow",
    ),
    marked("garden insects"): ("ladybug", "butterfly", "bee", "fireflies", "toadstools", "flowers", "picnic"),
    marked("night sky"): ("moon", "cloud", "bat", "fireflies", "owl"),
    marked("ancient Ur patterns"): ("ziggurat", "rosette", "eye-tile", "dot-tile"),
    marked("birthday party"): ("birthday-cake", "balloons", "presents", "cupcake"),
    marked("school classroom"): (
        "school-bus", "school", "globe", "books", "pencils", "apple", "backpack", "paper-plane", "paints", "flasks",
        "abacus", "ink-blot",
    ),
}  # fmt: skip
"""Further words that find drawings."""
_LONG = 4
"""A word of this many letters may be a plural, or a part of another word."""


def art_title(name: ArtName) -> str:
    return tr(_TITLES[name])


def plain(text: str) -> str:
    """Without capitals, accents and hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " ").replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def art_matching(typed: str) -> list[ArtName]:
    """Those that have all the words, in the designer's language or in English. Their own titles count first."""
    words = [word.removesuffix("s") if len(word) >= _LONG else word for word in plain(typed).split()]
    ranks: dict[ArtName, int] = {}
    for name in get_args(ArtName):
        own = plain(f" {art_title(name)} {_TITLES[name]} {name}")
        topics = plain("".join(f" {tr(topic)} {topic}" for topic, names in _TOPICS.items() if name in names))
        # German has its words inside others, as in "Wikingerschiff".
        finds = [(f" {word}" in own, len(word) >= _LONG and word in own, f" {word}" in topics) for word in words]
        if all(map(any, finds)):
            ranks[name] = sum(each.index(True) for each in finds)
    return sorted(ranks, key=ranks.__getitem__)

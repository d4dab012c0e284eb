"""The icons that can be the face of something: all of the Material Design Icons font, and a goose."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from runeboard_engine.board.model import OPTIONAL_WORD
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.language import tr

IconName = str
USUAL_ICONS: tuple[IconName, ...] = (
    "chevron-double-right", "chevron-double-left", "repeat", "reload", "timer-sand", "map-marker", "palette", "cards",
    "help", "source-fork", "swap-horizontal", "trophy", "shield-check", "hand-back-right", "anchor", "lock",
    "key-variant", "door", "diamond-stone", "circle-multiple", "treasure-chest", "ticket", "gift", "crown", "star",
    "heart", "clover", "puzzle", "lightbulb-on", "book-open-variant", "pencil", "school", "bell", "music-note",
    "dice-multiple", "flag", "sword", "skull", "handcuffs", "bridge", "water-well", "home", "bed", "sign-direction",
    "goose", "duck", "owl", "cat", "dog", "rabbit", "turtle", "snail", "fish", "bee", "paw", "spider-web",
    "candy", "candycane", "cupcake", "cake-variant", "ice-cream", "cookie", "food-apple", "fruit-cherries",
    "flower", "leaf", "mushroom", "pine-tree", "fire", "water", "snowflake", "weather-windy", "weather-lightning",
    "white-balance-sunny", "moon-waning-crescent", "rocket-launch", "sail-boat", "train", "car",
)  # fmt: skip
"""Those that suit most games, and are offered first."""


@cache
def characters() -> dict[IconName, str]:
    """Where the font has each of its icons. The list is long, so it is read only when it is needed."""
    from fonticon_mdi6 import MDI6

    # A name that is one of Python's keywords has an underscore after it.
    return {name.strip("_").replace("_", "-"): text[-1] for name, text in vars(MDI6).items() if name[0] != "_"}


def every_icon() -> list[IconName]:
    return list(dict.fromkeys([*USUAL_ICONS, *characters()]))


def _known(given: str) -> IconName:
    if given in USUAL_ICONS:
        return given
    name = "-".join(given[:100].replace("_", " ").split()).removeprefix("mdi-").removeprefix("mdi:")
    if name not in characters() and name not in USUAL_ICONS:
        hint = suggest(name, every_icon()) or " " + tr('It can be any name of Material Design Icons 6, such as "star".')
        raise ValueError(tr("unknown icon {given}.", given=quote(given)) + hint)
    return name


Icon = Annotated[Annotated[IconName, AfterValidator(_known)] | None, OPTIONAL_WORD]

"""The icons that can be the face of something."""

from typing import Annotated, Literal

from runeboard_engine.board.model import OPTIONAL_WORD

IconName = Literal[
    "chevron-double-right", "chevron-double-left", "repeat", "reload", "timer-sand", "map-marker", "palette", "cards",
    "help", "source-fork", "swap-horizontal", "trophy", "shield-check", "hand-back-right", "anchor", "lock",
    "key-variant", "door", "diamond-stone", "circle-multiple", "treasure-chest", "ticket", "gift", "crown", "star",
    "heart", "clover", "puzzle", "lightbulb-on", "book-open-variant", "pencil", "school", "bell", "music-note",
    "dice-multiple", "flag", "sword", "skull", "handcuffs", "bridge", "water-well", "home", "bed", "sign-direction",
    "goose", "duck", "owl", "cat", "dog", "rabbit", "turtle", "snail", "fish", "bee", "paw", "spider-web",
    "candy", "candycane", "cupcake", "cake-variant", "ice-cream", "cookie", "food-apple", "fruit-cherries",
    "flower", "leaf", "mushroom", "pine-tree", "fire", "water", "snowflake", "weather-windy", "weather-lightning",
    "white-balance-sunny", "moon-waning-crescent", "rocket-launch", "sail-boat", "train", "car",
]  # fmt: skip
"""As Material Design Icons has them, but for the goose."""
Icon = Annotated[IconName | None, OPTIONAL_WORD]

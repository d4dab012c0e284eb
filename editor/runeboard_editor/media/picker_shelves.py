"""What the picker offers, and how it is searched."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple, get_args

from runeboard_engine import Board
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.board import pictured
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.icon_names import IconName, every_icon
from runeboard_exporters.drawing.emblems import MADE_TO_MEASURE


class Offer(NamedTuple):
    title: str
    icon: IconName | None = None
    picture: Cutout | None = None
    asset: Asset | None = None
    """The picture's file, which the board may not have yet."""


def icon_offer(name: IconName) -> Offer:
    return Offer(name.replace("-", " "), name)


def art_offer(name: ArtName) -> Offer:
    return Offer(name.replace("-", " "), picture=Cutout(art=name))


def asset_offer(asset: Asset) -> Offer:
    return Offer(asset.name or "picture", picture=Cutout(asset=asset.id), asset=asset)


@cache
def icons() -> list[Offer]:
    return [icon_offer(name) for name in every_icon()]


def drawings(first: Sequence[ArtName]) -> list[Offer]:
    return [art_offer(name) for name in dict.fromkeys([*first, *get_args(ArtName)]) if name not in MADE_TO_MEASURE]


def pictures(board: Board) -> list[Offer]:
    return [asset_offer(board.asset(id)) for id in dict.fromkeys(pictured(board))]


def matching(offers: Sequence[Offer], typed: str) -> list[Offer]:
    """Those that have all the words: first as the whole title, then as whole words, then as their beginnings."""
    words = typed.casefold().replace("-", " ").replace("_", " ").split()
    if not words:
        return list(offers)
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in words]

    def rank(offer: Offer) -> tuple[bool, ...]:
        own = offer.title.casefold().split()
        return (
            own not in (words, stems),
            not all(word in own or stem in own for word, stem in zip(words, stems, strict=True)),
            not all(any(each.startswith(stem) for each in own) for stem in stems),
        )

    found = list(offers)
    for stem in stems:
        found = [offer for offer in found if stem in offer.title.casefold()]
        # "ball" finds a football, but "cat" no application, unless there is nothing better.
        at_an_end = re.compile(rf"\b{re.escape(stem)}|{re.escape(stem)}s?\b")
        found = [offer for offer in found if at_an_end.search(offer.title.casefold())] or found
    return sorted(found, key=rank)


def respelled(shelves: Sequence[Sequence[Offer]], typed: str) -> str:
    """With each word as the nearest that some title has."""
    known = sorted({word for offers in shelves for offer in offers for word in offer.title.casefold().split()})
    words = typed.casefold().replace("-", " ").split()[:4]
    return " ".join(next(iter(get_close_matches(word, known, 1, 0.75)), word) for word in words)

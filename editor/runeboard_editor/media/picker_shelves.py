"""What the picker offers, and how it is searched."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, get_args

from runeboard_editor.media.icon_names import captions_in, icon_caption
from runeboard_editor.media.importing import PASTED
from runeboard_engine import Board
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.board import pictured
from runeboard_engine.board.drawing_titles import art_matching, art_title, plain
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.icon_names import IconName, every_icon
from runeboard_engine.language import spoken, tr
from runeboard_exporters.drawing.emblems import MADE_TO_MEASURE


class Offer(NamedTuple):
    title: str
    icon: IconName | None = None
    picture: Cutout | None = None
    asset: Asset | None = None
    """The picture's file, which the board may not have yet."""

    @property
    def names(self) -> tuple[str, ...]:
        """By which a search finds it: its title, and an icon's name in the font."""
        return _searchable(self.title, self.icon)


@lru_cache(2**14)
def _searchable(title: str, icon: IconName | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(plain(each) for each in (title, icon) if each))


def icon_offer(name: IconName) -> Offer:
    return Offer(icon_caption(name), name)


def art_offer(name: ArtName) -> Offer:
    return Offer(art_title(name), picture=Cutout(art=name))


def asset_offer(asset: Asset) -> Offer:
    title = tr(PASTED) if asset.name == PASTED else asset.name or tr("Picture")
    return Offer(title, picture=Cutout(asset=asset.id), asset=asset)


def icons() -> list[Offer]:
    """Those with a caption come first."""
    return _icons_in(spoken())


@lru_cache(1)
def _icons_in(language: str) -> list[Offer]:
    return [icon_offer(name) for name in dict.fromkeys([*captions_in(language), *every_icon()])]


def drawings(first: Sequence[ArtName]) -> list[Offer]:
    return [art_offer(name) for name in dict.fromkeys([*first, *get_args(ArtName)]) if name not in MADE_TO_MEASURE]


def pictures(board: Board) -> list[Offer]:
    return [asset_offer(board.asset(id)) for id in dict.fromkeys(pictured(board))]


def matching(offers: Sequence[Offer], typed: str) -> list[Offer]:
    """Those that have all the words: first as a whole name, then as whole words, then as their beginnings.

    After them come the drawings that are found by their topic, or by their English name.
    """
    words = plain(typed).replace("_", " ").split()
    if not words:
        return list(offers)
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in words]

    def rank(name: str) -> tuple[bool, ...]:
        own = name.split()
        return (
            own not in (words, stems),
            not all(word in own or stem in own for word, stem in zip(words, stems, strict=True)),
            not all(any(each.startswith(stem) for each in own) for stem in stems),
        )

    found = [(offer, " ".join(offer.names)) for offer in offers]
    for stem in stems:
        found = [(offer, text) for offer, text in found if stem in text]
        # "ball" finds a football, but "cat" no application, unless there is nothing better.
        at_an_end = re.compile(rf"\b{re.escape(stem)}|{re.escape(stem)}s?\b")
        found = [(offer, text) for offer, text in found if at_an_end.search(text)] or found
    named = sorted((offer for offer, _ in found), key=lambda offer: min(map(rank, offer.names)))
    drawn = {offer.picture.art: offer for offer in offers if offer.picture and offer not in named}
    return named + [drawn[name] for name in (art_matching(typed) if drawn else ()) if name in drawn]


def respelled(shelves: Sequence[Sequence[Offer]], typed: str) -> str:
    """With each word as the nearest that some name has."""
    known = sorted({word for offers in shelves for offer in offers for name in offer.names for word in name.split()})
    return " ".join(next(iter(get_close_matches(word, known, 1, 0.75)), word) for word in plain(typed).split()[:4])

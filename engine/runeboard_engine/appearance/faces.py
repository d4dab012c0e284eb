"""What a space, a type, a token, a card or a piece shows: an icon, a built-in drawing, or part of a picture."""

from dataclasses import dataclass, field
from typing import get_args

from runeboard_engine.appearance import icons
from runeboard_engine.board.assets import WHOLE, Cutout, Shares
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Faced, Rival, SpaceType, Token
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.effects import Advance, Draw, EffectList, Gain
from runeboard_engine.board.icon_names import IconName
from runeboard_engine.board.inventory import inventory_of

_BROKEN: IconName = "image-broken-variant"


@dataclass(frozen=True)
class Shown:
    """A cutout with its file, so that it can be drawn without the board."""

    data: str = field(default="", repr=False)
    art: ArtName | None = None
    crop: Shares = WHOLE
    angle: float = 0
    mirrored: bool = False
    icon: IconName = _BROKEN
    """It stands in if the file is damaged."""


Emblem = IconName | Shown


def shown(board: Board, cutout: Cutout, icon: IconName = _BROKEN) -> Shown:
    data = board.asset(cutout.asset).data if cutout.asset else ""
    return Shown(data, cutout.art, cutout.crop, cutout.angle, cutout.mirrored, icon)


def emblem_of(board: Board, part: Faced, usual: IconName) -> Emblem:
    icon = part.icon or usual
    return shown(board, part.picture, icon) if part.picture else icon


def own_emblem(board: Board, part: Faced) -> Emblem | None:
    """The one that the designer chose, if any."""
    return emblem_of(board, part, _BROKEN) if part.picture or part.icon else None


def of_token(board: Board, token: Token) -> Emblem:
    opens_a_door = any(each.needs.get(token.id) for each in inventory_of(board).types.values())
    return emblem_of(board, token, "key-variant" if opens_a_door else icons.of_token(token))


def of_deck(board: Board, deck: Deck) -> Emblem:
    return emblem_of(board, deck, icons.of_deck(deck))


def of_rival(board: Board, rival: Rival) -> Emblem:
    """One whose id names a built-in drawing, such as "kraken" or "sun", is that drawing until it is given a face."""
    drawing = next((name for name in get_args(ArtName) if name == rival.id.lower()), None)
    return own_emblem(board, rival) or (Shown(art=drawing) if drawing else icons.of_rival(rival))


def of_effects(board: Board, effects: EffectList) -> Emblem:
    """What hands out a token, draws a card or moves a rival wears the face of that."""
    inventory = inventory_of(board)
    match effects:
        case (Gain(token=token), *_):
            return of_token(board, inventory.tokens[token])
        case (Draw(deck=deck), *_):
            return of_deck(board, inventory.decks[deck])
        case (Advance(rival=rival), *_) if rival in inventory.rivals:
            return of_rival(board, inventory.rivals[rival])
    return icons.of_effects(effects, inventory)


def of_type(board: Board, own: SpaceType) -> Emblem:
    if own.passing and not (own.icon or own.picture or own.effects):
        return of_token(board, inventory_of(board).tokens[next(iter(own.passing))])
    if own.icon or own.picture or own.is_door or not own.effects:
        return emblem_of(board, own, icons.of_type(own, inventory_of(board)))
    return of_effects(board, own.effects)

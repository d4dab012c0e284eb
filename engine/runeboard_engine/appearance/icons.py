"""The icon of a type, a deck, a token or a card: the designer's, or else one that follows from what it does."""

from runeboard_engine.board import effects as stored
from runeboard_engine.board.components import Deck, Rival, SpaceType, Token
from runeboard_engine.board.icon_names import USUAL_ICONS, IconName
from runeboard_engine.board.inventory import Inventory

_BY_NAME: dict[str, IconName] = {
    "repeat": "repeat",
    "color": "palette",
    "goto": "map-marker",
    "lose": "timer-sand",
    "again": "reload",
    "ask": "help",
    "if": "lock",
    "choose": "source-fork",
    "swap": "swap-horizontal",
    "win": "trophy",
    "take": "hand-coin",
    "end": "alarm",
}
_LIKENESSES: dict[str, IconName] = {"crow": "bird", "raven": "bird", "bird": "bird", "wolf": "dog-side"}


def of_token(token: Token) -> IconName:
    return token.icon or ("key-variant" if token.most == 1 else "diamond-stone")


def of_deck(deck: Deck) -> IconName:
    return deck.icon or ("help" if any(isinstance(each, stored.Ask) for each in deck.effects) else "cards")


def of_rival(rival: Rival) -> IconName:
    word = rival.id.lower()
    likeness = word if word in USUAL_ICONS else _LIKENESSES.get(word)
    return rival.icon or likeness or ("paw" if rival.seeks == "pawn" else "ghost")


def of_effects(effects: stored.EffectList, inventory: Inventory) -> IconName:
    match effects:
        case (stored.Move(by=steps), *_):
            return "chevron-double-right" if steps > 0 else "chevron-double-left"
        case (stored.Gain(token=token), *_):
            return of_token(inventory.tokens[token])
        case (stored.Draw(deck=deck), *_):
            return of_deck(inventory.decks[deck])
        case (stored.Advance(rival=rival), *_) if rival in inventory.rivals:
            return of_rival(inventory.rivals[rival])
        case (stored.If(token=None, then=(stored.Win(), *_)), *_):
            return "trophy"
        case (first, *_):
            return _BY_NAME.get(first.do, "star")
    return "star"


def of_type(own: SpaceType, inventory: Inventory) -> IconName:
    if own.icon or own.effects:
        return own.icon or of_effects(own.effects, inventory)
    signs = (own.is_door, "lock"), (own.holds is not None, "anchor"), (own.home, "home"), (own.stops, "hand-back-right")
    return next((icon for applies, icon in signs if applies), "shield-check" if own.safe else "star")

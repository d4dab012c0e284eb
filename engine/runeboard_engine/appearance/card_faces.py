"""What a card shows: in print, in the playtest and on the web page."""

from typing import NamedTuple

from runeboard_engine.appearance import faces, icons
from runeboard_engine.appearance.faces import Emblem
from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Goto, ToColor
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.wording.phrases import phrases_of


class CardPicture(NamedTuple):
    """Spaces as the board shows them, so that a child can match them; or else an icon or a picture."""

    spaces: tuple[Look, ...] = ()
    icon: Emblem | None = None
    color: Color | None = None
    is_own: bool = False
    """The designer chose it for this very card, so it is shown large."""


class Face(NamedTuple):
    text: str
    rule: str
    """What the card does, if that is its own, and it has a text that may not say so."""
    answer: str
    picture: CardPicture
    is_forced: bool = False
    """It is in a hand, and must be played first."""


@by_identity(2)
def _looks_by_id(board: Board) -> dict[str, Look]:
    return {space.id: look for space, look in zip(board.spaces, looks(board), strict=True)}


def _picture(board: Board, placed: PlacedCard) -> CardPicture:
    card = placed.card
    if card.icon or card.picture:
        return CardPicture(icon=faces.emblem_of(board, card, icons.of_deck(placed.deck)), color=card.color, is_own=True)
    match placed.effects:
        case (ToColor(color=color, times=times),) if times <= 4:
            return CardPicture((Look(color=color),) * times)
        case (Goto(target=target),) if (look := _looks_by_id(board)[target]).icon:
            return CardPicture((look.sample(Look().radius)._replace(is_numbered=False, caption=""),))
    face = faces.of_effects(board, card.effects) if card.effects else faces.of_deck(board, placed.deck)
    return CardPicture(icon=face, color=card.color)


def face_of(board: Board, placed: PlacedCard) -> Face:
    card, sentence = placed.card, phrases_of(board).sentence(placed.effects)
    text, picture = phrases_of(board).card_text(placed), _picture(board, placed)
    says_it = "".join(filter(str.isalnum, sentence.lower())) in "".join(filter(str.isalnum, text.lower()))
    needs_rule = text and card.effects and not picture.spaces and not says_it
    is_held = bool(inventory_of(board).family.hand) and placed.deck.id == turn_deck_of(board.rules)
    is_forced = card.forced and is_held
    return Face(text or sentence, sentence if needs_rule else "", card.answer.strip(), picture, is_forced)

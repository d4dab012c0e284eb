"""What the printed game has, or does without, in place of what the rules speak of."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask, Draw, every_effect
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.rule_options import turn_deck_of

MOST_ROUNDS_ON_A_TRACK = 100
_MOST_FACES, _MOST_SHARES, _LONGEST_NAME = 12, 36, 24


def faces_for_cards(board: Board) -> list[PlacedCard]:
    """The cards of a turn's deck that is really a die: few and short, with each put straight back. Else none."""
    inventory, id = inventory_of(board), turn_deck_of(board.rules)
    if not id or not inventory.decks[id].returns or inventory.family.hand or inventory.decks[id].total > _MOST_SHARES:
        return []
    cards = [each for each in inventory.cards if each.deck.id == id and each.card.count]
    lists = [each.effects for each in cards] + [each.effects for each in inventory.types_in_play]
    effects = inventory.following_from([*lists, inventory.family.after_turn, inventory.family.after_round])
    asks = any(isinstance(effect, Ask) for each in cards for effect in every_effect(each.effects))
    is_wordy = any(each.card.answer.strip() or len(each.card.text.strip()) > _LONGEST_NAME for each in cards)
    is_plain = not (asks or is_wordy or Draw(deck=id) in effects)
    return cards if is_plain and 2 <= len(cards) <= _MOST_FACES else []


def fill_a_cube(faces: list[PlacedCard]) -> bool:
    return bool(faces) and 6 % sum(each.card.count for each in faces) == 0


def has_pawns(board: Board) -> bool:
    """A game of cards that only collect things, and move a rival, needs none."""
    id = turn_deck_of(board.rules)
    return not (id and board.has_family_rules) or inventory_of(board).moves_a_pawn((Draw(deck=id),))

"""A board with only what shows or plays. No other form of it is written into an export or a game's record."""

from collections.abc import Collection

from runeboard_engine.appearance.overhang import on_the_board
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Deck
from runeboard_engine.board.effects import every_effect, references
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.board.wording import Names, Rewording, Sheet
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.assets import as_printed, with_nameless_pictures
from runeboard_engine.edits.layering import without_editing_aids, without_loose_mentions
from runeboard_engine.games.table import game_of, graph_of, in_the_box

_NO_CARD = Card.model_construct(count=0)
"""Holds a row, since actions name a card by its row."""


@by_identity(2)
def for_players(board: Board) -> Board:
    """It plays the same games. Its pictures are still whole, since only the exporters can trim them."""
    shown = _without_locks(on_the_board(board)).model_copy(update={"schema_address": "", "notes": ()})
    shown = shown.replace(sheet=_printed_sheet(board), names=_spoken_names(shown))
    shown = with_only_these_cards(shown, cards_in_play(board))
    return with_nameless_pictures(without_loose_mentions(as_printed(without_editing_aids(shown))))


def _without_locks(board: Board) -> Board:
    """The locked cells of a maze may be the way that its designer drew."""
    if not (walls_of(board) or game_of(board).is_puzzle) or not any(each.locked for each in board.spaces):
        return board
    return board.replace(spaces=[each.replace(locked=False) if each.locked else each for each in board.spaces])


def cards_in_play(board: Board) -> list[PlacedCard]:
    """Those that somebody can draw."""
    inventory = inventory_of(board)
    decks = {deck.id for deck in inventory.decks_in_play} if game_of(board).takes_own_rules else set()
    return [each for each in inventory.cards if each.deck.id in decks and each.card.count]


def with_only_these_cards(board: Board, cards: Collection[PlacedCard]) -> Board:
    """And without the types, decks and tokens that nothing then uses."""
    if not (board.types or board.decks or board.tokens):
        return board
    rows: dict[str, dict[int, Card]] = {deck.id: {} for deck in board.decks}
    for deck, number, card in cards:
        rows[deck.id][number] = card
    board = board.model_copy(update={"decks": tuple(_with_rows(deck, rows[deck.id]) for deck in board.decks)})
    inventory = inventory_of(board)
    # A deck's own effects, and special throws in a game without dice, may name what play never comes to.
    named = {("decks", deck.id) for deck in inventory.decks_in_play}
    lists = [deck.effects for deck in inventory.decks_in_play] + [throw.effects for throw in throws_of(board.rules)]
    for effects in lists:
        new = {each for effect in every_effect(effects) for each in references(effect)} - named
        named |= new
        lists += [inventory.decks[id].effects for field, id in new if field == "decks"]
    return board.replace(
        types=inventory.types_in_play,
        decks=[deck for deck in board.decks if ("decks", deck.id) in named],
        tokens=[each for each in board.tokens if each in inventory.tokens_in_sight or ("tokens", each.id) in named],
    )


def _with_rows(deck: Deck, rows: dict[int, Card]) -> Deck:
    return deck.replace(cards=[rows.get(number, _NO_CARD) for number in range(1, max(rows, default=0) + 1)])


def _printed_sheet(board: Board) -> Sheet:
    """Without the rewordings of rules that the game does not have, or what any of them once replaced."""
    if not board.sheet.reworded:
        return board.sheet
    written = {line.id for lines in game_of(board).written_sheet(graph_of(board)).values() for line in lines}
    kept = [Rewording(id=each.id, text=each.text) for each in board.sheet.reworded if each.id in written]
    return board.sheet.replace(reworded=kept)


def _spoken_names(board: Board) -> Names:
    """Without the designer's words for things that the game does not have."""
    box, kinds = in_the_box(board), {space.kind for space in board.spaces}
    has = {
        "coin": box.coins or kinds & {"coin", "lair"},
        "lair": "lair" in kinds,
        "keepers": "lair" in kinds,
        "kraken": board.zones,
        "passage": board.passages,
        "stone": box.stones,
        "tile": box.tiles,
    }
    return Names(**{key: name for key, name in board.names if has.get(key.removesuffix("_plural"), True)})

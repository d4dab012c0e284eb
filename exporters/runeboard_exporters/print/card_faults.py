"""Preflight of the cards."""

from collections.abc import Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.faults import quote
from runeboard_engine.common.lengths import POINT
from runeboard_engine.games.issue import Issue
from runeboard_exporters.print.mentions import some_of
from runeboard_exporters.scene.card_layout import frame_of, layout_of


def crowded_cards(board: Board, least_points: float) -> Iterator[Issue]:
    inventory, small = inventory_of(board), dict[str, float]()
    in_play = {deck.id for deck in inventory.decks_in_play}
    for placed in (each for each in inventory.cards if each.deck.id in in_play and each.card.count):
        for block in layout_of(board, placed).blocks:
            if (points := block.size * frame_of(placed.deck)[1] / POINT) < least_points and block.text.strip():
                small[block.text] = min(points, small.get(block.text, points))
    if small:
        message = (
            f"Text under {least_points} points is hard to read, and on the cards this prints as small as "
            f"{min(small.values()):.1f}: {some_of([quote(text) for text in small])}. Shorten it"
            + (", or use larger cards." if any(deck.size == "mini" for deck in inventory.decks_in_play) else ".")
        )
        yield Issue("small-text", "warning", message)

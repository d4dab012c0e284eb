"""Preflight of the cards."""

from collections.abc import Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask, every_effect
from runeboard_engine.common.lengths import POINT
from runeboard_engine.edits.for_players import cards_in_play
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import tr
from runeboard_exporters.print.mentions import cited, some_of
from runeboard_exporters.scene.card_layout import frame_of, layout_of


def crowded_cards(board: Board, least_points: float) -> Iterator[Issue]:
    cards, small = cards_in_play(board), dict[str, float]()
    for placed in cards:
        for block in layout_of(board, placed).blocks:
            if (points := block.size * frame_of(placed.deck)[1] / POINT) < least_points and block.text.strip():
                small[block.text] = min(points, small.get(block.text, points))
    if small:
        fault = tr(
            "Text under {least} points is hard to read, "
            "and on the cards this prints as small as {points:.1f}: {texts}.",
            least=least_points,
            points=min(small.values()),
            texts=some_of([cited(text) for text in small]),
        )
        may_grow = any(each.deck.size == "mini" for each in cards)
        remedy = tr("Shorten it, or use larger cards.") if may_grow else tr("Shorten it.")
        yield Issue("small-text", "warning", f"{fault} {remedy}")


def missing_answers(board: Board) -> Iterator[Issue]:
    """A deck with no answers at all is for a teacher to judge."""
    asking = [each for each in cards_in_play(board) if any(isinstance(one, Ask) for one in every_effect(each.effects))]
    answered = {each.deck.id for each in asking if each.card.answer.strip()}
    if bare := [each for each in asking if each.deck.id in answered and not each.card.answer.strip()]:
        rows = some_of(
            [tr("card {number} of {deck}", number=each.number, deck=cited(each.deck.title)) for each in bare]
        )
        message = tr(
            "The rules say that the answer is on the card, but there is none on {cards}. Type it in.", cards=rows
        )
        yield Issue("missing-answer", "warning", message)

"""Checks that the designer's own words still tell of the game as it is played."""

from collections.abc import Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.paragraphs import Paragraph, paragraphs_of
from runeboard_engine.language import tr
from runeboard_engine.words.text import briefly, quoted

_LONGEST_RULE = 300


def _notice(paragraph: Paragraph) -> str:
    own, now = paragraph.printed.strip(), briefly(paragraph.text, _LONGEST_RULE)
    if not paragraph.text:
        return tr(
            "The game no longer has the rule that you reworded as {own}, so that is not printed. Remove it.",
            own=quoted(own),
        )
    fault = (
        tr("A rule that you reworded as {own} has changed.", own=quoted(own))
        if own
        else tr("A rule that you left off the rule sheet has changed.")
    )
    return f"{fault} " + tr("It is now: “{rule}” Reword it again, or keep your wording.", rule=now)


def notices(board: Board) -> dict[str, Paragraph]:
    """The paragraphs whose rules have changed under the designer's wording, by the message that says so."""
    return {_notice(each): each for each in (paragraphs_of(board) if board.sheet.reworded else ()) if each.has_changed}


def changed_rule(graph: Graph, _game: Game) -> Iterator[Issue]:
    yield from (Issue("changed-rule", "warning", message) for message in notices(graph.board))

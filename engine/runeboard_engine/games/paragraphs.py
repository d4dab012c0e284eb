"""The paragraphs of a rule sheet beside the designer's wording, and whether that still tells of the same rule."""

import hashlib
from copy import copy
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import COMPONENT_FIELDS
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.wording import Rewording
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of, graph_of

_WORDING = "language", "names", "theme", "style", "runes"


class Paragraph(NamedTuple):
    id: str
    heading: str
    text: str
    """As Runeboard writes it now. Empty if the game no longer has the rule."""
    rule: str
    """A digest that changes with the rule, but not with names, labels, the theme or the language."""
    own: Rewording | None

    @property
    def printed(self) -> str:
        return self.own.text if self.own else self.text

    @property
    def reads_otherwise(self) -> bool:
        """Whether Runeboard would now write something else than what the designer has reworded."""
        return self.own is not None and self.own.was not in ("", self.text[: limits.NOTE_LENGTH])

    @property
    def has_changed(self) -> bool:
        """Whether the rule is another than the one that the designer has reworded."""
        if self.own is None or not self.text:
            return bool(self.printed.strip() and self.own)
        return self.reads_otherwise and self.own.rule != self.rule

    def reworded(self, text: str) -> Rewording:
        return Rewording(id=self.id, was=self.text[: limits.NOTE_LENGTH], rule=self.rule).replace(text=text)


def _digests(board: Board) -> dict[str, str]:
    """Of each paragraph in English, with the usual names, and with ids for the designer's."""
    plain = {name: Board.model_fields[name].default for name in _WORDING}
    for field in COMPONENT_FIELDS.values():
        plain[field] = tuple(each.model_copy(update={"name": ""}) for each in getattr(board, field))
    if board.has_own_rules:
        plain["spaces"] = tuple(each.model_copy(update={"label": each.id}) for each in board.spaces)
    graph = copy(graph_of(board))
    graph.board = board.model_copy(update=plain)
    graph.inventory = inventory_of(graph.board)
    lines = (line for section in game_of(board).written_sheet(graph).values() for line in section)
    return {line.id: hashlib.sha256(line.text.encode()).hexdigest()[:8] for line in lines}


@by_identity(2)
def paragraphs_of(board: Board) -> list[Paragraph]:
    """In the sheet's order. Last come any that the designer has reworded, and that the sheet no longer has."""
    digests, own = _digests(board), {each.id: each for each in board.sheet.reworded}
    found = {
        line.id: Paragraph(line.id, heading, line.text, digests.get(line.id, ""), own.get(line.id))
        for heading, lines in game_of(board).written_sheet(graph_of(board)).items()
        for line in lines
    }
    return [*found.values(), *(Paragraph(id, "", "", "", each) for id, each in own.items() if id not in found)]

"""What a new effect can be and can name, where its list runs."""

from collections.abc import Collection
from typing import NamedTuple, get_args

from runeboard_engine import Board, BoardError, Deck, SpaceType, Token
from runeboard_engine.board import effects as stored
from runeboard_engine.board.components import Component
from runeboard_engine.board.inventory import PuzzleEffect, inventory_of
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import with_free_name
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import words_of


def blank(board: Board, field: str) -> Component:
    """A new type, deck or token. Players read its name, so that is in the board's language."""
    words = words_of(board)
    blanks: dict[str, Component] = {
        "types": SpaceType(id="new", name=words("ready.new-space")),
        "decks": Deck(id="new", name=words("ready.new-deck")),
        "tokens": Token(id="new", name=words("ready.new-token"), most=5),
    }
    return with_free_name(board, blanks[field], new_id())


class Occasion(NamedTuple):
    """When a list of effects runs."""

    lacks: tuple[type[stored.OwnEffect], ...] = ()
    """The effects that are refused then, or do nothing."""

    @property
    def moves_no_pawn(self) -> bool:
        return stored.Move in self.lacks


IN_A_TURN = Occasion()
_AFTER_A_TURN = Occasion(get_args(stored.MovingEffect))
AFTERWARD = {"after_turn": _AFTER_A_TURN, "after_round": Occasion((*_AFTER_A_TURN.lacks, stored.Again))}
"""By the option that holds the list."""


class Shelf:
    """What an effect can name on some occasion. It notes what the board has to get for a new one."""

    def __init__(self, board: Board, occasion: Occasion = IN_A_TURN) -> None:
        self._board, self._occasion = board, occasion
        self.new: list[Component] = []

    def offered(self, record: type[stored.OwnEffect], field: str) -> list[Component]:
        """For a field that names a deck, a token or a rival."""
        board, components = self._board, list(getattr(self._board, stored.REFERENCES[field]))
        if field == "deck" and self._occasion.moves_no_pawn:
            return [each for each in components if not inventory_of(board).moves_a_pawn((stored.Draw(deck=each.id),))]
        return [each for each in components if not (record is stored.Take and each.shared)]

    def stock(self) -> object:
        """It differs whenever the lists to choose from do."""
        lists = (stored.Draw, "deck"), (stored.Gain, "token"), (stored.Take, "token"), (stored.Advance, "rival")
        return [[(each.id, each.title) for each in self.offered(*each_list)] for each_list in lists]

    def allows(self, record: type[stored.OwnEffect]) -> bool:
        if game_of(self._board).is_puzzle:
            return issubclass(record, PuzzleEffect)
        return record not in self._occasion.lacks and (record is not stored.Advance or bool(self._board.rivals))

    def add(self, field: str) -> str:
        self.new.append(blank(self._board, stored.REFERENCES[field]))
        return self.new[-1].id

    def latest(self, record: type[stored.OwnEffect], field: str) -> str:
        if field == "target":
            return self._space()
        offered = self.offered(record, field)
        return offered[-1].id if offered else self.add(field)

    def another_token(self, used: Collection[str]) -> str:
        return next((each.id for each in self._board.tokens if each.id not in used), None) or self.add("token")

    def all_tokens(self) -> dict[str, int]:
        """One of each, or all that there are of one that is shared."""
        return {each.id: each.most if each.shared else 1 for each in self._board.tokens} or {self.add("token"): 1}

    def _space(self) -> str:
        if not self._board.spaces:
            raise BoardError(tr("The board has no space to go to yet."))
        graph = graph_of(self._board)
        return graph.spaces[graph.starts[0]].id if graph.starts else self._board.spaces[0].id

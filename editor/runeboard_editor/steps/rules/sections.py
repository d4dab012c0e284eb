"""The sorts of thing that a designer can add to the rules, and what a board has of each."""

from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine import Board, Throw
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Again, Move
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.language import listed, marked
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import SET_INKS, theme_of
from runeboard_exporters.scene import components, spots


class Section(NamedTuple):
    title: str
    adding: str
    welcome: str
    """While the board has none."""


SECTIONS = {
    "types": Section(
        marked("Your spaces"),
        marked("New space"),
        marked("Make spaces that do something: go ahead, miss a turn, draw a card. Many are ready-made."),
    ),
    "decks": Section(
        marked("Cards"), marked("New deck"), marked("Write questions for a quiz, or cards that bring luck or trouble.")
    ),
    "tokens": Section(
        marked("Tokens"), marked("New token"), marked("Tokens are things that players collect and spend, like keys.")
    ),
    "throws": Section(
        marked("Throws"),
        marked("New throw"),
        marked("Let one throw of the dice do something special, such as another turn after a six."),
    ),
}


def sections_of(board: Board) -> list[str]:
    """Those that its game can use, and those of which it has some from another game."""
    takes = dict.fromkeys(SECTIONS, game_of(board).takes_own_rules) | {"throws": bool(in_the_box(board).falls)}
    return [field for field in SECTIONS if takes[field] or ids_in(board, field)]


def ids_in(board: Board, field: str) -> list[str]:
    """A throw's is its place in the list."""
    if field == "throws":
        return list(map(str, range(len(throws_of(board.rules)))))
    return [each.id for each in getattr(board, field)]


def entries(board: Board, field: str) -> Iterator[tuple[str, Figure]]:
    """A title and a sign for each of `ids_in`."""
    if field == "types":
        theme = theme_of(board)
        return ((own.title, spots.figure(Look(icon=faces.of_type(board, own)), theme)) for own in board.types)
    if field == "decks":
        return ((deck.title, components.card_back(board, deck)) for deck in board.decks)
    if field == "tokens":
        return ((token.title, components.token(board, token, 10)) for token in board.tokens)
    dice = Figure([glyph("dice-multiple", SET_INKS[0], 1)])
    return ((listed(list(map(str, throw.faces))), dice) for throw in throws_of(board.rules))


def with_throws(board: Board, throws: list[Throw]) -> Board:
    return board.replace(rules=board.rules.replace(throws=throws))


def new_throw(board: Board) -> Throw:
    """The highest, for one more turn. Its effects take the place of the move, so the move is one of them."""
    shown = in_the_box(board).falls[-1].faces
    return Throw(faces=shown, effects=(Move(by=max(-limits.WALK, min(sum(shown), limits.WALK))), Again()))

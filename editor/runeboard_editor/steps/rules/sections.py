"""The sorts of thing that a designer can add to the rules, and what a board has of each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine import Board, SpaceType, Throw
from runeboard_engine.appearance.looks import Look, look_of_type
from runeboard_engine.appearance.pieces import rival_piece
from runeboard_engine.board import limits
from runeboard_engine.board.components import Rival
from runeboard_engine.board.effects import Again, Move
from runeboard_engine.board.icon_names import IconName
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing import portraits
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import SET_INKS, WHITE, theme_of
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
    "rivals": Section(
        marked("Rivals"),
        marked("New rival"),
        marked("A rival is a figure that nobody plays, such as a crow that races the players to the fruit."),
    ),
}


def is_used(board: Board, field: str) -> bool:
    game = game_of(board)
    return game.takes_own_rules and (field in ("types", "tokens") or not game.is_puzzle)


def welcome_to(board: Board, field: str) -> str:
    if not is_used(board, field):
        return tr("This game does not use these. They work in a dice race and in Nessie's Maze.")
    if field == "types" and game_of(board).is_puzzle:
        return tr("Make spaces that do something: a key, a locked door, a trapdoor. Keys and doors are ready-made.")
    return tr(SECTIONS[field].welcome)


def sections_of(board: Board) -> list[str]:
    """Those that its game can use, and those of which it has some from another game."""
    takes = {field: is_used(board, field) for field in SECTIONS} | {"throws": bool(in_the_box(board).falls)}
    # A plain race is spared the tab. The Board step places the first rival.
    takes["rivals"] &= board.has_family_rules
    return [field for field in SECTIONS if takes[field] or ids_in(board, field)]


def ids_in(board: Board, field: str) -> list[str]:
    """A throw's is its place in the list."""
    if field == "throws":
        return list(map(str, range(len(throws_of(board.rules)))))
    return [each.id for each in getattr(board, field)]


def look_of(board: Board, own: SpaceType) -> Look:
    """In the color that most of its spaces have on the board."""
    colors = Counter(space.color for space in board.spaces if space.type == own.id)
    color = max(colors, key=colors.__getitem__, default=None)
    is_decoration = color is not None and not game_of(board).colors_count(board)
    return look_of_type(board, own.id, color, is_decoration=is_decoration)


def _sign(icon: IconName) -> Figure:
    """On white, so that it shows in a dark window too."""
    return Figure([Shape(circle(0.7), WHITE), glyph(icon, SET_INKS[0], 1)])


def rival_figure(board: Board, rival: Rival) -> Figure:
    return portraits.badge(rival_piece(board, rival), theme_of(board))


def entries(board: Board, field: str) -> Iterator[tuple[str, Figure]]:
    """A title and a sign for each of `ids_in`."""
    if field == "types":
        theme = theme_of(board)
        return ((own.title, spots.figure(look_of(board, own), theme)) for own in board.types)
    if field == "decks":
        # A card's back is a blur at this size.
        cards = _sign("cards")
        return (
            (trn("{deck} ({count} card)", "{deck} ({count} cards)", deck.total, deck=briefly(deck.title, 20)), cards)
            for deck in board.decks
        )
    if field == "tokens":
        return ((token.title, components.token(board, token, 10)) for token in board.tokens)
    if field == "rivals":
        return ((rival.title, rival_figure(board, rival)) for rival in board.rivals)
    dice = _sign("dice-multiple")
    return ((listed(list(map(str, throw.faces))), dice) for throw in throws_of(board.rules))


def with_throws(board: Board, throws: list[Throw]) -> Board:
    return board.replace(rules=board.rules.replace(throws=throws))


def new_throw(board: Board) -> Throw:
    """The highest, for one more turn. Its effects take the place of the move, so the move is one of them."""
    shown = in_the_box(board).falls[-1].faces
    return Throw(faces=shown, effects=(Move(by=max(-limits.WALK, min(sum(shown), limits.WALK))), Again()))

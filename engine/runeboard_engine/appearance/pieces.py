"""What stands for the players: the designer's pieces, else the theme's, else the game's."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from runeboard_engine.appearance.faces import Emblem, Shown, emblem_of
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Piece
from runeboard_engine.board.model import Color
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.words.text import capitalized

_COLORS: tuple[Color, ...] = ("blue", "yellow", "purple", "green", "red", "orange", "black")
LONGEST_NAME = 40


class PlayingPiece(NamedTuple):
    """With neither a face nor a character, it is a pawn of its color."""

    name: str
    color: Color
    face: Emblem | None = None
    character: str = ""
    """One of the game's own."""
    key: str = ""
    """Its name, with a number if another has that name too. Seats and records know it by this."""


def _color_name(board: Board, color: Color) -> str:
    return capitalized(words_of(board).color(color))


def _characters(board: Board, characters: Iterable[str]) -> list[PlayingPiece]:
    named = ((words_of(board)(f"piece.{each.lower()}"), each) for each in characters)
    return [PlayingPiece(name, color, None, each, name) for (name, each), color in zip(named, _COLORS, strict=False)]


def _usual(board: Board) -> list[PlayingPiece]:
    """Those that the designer's take the places of."""
    game, words = game_of(board), words_of(board)
    drawn = zip(setting_of(board).pieces, _COLORS, strict=False)
    return (
        [PlayingPiece(words(f"piece.{art}"), color, Shown(art=art)) for art, color in drawn]
        or _characters(board, game.pieces)
        or [PlayingPiece(_color_name(board, color), color) for color in in_the_box(board).pawns]
        or _characters(board, game.screen_pieces)
    )


def _places(pieces: Iterable[Piece]) -> list[int]:
    return [piece.place or at for at, piece in enumerate(pieces, start=1)]


def free_places(pieces: Iterable[Piece]) -> Iterator[int]:
    taken = set(_places(pieces))
    return (place for place in count(1) if place not in taken)


def _filled(pieces: tuple[Piece, ...], least: int) -> list[Piece]:
    """Each has its place written out, so that it keeps its looks if the list changes."""
    placed = [piece.replace(place=place) for piece, place in zip(pieces, _places(pieces), strict=True)]
    spare = zip(range(len(pieces), least), free_places(pieces), strict=False)
    return [*placed, *(Piece(place=place) for _, place in spare)]


def _playing(board: Board, pieces: Iterable[Piece]) -> tuple[PlayingPiece, ...]:
    usual, found = _usual(board), dict[str, PlayingPiece]()
    colors = list(dict.fromkeys([*(each.color for each in usual), *_COLORS]))
    for piece in pieces:
        at = (piece.place or 1) - 1
        color = colors[at % len(colors)]
        own = PlayingPiece(_color_name(board, color), color)
        if piece.icon or piece.picture:
            own = own._replace(face=emblem_of(board, piece, "account"))
        elif at < len(usual):
            own = usual[at]
        name = " ".join(printable(piece.name).split())[:LONGEST_NAME].rstrip() or own.name
        key = next(key for number in count(1) if (key := f"{name} {number}" if number > 1 else name) not in found)
        found[key] = own._replace(name=name, key=key)
    return tuple(found.values())


@by_identity(4)
def pieces_of(board: Board) -> tuple[PlayingPiece, ...]:
    """Those that players choose from: enough for the most that the game can seat, or none if it plays without."""
    game = game_of(board)
    least = game.most_players if board.pieces else len(setting_of(board).pieces or game.pieces)
    return _playing(board, _filled(board.pieces, least))


def stored_pieces(board: Board) -> list[Piece]:
    """The designer's list, filled up with the usual pieces as far as the board needs."""
    game = game_of(board)
    return _filled(board.pieces, max(game.players(board)[1], 0 if board.pieces else len(game.pieces)))


def boxed_pieces(board: Board) -> tuple[PlayingPiece, ...]:
    """What `stored_pieces` look like."""
    return _playing(board, stored_pieces(board))


def screen_pieces_of(board: Board) -> tuple[PlayingPiece, ...]:
    """The web page borrows some for a game that has none."""
    return pieces_of(board) or tuple(_characters(board, game_of(board).screen_pieces))


def piece_called(board: Board, key: str) -> PlayingPiece | None:
    """One of the game's characters also answers to its English name, whatever it is called on this board."""
    pieces = pieces_of(board)
    known = {each.character: each for each in pieces if each.character} | {each.key: each for each in pieces}
    return known.get(key)

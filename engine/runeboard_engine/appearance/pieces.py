"""What stands for the players: the designer's pieces, else the theme's, else the game's."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from runeboard_engine.appearance.faces import Emblem, Shown, emblem_of, of_rival
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Piece, Rival
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_engine.words.sides import start_colors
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
    is_rival: bool = False


def _tidied(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME].rstrip()


def _color_name(board: Board, color: Color) -> str:
    return capitalized(words_of(board).color(color))


def _seated_colors(board: Board, players: int) -> list[Color]:
    """Of each seat's start, where starts have colors."""
    if not (colors := start_colors(board)):
        return []
    graph = graph_of(board)
    return [colors[id] for id in graph.names(game_of(board).seated_starts(graph, players))]


def _colors_in_use(board: Board) -> list[Color]:
    """Of the starts that are taken when as many play as the board is meant for."""
    fewest, most = game_of(board).players(board)
    taken = {color for players in range(fewest, most + 1) for color in _seated_colors(board, players)}
    return [color for color in dict.fromkeys(start_colors(board).values()) if color in taken]


def _led_by_starts(board: Board, colors: Iterable[Color]) -> list[Color]:
    return list(dict.fromkeys([*_colors_in_use(board), *start_colors(board).values(), *colors]))


def _characters(board: Board, characters: Iterable[str]) -> list[PlayingPiece]:
    named = ((words_of(board)(f"piece.{each.lower()}"), each) for each in characters)
    colored = zip(named, _led_by_starts(board, _COLORS), strict=False)
    return [PlayingPiece(name, color, None, each, name) for (name, each), color in colored]


def _usual(board: Board) -> list[PlayingPiece]:
    """Those that the designer's take the places of."""
    game, words = game_of(board), words_of(board)
    drawn = zip(setting_of(board).pieces, _led_by_starts(board, _COLORS), strict=False)
    pawns = _led_by_starts(board, in_the_box(board).pawns) if in_the_box(board).pawns else []
    return (
        [PlayingPiece(words(f"piece.{art}"), color, Shown(art=art)) for art, color in drawn]
        or _characters(board, game.pieces)
        or [PlayingPiece(_color_name(board, color), color) for color in pawns]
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
    colors = _led_by_starts(board, [*(each.color for each in usual), *_COLORS])
    for piece in pieces:
        at = (piece.place or 1) - 1
        color = colors[at % len(colors)]
        own = PlayingPiece(_color_name(board, color), color)
        if piece.icon or piece.picture:
            own = own._replace(face=emblem_of(board, piece, "account"))
        elif at < len(usual):
            own = usual[at]
        name = _tidied(piece.name) or own.name
        key = next(key for number in count(1) if (key := f"{name} {number}" if number > 1 else name) not in found)
        found[key] = own._replace(name=name, key=key)
    return tuple(found.values())


@by_identity(4)
def pieces_of(board: Board) -> tuple[PlayingPiece, ...]:
    """Those that players choose from: enough for the most that the game can seat, or none if it plays without."""
    game = game_of(board)
    least = game.most_players if board.pieces else len(setting_of(board).pieces or game.pieces)
    if colors := set(start_colors(board).values()):
        least = max(game.most_players, len(colors))
    return _playing(board, _filled(board.pieces, least))


def seat_pieces(board: Board, players: int) -> tuple[PlayingPiece, ...]:
    """The piece that each seat must take, to match its start. There are none where players may choose.

    Of several seats at one start, the first has its color, and the others have pieces that are left over.
    """
    colors = _seated_colors(board, players)
    if len(set(start_colors(board).values())) < 2 or inventory_of(board).family.shared_pawns:
        return ()
    pieces = pieces_of(board)
    matching = {piece.color: piece for piece in reversed(pieces) if piece.color in colors}
    spare = iter([piece for piece in pieces if piece not in matching.values()])
    return tuple(matching.pop(color) if color in matching else next(spare) for color in colors)


def shared_piece(board: Board) -> PlayingPiece | None:
    """What every pawn looks like, if there is one set for everybody."""
    return _playing(board, _filled(board.pieces, 1))[0] if inventory_of(board).family.shared_pawns else None


def rival_piece(board: Board, rival: Rival) -> PlayingPiece:
    name = _tidied(rival.title)
    return PlayingPiece(name, "black", of_rival(board, rival), key=name, is_rival=True)


def stored_pieces(board: Board) -> list[Piece]:
    """The designer's list, filled up with the usual pieces as far as the board needs."""
    game = game_of(board)
    if inventory_of(board).family.shared_pawns:
        return _filled(board.pieces, 1)
    needed = max(game.players(board)[1], len(_colors_in_use(board)))
    return _filled(board.pieces, max(needed, 0 if board.pieces else len(game.pieces)))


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

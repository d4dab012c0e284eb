"""Who plays, and in which order."""

import json
import secrets
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, GameRecord
from runeboard_engine.appearance.pieces import PlayingPiece, piece_called, pieces_of, seat_pieces, shared_piece
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_engine.play.seating import draw_for_seats, story_of

_SEATS = TypeAdapter(tuple[Seat, ...])
MOST_SEED = 999_999


def new_seed() -> int:
    return secrets.randbelow(MOST_SEED + 1)


def usual_players(board: Board) -> tuple[Seat, ...]:
    """Those who played this game last, or a human and an expert; and fewer, or more experts, if the board says so."""
    game = game_of(board)
    try:
        seats = _SEATS.validate_json(str(settings().value(f"players/{game.name}", "")))
    except ValidationError:
        seats = ()
    expert, (fewest, most) = Seat(name="", controller="expert"), game.players(board)
    seats = tuple(unnamed(board, seat) for seat in seats[:most]) or (Seat(name=""), expert)
    return with_pieces(board, [*seats, *[expert] * (fewest - len(seats) if fewest > game.fewest_players else 0)])


def remember_players(board: Board, players: Sequence[Seat]) -> None:
    seats = [unnamed(board, seat).model_dump() for seat in players]
    settings().setValue(f"players/{game_of(board).name}", json.dumps(seats))


def unnamed(board: Board, seat: Seat) -> Seat:
    """Without a name that it only borrowed, from its piece or its number, and that would not suit another board."""
    numbered = (words_of(board)("seating.player", number=at + 1) for at in range(game_of(board).most_players))
    return seat.replace(name="") if seat.name in (seat.piece, *numbered) else seat


def own_pieces(board: Board) -> list[PlayingPiece]:
    """Those that may stand for a player. Nobody looks like the pawns that all share."""
    return [piece for piece in pieces_of(board) if piece != shared_piece(board)]


def with_pieces(board: Board, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who have no piece of this board a free one, and those who have no name their piece's.

    Where starts have colors, each seat gets the piece that matches its own.
    """
    if matching := seat_pieces(board, len(seats)):
        seats = [seat.replace(piece=piece.key) for seat, piece in zip(seats, matching, strict=True)]
    keys: list[str] = []
    for seat in seats:
        piece = piece_called(board, seat.piece)
        keys.append(piece.key if piece and piece in own_pieces(board) and piece.key not in keys else "")
    free = (piece.key for piece in own_pieces(board) if piece.key not in keys)
    seats = [seat.replace(piece=key or next(free, "")) for seat, key in zip(seats, keys, strict=True)]
    return tuple(
        seat.replace(name=seat.name.strip() or seat.piece or words_of(board)("seating.player", number=number))
        for number, seat in enumerate(seats, start=1)
    )


def seated(board: Board, players: Sequence[Seat], seed: int) -> tuple[GameRecord, str]:
    """A game about to begin, and the story of the draw for its order of play."""
    seating = draw_for_seats(board, len(players), seed)
    seats = tuple(players[player] for player in seating.order)
    if seat_pieces(board, len(seats)):
        seats = with_pieces(board, [unnamed(board, seat) for seat in seats])
    names = [seats[seating.order.index(player)].name for player in range(len(seats))]
    return GameRecord(seed=seed, seats=seats, actions=(), board=board), story_of(board, seating, names)

"""Who plays, and in which order."""

import json
import secrets
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, GameRecord
from runeboard_engine.appearance.pieces import piece_called, pieces_of
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_engine.play.seating import draw_for_seats, story_of

_SEATS = TypeAdapter(tuple[Seat, ...])
MOST_SEED = 999_999


def new_seed() -> int:
    return secrets.randbelow(MOST_SEED + 1)


def usual_players(board: Board) -> tuple[Seat, ...]:
    """Those who played this game last, or a human and an expert; and more experts if the board says it needs them."""
    game = game_of(board)
    try:
        seats = _SEATS.validate_json(str(settings().value(f"players/{game.name}", "")))
    except ValidationError:
        seats = ()
    expert, (fewest, _) = Seat(name="", controller="expert"), game.players(board)
    seats = tuple(unnamed(board, seat) for seat in seats[: game.most_players]) or (Seat(name=""), expert)
    return with_pieces(board, [*seats, *[expert] * (fewest - len(seats) if fewest > game.fewest_players else 0)])


def remember_players(board: Board, players: Sequence[Seat]) -> None:
    seats = [unnamed(board, seat).model_dump() for seat in players]
    settings().setValue(f"players/{game_of(board).name}", json.dumps(seats))


def unnamed(board: Board, seat: Seat) -> Seat:
    """Without a name that it only borrowed, from its piece or its number, and that would not suit another board."""
    numbered = (words_of(board)("seating.player", number=at + 1) for at in range(game_of(board).most_players))
    return seat.replace(name="") if seat.name in (seat.piece, *numbered) else seat


def with_pieces(board: Board, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who have no piece of this board a free one, and those who have no name their piece's."""
    keys: list[str] = []
    for seat in seats:
        piece = piece_called(board, seat.piece)
        keys.append(piece.key if piece and piece.key not in keys else "")
    free = (piece.key for piece in pieces_of(board) if piece.key not in keys)
    seats = [seat.replace(piece=key or next(free, "")) for seat, key in zip(seats, keys, strict=True)]
    return tuple(
        seat.replace(name=seat.name.strip() or seat.piece or words_of(board)("seating.player", number=number))
        for number, seat in enumerate(seats, start=1)
    )


def seated(board: Board, players: Sequence[Seat], seed: int) -> tuple[GameRecord, str]:
    """A game about to begin, and the story of the draw for its order of play."""
    seating = draw_for_seats(board, len(players), seed)
    record = GameRecord(seed=seed, seats=tuple(players[player] for player in seating.order), actions=(), board=board)
    return record, story_of(board, seating, [player.name for player in players])

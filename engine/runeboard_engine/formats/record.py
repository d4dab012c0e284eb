"""Game records: the actions of one game, with the board that it was played on."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board, Many
from runeboard_engine.board.model import NUMBER, WORD, Label, Model
from runeboard_engine.board.versions import Since, version_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.edits.assets import without_files
from runeboard_engine.edits.for_players import cards_in_play, for_players
from runeboard_engine.formats import board_file
from runeboard_engine.formats.disk import StrPath, read_file, write_atomically
from runeboard_engine.formats.experience import Feedback, Remark, Timing, Undo
from runeboard_engine.formats.json_text import one_record_a_line, parse_json, validate
from runeboard_engine.games.core.flow import MOST_SEATS
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr
from runeboard_engine.play.choice import Choice, TakenSpaces
from runeboard_engine.play.match import Match

Controller = Literal["human", "random", "casual", "expert"]
_RULING: TakenSpaces = "go-on"
_OLD_RULING: TakenSpaces = "stay"
_LEFT_OUT_IF_UNUSED = "game_id", "changes", "turn_times", "waits", "undos", "remarks", "feedback"


class Seat(Model):
    name: Label
    controller: Annotated[Controller, WORD] = "human"
    piece: Label = ""


def _any_board(board: object) -> object:
    return board if isinstance(board, Board) else board_file.from_json(board)


class GameRecord(Model):
    """A game that can be replayed."""

    format: Annotated[Literal["runeboard-record"], WORD] = "runeboard-record"
    version: Literal[1, 2, 3] = 1
    """The lowest that has its keys, and whose readers follow its board's rules."""
    game_id: Annotated[str, Field(max_length=limits.ID_LENGTH), Since(3)] = ""
    """The same in every copy of one game, whatever was undone or said in between."""
    changes: Annotated[int, Field(ge=0), NUMBER, Since(3)] = 0
    """Grows as the game or its words change. Of the copies of one game, the newest has the most."""
    # From a factory, so that it is no default that a file may leave out.
    taken_spaces: Annotated[TakenSpaces, WORD, Since(3, older=(_OLD_RULING,))] = Field(default_factory=lambda: _RULING)
    """The ruling on an effect that would end on a taken space. A file without this key means "stay"."""
    seed: Annotated[int, Field(ge=0, le=limits.SEED), NUMBER] = 0
    """Gives the draws if the game is continued. Replaying needs only the actions."""
    game_number: Annotated[int, Field(ge=0, le=limits.GAMES), NUMBER] = 0
    comment: Annotated[str, Field(max_length=limits.NOTE_LENGTH)] = ""
    seats: Many[Seat] = Field(min_length=1, max_length=MOST_SEATS)
    actions: Many[Choice] = Field(max_length=limits.RECORD_ACTIONS)
    board: Annotated[Board, BeforeValidator(_any_board)]
    """In the file, either a board or playable JSON."""
    turn_times: Many[Timing] = Field(default=(), max_length=limits.RECORD_ACTIONS)
    """For each turn that had an action: when it began, and how long it took."""
    waits: Many[Timing] = Field(default=(), max_length=limits.RECORD_ACTIONS)
    """For each time that a person was asked: how long the answer took."""
    undos: Many[Undo] = Field(default=(), max_length=limits.UNDOS)
    remarks: Many[Remark] = Field(default=(), max_length=limits.REMARKS)
    feedback: Feedback = Feedback()

    @model_validator(mode="after")
    def _with_its_version(self) -> Self:
        vars(self)["version"] = max(version_of(self), self.board.version_of_play)
        return self

    @classmethod
    def of(cls, match: Match, seats: tuple[Seat, ...] = (), comment: str = "") -> Self:
        """Record a match as far as it has come. Its board has only what shows or plays, and no pictures or fonts."""
        return cls(
            taken_spaces=match.taken_spaces,
            seed=match.seed,
            game_number=match.game_number,
            comment=comment,
            seats=seats or tuple(Seat(name=name) for name in match.names),
            actions=match.actions,
            board=without_files(for_players(match.board)),
        )

    def was_played_on(self, board: Board) -> bool:
        """Whether this board plays exactly as the recorded one did. Looks do not count."""
        return essence(board) == essence(self.board)

    def replay(self, board: Board | None = None) -> Match:
        """Play the actions again, on the recorded board or on another. The match waits at steps of chance.

        Raises `IllegalActionError` at the first action that the board does not allow.
        """
        *_, match = self.moments(board)
        return match

    def moments(self, board: Board | None = None) -> Iterator[Match]:
        """One and the same match, before the first action and again after each."""
        names = [seat.name for seat in self.seats]
        match = Match(
            board or self.board,
            len(names),
            self.seed,
            names=names,
            game_number=self.game_number,
            auto_draw=False,
            taken_spaces=self.taken_spaces,
        )
        yield match
        for number, action in enumerate(self.actions, start=1):
            try:
                match.play(action)
            except IllegalActionError as error:
                message = tr("Action {number} of the record does not fit: {fault}", number=number, fault=str(error))
                raise IllegalActionError(message) from None
            yield match


@by_identity(4)
def essence(board: Board) -> object:
    """Equal for two boards if they play alike."""
    graph = graph_of(board)
    colors = graph.colors if game_of(board).colors_count(board) else None
    rules = board.rules.model_dump(exclude={"seconds_per_turn", "answer_rate", "players"})
    exits = [tuple(each) for each in graph.exits]
    tokens = graph.inventory.tokens_in_sight if game_of(board).takes_own_rules else ()
    return (
        rules,
        list(graph.index),
        graph.kinds,
        colors,
        graph.targets,
        graph.starts,
        graph.ahead,
        exits,
        graph.hazards,
        [
            each and (each.effects, each.stops, each.is_safe, each.holds, each.home, each.passing, each.needs)
            for each in graph.types
        ],
        [
            (deck.id, deck.returns, number, card.count, card.color, card.forced, deck.effects_of(card))
            for deck, number, card in cards_in_play(board)
        ],
        sorted((token.id, token.start, token.most, token.shared) for token in tokens),
        graph.owners,
        [(rival.id, rival.start, rival.seeks, rival.catches) for rival in graph.inventory.rivals.values()],
    )


def save_record(record: GameRecord, path: StrPath) -> None:
    """Write a game record atomically. Raises `SaveError`."""
    # Left out when empty, so that earlier releases can still open such a record.
    unused = {key for key in _LEFT_OUT_IF_UNUSED if getattr(record, key) == GameRecord.model_fields[key].default}
    unused |= {"taken_spaces"} if record.taken_spaces == _OLD_RULING else set()
    content = record.model_dump(exclude={"board", *unused}, exclude_none=True)
    board = board_file.to_json(record.board) | {"version": record.board.version_of_play}
    write_atomically(path, one_record_a_line({**content, "board": board}))


def load_record(path: StrPath) -> GameRecord:
    """Read a game record. Raises `BoardError` with the cause."""
    return read_file(path, lambda data: record_from_json(parse_json(data)))


def record_from_json(data: object) -> GameRecord:
    """One that names no ruling was stored before there were two."""
    data = {"taken_spaces": _OLD_RULING, **data} if isinstance(data, dict) else data
    return validate(data, {"runeboard-record": GameRecord})

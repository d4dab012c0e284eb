"""Playable JSON: a board with everything resolved, so that a reader needs no geometry and no defaults."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board, Many
from runeboard_engine.board.geometry import HAZARD_NAMES, HazardName
from runeboard_engine.board.model import WORD, Id, Model
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.board.parts import Space
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.edits.assets import without_unused_assets
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.games.core.effects import Row
from runeboard_engine.games.table import GAMES, game_of, graph_of
from runeboard_engine.language import marked, tr

_EFFECTS = {effect.name for game in GAMES.values() for effect in game.kinds.effects}
PhaseName = Literal["jump", "toll", "arrival", "hazard", "last"]


def _with_advice(fault: str) -> str:
    return f"{fault} " + tr("Change the board itself and export it again.")


def _known_effect(name: str) -> str:
    if name not in _EFFECTS:
        raise ValueError(_with_advice(tr("there is no effect called {name}.", name=quote(name))))
    return name


class PlayableEffect(Model):
    """A row of the effect table. Any further keys are its arguments."""

    model_config = ConfigDict(extra="allow")

    do: Annotated[Id, AfterValidator(_known_effect)]
    """The effect's name."""
    when: PhaseName
    """The phase in which it runs."""


def _written(rows: Sequence[Row]) -> tuple[PlayableEffect, ...]:
    return tuple(
        PlayableEffect.model_validate(
            {"do": effect.name, "when": effect.phase.name.lower()}
            | {name: _written(value) if isinstance(value, tuple) else value for name, value in arguments.items()}
        )
        for effect, arguments in rows
    )


class PlayableSpace(Space):
    """A space, with what play needs to know about its surroundings."""

    neighbors: tuple[Id, ...]
    """The spaces one link away, sorted. Valhalla Quest ignores the direction of links."""
    exits: tuple[Id, ...]
    """The other mouths of every passage that has a mouth here, sorted."""
    hazard: Annotated[HazardName | None, WORD]
    """What the Kraken zones make of this space."""
    effects: tuple[PlayableEffect, ...] = ()
    """What its kind, passage and hazard do, in order. Runeboard works this out afresh when it reads the file."""
    shared: bool = False
    """Whether it holds any number of pawns, even in a game whose pawns block. Also worked out afresh."""
    behind: tuple[Id, ...] = ()
    """On a board with rules of its own, the spaces to which a step backward leads. Also worked out afresh."""
    route_number: int | None = None
    """On a board that is numbered along its route, the number of this space. Also worked out afresh."""


class Playable(Board):
    """A game for other programs. Play needs only `rules`, `starts`, `spaces`, `types`, `decks`, `tokens`, `rivals`."""

    format: Annotated[Literal["runeboard-game"], WORD]  # type: ignore[assignment]
    """Tells playable JSON from a board file."""
    spaces: Many[PlayableSpace] = Field(max_length=limits.SPACES)
    """The places for pawns or tiles, each with its surroundings and its effects."""
    starts: tuple[Id, ...]
    """The start spaces, in the order in which seats take them."""

    def _first_version(self) -> int:
        return self.version_of_play

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """Resolve what a board has for its players, other than its fonts."""
        fontless = for_players(board).model_copy(update={"font": "", "title_font": ""})
        return cls._resolved(without_unused_assets(fontless))

    @classmethod
    def _resolved(cls, board: Board) -> Self:
        graph = graph_of(board)
        meanings, shared = game_of(board).kinds.meanings(graph), game_of(board).kinds.shared(graph)
        has_own_rules = board.has_own_rules
        spaces = tuple(
            PlayableSpace(
                **space.__dict__,
                neighbors=graph.names(graph.ahead[index]),
                exits=graph.names(graph.exits[index]),
                hazard=HAZARD_NAMES.get(graph.hazards[index]),
                effects=_written(meanings[index].rows),
                shared=shared[index],
                behind=graph.names(graph.back[index]) if has_own_rules else (),
                route_number=numbers_of(board).get(space.id),
            )
            for space in board.spaces
            for index in [graph.index[space.id]]
        )
        resolved = {"format": "runeboard-game", "spaces": spaces, "starts": graph.names(graph.starts)}
        return cls.model_validate({**board.__dict__, **resolved})

    def to_board(self) -> Board:
        """Recover the board. Resolved values that were edited by hand are refused, not dropped.

        Effects are not compared: a program may change a kind, a target or the game, and knows nothing of them.
        """
        spaces = tuple(Space(**{name: s.__dict__[name] for name in Space.model_fields}) for s in self.spaces)
        shared = {name: self.__dict__[name] for name in Board.model_fields if name not in ("format", "schema_address")}
        board = Board.model_validate({**shared, "spaces": spaces})
        fresh = self._resolved(board)
        for given, right in zip(self.spaces, fresh.spaces, strict=True):
            for key, agrees in (
                ("neighbors", set(given.neighbors) == set(right.neighbors)),
                ("exits", set(given.exits) == set(right.exits)),
                ("hazard", given.hazard == right.hazard),
            ):
                if not agrees:
                    fault = marked("The {key} of the space {id} does not match the file's links, passages and zones.")
                    raise BoardError(_with_advice(tr(fault, key=quote(key), id=quote(given.id))))
        if self.starts != fresh.starts:
            raise BoardError(_with_advice(tr('The "starts" do not match the kinds and numbers of the spaces.')))
        return board

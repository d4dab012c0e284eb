"""Actions and outcomes, in the players' words."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Id, Model
from runeboard_engine.board.versions import Since
from runeboard_engine.games.core.packed_move import landing_of, origin_in, pawn_in
from runeboard_engine.games.core.steps import Step, StepName
from runeboard_engine.games.table import in_the_box

BotName = Literal["random", "casual", "expert"]
TakenSpaces = Literal["go-on", "stay"]
"""The ruling on an effect that would end on a taken space. Games were once played by the second."""


class Choice(Model):
    """One alternative of a step, whether a player or chance takes it."""

    step: Annotated[StepName, WORD]
    space: Id | None = None
    """Where to move, come out or lay a tile. In a passage, the pawn's own space means to stay.

    For a special throw, or a card that picks a pawn, it is that pawn's. Of several pawns to swap with, it says which.
    """
    origin: Annotated[Id | None, Since(3)] = Field(default=None, validation_alias="from", serialization_alias="from")
    """Where the pawn stands that a throw moves, or that is "put", if a player has several."""
    color: Annotated[Color, WORD] | None = None
    """Of a stone or a tile."""
    number: Annotated[int, NUMBER] | None = None
    """What the dice total; a card's row in its deck, an option or a way, from 1; another seat, or the one to "put"."""
    faces: tuple[Annotated[int, NUMBER], ...] | None = Field(default=None, max_length=limits.DICE)
    """What several dice show, lowest first."""
    deck: Id | None = None
    """From which a card is drawn."""
    accept: bool | None = None
    """Whether to pay the Vikings, or to buy an extra turn; whether an answer was right."""

    def __str__(self) -> str:
        answer = None if self.accept is None else "yes" if self.accept else "no"
        number = "+".join(map(str, self.faces)) if self.faces else self.number
        parts = self.step, self.deck, self.color, number, self.origin and f"{self.origin} >", self.space, answer
        return " ".join(str(part) for part in parts if part is not None)


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winner: int | None
    """A seat from 1, or None if nobody won. Of a team, the first."""
    ending: Literal["won", "drawn", "lost", "unfinished"]
    """Only a team can have lost."""
    reason: str
    turns: int
    winners: tuple[int, ...] = ()


def choice_for(graph: Graph, step: Step, option: int) -> Choice:
    match step.offers:
        case "color":
            return Choice(step=step.name, color=COLORS[option])
        case "number":
            return Choice(step=step.name, number=option)
        case "option" | "seat" | "way":
            return Choice(step=step.name, number=option + 1)
        case "fall":
            faces, total, *_ = in_the_box(graph.board).falls[option]
            return Choice(step=step.name, number=total, faces=faces if len(faces) > 1 else None)
        case "card":
            deck, number, _ = graph.inventory.cards[option]
            return Choice(step=step.name, deck=deck.id, number=number)
        case "move":
            origin = None if origin_in(option) == NONE else graph.spaces[origin_in(option)].id
            return Choice(step=step.name, space=graph.spaces[landing_of(option)].id, origin=origin)
        case "partner":
            pawns = graph.inventory.family.pawns
            where = graph.spaces[landing_of(option)].id if pawns > 1 else None
            return Choice(step=step.name, number=pawn_in(option) // pawns + 1, space=where)
        case "space":
            return Choice(step=step.name, space=graph.spaces[option].id)
        case "answer":
            return Choice(step=step.name, accept=bool(option))
        case "placement":
            space, color = divmod(option, len(COLORS))
            return Choice(step=step.name, space=graph.spaces[space].id, color=COLORS[color])

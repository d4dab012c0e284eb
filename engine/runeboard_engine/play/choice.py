"""Actions and outcomes, in the players' words."""

from dataclasses import dataclass
from typing import Annotated, Literal

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Id, Model
from runeboard_engine.games.steps import Step, StepName

BotName = Literal["random", "casual", "expert"]


class Choice(Model):
    """One alternative of a step, whether a player or chance takes it."""

    step: Annotated[StepName, WORD]
    space: Id | None = None
    """Where to move, come out or lay a tile. In a passage, the pawn's own space means to stay."""
    color: Annotated[Color, WORD] | None = None
    """Of a stone or a tile."""
    number: Annotated[int, NUMBER] | None = None
    """What the dice show; for "put", the seat whose pawn a tester moved."""
    accept: bool | None = None
    """Whether to pay the Vikings, or to buy an extra turn."""

    def __str__(self) -> str:
        answer = None if self.accept is None else "yes" if self.accept else "no"
        return " ".join(str(part) for part in (self.step, self.color, self.number, self.space, answer) if part)


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winner: int | None
    """A seat from 1, or None if the game is drawn or was given up."""
    ending: Literal["won", "drawn", "unfinished"]
    reason: str
    turns: int


def choice_for(graph: Graph, step: Step, option: int) -> Choice:
    match step.offers:
        case "color":
            return Choice(step=step.name, color=COLORS[option])
        case "number":
            return Choice(step=step.name, number=option)
        case "space":
            return Choice(step=step.name, space=graph.spaces[option].id)
        case "answer":
            return Choice(step=step.name, accept=bool(option))
        case "placement":
            space, color = divmod(option, len(COLORS))
            return Choice(step=step.name, space=graph.spaces[space].id, color=COLORS[color])

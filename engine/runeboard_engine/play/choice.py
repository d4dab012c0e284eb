"""Actions and outcomes, in the players' words."""

from dataclasses import dataclass
from typing import Annotated, Literal

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Id, Model
from runeboard_engine.games.flow import Step
from runeboard_engine.games.valhalla.sea import COLOR_COUNT

StepName = Literal[
    "stone", "roll", "tile", "roll-to-draw", "roll-to-lay", "escape",
    "move", "passage", "pay", "buy", "discard", "lay",
    "put",
]  # fmt: skip
BotName = Literal["random", "casual", "expert"]
STEP_NAMES: dict[int, StepName] = {
    Step.STONE: "stone",
    Step.ROLL: "roll",
    Step.TILE: "tile",
    Step.ROLL_TO_DRAW: "roll-to-draw",
    Step.ROLL_TO_LAY: "roll-to-lay",
    Step.ESCAPE: "escape",
    Step.MOVE: "move",
    Step.PASSAGE: "passage",
    Step.PAY: "pay",
    Step.BUY: "buy",
    Step.DISCARD: "discard",
    Step.LAY: "lay",
}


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


def choice_for(graph: Graph, step: int, option: int) -> Choice:
    name = STEP_NAMES[step]
    if step in (Step.STONE, Step.TILE, Step.DISCARD):
        return Choice(step=name, color=COLORS[option])
    if step in (Step.MOVE, Step.PASSAGE):
        return Choice(step=name, space=graph.spaces[option].id)
    if step in (Step.PAY, Step.BUY):
        return Choice(step=name, accept=bool(option))
    if step == Step.LAY:
        space, color = divmod(option, COLOR_COUNT)
        return Choice(step=name, space=graph.spaces[space].id, color=COLORS[color])
    return Choice(step=name, number=option)

"""The kinds that every game has: plain spaces, starts and ends."""

from typing import Any

from runeboard_engine.games.core.effects import Effect, Phase, Row
from runeboard_engine.games.core.flow import Ending, compiled, finish
from runeboard_engine.games.core.kinds import Kind, Mark, SpecialSpace, no_rule


@compiled
def _win(course: Any, state: Any, row: int) -> None:
    finish(state.flow, Ending.WON)


WIN = Effect("win", Phase.ARRIVAL, _win)

PLAIN = Kind("plain", sheet_lines=no_rule)
START = Kind(
    "start", mark=Mark("M-.55.95V-.9M-.55-.85L.8-.4L-.55.05", style="start"), sheet_lines=no_rule, is_shared=True
)
END = Kind(
    "end",
    (Row(WIN),),
    Mark(style="goal"),
    (SpecialSpace("Finish", "end", label="Finish"),),
    sheet_lines=no_rule,
    is_shared=True,
    closes_passage=True,
)

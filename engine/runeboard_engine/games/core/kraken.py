"""The Kraken, in every game: a turn lost inside its zone, and a roll to escape near it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from runeboard_engine.board.effects import Lose
from runeboard_engine.board.rule_options import DiceRules, NessieRules, kraken_escape_of
from runeboard_engine.games.core.effects import Effect, Phase, Row
from runeboard_engine.games.core.flow import Now, ask_chance, compiled, delay, report
from runeboard_engine.games.core.kinds import Kind
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.wording.sheet import SheetLine, Writer

TWO_DICE = np.array([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], dtype=np.int64)

ESCAPE = new_step(Step("escape", "number", mark="dice"))
SEIZED = new_event(Event("seized", ("delay",)))
ESCAPED = new_event(Event("escaped"))
CAUGHT = new_event(Event("caught", ("delay",)))


@compiled
def _seize(course: Any, state: Any, row: int) -> None:
    delay(state.flow, SEIZED, 0)


@compiled
def _threaten(course: Any, state: Any, row: int) -> None:
    if not state.flow.now[Now.IS_DELAYED]:
        ask_chance(state.flow, ESCAPE, TWO_DICE)


@compiled
def _try_to_escape(course: Any, state: Any, total: int) -> None:
    if total <= course.kraken_escape:
        report(state.flow, ESCAPED, state.flow.now[Now.SPACE], total)
    else:
        delay(state.flow, CAUGHT, total)


def _one_delay(writer: Writer) -> SheetLine:
    has_more = isinstance(writer.graph.board.rules, NessieRules | DiceRules) and writer.graph.inventory.uses(Lose)
    return writer.rule("sheet.one-delay-and-more" if has_more else "sheet.one-delay", "one-delay")


def kraken_lines(writer: Writer, name: str, *, is_ruling: bool = True) -> Iterator[SheetLine]:
    yield writer.rule(f"kind.{name}.rule")._replace(is_ruling=is_ruling)
    if DANGER.name not in writer.present:
        yield _one_delay(writer)


def _danger_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    yield writer.ruling(f"kind.{name}.rule", escape=kraken_escape_of(writer.graph.board.rules))
    yield _one_delay(writer)


KRAKEN = Kind("kraken", (Row(Effect("kraken", Phase.HAZARD, _seize)),), sheet_lines=kraken_lines)
DANGER = Kind(
    "danger",
    (Row(Effect("danger", Phase.HAZARD, _threaten, _try_to_escape)),),
    sheet_lines=_danger_lines,
)

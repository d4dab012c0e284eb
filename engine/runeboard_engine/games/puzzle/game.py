"""The row of the puzzle. All but its rules are loaded at their first use, after the first window."""

from functools import partial
from typing import Any

from runeboard_engine.board.effects import Win
from runeboard_engine.board.rule_options import PuzzleRules, order_of
from runeboard_engine.common.lazy_names import deferred
from runeboard_engine.games.core.analyses import Cause, Routes
from runeboard_engine.games.core.game import Box, Game, Habits, Machine, Measures
from runeboard_engine.games.core.kinds import PASSAGE, SpecialSpace, one_rule
from runeboard_engine.games.puzzle import rules
from runeboard_engine.games.race.rules.spaces import KINDS
from runeboard_engine.language import marked


def _from(module: str, name: str) -> Any:
    return deferred(f"games.puzzle.{module}", name)


_TO_START = SpecialSpace("Go to start", "goto", None, "Go to start", "start")  # not a message
_view, _checks, _measures = (partial(_from, module) for module in ("view", "checks", "measures"))
PUZZLE = Game(
    name="puzzle",
    title=marked("Maze puzzle"),
    rules=PuzzleRules,
    has_rulebook=False,
    fewest_players=1,
    most_players=1,
    usual_players=1,
    kinds=KINDS.led_by(
        KINDS.changed(PASSAGE, sheet_lines=one_rule),
        KINDS.changed("goto", specials=(_TO_START,)),
        *(KINDS[name].idle() for name in ("rest", "lair", "coin", "kraken", "danger")),
    ),
    follows_arrows=True,
    machine=Machine(
        _from("preparation", "prepare"),
        _from("preparation", "new_state"),
        rules.begin,
        rules.advance,
        advise=lambda _graph, _game: 0,
        choose=rules.wander,
        remaining=lambda _maze, _advice, _race, _seat: 0.0,
        position=_view("position"),
        refusal=_view("refusal"),
        route=_view("route"),
        put=_view("put_pawn"),
        variant=rules.variant,
        readings=rules.READINGS,
        tracing=rules.TRACING,
        hint=_from("solving", "hint"),
        ceilings=_from("trials", "ceilings"),
    ),
    solve=_from("solving", "solution"),
    colors_count=lambda board: bool(order_of(board.rules)),
    takes_own_rules=True,
    routes=lambda graph, _: Routes((), (), bool(graph.ends) or graph.inventory.uses(Win)),
    seated_starts=lambda graph, _players: graph.starts[:1],
    checks=(_checks("unsolvable"), _checks("idle_rules")),
    fixes={"unsolvable": _checks("open_a_way"), "no-effect": _checks("drop_idle_rules")},
    verdict=_measures("verdict"),
    measures=Measures(
        _measures("analyze"),
        figures=("fewest_steps", "solution", "dead_ends", "difficulty", "is_only", "is_only_shortest"),
        no_figures={"fewest_steps": None, "solution": [], "dead_ends": None, "difficulty": None},
        tell=_measures("tell"),
        distance_title=marked("Steps left"),
        distances=lambda graph, _game: graph.steps_to_end(),
        passage_uses=lambda trips, _landings: sum(trips),
        passage_unit="",
        explain_stall=lambda _graph, _game, _stall: Cause("", ""),
        remedy_for_draws="",
    ),
    habits=Habits("grid", new_colors=lambda _options: (None,), layout="maze"),
    box=lambda _options: Box(),
    theme="meadow",
    has_walls=True,
    mascots=("castle", "sun"),
    sections=_from("wording", "sections"),
    instruction=_from("wording", "instruction"),
)

"""A game's own rules and bots for the page: their code as a module, and one board's arrays as JSON."""

import json
from collections.abc import Callable
from enum import IntEnum
from functools import cache

from runeboard_engine.board.board import Board
from runeboard_engine.formats.json_text import Json
from runeboard_engine.games.codegen.javascript import to_javascript
from runeboard_engine.games.codegen.javascript_data import UNPACK, pack, pack_changes
from runeboard_engine.games.core import flow, luck, packed_move
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.steps import EVENTS, STEPS, Variant
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play.match import obstacle
from runeboard_engine.play.narration import varied


def _numbers(enum: type[IntEnum]) -> dict[str, int]:
    return {member.name.lower().replace("_", "-"): member.value for member in enum}


@cache
def rules_module(game: Game, **further: Callable[..., object]) -> str:
    """As player/rules.d.ts declares it."""
    machine = game.machine
    readings = machine.readings._asdict()
    protocol = {
        "steps": {number: step.name for number, step in STEPS.items()},
        "events": [event._asdict() for event in EVENTS],
        "endings": list(_numbers(flow.Ending)),
        "variants": [varied("", variant) for variant in Variant],
        "won": flow.Result.WON.value,
        "bots": _numbers(flow.Bot),
        "now": _numbers(flow.Now),
        "outcomes": flow.OUTCOMES,
        "hints": readings.pop("hints"),
    }
    functions: dict[str, Callable[..., object]] = {
        "begin": machine.begin,
        "advance": machine.advance,
        "choose": machine.choose,
        "variant": machine.variant,
        "isChance": flow.is_chance,
        "take": flow.take,
        "landingOf": packed_move.landing_of,
        "originIn": packed_move.origin_in,
        "pawnIn": packed_move.pawn_in,
        "gameKey": luck.game_key,
        "draw": luck.draw,
        "seatingTicket": luck.seating_ticket,
    }
    return (
        f"export const protocol = {json.dumps(protocol)};\n"
        f"export const rules = {to_javascript(functions | readings | further)};\n"
        f"export {UNPACK}\n"
    )


def arrays(board: Board) -> Json | None:
    """None if no game can begin."""
    if obstacle(board):
        return None
    game, graph = game_of(board), graph_of(board)
    course = game.machine.prepare(graph, game)
    return {
        "course": pack(course),
        "as_of_old": pack_changes(course, game.machine.as_of_old(course)),
        "state": pack(game.machine.new_state(course)),
        "advice": pack(game.machine.advise(graph, game)),
    }

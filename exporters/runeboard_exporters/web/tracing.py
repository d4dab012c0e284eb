"""What a puzzle's page gets: the rules and the steering as code, and one board's arrays and words as JSON."""

import json
from collections.abc import Callable

from runeboard_engine.board.board import Board
from runeboard_engine.formats.json_text import Json
from runeboard_engine.games.codegen.javascript_data import pack
from runeboard_engine.games.core.game import Game, words_of
from runeboard_engine.games.core.tracing import Barrier
from runeboard_engine.games.table import game_of, graph_of, solution_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play import steering
from runeboard_engine.play.match import obstacle
from runeboard_engine.play.narration import count_of, fields_of
from runeboard_exporters.web import rules

_STEERING: list[Callable[..., object]] = [
    *(steering.grasps, steering.samples, steering.toward_finger, steering.toward_key, steering.narrowed),
    *(steering.bearing, steering.shows_enough),
]
_SENTENCES = "language", "grammar.", "page.", "refusal.", "table.tokens", "table.stranded"


def rules_module(game: Game) -> str:
    """A game's, with `tracing` as player/rules.d.ts declares it."""
    assert game.machine.tracing
    functions = game.machine.tracing._asdict() | {function.__name__: function for function in _STEERING}
    constants = {
        "barriers": [barrier.name.lower() for barrier in Barrier],
        "compass": steering.COMPASS,
        "most_steps": steering.MOST_STEPS,
    }
    own = f"export const tracing = {{ ...rules, ...{json.dumps(constants)} }};\n"  # not a message
    return rules.rules_module(game, **functions) + own


def arrays(board: Board) -> Json:
    """As player/puzzle/maze.js takes them."""
    game, graph, solution = game_of(board), graph_of(board), solution_of(board)
    course = None if obstacle(board) else game.machine.prepare(graph, game)
    return {
        "width": board.width,
        "height": board.height,
        "corridors": pack(steering.corridors_of(graph)),
        "course": course and pack(course),
        "state": course and pack(game.machine.new_state(course)),
        "ceilings": game.machine.ceilings(graph),
        "tokens": len(graph.inventory.tokens),
        "fewest": solution and solution.fewest_steps,
        "links": [
            [graph.index[link.source], graph.index[link.target], link.bend, link.under]
            for link in board.links
            if link.bend or link.under
        ],
        "doors": [space for space, own in enumerate(graph.types) if own and own.is_door],
    }


def guide(board: Board) -> Json:
    graph, words = graph_of(board), words_of(board)
    doors = (own for own in graph.types if own and own.is_door)
    return {
        "words": {key: text for key, text in words.sentences.items() if key.startswith(_SENTENCES)},
        "fields": {
            sort: [fields_of(graph, sort, at) for at in range(count_of(graph, sort))] for sort in ("token", "color")
        },
        "needs": list(map(phrases_of(board).needed, doors)),
        "obstacle": obstacle(board),
    }

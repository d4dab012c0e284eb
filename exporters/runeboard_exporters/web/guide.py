"""What the page is told beside the playable JSON: its words, and what the engine's numbers stand for."""

from runeboard_engine.appearance.card_faces import face_of
from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.effects import Gain
from runeboard_engine.board.geometry import cells_in_ring
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.inventory import Inventory, inventory_of
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.board.model import COLORS
from runeboard_engine.formats.json_text import Json
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import EVENTS, STEPS
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_engine.games.wording.stand_ins import has_pawns
from runeboard_engine.play.match import obstacle
from runeboard_engine.play.narration import constants_of, count_of, fields_of, stand_ins
from runeboard_exporters.web.sprites import card_pictures, page_pieces, seated_pieces

_SORTS = sorted({sort for event in EVENTS for sort in (event.subject, event.value)} - {"number", "seat"})
_FAMILY = "pawns", "shared_pawns", "team", "score", "rounds", "hand", "enter", "must_enter"


def _decks(board: Board) -> list[tuple[str, Json]]:
    inventory, pictures = inventory_of(board), card_pictures(board)
    decks: Json = {id: {"title": deck.title, "cards": []} for id, deck in inventory.decks.items()}
    for card in inventory.cards:
        face = face_of(board, card)
        wording = {"text": face.text, "rule": face.rule, "answer": face.answer}
        decks[card.deck.id]["cards"].append(wording | {"picture": pictures[face.picture]})
    return list(decks.items())


def _rivals(graph: Graph) -> list[Json]:
    return [
        {"start": rival.start, "seeks": rival.seeks, "ahead": list(map(list, track_of_rival(graph, start).ahead))}
        for start, rival in zip(graph.rival_starts, graph.inventory.rivals.values(), strict=True)
    ]


def _refuges(graph: Graph) -> list[str]:
    return [
        space.id
        for space, sort in zip(graph.spaces, graph.types, strict=True)
        if space.kind in ("start", "end") or (sort and sort.is_safe)
    ]


def _prizes(inventory: Inventory) -> list[list[str]]:
    gains = ((each for each in option.effects if isinstance(each, Gain)) for option in inventory.options)
    return [list(dict.fromkeys(gain.token for gain in own if gain.count > 0)) for own in gains]


def _limit(token: Token) -> int | None:
    """Only one that the designer has set is worth showing."""
    return None if token.most == Token.model_fields["most"].default else token.most


def guide(board: Board) -> Json:
    game, words, inventory = game_of(board), words_of(board), inventory_of(board)
    graph, box = graph_of(board), in_the_box(board)
    tile_colors = [color for color in COLORS if box.tiles.get(color)]
    ids = [space.id for space in graph.spaces]
    return {
        "words": words.sentences,
        "stand_ins": stand_ins(graph),
        "constants": constants_of(graph),
        "spaces": ids,
        "fields": {sort: [fields_of(graph, sort, at) for at in range(count_of(graph, sort))] for sort in _SORTS},
        # Pairs, since an id such as "__proto__" is no safe key.
        "exact_rolls": [[ids[at], roll] for at, roll in game.exact_rolls(graph).items()],
        "decks": _decks(board),
        "tokens": list(inventory.tokens),
        "family": {name: getattr(inventory.family, name) for name in _FAMILY},
        "shared_tokens": [[at, _limit(token)] for at, token in enumerate(inventory.tokens.values()) if token.shared],
        "prizes": _prizes(inventory),
        "rivals": _rivals(graph),
        "doorsteps": [[ids[start], graph.names(graph.ahead[start])] for start in graph.starts],
        "yards": [
            [start, [{"x": x, "y": y, "radius": yard.radius} for x, y in yard.places]]
            for start, yard in yards_of(board).items()
        ],
        "cells_in_rings": list(map(cells_in_ring, range(max((space.ring for space in board.spaces), default=0) + 1))),
        "has_walls": is_maze(board),
        "has_pawns": has_pawns(board),
        "ends": graph.names(graph.ends),
        "homes": graph.names(home for home in graph.homes if graph.owners.get(home) not in graph.rival_starts),
        "refuges": _refuges(graph) if inventory.rivals else [],
        "cards": [{"deck": card.deck.id, "number": card.number} for card in inventory.cards],
        "falls": [
            {"number": fall.total} | ({"faces": fall.faces} if len(fall.faces) > 1 else {}) for fall in box.falls
        ],
        "steps": {step.name: step._asdict() for step in STEPS.values()},
        "most_players": game.most_players,
        "fewest_players": game.players(board)[0],
        "dice": box.dice,
        "uses_coins": box.coins > 0 and "coin" in graph.kinds,
        "seating_stones": dict(box.stones),
        "tile_colors": tile_colors,
        "chart": [[color, [each for each in box.chart.get(color, ()) if each in tile_colors]] for color in tile_colors],
        "limits": {"undos": limits.UNDOS, "remarks": limits.REMARKS, "seconds": limits.TIMED_SECONDS},
        "pieces": page_pieces(board),
        "seat_pieces": [seated_pieces(board, players + 1) for players in range(game.most_players)],
        "obstacle": obstacle(board),
    }

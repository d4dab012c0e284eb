"""What the page is told beside the playable JSON: its words, and what steps, events and the game say of themselves."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS
from runeboard_engine.formats.json_text import Json
from runeboard_engine.games.game import words_of
from runeboard_engine.games.steps import EVENTS, STEPS
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.play.match import obstacle


def guide(board: Board) -> Json:
    game, words = game_of(board), words_of(board)
    return {
        "words": words.sentences,
        # Pairs, since an id such as "__proto__" is no safe key.
        "places": [[space.id, words.place(space)] for space in board.spaces],
        "runes": {color: words.rune(color) for color in COLORS},
        "steps": {step.name: step._asdict() for step in STEPS.values()},
        "told": {event.name: event.told for event in EVENTS},
        "most_players": game.most_players,
        "seating_stones": dict(in_the_box(board).stones),
        "recorded_pieces": game.pieces,
        "obstacle": obstacle(board),
    }

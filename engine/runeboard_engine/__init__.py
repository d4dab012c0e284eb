"""Boards, their checks, and the games played on them. The public API is `__all__`."""

from typing import TYPE_CHECKING

from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Deck, Piece, Rival, SpaceType, Token
from runeboard_engine.board.layers import Group, Layers
from runeboard_engine.board.parts import Art, Link, LivePath, Note, Passage, Picture, Space, Text, Zone
from runeboard_engine.board.rule_options import DiceRules, NessieRules, PuzzleRules, Throw, ValhallaRules
from runeboard_engine.board.style import Style
from runeboard_engine.board.wording import Names, Rewording, Sheet
from runeboard_engine.checks import check
from runeboard_engine.common.errors import (
    BoardError,
    CancelledError,
    IllegalActionError,
    OutOfReachError,
    RuneboardError,
    SaveError,
    UnwinnableError,
)
from runeboard_engine.common.lazy_names import lazily
from runeboard_engine.formats.board_file import dumps, load, loads, save, schema
from runeboard_engine.formats.record import GameRecord, load_record, save_record
from runeboard_engine.games.core.analyses import Analysis
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.play.choice import Choice, Outcome
from runeboard_engine.play.match import Match

if TYPE_CHECKING:
    from runeboard_engine.balance.analysis import analyze
    from runeboard_engine.balance.comparison import compare, sweep
    from runeboard_engine.balance.generation.brief import Brief
    from runeboard_engine.balance.generation.search import generate
    from runeboard_engine.balance.generation.tuning import tune
    from runeboard_engine.balance.simulation import replay, simulate
    from runeboard_engine.balance.simulation.results import Simulation
    from runeboard_engine.balance.solving import Solution, solve
    from runeboard_engine.balance.solving.bounds import UnsolvableError
    from runeboard_engine.board.book import Book, DamagedLevel
    from runeboard_engine.formats.book_file import load_book, save_book
    from runeboard_engine.mazes.books import BookBrief, make_book
    from runeboard_engine.mazes.brief import MazeBrief
    from runeboard_engine.mazes.making import make_maze
    from runeboard_engine.mazes.regrowing import grow_around, regrow
    from runeboard_engine.playtests.sorting import Playtests, read_playtests
else:
    __getattr__, __dir__ = lazily(
        globals(),
        {
            "balance.analysis": "analyze",
            "balance.comparison": "compare sweep",
            "balance.generation.brief": "Brief",
            "balance.generation.search": "generate",
            "balance.generation.tuning": "tune",
            "balance.simulation": "replay simulate",
            "balance.simulation.results": "Simulation",
            "balance.solving": "Solution solve",
            "balance.solving.bounds": "UnsolvableError",
            "board.book": "Book DamagedLevel",
            "formats.book_file": "load_book save_book",
            "mazes.books": "BookBrief make_book",
            "mazes.brief": "MazeBrief",
            "mazes.making": "make_maze",
            "mazes.regrowing": "grow_around regrow",
            "playtests.sorting": "Playtests read_playtests",
        },
    )

__all__ = [
    "Analysis",
    "Art",
    "Asset",
    "Board",
    "BoardError",
    "Book",
    "BookBrief",
    "Brief",
    "CancelledError",
    "Card",
    "Choice",
    "Cutout",
    "DamagedLevel",
    "Deck",
    "DiceRules",
    "GameRecord",
    "Group",
    "IllegalActionError",
    "Issue",
    "Layers",
    "Link",
    "LivePath",
    "Match",
    "MazeBrief",
    "Names",
    "NessieRules",
    "Note",
    "OutOfReachError",
    "Outcome",
    "Passage",
    "Picture",
    "Piece",
    "Playtests",
    "PuzzleRules",
    "Rewording",
    "Rival",
    "RuneboardError",
    "SaveError",
    "Sheet",
    "Simulation",
    "Solution",
    "Space",
    "SpaceType",
    "Style",
    "Text",
    "Throw",
    "Token",
    "UnsolvableError",
    "UnwinnableError",
    "ValhallaRules",
    "Zone",
    "analyze",
    "check",
    "compare",
    "dumps",
    "generate",
    "grow_around",
    "load",
    "load_book",
    "load_record",
    "loads",
    "make_book",
    "make_maze",
    "read_playtests",
    "regrow",
    "replay",
    "save",
    "save_book",
    "save_record",
    "schema",
    "simulate",
    "solve",
    "sweep",
    "tune",
]  # fmt: skip

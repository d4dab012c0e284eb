"""The one-click fix that changes the tiles."""

from contextlib import suppress
from functools import partial

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.common.errors import BoardError
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.valhalla.chains import longest_chain
from runeboard_engine.words.catalog import in_their_words


def add_tiles(graph: Graph, _game: Game, issue: Issue) -> Fix | None:
    """As many of each color again as it takes, unless the color chart is to blame."""
    board, rules, needed = graph.board, graph.board.rules, len(issue.route)
    assert isinstance(rules, ValhallaRules)
    # The bag has a limit.
    with suppress(BoardError):
        for times in (2, 4, 8) if rules.opening_hand else ():
            more = rules.replace(tiles={color: count * times for color, count in rules.tiles.items()})
            if longest_chain(more, needed) >= needed:
                return Fix(in_their_words(board, "Add {tile.many}"), partial(board.replace, rules=more))
    return None

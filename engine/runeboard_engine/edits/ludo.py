"""The rules that go with a ring from which each color has a lane home."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.board.rule_options import family_of, turn_deck_of
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.owning import players_own
from runeboard_engine.edits.rule_options import agreeing
from runeboard_engine.edits.ways import is_on_a_ring
from runeboard_engine.games.table import game_of, in_the_box

_HOUSE_RULES = {"pawns": 4, "enter": (6,), "tries": 3, "again_on": (6,), "meeting": "bump", "seating": "spread"}


def looks_like_ludo(board: Board) -> bool:
    """Whether it is drawn so, and is still a plain race with one pawn each and a usual die."""
    starts, family = {start.id for start in players_own(board, "start")}, family_of(board.rules)
    if "pawns" not in vars(board.rules) or family.pawns > 1 or family.team or family.score or turn_deck_of(board.rules):
        return False
    if not 1 < len(starts) <= game_of(board).most_players or starts - {end.owner for end in players_own(board, "end")}:
        return False
    neighbors = neighbors_of(board.links)
    fork = next((each.id for each in board.spaces if not each.owner and len(neighbors.get(each.id, ())) > 2), None)
    totals = {fall.total for fall in in_the_box(board).falls}
    return fork is not None and is_on_a_ring(board, fork) and totals == set(range(1, 7))


def played_like_ludo(board: Board) -> Board:
    """Colors that are only decoration go from the ring, where they would look like somebody's."""
    players = 2, len(players_own(board, "start"))
    decorated = [each for each in board.spaces if each.color and each.kind == "plain" and not each.type]
    plain = [] if game_of(board).colors_count(board) else [space.replace(color=None) for space in decorated]
    return put(board, *plain, rules=agreeing(board.rules, {**_HOUSE_RULES, "players": players}))

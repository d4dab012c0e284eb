"""The checks of the families, held to brute force on tiny boards."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from runeboard_engine import analyze
from runeboard_engine.checks import check_later, check_play, errors_in, verdict
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.common.progress import ignore
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.games.core.flow import Ending
from runeboard_engine.games.race.analysis.families import survey
from runeboard_engine.games.race.analysis.whole_games.effort import Effort
from runeboard_engine.games.table import game_of, graph_of
from tests.engine.games.every_position import EveryPosition, TooManyError
from tests.narrow_families import narrow_family
from tests.random_families import random_family

WINS = {Ending.WON, Ending.TEAM_WON}


@cache
def visited():
    found = []
    for seed in range(160):
        if (board := narrow_family(seed)).has_family_rules:
            try:
                games = EveryPosition(board, board.rules.players[0], 500)
            except TooManyError:
                continue
            issues = check_play(board) + check_later(board)
            found.append((seed, board, games, issues, {issue.code for issue in issues}))
    return found


def test_a_deadlock_is_reported_just_where_a_game_cannot_end():
    seen = Counter()
    for seed, board, games, issues, codes in visited():
        can_end = games.can_always_come_to(games.endings)
        if errors_in(issues):
            assert not (can_end and "deadlock" in codes), seed
        else:
            assert ("deadlock" in codes, verdict(board, issues).is_complete) == (not can_end, can_end), seed
            seen[can_end, board.rules.game] += 1
    assert len(seen) == 4


def test_no_argument_proves_a_game_that_cannot_end():
    proved = 0
    for seed, board, games, *_ in visited():
        if survey.argued(graph_of(board), game_of(board), Effort(10_000, ignore)):
            assert games.can_always_come_to(games.endings), seed
            proved += 1
    assert proved > 50


def test_cannot_win_is_raised_just_where_no_game_is_won():
    seen = Counter()
    for seed, board, games, issues, codes in visited():
        if board.rules.team and ("cannot-win" in codes or not errors_in(issues)):
            assert ("cannot-win" in codes) == (Ending.TEAM_WON not in games.endings), seed
            seen["cannot-win" in codes] += 1
    assert min(seen[True], seen[False]) > 5


def test_no_pawn_stands_where_no_route_leads():
    for seed, board, games, issues, _ in visited():
        cut_off = {id for issue in issues if issue.code == "unreachable" for id in issue.spaces}
        assert cut_off.isdisjoint(graph_of(board).names(games.stood_on)), seed


def lone_races():
    """In which nothing but the pawn's own moves decides."""
    for seed in range(300, 520):
        board = narrow_family(seed)
        changes = {"players": [1, 1], "pawns": 1, "rounds": None, "score": None, "after_round": []}
        board = board.replace(rules=board.rules.replace(**{k: v for k, v in changes.items() if k in vars(board.rules)}))
        graph = graph_of(board)
        if board.has_family_rules and len(graph.starts) == 1 and not (board.rivals or graph.inventory.decks_in_play):
            with suppress(TooManyError):
                if (games := EveryPosition(board, 1, 300)).endings <= WINS:
                    yield seed, board, games


def test_a_lone_pawn_has_an_error_just_where_it_may_never_get_home_and_else_its_true_length():
    seen = Counter()
    for seed, board, games in lone_races():
        codes, can_win = {issue.code for issue in check_play(board)}, games.can_always_come_to(WINS)
        assert can_win == codes.isdisjoint({"trap", "dead-end"}), seed
        seen[can_win] += 1
        with suppress(TooManyStatesError):
            if can_win and not (found := analyze(board)).assumes:
                assert found.expected_turns == pytest.approx(games.fewest_expected_turns()), seed
                seen["lengths"] += 1
    assert seen[False] > 3
    assert seen["lengths"] > 20


def test_every_fix_can_be_applied_on_tangled_boards():
    codes = set()
    for seed in range(15):
        board, _ = random_family(seed)
        for issue in check_play(board):
            assert issue.message.endswith(".")
            if fix := fix_for(board, issue):
                assert fix.apply() != board
                codes.add(issue.code)
    assert "dead-end" in codes

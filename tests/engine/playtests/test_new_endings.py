"""Testers' games of teams and scores."""

from runeboard_engine import read_playtests
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import bots_beside
from tests.builders import known
from tests.testers import game, send


def returned(folder, name, count):
    board = known(f"families/{name}")
    records = [game(board, seed) for seed in range(count)]
    for seed, record in enumerate(records):
        send(folder, f"{seed}.record.json", record)
    return read_playtests(board, [folder]).current, [record.replay() for record in records]


def test_a_teams_games_are_won_or_lost_together(tmp_path):
    games, matches = returned(tmp_path, "chase", 8)
    won = sum(bool(match.outcome.winners) for match in matches)
    assert 0 < won < 8
    assert (games.wins_by_seat, games.defeats, games.draws) == ((won, won), 8 - won, 0)
    assert f"The team won {won} of 8 games that people finished." in summary.opening(games)
    doubts = " ".join(summary.doubts(games, bots_beside(games.board, (2,))))
    assert ("true chance" in doubts, "seat" in doubts.lower()) == (True, False)


def test_a_score_games_records_give_the_highest_scores(tmp_path):
    games, matches = returned(tmp_path, "market", 3)
    highest = [max(player.tokens["coin"] for player in match.position.players) for match in matches]
    assert sorted(games.highest_scores) == sorted(highest)

"""The Balance panel's jobs, run in this process."""

import pickle
from functools import partial

import pytest

from runeboard_editor.background import measuring
from runeboard_editor.background.parcel import packed, unpacked
from runeboard_editor.background.rules import Rules
from runeboard_editor.background.worker import Reporter
from runeboard_engine import Asset, Picture, RuneboardError, simulate
from runeboard_engine.balance.assessment import what_plays
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.balance.simulation.kernel import kernel
from runeboard_engine.balance.simulation.runner import load_rules
from runeboard_engine.edits import arrange
from runeboard_engine.edits.basic import delete, put, ref, space_refs
from runeboard_samples import TEMPLATES, sample

SEATS = "expert", "expert"


def glimpse(board, draft):
    sent = []
    report = Reporter(lambda kind, value: sent.append(value) if kind == "result" else None, lambda: False)
    measuring.try_out(report, packed(board), SEATS, pickle.loads(pickle.dumps(draft)))
    return sent[-1].played


@pytest.fixture(autouse=True)
def no_further_process(monkeypatch):
    monkeypatch.setattr(Rules, "require", lambda *_: None)


def test_an_edit_that_cannot_change_play_plays_no_games():
    board = sample("quiz-race")
    moves = [partial(arrange.move, refs=space_refs([board.spaces[5].id]), dx=dx, dy=0) for dx in (1, 2)]
    assert glimpse(board, moves[0]) is glimpse(board.replace(title="Other"), moves[1])


def test_whatever_changes_the_figures_is_seen():
    board = sample("quiz-race")
    typed = next(space for space in board.spaces if space.type)
    others = [
        with_option(board, "answer_rate", 13),
        with_option(board, "seconds_per_turn", 77),
        with_option(board, "types.puddle.by", -5),
        board.replace(types=(*board.types, board.types[0].replace(id="twin"))),
        put(board, typed.replace(type=None)),
    ]
    assert all(what_plays(other) != what_plays(board) for other in others)


def test_dragging_the_zones_away_changes_the_figures():
    board = sample("nessies-maze")
    away = partial(arrange.move, refs=set(map(ref, board.zones)), dx=0, dy=900)
    played = glimpse(board, away).simulation
    assert played == simulate(away(board), SEATS, 1000) != simulate(board, SEATS, 1000)


def test_a_draft_with_errors_is_not_played():
    board = sample("little-loch")
    with pytest.raises(RuneboardError, match="has problems"):
        glimpse(board, partial(delete, refs=space_refs(each.id for each in board.spaces if each.kind == "end")))


def test_a_board_goes_to_the_background_without_its_files_and_can_still_be_edited():
    data, board = "QUJD" * 100_000, sample("little-loch")
    place = {"x": 9, "y": 9, "width": 9, "height": 9}
    pictures = Picture(id="old", data=data, **place), Picture(id="new", asset="a", **place)
    parcel = packed(board.replace(assets=(Asset(id="a", data=data),), pictures=pictures))
    moved = arrange.move(unpacked(parcel), set(map(ref, pictures)), 1, 0)
    assert (len(parcel) < len(data), [each.x for each in moved.pictures]) == (True, [10, 10])


@pytest.mark.parametrize("name", ["little-loch", "quiz-race", "valhalla-quest", *TEMPLATES])
def test_warming_up_loads_the_very_loop_that_boards_need(name):
    board = sample(name)
    load_rules(board.rules.game)
    simulate(board, games=1)
    assert len(kernel(board.rules.game).signatures) == 1

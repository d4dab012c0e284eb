"""No edit leaves a missing owner, rival or token, or loses a lane unasked."""

import random
import re
from collections import Counter

import pytest

from runeboard_engine import BoardError, Space, dumps, loads
from runeboard_engine.board.paths import paths_of
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits import arrange, basic, clipboard, runs
from runeboard_engine.edits.basic import blank_board, ref, space_refs
from runeboard_engine.edits.components import delete_component, key_of
from runeboard_engine.edits.cutting import Cut
from runeboard_engine.edits.dropping import converted
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.lanes import LIKELY, painted, with_lane_over
from runeboard_engine.edits.live_paths import counts, gaps, making
from runeboard_engine.edits.numbers import numbered
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.edits.rivals import with_rival_at
from runeboard_engine.edits.symmetry import symmetric
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.words.sides import sides_of
from runeboard_exporters import render
from tests.builders import known
from tests.drawings import imported
from tests.engine.edits.live_paths.test_weaving import stroked
from tests.random_families import random_family

NAMES = "before-dawn", "chase", "cross-and-circle", "harvest", "market", "ur-two-pawns"
SEEDS = range(14)
REFUSALS = "belongs to|begin there|with pawns|at most|lie off|be turned|run of linked|(path|loop) (has|cannot)|room"


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    monkeypatch.setattr(basic.secrets, "randbits", random.Random(1).getrandbits)


def board_for(key):
    return known(f"families/{key}") if isinstance(key, str) else random_family(key)[0]


def some(luck, board):
    """Starts more often than their share."""
    starts = [space for space in board.spaces if space.kind == "start"]
    return frozenset(
        map(ref, [luck.choice(starts or board.spaces), *luck.choices(board.spaces, k=3)][luck.randrange(3) :])
    )


def pasted(board, source, refs, cut=None):
    return clipboard.paste(board, loads(dumps(clipboard.copy(source, refs))), 0, 0 if cut else 40, cut)[0]


def recounted(luck, board):
    board = making.made_live(board, [ref(luck.choice(board.spaces))])
    path = paths_of(board)[-1]
    return counts.with_count(board, path, len(counts.own_spots(board, path)) + luck.choice([-2, -1, 1, 3]))


def stamped(luck, board):
    special = luck.choice([start_of(board), *specials_of(board)])
    return converted(board, luck.choice(board.spaces).id, special, is_another=luck.random() < 0.5)


KEEPING = {
    "delete": lambda luck, board: basic.delete(board, some(luck, board)),
    "close": lambda luck, board: gaps.delete_closing(board, some(luck, board)),
    "retype": lambda luck, board: basic.update(board, some(luck, board), kind=luck.choice(["plain", "start", "end"])),
    "stamp": stamped,
    "duplicate": lambda luck, board: clipboard.duplicate(board, some(luck, board), 7, 40)[0],
    "mirror": lambda luck, board: clipboard.mirrored_copy(board, some(luck, board), luck.randrange(2))[0],
    "paste": lambda luck, board: pasted(board, other := random_family(luck.randrange(50))[0], some(luck, other)),
    "move": lambda luck, board: arrange.move(board, some(luck, board), 3, 4),
    "insert": lambda luck, board: gaps.insert_spots(board, luck.sample(board.links, min(len(board.links), 2)))[0],
    "recount": recounted,
    "reverse": lambda luck, board: runs.reverse(board, list(map(ref, board.links[:3]))) if board.links else board,
    "number": lambda _, board: numbered(board),
    "game": lambda luck, board: with_game(board, luck.choice(["dice", "nessie", "valhalla"])),
    "token": lambda luck, board: delete_component(board, key_of(luck.choice(board.tokens))) if board.tokens else board,
}
PAINTING = {
    "lane": lambda luck, board: with_lane_over(
        board, sorted(id for _, id in some(luck, board)), luck.choice([LIKELY, None, *sides_of(board)])
    ),
    "rival": lambda luck, board: with_rival_at(board, luck.choice([*board.spaces, Space(id="n", x=9, y=9)]))[0],
    "turned": lambda luck, board: symmetric(board, stamped(luck, board), luck.choice(["half", "left-right"])),
}


def assert_nothing_is_lost(before, after, edit):
    now = {space.id: space for space in after.spaces}
    starts = {id for id, space in now.items() if space.kind == "start"}
    for space in before.spaces:
        if space.owner in starts and space.id in now and (space.id not in starts or space.kind == "start"):
            assert now[space.id].owner == space.owner, edit
    assert {each.id for each in before.rivals if each.start in starts} <= {each.id for each in after.rivals}, edit


@pytest.mark.parametrize("key", [*NAMES, *SEEDS])
def test_any_edits_leave_a_whole_board(key):
    luck, board = random.Random(str(key)), board_for(key)
    for name, edit in luck.sample(sorted((KEEPING | PAINTING).items()), 10):
        try:
            after = followed(board, edit(luck, board))
        except BoardError as error:
            if not re.search(REFUSALS, str(error)):
                raise
            continue
        if name in KEEPING:
            assert_nothing_is_lost(board, after, name)
        board = after if after.spaces else board
    assert dumps(loads(dumps(board))) == dumps(board)


def sides(board):
    family = family_of(board.rules)
    spaces = {space.id: (space.kind, space.owner) for space in board.spaces}
    return spaces, set(board.rivals), family.after_turn, family.after_round, board.types, board.decks


@pytest.mark.parametrize("key", [*NAMES, *SEEDS])
def test_what_is_cut_comes_back_with_its_lane_its_rival_and_their_rules(key):
    board = board_for(key)
    refs = some(random.Random(str(key)), board)
    rest = basic.delete(board, refs)
    assert sides(pasted(rest, board, refs, Cut(board, rest))) == sides(board)


def lanes(board):
    return sorted(Counter(space.owner for space in board.spaces if space.owner).values()), len(board.rivals)


@pytest.mark.parametrize("key", [*NAMES, *SEEDS])
def test_a_whole_board_brings_its_lanes_and_rivals_to_another_and_doubles_them_in_itself(key):
    board = board_for(key)
    everything = frozenset(map(ref, board.spaces))
    assert lanes(pasted(blank_board("dice"), board, everything)) == lanes(board)
    assert lanes(pasted(board, board, everything)) == (sorted(2 * lanes(board)[0]), 2 * len(board.rivals))


def test_an_exported_drawing_comes_back_with_its_lanes_and_its_rival():
    board = known("families/chase")
    after = imported(render(board, ".svg"))
    assert (sides(after)[:2], after.rules.after_round) == (sides(board)[:2], board.rules.after_round)


def test_a_lane_without_its_start_is_everybodys_elsewhere_and_its_owners_at_home():
    board = known("families/harvest")
    track = space_refs(["nest4", "nest5"])
    elsewhere, at_home = pasted(blank_board("dice"), board, track), pasted(board, board, track)
    assert [(each.kind, each.owner) for each in elsewhere.spaces] == [("plain", None)] * 2
    assert ([each.owner for each in at_home.spaces[-2:]], elsewhere.rivals) == (["nest"] * 2, ())


def test_the_copy_of_a_rival_moves_as_it_does():
    board = with_a_track()
    after = pasted(board, board, space_refs(rivals_spaces(board)))
    assert [(step.rival, step.by) for step in after.rules.after_round] == [("rival", 1), ("rival-2", 1)]


def with_a_track():
    board = stroked(stroked(blank_board("dice"), [(40, 220), (380, 220)]), [(40, 80), (200, 80)])
    return with_rival_at(board, min(board.spaces, key=lambda space: space.x + space.y))[0]


def track(board):
    return [space.kind for space in sorted(map(board.space, rivals_spaces(board)), key=lambda space: space.x)]


@pytest.mark.parametrize("count", [3, 6, 14])
def test_a_track_that_gains_or_loses_spots_stays_the_rivals(count):
    board = with_a_track()
    after = followed(board, counts.with_count(board, paths_of(board)[-1], count))
    assert track(after) == ["start", *["plain"] * (count - 2), "end"]


def test_a_track_that_loses_its_end_ends_a_step_earlier():
    board = with_a_track()
    (end,) = (id for id in rivals_spaces(board) if board.space(id).kind == "end")
    assert track(followed(board, gaps.delete_closing(board, space_refs([end])))) == [*track(board)[:-2], "end"]


def test_a_start_that_moves_keeps_its_lane_and_a_rival_keeps_its_start():
    board = with_a_track()
    (start,) = players_own(board, "start")
    board = painted(board, [board.spaces[5].id], start.id)
    assert converted(board, board.spaces[1].id, start_of(board)).spaces[5].owner == board.spaces[1].id
    with pytest.raises(BoardError, match="belongs to “Crow”"):
        converted(board, board.rivals[0].start, start_of(board))

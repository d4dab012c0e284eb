"""The log, the motions and the way to a choice, on boards that use every key of the families."""

import random
from itertools import pairwise

import pytest

from runeboard_engine import Choice, GameRecord, Match, load_record, save_record
from runeboard_engine.games.table import graph_of
from runeboard_engine.play import motions, prompts, standings
from runeboard_engine.play.hands import Hands
from runeboard_engine.play.selection import Selection
from runeboard_samples import sample
from tests.builders import do, known, typed
from tests.engine.play.listener import NAMES, Listener, numbered
from tests.random_families import random_family

FOUND_FAULTS = 317, 940, 1037
"""On these, the shortest way to the finish is through another's lane."""


def games(seeds, actions=60):
    """Each match, with the choices that its caller is to play."""
    for seed in seeds:
        board, players = random_family(seed)
        match = Match(numbered(board), players, names=NAMES[:players], auto_draw=False)
        luck = random.Random(seed)
        yield match, (luck.choice(match.choices) for _ in range(actions) if match.step)


def test_every_sentence_of_the_log_is_true():
    heard = set()
    for match, choices in games([*range(70), *FOUND_FAULTS]):
        listener = Listener(match)
        for choice in choices:
            listener.play(choice)
        heard |= listener.heard
    assert heard >= {"won", "team-won", "defeat", "most", "tie", "time-up", "rival-bumped", "took-from", "played"}
    assert heard >= {"displaced", "swapped", "barred", "tries-again", "too-lucky", "gained-shared", "came-home"}


def test_the_motions_lead_every_figure_to_its_place_and_a_rival_along_its_links():
    for match, choices in games(range(200, 240)):
        graph = graph_of(match.board)
        for choice in choices:
            before, route = match.position, () if match.awaits_chance else match.route(choice)
            places = motions.places_in(graph, before)
            match.play(choice)
            for walker, stops in motions.legs(graph, before, match.last_events, route):
                assert places[walker] == stops[0]
                steps = pairwise(map(graph.index.get, stops))
                assert walker != "wolf" or all(to in graph.ahead[at] for at, to in steps)
                places[walker] = stops[-1]
            assert places == motions.places_in(graph, match.position)
            assert all(each.text for each in standings.rivals_progress(match.board, match.position))


def test_a_pawn_for_a_card_shows_the_moves_that_it_then_has():
    shown = 0
    for seed in range(3):
        match, luck = Match(sample("bats-to-bed"), 2, seed), random.Random(seed)
        while match.step:
            choice, position = luck.choice(match.choices), match.position
            routes = Selection(match, match.choices).routes_at(choice.space) if match.step == "pawn" else None
            assert match.position == position
            match.play(choice)
            if routes is not None:
                assert routes == [match.route(each) for each in match.choices if each.step == "move"]
                shown += len(routes)
    assert shown > 20


def by_clicks(match, choice):
    selection = Selection(match, match.choices)
    if choice.origin and selection.is_picking and selection.choice_at(choice.origin) != choice:
        assert selection.choice_at(choice.origin) is None
        assert selection.pick(choice.origin)
    return selection.choice_at(choice.space) or (
        selection.pick(choice.space) and choice in selection.choices and choice
    )


def by_keys(match):
    """All that arrows and Enter can come to."""
    found = []
    for first in range(1, len(match.choices) + 1):
        selection = Selection(match, match.choices)
        for _ in range(first):
            selection.aim(1)
        if not selection.ready:
            assert selection.pick(selection.aimed)
        for _ in range(len(selection.choices) if selection.picked else 1):
            assert selection.prompt()
            found.append(selection.ready)
            selection.aim(1)
    return set(found)


def test_every_choice_can_be_made_by_mouse_and_by_keyboard_and_every_other_space_says_why_not():
    steps = set()
    for match, choices in games(range(165, 190), 30):
        for choice in choices:
            if not match.awaits_chance:
                steps.add(match.step)
                assert by_keys(match) == set(match.choices)
                assert all(by_clicks(match, each) == each for each in match.choices if each.space)
                assert (
                    len({prompts.title(match, each) for each in match.choices}) == len(match.choices)
                    or match.step == "play"
                )
                for space in match.board.spaces[::3]:
                    selection = Selection(match, match.choices)
                    assert bool(selection.why_not(space.id)) != bool(
                        selection.choice_at(space.id) or selection.pick(space.id)
                    )
            match.play(choice)
    assert steps >= {"move", "pawn", "play", "take", "give", "swap"}


def test_a_saved_game_replays_to_the_same_table_and_log(tmp_path):
    for match, choices in games(range(400, 415)):
        for choice in choices:
            match.play(choice)
        save_record(GameRecord.of(match), tmp_path / "a.json")
        replayed = load_record(tmp_path / "a.json").replay()
        assert (replayed.log, replayed.outcome, replayed.choices) == (match.log, match.outcome, match.choices)


def rolled(board, number, *spaces):
    match = Match(board, 2, auto_draw=False)
    for space in spaces:
        match.put(1, space, match.position.players[0].start)
    match.play(Choice(step="roll", number=number))
    return Selection(match, match.choices)


@pytest.mark.parametrize(
    ("roll", "spaces", "clicked", "why"),
    [
        (3, ("r4", "r9"), "red", "It takes 6 to bring a pawn in."),
        (6, ("r4",), "r4", "A pawn that can enter must do so first."),
        (2, ("r0", "r4"), "r4", "The pawn in front of those that wait must make way first."),
        (2, ("r0", "r2"), "r0", "That pawn cannot move now."),
        (3, ("r4", "r9"), "blue", "This throw takes none of your pawns there."),
    ],
)
def test_a_refusal_names_the_rule(roll, spaces, clicked, why):
    assert rolled(known("families/cross-and-circle"), roll, *spaces).why_not(clicked) == why


def test_taking_says_what_is_taken_and_who_has_how_much():
    board = typed("start @t . end", die=1, t=[do("take", token="k", count=2)])
    match = Match(board, 3, names=NAMES[:3])
    match.play(match.choices[0])
    assert prompts.prompt(match) == "From whom will you take 2 × Key?"
    assert [prompts.title(match, each) for each in match.choices] == ["Bo, who has 0", "Cy, who has 0"]


@pytest.mark.parametrize(
    ("team", "people", "covered", "uncovered"),
    [
        (False, [1, 2], [], [1]),
        (False, [2], [2], [2]),
        (True, [1, 2], [1, 2, 3], [1, 2, 3]),
        (False, [], [1, 2, 3], [1, 2, 3]),
    ],
)
def test_whose_hands_may_be_seen(team, people, covered, uncovered):
    board = known("families/before-dawn")
    hands = Hands(Match(board.replace(rules=board.rules.replace(shared_pawns=team)), 3), people)
    assert [seat for seat in (1, 2, 3) if hands.shows(seat)] == covered
    hands.uncover()
    assert [seat for seat in (1, 2, 3) if hands.shows(seat)] == uncovered

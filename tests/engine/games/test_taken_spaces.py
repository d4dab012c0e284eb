"""In the maze no effect ends on a taken space, and none is undone by one. A move's route is a way to its landing."""

import random
from itertools import pairwise

import pytest

from runeboard_engine import Match
from runeboard_engine.games.table import graph_of
from runeboard_samples import sample
from tests.builders import act, do, forced, known, offered, player, typed
from tests.random_rules import random_rules

RED_AND_BLUE = {"red": 1, "blue": 1}


def crowded(board, *others, **keys):
    """The first pawn is on the start, and the others where they are named."""
    match = Match(board, 1 + len(others), seed=0, auto_draw=False, **keys)
    for seat, space in enumerate(others, start=2):
        match.put(seat, space)
    return match


def test_a_walk_goes_on_past_the_pawns_on_its_last_space():
    match = act(crowded(known("faults/ahead-goes-back"), "s7", "s8"), "blue", "s4")
    assert offered(match) == {"s1", "s9"}
    assert match.route(match.choices[1]) == ("s4", "s5", "s6", "s7", "s8", "s9")
    assert offered(act(crowded(match.board, "s7", taken_spaces="stay"), "blue", "s4")) == {"s1"}


def test_a_walk_with_no_vacant_space_on_its_way_is_no_alternative():
    maze = typed("start red:@e blue", "nessie", bag=RED_AND_BLUE, one_way=True, e=[do("move", by=1)])
    match = act(crowded(maze, "s2"), "red", "s1")
    assert (match.seat, player(match).space) == (2, "s1")


def test_a_goto_to_a_taken_target_ends_on_the_first_vacant_space_behind_it():
    def sent(*others, **keys):
        effects = [do("goto", target="s4"), do("gain", token="k")]
        maze = typed("start red:@e . . . end", "nessie", bag=RED_AND_BLUE, one_way=True, e=effects, **keys)
        return act(crowded(maze, *others), "red", "s1")

    assert [player(sent(*others)).space for others in (["s2"], ["s4"], ["s4", "s3"])] == ["s4", "s3", "s2"]
    stayed = player(sent("s4", "s3", "s2"))
    assert (stayed.space, stayed.tokens) == ("s1", {"k": 1})
    fork = sent("s4", links=[(2, 4)])
    assert (offered(fork), fork.route(fork.choices[0])) == ({"s2", "s3"}, ("s1", fork.choices[0].space))
    assert player(act(fork, "s2")).tokens == {"k": 1}


@pytest.mark.parametrize("board", [known("faults/door-leaks"), sample("nessies-key")], ids=["door", "sample"])
def test_no_pawn_is_left_on_a_door_without_the_key(board):
    graph, turned_back = graph_of(board), 0
    for door in (space.id for space in board.spaces if space.type in ("door", "gate")):
        # Wherever another pawn stands in the way back.
        for blocker in (space.id for space in board.spaces if space.kind == "plain" and space.id != door):
            before = graph.spaces[graph.back[graph.index[door]][0]].id
            match = crowded(board, blocker)
            if blocker != before:
                match.put(1, before)
                act(match, "red", door)
                while match.step == "move":
                    match.play(match.choices[0])
                assert graph.from_start[graph.index[player(match).space]] < graph.from_start[graph.index[door]]
                turned_back += 1
    assert turned_back > 10


def every_walk(graph, path, steps, taken):
    """Where the walks of a maze end, by trying each."""
    here, length = path[-1], len(path) - 1
    onward = graph.back[here] if steps < 0 else [other for other in graph.ahead[here] if [other] != path[-2:-1]]
    is_over = length >= abs(steps) or graph.stops[here] or graph.kinds[here] == "end" or (steps < 0 and not onward)
    if length and is_over and here not in taken:
        return {here}
    if length > abs(steps) + 8:
        return set()
    return {end for other in onward for end in every_walk(graph, [*path, other], steps, taken)}


@pytest.mark.parametrize("seed", range(60))
def test_walks_in_a_crowd_end_where_trying_every_way_does(seed):
    luck = random.Random(seed)
    steps, links = luck.choice([-3, -1, 1, 2, 4]), {tuple(sorted(luck.sample(range(2, 9), 2))) for _ in range(3)}
    shape = {"links": [(low, high) for low, high in links if high > low + 1], "one_way": seed % 3 == 0}
    words = ["start", *luck.choices([".", ".", ".", "@s"], k=8), "end"]
    words[origin := luck.choice([at for at in range(1, 9) if "@s" not in words[:at]])] = "red:@e"
    maze = typed(" ".join(words), "nessie", bag=RED_AND_BLUE, e=[do("move", by=steps)], s={"stops": True}, **shape)
    graph, others = graph_of(maze), luck.sample([at for at in range(1, 9) if at != origin], 3)
    match = act(crowded(maze, *(f"s{at}" for at in others)), "red", f"s{origin}")
    taken = {graph.index[f"s{at}"] for at in others if words[at] == "."}
    expected = set(graph.names(every_walk(graph, [graph.index[f"s{origin}"]], steps, taken)))
    assert (offered(match) if match.step == "move" else set()) == expected
    for choice in match.choices if expected else ():
        route = [graph.index[id] for id in match.route(choice)]
        assert all(after in (graph.ahead if steps > 0 else graph.back)[before] for before, after in pairwise(route))
        assert all(first != third for first, third in zip(route, route[2:], strict=False)) or steps < 0
        assert set(route[abs(steps) : -1]) <= taken


@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_every_route_follows_links_and_asking_for_it_changes_nothing(game):
    followed = 0
    for seed in range(25):
        board, luck = random_rules(game, seed), random.Random(seed)
        graph, match = graph_of(board), forced(board, 3)
        while match.outcome is None and len(match.actions) < 40:
            choices, targets = match.choices, {vars(each).get("target") for each in graph.inventory.effects_in_play}
            for choice in choices if match.step == "move" else ():
                route = match.route(choice)
                assert (route[0], route[-1], match.choices) == (player(match, match.seat).space, choice.space, choices)
                is_leap = len(route) == 2 and targets & {each.space for each in match.position.players}
                for before, after in pairwise(map(graph.index.get, route)):
                    assert is_leap or after in (*graph.ahead[before], *graph.back[before])
                    followed += 1
            match.play(luck.choice(choices))
    assert followed > 500

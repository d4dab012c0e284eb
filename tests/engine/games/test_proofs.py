"""The turn graph and its search for landings, held to naive searches that play the rules."""

import math
import random
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runeboard_engine import Match, ValhallaRules
from runeboard_engine.board.graph import NONE, distances
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.core.flow import Now, alternatives
from runeboard_engine.games.race.analysis.landings import BOUNCES, Landings
from runeboard_engine.games.race.analysis.length import exact_forecast
from runeboard_engine.games.race.analysis.outcomes import Move
from runeboard_engine.games.race.analysis.proof import proof_of
from runeboard_engine.games.race.analysis.trials import Trials
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.games.valhalla.chains import longest_chain
from runeboard_engine.games.valhalla.chokepoints import chokepoints
from tests.builders import boards, grid, issues
from tests.random_rules import random_rules

pawn_boards = boards(("nessie", "dice"))


def lone_moves(board):
    """For each (space, draw), where a lone pawn without coins can end its move, found by playing the rules."""
    graph, machine = graph_of(board), game_of(board).machine
    track = machine.prepare(graph, game_of(board))._replace(coins=0)
    race = machine.new_state(track)

    def play(origin, *options):
        machine.begin(track._replace(starts=np.array([origin])), race, 1)
        for option in options:
            machine.advance(track, race, option)
        step = {MOVE: "move", CHOOSE_EXIT: "passage"}.get(race.flow.now[Now.STEP])
        return step, alternatives(race.flow)

    def ends(origin, *options):
        step, options_left = play(origin, *options)
        if step is None:
            return {int(race.position[0])} if len(options) > 1 else set()
        return {end for option in options_left for end in ends(origin, *options, option)}

    draws = np.flatnonzero(track.draws).tolist()
    origins = [space for space in range(graph.size) if graph.kinds[space] != "end"]
    return {(space, draw): ends(space, draw) for space in origins for draw in draws}, track.draws / track.draws.sum()


def turns_lost(graph, space, in_danger):
    if graph.kinds[space] == "end":
        return 0
    return 1 if graph.kinds[space] in ("rest", "lair") else (0, in_danger, 1)[graph.hazards[space]]


def hold_landings_to_the_rules(board):
    graph, game = graph_of(board), game_of(board)
    landings = Landings(graph, game.movement.finish(graph))
    trials, colors = Trials(graph, game, landings.spend), {*graph.colors} - {NONE}
    moves = {Move(steps, NONE, 0): landings.of_walk(steps) for steps in range(1, trials.track.longest_walk + 1)}
    moves |= {Move(1, each, 0): landings.of_color(each) for color in colors for each in (color, color + len(COLORS))}
    for origin in set(range(graph.size)) - set(graph.ends):
        for move, ways in moves.items():
            found = {each.space for each in trials.landings(origin, move)}
            assert ways[origin] == BOUNCES or set(landings.spaces_of(ways[origin])) == found


@given(pawn_boards)
@settings(max_examples=100)
def test_shared_ways_lead_where_the_rules_let_a_pawn_land(board):
    hold_landings_to_the_rules(board)


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_they_do_so_among_stops_and_bounces_too(game):
    for seed in range(40):
        hold_landings_to_the_rules(random_rules(game, seed))


@given(pawn_boards)
@settings(max_examples=150)
def test_the_fewest_turns_and_traps_are_those_of_a_naive_search(board):
    graph, game, (moves, _) = graph_of(board), game_of(board), lone_moves(board)
    turns = [0 if kind == "end" else math.inf for kind in graph.kinds]
    for _ in graph.spaces:
        for (space, _), ends in moves.items():
            costs = [1 + turns[end] + turns_lost(graph, end, board.rules.kraken_escape < 2) for end in ends]
            turns[space] = min([turns[space], *costs])
    assert exact_forecast(graph, game).fewest[: graph.size, 0].tolist() == turns

    standing = set(graph.starts[: game.most_players])
    for _ in graph.spaces:
        standing |= {end for (space, _), ends in moves.items() if space in standing for end in ends}
    trapped = {space for space in standing if turns[space] == math.inf and graph.to_end[space] != NONE}
    reported = {graph.index[id] for issue in issues(board, "trap") for id in issue.spaces}
    assert trapped <= reported <= {space for space, count in enumerate(turns) if count == math.inf}
    if not game.movement.blocks or "goto" not in graph.kinds:
        assert (set(proof_of(graph, game).standing), reported) == (standing - set(graph.ends), trapped)


@given(pawn_boards, st.integers(0, 99))
@settings(max_examples=150)
def test_no_pawn_in_a_crowd_stands_where_the_proof_says_none_can(board, seed):
    graph, game = graph_of(board), game_of(board)
    standing = set(graph.names(proof_of(graph, game).standing))
    match, luck = Match(board, 4, seed, auto_draw=False), random.Random(seed)
    while match.outcome is None and match.turns < 60:
        match.play(luck.choice(match.choices))
        if match.step in ("stone", "roll", "buy"):
            assert {player.space for player in match.position.players} <= standing


@given(pawn_boards)
@settings(max_examples=100)
def test_expected_turns_satisfy_the_equations_of_best_play(board):
    graph, (moves, chances) = graph_of(board), lone_moves(board)
    turns = exact_forecast(graph, game_of(board)).turns[: graph.size, 0]
    caught = np.mean([one + other > board.rules.kraken_escape for one in range(1, 7) for other in range(1, 7)])
    safe = set(range(graph.size))
    for _ in graph.spaces:
        allowed = {
            s for s in safe if all(not ends or ends & safe for (origin, _), ends in moves.items() if origin == s)
        }
        safe = set(graph.ends)
        for _ in graph.spaces:
            safe |= {space for (space, _), ends in moves.items() if space in allowed and ends & safe}
    assert set(np.flatnonzero(np.isfinite(turns))) == safe
    for space in safe - set(graph.ends):
        best = {
            draw: min((turns[end] + turns_lost(graph, end, caught) for end in ends), default=turns[space])
            for (origin, draw), ends in moves.items()
            if origin == space
        }
        assert turns[space] == pytest.approx(1 + sum(chances[draw] * cost for draw, cost in best.items()), rel=1e-8)


@given(pawn_boards, st.integers(0, 99))
@settings(max_examples=150)
def test_moves_are_those_of_the_rulebook_read_naively(board, seed):
    graph, match, luck = graph_of(board), Match(board, 3, seed, auto_draw=False), random.Random(seed)

    def walks(path, left):
        if left == 0 or graph.kinds[path[-1]] == "end":
            return {path[-1]} if left == 0 or board.rules.finish == "any" else set()
        return {
            end for other in graph.ahead[path[-1]] if [other] != path[-2:-1] for end in walks([*path, other], left - 1)
        }

    def nearest(path, color, taken):
        spaces = [(other, graph.spaces[other]) for other in graph.ahead[path[-1]] if other not in path]
        return {
            end
            for at, space in spaces
            for end in ({at} if space.color == color and space.id not in taken else nearest([*path, at], color, taken))
        }

    while match.outcome is None and match.turns < 25:
        choice, places = luck.choice(match.choices), [player.space for player in match.position.players]
        here = [graph.index[places[match.seat - 1]]]
        match.play(choice)
        if choice.step in ("stone", "roll"):
            taken = {id for id in places if board.space(id).kind in ("plain", "coin", "goto")}
            expected = nearest(here, choice.color, taken) if choice.color else walks(here, choice.number)
            moves = match.choices if match.step == "move" else ()
            assert sorted(each.space for each in moves) == sorted(graph.names(expected))
            for move in moves:
                route = [graph.index[id] for id in match.route(move)]
                assert (route[0], route[-1]) == (here[0], graph.index[move.space])
                assert all(after in graph.ahead[before] for before, after in zip(route, route[1:], strict=False))  # noqa: RUF007


@pytest.mark.parametrize("seed", range(60))
def test_chokepoints_are_those_found_by_trying_every_space(seed):
    luck = random.Random(seed)
    rows = [[luck.choice("....#") for _ in range(16)] for _ in range(luck.randint(2, 6))]
    for sign, columns in (("S", (0, 0, 1, 7)), ("E", (15, 15, 14, 11))):
        for _ in range(2):
            luck.choice(rows)[luck.choice(columns)] = sign
    board = grid(" ".join(map("".join, rows)))
    mouths = [space.id for space in luck.sample(board.spaces, 2)]
    graph = graph_of(board.replace(passages=[{"id": "p", "spaces": mouths}] * (seed % 3 == 0)))

    def is_connected(closed):
        open_routes = [[other for other in others if other not in closed] for others in graph.routes]
        return any(distances(open_routes, graph.starts)[end] != NONE for end in graph.ends)

    near = distances(graph.routes, graph.starts + graph.ends)
    naive = [
        at
        for at in range(graph.size)
        if near[at] > 2 and is_connected(()) and not is_connected({at, *graph.routes[at]})
    ]
    assert chokepoints(graph) == naive


@pytest.mark.parametrize("seed", range(40))
def test_the_longest_chain_is_that_of_trying_every_order(seed):
    luck, colors = random.Random(seed), COLORS[:4]
    chart = {color: [after for after in colors if luck.random() < 0.35] for color in colors}
    rules = ValhallaRules(tiles={color: luck.randint(0, 4) for color in colors}, follows=chart)

    @cache
    def longest(allowed, left):
        spent = {
            color: tuple(count - (each == color) for each, count in zip(colors, left, strict=True)) for color in allowed
        }
        return max(
            (1 + longest(tuple(chart[color]), after) for color, after in spent.items() if min(after) >= 0), default=0
        )

    assert longest_chain(rules, 99) == longest(colors, tuple(rules.tiles.values()))

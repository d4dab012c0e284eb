"""The solver is held to a plain one, to the simulator, and to games that are played without it."""

import math
import random

import numpy as np
import pytest

from runeboard_engine import UnsolvableError, simulate, solve
from runeboard_engine.balance.solving.bounds import bounds_for
from runeboard_engine.balance.solving.chances import chances_of
from runeboard_engine.balance.solving.ordering import in_order
from runeboard_engine.balance.solving.web import ENDS, End, Web
from runeboard_engine.common.progress import ignore
from runeboard_engine.games.core.flow import OVER, Now, alternatives
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import do, typed
from tests.engine.balance.solving.plain_solver import CHANCE, best_value, nodes_of
from tests.random_families import random_family
from tests.random_rules import random_rules

PAYOFFS = np.zeros(ENDS)
PAYOFFS[[End.FIRST_SEAT_WINS, End.FIRST_SEAT_WINS + 1]] = 1, -1


def lead(board, solution):
    first, *others = solution.win_chances
    return first if board.rules.team else first - sum(others)


def random_web(seed):
    """With many ways to go in circles. Also its nodes for the plain solver, which has one for each fork."""
    luck = random.Random(seed)
    size = luck.randint(1, 40 if seed % 4 == 0 else 6)
    ends = {End.DRAW: size, End.FIRST_SEAT_WINS: size + 1, End.FIRST_SEAT_WINS + 1: size + 2}
    firsts, ways, nodes = [0] * (ENDS + 1), [], [*[None] * size, 0.0, 1.0, -1.0]
    for position in range(size):
        weights = [luck.randint(1, 4) for _ in range(luck.choice([1, 1, 2, 3]))]
        nodes[position] = CHANCE, [(weight / sum(weights), len(nodes) + at) for at, weight in enumerate(weights)]
        for weight in weights:
            targets = [luck.choice([*ends, *luck.choices(range(ENDS, ENDS + size), k=12)]) for _ in range(3)]
            # Every position can be reached.
            targets = [ENDS + (position + 1) % size] * (ways[firsts[-1] :] == []) + targets[: luck.randint(0, 2) or 1]
            is_second = luck.random() < 0.5
            ways += [*targets, -2 * weight - is_second]
            nodes.append((-1 if is_second else 1, [(1, ends.get(each, each - ENDS)) for each in targets]))
        firsts.append(len(ways))
    return Web(np.array(firsts, dtype=np.int32), np.array(ways, dtype=np.int32), True), nodes


def test_best_play_is_found_where_either_player_can_go_in_circles():
    endless, bounds = 0, bounds_for(None)
    for seed in range(150):
        web, nodes = random_web(seed)
        chances = chances_of(in_order(web, bounds, lambda: None), PAYOFFS, bounds, ignore)
        assert chances @ PAYOFFS == pytest.approx(best_value(nodes), abs=1e-6), seed
        endless += 0 < chances[End.NEVER] < 1
    assert endless > 5


def tiny_board(seed):
    """Its games go round in circles: by two-way links, company, coins, and pawns in each other's way."""
    luck = random.Random(seed)
    kinds = luck.sample(["@w", "@c", "@d", "rest", "coin", "lair", ">0", ".", "."], 3)
    colors = luck.choices(["red", "blue"], k=3)
    text = " ".join(["start", *map(":".join, zip(colors, kinds, strict=True)), "red:end"])
    options = [{"effects": [do("move", by=1)]}, {"effects": [do("swap")]}, {"effects": [do("lose")]}]
    cards = [{"effects": [do("move", by=-1)], "count": 2}, {"effects": [do("move", by=-1)]}, {"effects": [do("end")]}]
    parts = {"w": {"holds": "company"}, "c": [do("choose", options=options)], "d": [do("draw", deck="d")]}
    parts |= {"decks": [{"id": "d", "cards": cards}], "team": luck.random() < 0.25}
    if seed % 2:
        return typed(text, "nessie", coins=1, bag={"red": 1, "blue": 2}, **parts)
    meeting = luck.choice(["share", "return", "swap", "bump"])
    return typed(text, die=2, meeting=meeting, one_way=False, finish=luck.choice(["exact", "bounce"]), **parts)


def short_family(seed):
    board, players = random_family(seed)
    players = min(players, 3 if board.rules.team else 2)
    return board.replace(rules=board.rules.replace(rounds=max(3 - players, 1))), players


@pytest.mark.parametrize(
    ("make", "count", "least"), [(lambda seed: (tiny_board(seed), 2), 16, 10), (short_family, 40, 25)]
)
def test_a_plain_solver_over_matches_agrees(make, count, least):
    compared = 0
    for seed in range(count):
        board, players = make(seed)
        if nodes := nodes_of(board, players, 600):
            assert lead(board, solve(board, players)) == pytest.approx(best_value(nodes), abs=1e-6), seed
            compared += 1
    assert compared >= least


def test_random_bots_win_as_often_as_is_worked_out():
    compared, games = 0, 2000
    for seed in range(60):
        board, players = random_family(seed)
        board = board.replace(rules=board.rules.replace(rounds=6))
        try:
            exact = solve(board, players, random_seats=range(1, players + 1), most_positions=20_000)
        except UnsolvableError:
            continue
        played = simulate(board, ["random"] * players, games, jobs=1)
        counts = *played.wins_by_seat, played.draws, played.defeats
        for count, chance in zip(counts, (*exact.win_chances, exact.draw_chance, exact.defeat_chance), strict=True):
            assert abs(count - games * chance) <= 4.5 * math.sqrt(games * chance * (1 - chance)) + 1, seed
        compared += 1
    assert compared >= 25


def boards_with_every_rule():
    # Where several pawns change their order, so do the alternatives. The other tests have those.
    yield from (each for each in map(random_family, range(90)) if vars(each[0].rules).get("pawns", 1) == 1)
    yield from ((random_rules(game, seed), 2) for game in ("dice", "nessie") for seed in range(15))


def table(race):
    flow = race.flow
    if flow.now[Now.STEP] == OVER:
        return flow.results.tolist()
    parts = flow.now[[Now.STEP, Now.SEAT]], flow.owed, race.position, race.purse, race.tokens, race.cards_left
    return [each.tolist() for each in (*parts, race.hands, race.rivals)]


def test_a_game_goes_on_alike_from_its_position_as_written_down():
    """It passes between two copies, which are used for other play meanwhile, so what is not written down is lost."""
    for number, (board, players) in enumerate(boards_with_every_rule()):
        graph, game, luck = graph_of(board), game_of(board), random.Random(number)
        machine, notation = game.machine, game.machine.notation
        course, kept, most_cells = notation.outline(graph, machine.prepare(graph, game), True)
        real, *copies = (machine.new_state(course) for _ in range(3))
        cells = np.zeros(most_cells, dtype=np.int64)

        def written(state, course=course, kept=kept, cells=cells, write=notation.write):
            return cells[: write(course, kept, state, cells)]

        for state in (real, *copies):
            state.flow.ignored[:] = 1
            machine.begin(course, state, players)
        for step in range(80):
            if real.flow.now[Now.STEP] == OVER:
                break
            last, copy = copies[step % 2], copies[1 - step % 2]
            for _ in range(3):
                if copy.flow.now[Now.STEP] != OVER:
                    machine.advance(course, copy, luck.choice(alternatives(copy.flow)))
            notation.read(course, kept, copy, written(last))
            assert alternatives(copy.flow) == alternatives(real.flow), number
            option = luck.choice(alternatives(real.flow))
            for state in (real, copy):
                machine.advance(course, state, option)
            assert table(copy) == table(real), number

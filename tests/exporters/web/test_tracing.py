"""A puzzle's page, in Node.js, is held to the editor's `Trace` and to `Match`."""

import json
import random
from copy import copy

import pytest
import shapely

from runeboard_engine import Match
from runeboard_engine.board import geometry
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.games.table import GAMES
from runeboard_engine.play.trace import Trace
from runeboard_exporters.web import tracing
from runeboard_exporters.web.document import PLAYER
from runeboard_exporters.web.guide import guide
from runeboard_exporters.web.linker import link
from tests.node import call_in_node
from tests.random_mazes import walled_maze
from tests.traced_puzzles import PUZZLES, generated

PLAY = """(games) => games.map(([arrays, inputs]) => {
  const newTrace = () => new modules["puzzle/trace.js"].Trace(new modules["puzzle/maze.js"].Maze(arrays));
  const trace = newTrace();
  const seen = inputs.map(([name, ...given]) => {
    const hint = name === "hint" && trace.hint();
    if (name === "follow") trace.follow(...given.slice(0, 2).map(([x, y]) => ({ x, y })), given[2]);
    else if (!hint) trace[name === "start_again" ? "startAgain" : name](...given);
    const { here, steps, ways, offers, refused, now } = trace;
    const advice = hint && hint.way.length > 0 && hint.steps;
    const marks = [trace.taken(), trace.opened()];
    return [here, steps, ways, offers, refused, now.tokens, now.nextColor, now.isWon, ...marks, advice];
  });
  const [restored, damaged] = [newTrace(), newTrace()];
  restored.restore(JSON.parse(JSON.stringify(trace.saved())));
  for (const saved of [null, "x", { length: 3 }, [1e9], [null], [[]], [0.5], [-1e9]]) damaged.restore(saved);
  const kept = [`${restored.saved()}` === `${trace.saved()}`, damaged.strides.length];
  for (trace.startAgain(); !trace.now.isWon; ) {
    const { way, exit } = trace.hint();
    trace.choose(exit);
    if (!way.length || !way.slice(1).every((space) => trace.step(space))) break;
  }
  return [seen, kept, trace.now.isWon && trace.steps];
})"""


def some_input(trace, chance):
    """Mostly along the way, so that the keys, the passages and the end are reached."""
    here, roll = trace.graph.spaces[trace.here], chance.random()
    if (shut := set(trace.graph.behind[trace.here]) - set(trace.ways)) and roll > 0.6:
        return "step", min(shut)
    if roll < 0.4 and trace.now.step and (hint := copy(trace).hint()).way:
        return ("choose", hint.exit) if hint.exit >= 0 else ("step", hint.way[1])
    if roll < 0.6:
        stop = [at + chance.uniform(-5, 5) * here.radius for at in (here.x, here.y)]
        return "follow", [here.x, here.y], stop, 3
    if roll < 0.8:
        return "steer", *chance.choice([(1, 0), (0, 1), (-1, 0), (0, -1)])
    if trace.offers:
        return "choose", chance.choice(trace.offers)
    return (chance.choices(["hint", "undo", "retreat", "start_again"], [12, 4, 6, 0.2])[0],)


def agrees_with_a_match(trace):
    match = Match(trace.board)
    for action in trace.actions:
        match.play(action)
    position = match.position
    assert (position.mover, match.turns) == (trace.graph.spaces[trace.here].id, trace.steps)
    assert tuple(position.players[0].tokens.values()) == trace.now.tokens
    assert tuple(choice.space for choice in match.choices) == trace.graph.names(trace.now.options)
    assert bool(match.outcome and match.outcome.winner) == trace.now.is_won


def test_the_page_traces_as_the_engine_does():
    games, expected, refusals = [], [], set()
    for name in PUZZLES:
        trace, chance, inputs, seen = Trace(generated(name)), random.Random(name), [], []
        for turn in range(240):
            inputs.append(given := some_input(trace, chance))
            result, now = getattr(trace, given[0])(*given[1:]), trace.now
            advice = given[0] == "hint" and bool(result.way) and result.steps
            ways, tokens = list(trace.ways), list(now.tokens)
            seen.append(
                [trace.here, trace.steps, ways, trace.offers, trace.refused, tokens, now.next_color, now.is_won]
            )
            seen[-1] += [trace.taken, trace.opened, advice]
            refusals.add(trace.refusal[:10])
            if turn % 30 == 29:
                agrees_with_a_match(trace)
        games.append([arrays := tracing.arrays(trace.board), inputs])
        expected.append([seen, [True, 0], arrays["fewest"]])
    assert refusals == {"", "That is lo", "The arrow ", "The next c"}
    rules = {"rules.js": tracing.rules_module(GAMES["puzzle"])}
    played = call_in_node(link(PLAYER, "puzzle/maze.js", "puzzle/trace.js", generated=rules), PLAY, games)
    for name, on_the_page, in_the_engine in zip(PUZZLES, played, expected, strict=True):
        assert on_the_page == in_the_engine, name


GAPS = """(rings, spaces, points) => {
  modules["guide.js"].guide.cells_in_rings = rings;
  return points.map(([x, y]) => spaces.findIndex((space) => modules["view/aim.js"].gapTo(space, { x, y }) < 0));
}"""


@pytest.mark.parametrize("shape", ["triangle", "sector"])
def test_a_tap_in_a_race_means_the_cell_that_it_is_in(shape):
    board = walled_maze(shape, reach=25, angle=20)
    outlines = geometry.outlines(board.spaces, -0.3)
    points = shapely.get_coordinates(outlines, return_index=True)
    script = link(PLAYER, "view/aim.js", generated={"rules.js": "export const unpack = null;"})
    spaces = json.loads(playable_json(board))["spaces"]
    found = call_in_node(script, GAPS, guide(board)["cells_in_rings"], spaces, points[0].tolist())
    assert found == points[1].tolist()

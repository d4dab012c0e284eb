"""How a stone moves a pawn. The rest of the turn is in `pawns.rules`."""

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.flow import Now, ask, compiled, offer
from runeboard_engine.games.game import Game, words_of
from runeboard_engine.games.pawns.memo import new_search, open_memo, remember
from runeboard_engine.games.pawns.rules import MOVE, carry_on, decide, keep_draw, make_track, stay_if_stuck
from runeboard_engine.games.pawns.track import Race, Track, is_taken
from runeboard_engine.games.steps import Event, Step, new_event, new_step

STONE = new_step(Step("stone", "color", mark="stone", opens_turn=True))
DREW_STONE = new_event(Event("stone", value="color"))
_QUEUE, _CROSSED = 0, 1


def prepare(graph: Graph, game: Game) -> Track:
    rules = graph.board.rules
    assert isinstance(rules, NessieRules)
    stones = np.array([rules.bag.get(color, 0) for color in COLORS], dtype=np.int64)
    return make_track(graph, game, STONE, stones)


def obstacle(board: Board) -> str:
    assert isinstance(board.rules, NessieRules)
    return "" if any(board.rules.bag.values()) else words_of(board)("obstacle.empty-bag")


def refusal(graph: Graph, color: int, space: int) -> str:
    words = words_of(graph.board)
    return words(
        "refusal.nearer" if graph.colors[space] == color else "refusal.color", color=words.color(COLORS[color])
    )


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == STONE:
        keep_draw(race, DREW_STONE, option)
        list_moves(track, race, race.position[race.flow.now[Now.SEAT]], option)
        stay_if_stuck(race)
    else:
        decide(track, race, option)
    carry_on(track, race)


@compiled
def list_moves(track: Track, race: Race, origin: int, color: int) -> None:
    """Offer the first vacant space of a color along every way from `origin`."""
    ask(race.flow, MOVE)
    search = new_search(race)
    race.seen[_CROSSED, origin] = search
    race.scratch[_CROSSED, 0] = origin
    waiting = 1
    while waiting:
        waiting -= 1
        run = _nearest(track, race, race.scratch[_CROSSED, waiting], color)
        for index in range(run + 1, run + 1 + race.memo[run]):
            space = race.memo[index]
            if race.seen[_CROSSED, space] != search:
                race.seen[_CROSSED, space] = search
                if is_taken(track, race, space):
                    race.scratch[_CROSSED, waiting] = space
                    waiting += 1
                else:
                    offer(race.flow, space)


@compiled
def _nearest(track: Track, race: Race, origin: int, color: int) -> int:
    """The memo's run of the first space of a color along every way from `origin`, vacant or not."""
    key = origin * len(track.draws) + color
    if race.memo_at[key] != NONE:
        return int(race.memo_at[key])
    run = open_memo(track, race, key)
    search = new_search(race)
    race.seen[_QUEUE, origin] = search
    race.scratch[_QUEUE, 0] = origin
    head, tail = 0, 1
    while head < tail:
        space = race.scratch[_QUEUE, head]
        head += 1
        for index in range(track.first_ahead[space], track.first_ahead[space + 1]):
            other = track.ahead[index]
            if race.seen[_QUEUE, other] != search:
                race.seen[_QUEUE, other] = search
                if track.color[other] == color:
                    remember(race, run, other)
                else:
                    race.scratch[_QUEUE, tail] = other
                    tail += 1
    return run

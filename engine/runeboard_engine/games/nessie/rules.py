"""How a turn of Nessie's Maze begins: with a stone. The rest is in `pawns.rules`."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.flow import Now, compiled, report
from runeboard_engine.games.core.game import Game, words_of
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.preparation import make_track
from runeboard_engine.games.race.rules.moves import set_off
from runeboard_engine.games.race.rules.track import FIRST_COLOR, Race, Track
from runeboard_engine.games.race.rules.turn import carry_on, decide, is_held, open_turn

STONE = new_step(Step("stone", "color", mark="stone", opens_turn=True))
DREW_STONE = new_event(Event("stone", value="color"))


def prepare(graph: Graph, game: Game) -> Track:
    return make_track(graph, game, STONE)


def obstacle(board: Board) -> str:
    assert isinstance(board.rules, NessieRules)
    return "" if any(board.rules.bag.values()) else words_of(board)("obstacle.empty-bag")


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == STONE:
        open_turn(race)
        report(race.flow, DREW_STONE, NONE, option)
        if not is_held(track, race, FIRST_COLOR + option):
            set_off(race, 1, option, 0)
    else:
        decide(track, race, option)
    carry_on(track, race)

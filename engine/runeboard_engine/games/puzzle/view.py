"""The state of a puzzle, as people see it."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.core.flow import OVER, Now
from runeboard_engine.games.core.game import Sitting, words_of
from runeboard_engine.games.core.tabletop import Player, Position
from runeboard_engine.games.core.tracing import Barrier
from runeboard_engine.games.puzzle import rules
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.pawns import mover_at
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import tr


def position(sitting: Sitting) -> Position:
    graph, _, maze, race = sitting
    space, start = graph.names([mover_at(race), race.flow.starts[0]])
    tokens = dict(zip(graph.inventory.tokens, race.tokens[0].tolist(), strict=True))
    color = rules.next_color(maze, race)
    player = Player(0, space, tokens=tokens, pawns=(space,), start=start)
    return Position((player,), mover=space, next_color=None if color == NONE else COLORS[color])


def refusal(sitting: Sitting, space: int) -> str:
    graph, _, maze, race = sitting
    step, words, own = race.flow.now[Now.STEP], words_of(graph.board), graph.types[space]
    if step in (OVER, rules.CHOOSE_START):
        return words("refusal.not-now" if step == OVER else "refusal.no-start")
    if step == MOVE:
        barrier = Barrier(rules.barrier(maze, race, space))
    elif space in graph.exits[mover_at(race)]:
        barrier = Barrier.DOOR
    else:
        return words("refusal.no-mouth")
    if barrier == Barrier.DOOR and own:
        return words("refusal.door", tokens=phrases_of(graph.board).needed(own))
    if barrier == Barrier.COLOR:
        return words("refusal.color", **words.colored(COLORS[rules.next_color(maze, race)]))
    return words("refusal.here" if space == mover_at(race) else f"refusal.{barrier.name.lower()}")


def route(sitting: Sitting, option: int) -> Sequence[int]:
    return [mover_at(sitting.state), option] if sitting.state.flow.now[Now.STEP] == MOVE else []


def put_pawn(_sitting: Sitting, _seat: int, _id: str, _origin: str | None) -> None:
    raise IllegalActionError(tr("In a puzzle the pawn has to walk, since it matters what it finds on the way."))

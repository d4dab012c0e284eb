"""How a roll moves a pawn. The rest of the turn is in `pawns.rules`."""

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import DiceRules
from runeboard_engine.games.flow import Event, Now, Step, ask, die, offer, rule
from runeboard_engine.games.pawns.rules import (
    carry_on,
    decide,
    keep_draw,
    new_search,
    open_memo,
    remember,
    stay_if_stuck,
)
from runeboard_engine.games.pawns.track import Kind, Race, Track, make_track

# Rows of the scratch space. Steps alternate between two rows of each kind.
_FRONT, _CAME_FROM = 0, 2
_STEPPED, _LISTED = 0, 1


def prepare(graph: Graph) -> Track:
    rules = graph.board.rules
    assert isinstance(rules, DiceRules)
    early = rules.finish == "any"
    return make_track(graph, Step.ROLL, die(rules.die), coins=0, pawns_block=False, may_stop_early=early)


@rule
def advance(track: Track, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == Step.ROLL:
        keep_draw(race, Event.ROLLED, option)
        list_moves(track, race, race.position[race.flow.now[Now.SEAT]], option)
        stay_if_stuck(race)
    else:
        decide(track, race, option)
    carry_on(track, race)


@rule
def list_moves(track: Track, race: Race, origin: int, roll: int) -> None:
    """Offer the last space of every walk of `roll` links that never steps straight back."""
    key = origin * len(track.draws) + roll
    if race.memo_at[key] == NONE:
        _walk(track, race, origin, roll, open_memo(track, race, key))
    run = race.memo_at[key]
    ask(race.flow, Step.MOVE)
    for index in range(run + 1, run + 1 + race.memo[run]):
        offer(race.flow, race.memo[index])


@rule
def _walk(track: Track, race: Race, origin: int, roll: int, run: int) -> None:
    listing = new_search(race)
    race.scratch[_FRONT, 0] = origin
    race.scratch[_CAME_FROM, origin] = NONE
    count = 1
    for step in range(1, roll + 1):
        count = _step_forward(track, race, (step - 1) % 2, count)
        for index in range(count):
            space = race.scratch[_FRONT + step % 2, index]
            may_stop = step == roll or (track.may_stop_early and track.kind[space] == Kind.END)
            if may_stop and race.seen[_LISTED, space] != listing:
                race.seen[_LISTED, space] = listing
                remember(race, run, space)


@rule
def _step_forward(track: Track, race: Race, side: int, count: int) -> int:
    """Take every walk one link further, and return how many spaces they are now on."""
    search = new_search(race)
    reached = 0
    for walk in range(count):
        space = race.scratch[_FRONT + side, walk]
        if track.kind[space] == Kind.END:
            continue
        for index in range(track.first_ahead[space], track.first_ahead[space + 1]):
            other = track.ahead[index]
            if other == race.scratch[_CAME_FROM + side, space]:
                continue
            if race.seen[_STEPPED, other] == search:
                # Between them, two walks from different sides may go on in every direction.
                race.scratch[_CAME_FROM + 1 - side, other] = NONE
            else:
                race.seen[_STEPPED, other] = search
                race.scratch[_CAME_FROM + 1 - side, other] = space
                race.scratch[_FRONT + 1 - side, reached] = other
                reached += 1
    return reached

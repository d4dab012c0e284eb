"""How a pawn game ends: by coming home, by an effect, or when time is up."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Ending, Now, Result, apart, compiled, finish, report
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.pawns import pawns_where
from runeboard_engine.games.race.rules.track import Column, Race, Track

CAME_HOME = new_event(Event("came-home"))
ALL_HOME = new_event(Event("all-home", ("time up",)))
ALL_WAIT = new_event(Event("all-wait", ("time up",)))


@compiled
def win(track: Track, race: Race, seat: int) -> None:
    race.flow.now[Now.SEAT] = seat
    finish(race.flow, Ending.TEAM_WON.value if track.is_team else Ending.WON.value)


@apart
@compiled
def time_is_up(track: Track, race: Race, cause: int, subject: int, value: int) -> None:
    """The cause is an event, with its subject and its value."""
    flow = race.flow
    if cause == ALL_WAIT and not track.waits_for_all:
        finish(flow, Ending.ALL_HELD)
        return
    report(flow, cause, subject, value)
    finish(flow, Ending.DEFEAT.value if track.is_team else Ending.TIME_UP.value)
    if track.score == NONE:
        return
    most = leaders = 0
    for seat in range(flow.now[Now.PLAYERS]):
        most = max(most, race.tokens[seat, track.score])
    for seat in range(flow.now[Now.PLAYERS]):
        leaders += int(race.tokens[seat, track.score] == most)
    flow.now[Now.ENDING] = Ending.MOST.value if leaders == 1 else Ending.TIE.value
    for seat in range(flow.now[Now.PLAYERS]):
        if race.tokens[seat, track.score] < most:
            flow.results[seat] = Result.LOST.value
        elif leaders == 1:
            flow.results[seat] = Result.WON.value


@compiled
def is_home(track: Track, race: Race, seat: int) -> bool:
    return pawns_where(track, race, seat, Column.IS_HOME.value) == track.pawns


@compiled
def is_done(track: Track, race: Race, seat: int) -> bool:
    """Whether all its pawns are on ends, in a game that goes on."""
    return track.waits_for_all and pawns_where(track, race, seat, Column.IS_END.value) == track.pawns


@compiled
def ends_at_home(track: Track, race: Race, pawn: int) -> bool:
    """End the game if it is over now that this pawn has been put down."""
    if not track.spaces[race.position[pawn], Column.IS_HOME]:
        return False
    if track.has_family_rules:
        return _come_home(track, race, race.owner[pawn])
    win(track, race, race.owner[pawn])
    return True


@apart
@compiled
def _come_home(track: Track, race: Race, seat: int) -> bool:
    if not is_home(track, race, seat):
        return False
    for other in range(race.flow.now[Now.PLAYERS] if track.waits_for_all else 0):
        if not is_home(track, race, other):
            if seat == race.flow.now[Now.SEAT]:
                report(race.flow, CAME_HOME, NONE, 0)
            return False
    if track.score != NONE:
        time_is_up(track, race, ALL_HOME, NONE, 0)
    else:
        win(track, race, race.flow.now[Now.SEAT] if track.is_team else seat)
    return True

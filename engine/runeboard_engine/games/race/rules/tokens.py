"""Gaining tokens, and taking them from another player."""

from runeboard_engine.games.core.flow import Now, compiled, report, report_with
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.track import Race, Track

GAINED = new_event(Event("gained", subject="token"))
GAVE = new_event(Event("gave", subject="token"))
TOOK_FROM = new_event(Event("took-from", value="seat", subject="token"))
GAVE_TO = new_event(Event("gave-to", value="seat", subject="token"))
NO_TRADE = new_event(Event("no-trade", value="seat", subject="token"))


@compiled
def _holder(track: Track, seat: int, token: int) -> int:
    return int(seat * track.is_own[token]) if track.has_family_rules else seat


@compiled
def count_of(track: Track, race: Race, seat: int, token: int) -> int:
    return int(race.tokens[_holder(track, seat, token), token])


@compiled
def gain(track: Track, race: Race, token: int, count: int) -> None:
    holder = _holder(track, race.flow.now[Now.SEAT], token)
    had = race.tokens[holder, token]
    has = race.tokens[holder, token] = min(max(had + count, 0), track.most_tokens[token])
    if has != had:
        report(race.flow, GAINED if has > had else GAVE, token, abs(has - had))


@compiled
def take_from(track: Track, race: Race, other: int, token: int, count: int) -> None:
    """A negative count gives."""
    seat = race.flow.now[Now.SEAT]
    giver, taker = other if count > 0 else seat, seat if count > 0 else other
    moved = min(abs(count), race.tokens[giver, token], track.most_tokens[token] - race.tokens[taker, token])
    race.tokens[giver, token] -= moved
    race.tokens[taker, token] += moved
    report_with(race.flow, NO_TRADE if moved == 0 else TOOK_FROM if count > 0 else GAVE_TO, token, other, moved)

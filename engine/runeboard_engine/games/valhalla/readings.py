"""What the web page shows of Valhalla Quest."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, compiled
from runeboard_engine.games.core.readings import Readings
from runeboard_engine.games.valhalla.paths import need
from runeboard_engine.games.valhalla.rules import DISCARD, LAY, ROLL_TO_LAY, is_first_turn
from runeboard_engine.games.valhalla.sea import COLOR_COUNT, DIE_SIDES, NO_ROUTE, Finish, Quest, Sea, Slot

_HINTS = "table.away", "table.shut-out", "table.needs-exactly", "table.needs-at-most"
_AWAY, _SHUT_OUT, _NEEDS_EXACTLY, _NEEDS_AT_MOST = range(len(_HINTS))


@compiled
def _hand(sea: Sea, quest: Quest, seat: int, color: int) -> int:
    return int(quest.hand[seat, color])


@compiled
def _in_bag(sea: Sea, quest: Quest, _: int, __: int) -> int:
    tiles = 0
    for count in quest.bag:
        tiles += count
    return tiles


@compiled
def _count(sea: Sea, quest: Quest, _: int, __: int) -> int:
    """Tiles: those to put back, those to lay, or else those that it takes to reach an end."""
    step, seat = quest.flow.now[Now.STEP], quest.flow.now[Now.SEAT]
    if step == LAY:
        return 1 if is_first_turn(quest) else int(quest.slots[Slot.TO_LAY])
    if step != DISCARD:
        return need(sea, quest, seat)
    held = 0
    for color in range(COLOR_COUNT):
        held += quest.hand[seat, color]
    return held - sea.hand_limit


@compiled
def _hint(sea: Sea, quest: Quest, _: int, __: int) -> int:
    step = quest.flow.now[Now.STEP]
    if step in (DISCARD, LAY):
        return NONE
    needed = need(sea, quest, quest.flow.now[Now.SEAT])
    if step == ROLL_TO_LAY and sea.finish == Finish.EXACT and needed <= DIE_SIDES:
        return _NEEDS_EXACTLY
    if step == ROLL_TO_LAY and sea.finish == Finish.NO_OVERSHOOT and needed < DIE_SIDES:
        return _NEEDS_AT_MOST
    return _AWAY if needed < NO_ROUTE else _SHUT_OUT


READINGS = Readings(hand=_hand, in_bag=_in_bag, hint=_hint, counted=_count, hints=_HINTS)

"""What the web page shows of a pawn game."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, compiled
from runeboard_engine.games.core.readings import Readings
from runeboard_engine.games.race.rules.own_effects import ANSWER, count_traded, option_offered, token_traded
from runeboard_engine.games.race.rules.pawns import first_pawn, mover_at
from runeboard_engine.games.race.rules.spaces import PAY
from runeboard_engine.games.race.rules.tokens import count_of
from runeboard_engine.games.race.rules.track import Race, Slot, Track
from runeboard_engine.games.race.rules.ways import gain_by_way, trail


@compiled
def _pawn(track: Track, race: Race, seat: int, number: int) -> int:
    return int(race.position[first_pawn(track, seat) + number]) if number < track.pawns else NONE


@compiled
def _mover(track: Track, race: Race, _: int, __: int) -> int:
    return mover_at(race)


@compiled
def _rival(track: Track, race: Race, rival: int, _: int) -> int:
    return int(race.rivals[rival])


@compiled
def _rounds(track: Track, race: Race, _: int, __: int) -> int:
    return int(race.slots[Slot.ROUNDS])


@compiled
def _card(track: Track, race: Race, seat: int, place: int) -> int:
    return int(race.hands[seat, place]) if place < track.hand else NONE


@compiled
def _coins(track: Track, race: Race, seat: int, _: int) -> int:
    return int(race.purse[seat])


@compiled
def _tokens(track: Track, race: Race, seat: int, token: int) -> int:
    return count_of(track, race, seat, token)


@compiled
def _stack(track: Track, race: Race, _: int, __: int) -> int:
    return int(race.slots[Slot.STACK])


@compiled
def _hoard(track: Track, race: Race, _: int, __: int) -> int:
    return int(race.slots[Slot.HOARD])


@compiled
def _question(track: Track, race: Race, _: int, __: int) -> int:
    return int(race.slots[Slot.CARD]) if race.flow.now[Now.STEP] == ANSWER else NONE


@compiled
def _option(track: Track, race: Race, index: int, _: int) -> int:
    return option_offered(track, race, index)


@compiled
def _trail(track: Track, race: Race, move: int, _: int) -> int:
    return trail(track, race, move)


@compiled
def _passed(track: Track, race: Race, place: int, _: int) -> int:
    return int(race.trail[place])


@compiled
def _hint(track: Track, race: Race, _: int, __: int) -> int:
    return 0 if race.flow.now[Now.STEP] == PAY and race.slots[Slot.HOARD] else NONE


@compiled
def _traded(track: Track, race: Race, _: int, __: int) -> int:
    return token_traded(track, race)


@compiled
def _counted(track: Track, race: Race, _: int, __: int) -> int:
    return 0 if token_traded(track, race) == NONE else count_traded(track, race)


READINGS = Readings(
    pawn=_pawn,
    mover=_mover,
    rival=_rival,
    rounds=_rounds,
    card=_card,
    gain=gain_by_way,
    coins=_coins,
    tokens=_tokens,
    stack=_stack,
    hoard=_hoard,
    question=_question,
    option=_option,
    traded=_traded,
    trail=_trail,
    passed=_passed,
    hint=_hint,
    counted=_counted,
    hints=("step.pay.hoard",),
)

"""The chance of not winning, as the expert guesses it on a board with several pawns, lanes, rivals, a team or a score.

Only the order of the guesses matters, and how they compare with a sure win or loss.
"""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import OVER, Now, Result, apart, compiled
from runeboard_engine.games.race.bots.advice import Advice, Sight
from runeboard_engine.games.race.bots.dangers import hunted, loss_by_pawn, steps_in_a_round
from runeboard_engine.games.race.bots.prospects import lane_for, worth_of_pawns
from runeboard_engine.games.race.rules.endings import is_done
from runeboard_engine.games.race.rules.pawns import first_pawn, pawn_count
from runeboard_engine.games.race.rules.tokens import count_of
from runeboard_engine.games.race.rules.track import Race, Slot, Track

_DRAWN = 0.5
_FEWEST_TURNS = 0.05
_CAN_FLEE, _CANNOT_FLEE = 0.2, 0.6
"""What a danger counts to a player who moves first, and to one who does not. Some would come later anyway."""
_TURNS_FOR_A_TOKEN = 2.0
_ROUNDS_OF_LUCK = 8
_STEP_HOME = 0.001
"""In points, until a game for a score has gone on too long. Then a step is worth more than any."""


@apart
@compiled
def appraise(track: Track, advice: Advice, race: Race, seat: int) -> float:
    """For the seat whose turn ends here."""
    if race.flow.now[Now.STEP] == OVER:
        result = race.flow.results[seat]
        return 0.0 if result == Result.WON else 1.0 if result == Result.LOST else _DRAWN
    escapes, loss = hunted(track, advice, race, seat)
    if track.score != NONE:
        return 1 - _chance_of_the_most(track, advice, race, seat)
    turns = rate = 0.0
    for other in range(race.flow.now[Now.PLAYERS]):
        own = _turns_to_win(track, advice, race, other, seat)
        if track.is_team:
            turns += own
        elif other == seat:
            turns = own
        else:
            rate += 1 / own
    if track.is_team:
        turns /= 1 if track.pawn_stride and advice.all_count else race.flow.now[Now.PLAYERS]
    if track.is_team or race.flow.now[Now.PLAYERS] == 1:
        rate = _hurry(track, advice, race)
    odds = (turns + loss) * rate
    return escapes * odds / (1 + odds) + (1 - escapes) * (1.0 if track.is_team else _DRAWN)


@compiled
def _turns_in_hand(advice: Advice, race: Race, seat: int, mover: int) -> float:
    extra = race.purse[seat] + (race.slots[Slot.AGAIN] if seat == mover else 0)
    return float(extra * advice.extra_turn - race.flow.owed[seat])


@compiled
def _turns_to_win(track: Track, advice: Advice, race: Race, seat: int, mover: int) -> float:
    """With what the mover's pawns threaten to do to the seat's, or all others' to the mover's."""
    turns = worth_of_pawns(track, advice, race, seat)
    for token in range(len(advice.wanted)):
        # The scarcest counts most, as luck is least likely to bring all of that.
        lacking = max(advice.wanted[token] - count_of(track, race, seat, token), 0)
        turns += _TURNS_FOR_A_TOKEN * lacking * (1 + lacking / max(advice.wanted[token], 1))
    if track.is_team and turns == 0:
        return turns
    moves_first = (seat == mover) == (race.slots[Slot.AGAIN] > 0)
    for pawn in range(pawn_count(track, race) if len(advice.reach) else 0):
        if race.owner[pawn] != seat and (seat == mover or race.owner[pawn] == mover):
            turns += loss_by_pawn(track, advice, race, seat, pawn) * (_CAN_FLEE if moves_first else _CANNOT_FLEE)
    return max(turns - _turns_in_hand(advice, race, seat, mover), _FEWEST_TURNS * (1 + turns / (1 + turns)))


@compiled
def _hurry(track: Track, advice: Advice, race: Race) -> float:
    """One in so many turns that are left before time is up."""
    players = race.flow.now[Now.PLAYERS]
    rate = 1 / (advice.patience * players)
    if track.rounds:
        rate += 1 / ((track.rounds - race.slots[Slot.ROUNDS]) * players)
    for rival in range(len(track.rivals)):
        steps = advice.rival_steps[rival, race.rivals[rival]]
        if steps > 0:
            rate += steps_in_a_round(advice, race, rival) / (steps * players)
    return float(rate)


@compiled
def _chance_of_the_most(track: Track, advice: Advice, race: Race, seat: int) -> float:
    own, chance = _final_score(track, advice, race, seat, seat), 1.0
    for other in range(race.flow.now[Now.PLAYERS]):
        if other != seat:
            rounds = _rounds_left(track, race, seat, seat) + _rounds_left(track, race, other, seat)
            luck = advice.swing * (0.1 + min(rounds, _ROUNDS_OF_LUCK) / 4)
            lead = (own - _final_score(track, advice, race, other, seat)) / luck
            chance *= (1 + lead / (1 + abs(lead))) / 2
    return float(chance if race.flow.now[Now.PLAYERS] > 1 else (1 + own / (advice.swing + abs(own))) / 2)


@compiled
def _rounds_left(track: Track, race: Race, seat: int, mover: int) -> int:
    return int(track.rounds - race.slots[Slot.ROUNDS] - int(seat <= mover)) if track.rounds else _ROUNDS_OF_LUCK


@compiled
def _final_score(track: Track, advice: Advice, race: Race, seat: int, mover: int) -> float:
    if is_done(track, race, seat):
        return float(race.tokens[seat, track.score])
    turns = max(_rounds_left(track, race, seat, mover) + _turns_in_hand(advice, race, seat, mover), 0.0)
    score = race.tokens[seat, track.score] + turns * advice.usual_gain
    score -= min(turns / 2, 1.0) * worth_of_pawns(track, advice, race, seat)
    is_late = race.flow.now[Now.TURNS] > advice.patience * race.flow.now[Now.PLAYERS]
    lane = lane_for(track, advice, race, seat)
    for pawn in range(first_pawn(track, seat), first_pawn(track, seat) + track.pawns):
        score -= advice.sights[lane + race.position[pawn], Sight.STEPS] * (advice.swing if is_late else _STEP_HOME)
    return float(score)

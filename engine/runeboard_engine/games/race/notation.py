"""The position of a pawn game as a run of numbers: all that can still change who wins, and nothing else."""

from enum import IntEnum

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import Phase
from runeboard_engine.games.core.flow import ODDS, OUTCOMES, Now, apart, ask, await_chance, compiled, is_chance, offer
from runeboard_engine.games.race.rules.between_turns import BUY
from runeboard_engine.games.race.rules.cards import DEAL, ask_card
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.opening import ask_opening
from runeboard_engine.games.race.rules.pawns import first_pawn, mover_at, pawn_count, put
from runeboard_engine.games.race.rules.picking import PICK
from runeboard_engine.games.race.rules.track import CardColumn, DeckColumn, Race, Slot, Track
from runeboard_engine.games.race.rules.ways import WAY

SLOTS = Slot.SEARCH.value
"""Those past these only serve the searches."""


class Moment(IntEnum):
    """The rows of `kept`. Each has a count, and then that many slots: those that the rules may yet read."""

    BETWEEN_MOVES = 0
    PICKING = 1
    MOVING = 2
    ARRIVING = 3
    IN_AN_EFFECT = 4


@compiled
def _moment(track: Track, race: Race) -> int:
    step = race.flow.now[Now.STEP]
    if step == track.draw_step or step == DEAL or step == BUY:  # noqa: SIM109
        return Moment.BETWEEN_MOVES.value
    if step == PICK:
        return Moment.PICKING.value
    if step == MOVE or step == WAY:  # noqa: SIM109
        return Moment.MOVING.value
    return Moment.IN_AN_EFFECT.value if race.slots[Slot.PHASE] == Phase.LAST else Moment.ARRIVING.value


@apart
@compiled
def write(track: Track, kept: Ints, race: Race, cells: Ints) -> int:
    now, moment = race.flow.now, _moment(track, race)
    cells[0], cells[1], cells[2] = now[Now.STEP], now[Now.SEAT], moment
    at = 3
    for index in range(kept[moment, 0]):
        cells[at] = race.slots[kept[moment, index + 1]]
        at += 1
    # The alternatives of a decision may name pawns, which then have to stay in their order.
    is_sorted = moment == Moment.BETWEEN_MOVES or is_chance(race.flow)
    at = _write_things(track, race, cells, _write_pawns(track, race, cells, at, is_sorted))
    if moment != Moment.BETWEEN_MOVES:
        at = _write_turn(track, race, cells, at, moment, is_sorted)
    return at if now[Now.STEP] == track.draw_step or now[Now.STEP] == DEAL else _write_alternatives(race, cells, at)


@apart
@compiled
def read(track: Track, kept: Ints, race: Race, cells: Ints) -> None:
    now, step, moment = race.flow.now, cells[0], cells[2]
    now[Now.SEAT], now[Now.SPACE], now[Now.TURNS] = cells[1], 0, 0
    at = 3
    for slot in range(SLOTS):
        race.slots[slot] = 0
    race.slots[Slot.FALL] = NONE
    for index in range(kept[moment, 0]):
        race.slots[kept[moment, index + 1]] = cells[at]
        at += 1
    for pawn in range(pawn_count(track, race)):
        put(race, pawn, cells[at])
        at += 1
    at = _read_things(track, race, cells, at)
    if moment != Moment.BETWEEN_MOVES:
        at = _read_turn(race, cells, at, moment)
    if step == track.draw_step:
        now[Now.IS_DELAYED] = 0
        ask_opening(track, race)
    elif step == DEAL:
        ask_card(track, race, track.turn_deck, DEAL)
    else:
        _read_alternatives(race, cells, at, step)


@compiled
def _write_pawns(track: Track, race: Race, cells: Ints, at: int, is_sorted: bool) -> int:
    first = at
    for pawn in range(pawn_count(track, race)):
        place, space = at, race.position[pawn]
        first += track.pawns * int(at == first + track.pawns)
        while is_sorted and place > first and cells[place - 1] > space:
            cells[place] = cells[place - 1]
            place -= 1
        cells[place] = space
        at += 1
    return at


@compiled
def _is_used_up_by_drawing(track: Track, deck: int) -> bool:
    return bool(track.decks[deck, DeckColumn.RETURNS] == 0 or (track.hand > 0 and deck == track.turn_deck))


@compiled
def _write_things(track: Track, race: Race, cells: Ints, at: int) -> int:
    for seat in range(race.flow.now[Now.PLAYERS]):
        cells[at], cells[at + 1] = race.flow.owed[seat], race.purse[seat]
        at += 1 + int(track.coins > 0)
        for token in range(len(track.tokens)):
            cells[at] = race.tokens[seat, token]
            at += int(track.most_tokens[token] > 0 and (seat == 0 or track.is_own[token] == 1))
        for place in range(track.hand):
            cells[at] = race.hands[seat, place]
            at += 1
    for rival in range(len(track.rivals)):
        cells[at] = race.rivals[rival]
        at += 1
    for deck in range(len(track.decks)):
        if _is_used_up_by_drawing(track, deck):
            for card in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
                cells[at] = track.cards[card, CardColumn.COUNT] - race.cards_left[card]
                at += 1
    return at


@compiled
def _read_things(track: Track, race: Race, cells: Ints, at: int) -> int:
    for seat in range(race.flow.now[Now.PLAYERS]):
        race.flow.owed[seat], race.purse[seat] = cells[at], cells[at + 1] if track.coins else 0
        at += 1 + int(track.coins > 0)
        for token in range(len(track.tokens)):
            if track.most_tokens[token] > 0 and (seat == 0 or track.is_own[token] == 1):
                race.tokens[seat, token] = cells[at]
                at += 1
        for place in range(track.hand):
            race.hands[seat, place] = cells[at]
            at += 1
    for rival in range(len(track.rivals)):
        race.rivals[rival] = cells[at]
        at += 1
    for deck in range(len(track.decks)):
        if _is_used_up_by_drawing(track, deck):
            for card in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
                race.cards_left[card] = track.cards[card, CardColumn.COUNT] - cells[at]
                at += 1
    return at


@compiled
def _write_turn(track: Track, race: Race, cells: Ints, at: int, moment: int, is_sorted: bool) -> int:
    now, mover = race.flow.now, race.slots[Slot.PAWN]
    if is_sorted:
        mover = first = first_pawn(track, now[Now.SEAT])
        for pawn in range(first, first + track.pawns):
            mover += int(race.position[pawn] < mover_at(race))
    cells[at], cells[at + 1] = mover, now[Now.IS_DELAYED]
    at += 2
    if moment >= Moment.ARRIVING:
        # The designer's own effects come last, so after them nothing looks at the space.
        cells[at] = now[Now.SPACE] if moment == Moment.ARRIVING else 0
        cells[at + 1], cells[at + 2] = now[Now.ROW], now[Now.NEXT_ROW]
        at += 3
    for depth in range(race.slots[Slot.DEPTH]):
        cells[at] = race.suspended[depth, 0]
        at += 1
    return at


@compiled
def _read_turn(race: Race, cells: Ints, at: int, moment: int) -> int:
    now = race.flow.now
    race.slots[Slot.PAWN], now[Now.IS_DELAYED] = cells[at], cells[at + 1]
    at += 2
    if moment >= Moment.ARRIVING:
        now[Now.SPACE], now[Now.ROW], now[Now.NEXT_ROW] = cells[at], cells[at + 1], cells[at + 2]
        at += 3
    for depth in range(race.slots[Slot.DEPTH]):
        race.suspended[depth, 0], race.suspended[depth, 1] = cells[at], NONE
        at += 1
    return at


@compiled
def _write_alternatives(race: Race, cells: Ints, at: int) -> int:
    """Whatever asked this step cannot be run again to list them."""
    flow, width = race.flow, 1 + int(is_chance(race.flow))
    cells[at], cells[at + 1] = flow.now[Now.COUNT], width
    at += 2
    for index in range(flow.now[Now.COUNT]):
        cells[at] = flow.chances[OUTCOMES, index] if is_chance(flow) else flow.options[index]
        cells[at + 1] = flow.chances[ODDS, index]
        at += width
    return at


@compiled
def _read_alternatives(race: Race, cells: Ints, at: int, step: int) -> None:
    flow, count, width = race.flow, cells[at], cells[at + 1]
    if width == 1:
        ask(flow, step)
    else:
        await_chance(flow, step, count)
    for index in range(count):
        at += width
        if width == 1:
            offer(flow, cells[at + 1])
        else:
            flow.chances[OUTCOMES, index], flow.chances[ODDS, index] = cells[at], cells[at + 1]

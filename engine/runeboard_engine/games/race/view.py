"""The state of a pawn game, as people see it and as a tester changes it."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.core.flow import Now, alternatives, go
from runeboard_engine.games.core.game import Sitting, words_of
from runeboard_engine.games.core.tabletop import Player, Position
from runeboard_engine.games.race.rules.cards import DEAL, ask_card, copies_out_of_hand
from runeboard_engine.games.race.rules.moves import MOVE, SETTING_OFF
from runeboard_engine.games.race.rules.opening import TURN_CARD, take_up_first_pawn
from runeboard_engine.games.race.rules.own_effects import (
    ANSWER,
    CARD,
    CHOOSE,
    GIVE,
    TAKE,
    count_traded,
    option_offered,
    token_traded,
)
from runeboard_engine.games.race.rules.pawns import first_pawn, is_taken, may_enter, mover_at, put
from runeboard_engine.games.race.rules.picking import PICK, offer_throw
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT
from runeboard_engine.games.race.rules.tokens import count_of
from runeboard_engine.games.race.rules.track import Column, DeckColumn, Finish, Room, Slot
from runeboard_engine.games.race.rules.turn import run_on
from runeboard_engine.games.race.rules.ways import WAY, gain_by_way, trail
from runeboard_engine.language import tr


def _pawns_of(sitting: Sitting, seat: int) -> range:
    return range(first := first_pawn(sitting.course, seat), first + sitting.course.pawns)


def _player(sitting: Sitting, seat: int) -> Player:
    graph, _, track, race = sitting
    pawns = graph.names(race.position[_pawns_of(sitting, seat)])
    return Player(
        int(race.flow.owed[seat]),
        pawns[0],
        int(race.purse[seat]),
        tokens={id: count_of(track, race, seat, token) for token, id in enumerate(graph.inventory.tokens)},
        pawns=pawns,
        start=graph.spaces[race.flow.starts[seat]].id,
        cards=tuple(graph.inventory.cards[card] for card in race.hands[seat] if card != NONE),
    )


def _gains(sitting: Sitting, way: int) -> dict[str, int]:
    graph, _, track, race = sitting
    gains = {id: int(gain_by_way(track, race, way, token)) for token, id in enumerate(graph.inventory.tokens)}
    return {id: count for id, count in gains.items() if count}


def _trade(sitting: Sitting) -> tuple[str, int]:
    graph, _, track, race = sitting
    return list(graph.inventory.tokens)[token_traded(track, race)], count_traded(track, race)


def position(sitting: Sitting) -> Position:
    graph, game, track, race = sitting
    now, inventory = race.flow.now, graph.inventory
    players = tuple(_player(sitting, seat) for seat in range(now[Now.PLAYERS]))
    options = [option_offered(track, race, at) for at in range(now[Now.COUNT] if now[Now.STEP] == CHOOSE else 0)]
    card = race.slots[Slot.CARD] if now[Now.STEP] == ANSWER else NONE
    return Position(
        players,
        bag={color: count for color, count in game.box(graph.board.rules).stones.items() if count},
        stack=int(race.slots[Slot.STACK]),
        hoard=int(race.slots[Slot.HOARD]),
        question=None if card == NONE else inventory.cards[card].card,
        options=tuple(inventory.options[number] for number in options),
        ways=tuple(_gains(sitting, way) for way in range(now[Now.COUNT] if now[Now.STEP] == WAY else 0)),
        trade=_trade(sitting) if now[Now.STEP] in (TAKE, GIVE) else None,
        mover=graph.spaces[mover_at(race)].id,
        rivals=dict(zip(inventory.rivals, graph.names(race.rivals), strict=True)),
        rounds=int(race.slots[Slot.ROUNDS]),
    )


def refusal(sitting: Sitting, space: int) -> str:
    graph, _, track, race = sitting
    step, words = race.flow.now[Now.STEP], words_of(graph.board)
    if step == PICK:
        return words("refusal.no-pawn")
    if step not in (MOVE, CHOOSE_EXIT):
        return words("refusal.not-now")
    if not may_enter(track, race, race.flow.now[Now.SEAT], space):
        return words("refusal.lane")
    if race.slots[Slot.FALL] != NONE:
        return words("refusal.no-move")
    if space == mover_at(race):
        return words("refusal.must-move")
    if is_taken(track, race, space):
        return words("refusal.taken")
    if step == CHOOSE_EXIT:
        return words("refusal.no-mouth")
    if race.slots[Slot.EFFECTS_RUN]:
        return words("refusal.effect")
    if (color := race.slots[Slot.COLOR]) != NONE:
        key = "refusal.nearer" if graph.colors[space] == color else "refusal.color"
        return words(key, **words.colored(COLORS[color]))
    may_stop_early = graph.stops[space] or (track.finish == Finish.ANY and graph.kinds[space] == "end")
    return words("refusal.at-most" if may_stop_early else "refusal.exactly", number=race.slots[Slot.STEPS])


def route(sitting: Sitting, option: int) -> Sequence[int]:
    spaces: list[int] = sitting.state.trail[: trail(sitting.course, sitting.state, option)].tolist()
    return spaces


def put_pawn(sitting: Sitting, seat: int, id: str, origin: str | None) -> None:
    graph, _, track, race = sitting
    now, space = race.flow.now, graph.index.get(id, NONE)
    if now[Now.STEP] not in (track.draw_step, MOVE):
        raise IllegalActionError(tr("A pawn can only be put somewhere before a move. Finish this step first."))
    if space == NONE or not 0 <= seat < now[Now.PLAYERS]:
        raise IllegalActionError(tr("There is no seat {seat}, or no space '{id}'.", seat=seat + 1, id=id))
    pawns = [pawn for pawn in _pawns_of(sitting, seat) if origin in (None, graph.spaces[race.position[pawn]].id)]
    if not pawns or track.spaces[race.position[pawn := pawns[0]], Column.IS_END]:
        raise IllegalActionError(tr("That player has no pawn there that can still move."))
    others = race.position[[each for each in _pawns_of(sitting, seat) if each != pawn]]
    if graph.kinds[space] == "end" or track.spaces[[space, *others], Column.IS_HOME].all():
        raise IllegalActionError(tr("A pawn has to reach an end by playing. Put it nearby."))
    if not may_enter(track, race, seat, space):
        raise IllegalActionError(tr("That space is in another player's lane."))
    has_room = track.spaces[space, Column.ROOM] in (Room.NOBODY, Room.BLOCKADE) or not race.pawns_on[space]
    if not has_room and race.position[pawn] != space:
        raise IllegalActionError(tr("Another pawn stands there."))
    put(race, pawn, space)
    # The alternatives depend on where every pawn stands.
    if race.slots[Slot.FALL] != NONE:
        take_up_first_pawn(track, race)
        offer_throw(track, race, race.slots[Slot.FALL])
    elif now[Now.STEP] == MOVE:
        if not race.slots[Slot.EFFECTS_RUN]:
            race.slots[Slot.ORIGIN] = mover_at(race)
        go(race.flow, SETTING_OFF)
    run_on(track, race)


def fetch_card(sitting: Sitting, card: int) -> bool:
    """If every copy is in a hand it is a spare one, since a refusal would give those hands away."""
    graph, _, track, race = sitting
    step, deck = race.flow.now[Now.STEP], graph.inventory.cards[card].deck
    if step not in (CARD, TURN_CARD, DEAL) or graph.inventory.cards[alternatives(race.flow)[0]].deck.id != deck.id:
        return False
    number = list(graph.inventory.decks).index(deck.id)
    first, end = track.decks[number, [DeckColumn.FIRST_CARD, DeckColumn.END]]
    copies = copies_out_of_hand(track, race, card)
    is_spare = copies == 0 and graph.inventory.cards[card].card.count > 0
    if not is_spare and (race.cards_left[card] == copies or not race.cards_left[first:end].any()):
        return False
    race.cards_left[card] += 1
    ask_card(track, race, number, step)
    return True

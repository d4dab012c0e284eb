"""The state of a pawn game, as people see it and as a tester changes it."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.core.flow import Now, alternatives, go
from runeboard_engine.games.core.game import Player, Position, Sitting, words_of
from runeboard_engine.games.race.rules.cards import ask_card
from runeboard_engine.games.race.rules.moves import MOVE, SETTING_OFF
from runeboard_engine.games.race.rules.opening import TURN_CARD
from runeboard_engine.games.race.rules.own_effects import ANSWER, CARD, CHOOSE, option_offered
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT
from runeboard_engine.games.race.rules.track import DeckColumn, Finish, Slot, is_taken, mover_at, pawn_of, put
from runeboard_engine.games.race.rules.trails import trail
from runeboard_engine.games.race.rules.turn import carry_on, change_turns
from runeboard_engine.language import tr


def position(sitting: Sitting) -> Position:
    graph, game, track, race = sitting
    now, inventory = race.flow.now, graph.inventory
    players = tuple(
        Player(
            int(race.flow.owed[seat]),
            graph.spaces[race.position[pawn_of(race, seat)]].id,
            int(race.purse[seat]),
            tokens=dict(zip(inventory.tokens, race.tokens[seat].tolist(), strict=True)),
        )
        for seat in range(now[Now.PLAYERS])
    )
    options = [option_offered(track, race, at) for at in range(now[Now.COUNT] if now[Now.STEP] == CHOOSE else 0)]
    card = race.slots[Slot.CARD] if now[Now.STEP] == ANSWER else NONE
    return Position(
        players,
        bag={color: count for color, count in game.box(graph.board.rules).stones.items() if count},
        stack=int(race.slots[Slot.STACK]),
        hoard=int(race.slots[Slot.HOARD]),
        question=None if card == NONE else inventory.cards[card].card,
        options=tuple(inventory.options[number] for number in options),
    )


def refusal(sitting: Sitting, space: int) -> str:
    graph, _, track, race = sitting
    step, words = race.flow.now[Now.STEP], words_of(graph.board)
    if step not in (MOVE, CHOOSE_EXIT):
        return words("refusal.not-now")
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


def put_pawn(sitting: Sitting, seat: int, id: str) -> None:
    graph, _, track, race = sitting
    now, space = race.flow.now, graph.index.get(id, NONE)
    if now[Now.STEP] not in (track.draw_step, MOVE):
        raise IllegalActionError(tr("A pawn can only be put somewhere before a move. Finish this step first."))
    if space == NONE or not 0 <= seat < now[Now.PLAYERS]:
        raise IllegalActionError(tr("There is no seat {seat}, or no space '{id}'.", seat=seat + 1, id=id))
    if graph.kinds[space] == "end":
        raise IllegalActionError(tr("A pawn has to reach an end by playing. Put it nearby."))
    if is_taken(track, race, space) and race.position[pawn_of(race, seat)] != space:
        raise IllegalActionError(tr("Another pawn stands there."))
    put(race, pawn_of(race, seat), space)
    if now[Now.STEP] == MOVE:
        if not race.slots[Slot.EFFECTS_RUN]:
            race.slots[Slot.ORIGIN] = mover_at(race)
        # The alternatives depend on where every pawn stands.
        go(race.flow, SETTING_OFF)
        carry_on(track, race)
        change_turns(track, race)


def fetch_card(sitting: Sitting, card: int) -> bool:
    graph, _, track, race = sitting
    step, (deck, _, own) = race.flow.now[Now.STEP], graph.inventory.cards[card]
    if step not in (CARD, TURN_CARD) or graph.inventory.cards[alternatives(race.flow)[0]].deck.id != deck.id:
        return False
    number = list(graph.inventory.decks).index(deck.id)
    first, end = track.decks[number, [DeckColumn.FIRST_CARD, DeckColumn.END]]
    if race.cards_left[card] == own.count or not race.cards_left[first:end].any():
        return False
    race.cards_left[card] += 1
    ask_card(track, race, number, step)
    return True

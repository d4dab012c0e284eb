"""How the designer's own effects are played, and the rows of the effect table that they come to."""

from runeboard_engine.board import effects as stored
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.core.effects import ENTRY, Action, Arguments, Effect, Phase, Row, argument, row_after
from runeboard_engine.games.core.flow import (
    LOSES,
    ODDS,
    OUTCOMES,
    Ending,
    Now,
    ask,
    await_chance,
    compiled,
    finish,
    offer,
    report,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.core.termini import WON_BY_EFFECT
from runeboard_engine.games.race.rules.moves import GOTO, set_off
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    Column,
    Race,
    Slot,
    Track,
    mover_at,
    pawn_count,
    put,
    run_list,
    suspend,
)

CARD = new_step(Step("card", "card", mark="card"))
ANSWER = new_step(Step("answer", "answer", is_judged=True))
CHOOSE = new_step(Step("choose", "option"))
SWAP = new_step(Step("swap", "seat"))

EARNED_A_TURN = new_event(Event("again"))
GAINED = new_event(Event("gained", subject="token"))
GAVE = new_event(Event("gave", subject="token"))
HAS_ENOUGH = new_event(Event("enough", subject="token"))
HAS_TOO_FEW = new_event(Event("too-few", subject="token"))
DREW_CARD = new_event(Event("card", ("card",), subject="card"))
RIGHT, WRONG = new_event(Event("right")), new_event(Event("wrong"))
CHOSE = new_event(Event("chose", subject="option"))
SWAPPED = new_event(Event("swapped", value="seat"))
NO_RIVAL = new_event(Event("no-rival"))


@compiled
def _move(track: Track, race: Race, row: int) -> None:
    """A walk, a repeated walk and a color move differ only in their arguments."""
    steps = race.slots[Slot.LAST_WALK] if argument(track.effects, row, 3) else argument(track.effects, row, 0)
    if steps != 0:
        suspend(race)
        set_off(race, steps, argument(track.effects, row, 1), argument(track.effects, row, 2))


@compiled
def _goto(track: Track, race: Race, row: int) -> None:
    suspend(race)
    set_off(race, argument(track.effects, row, 0), GOTO, argument(track.effects, row, 1))


@compiled
def _lose(track: Track, race: Race, row: int) -> None:
    seat, turns = race.flow.now[Now.SEAT], argument(track.effects, row, 0)
    if turns > 0:
        race.flow.owed[seat] += turns
        report(race.flow, LOSES, mover_at(race), turns)


@compiled
def _again(track: Track, race: Race, row: int) -> None:
    if not race.slots[Slot.AGAIN]:
        race.slots[Slot.AGAIN] = 1
        report(race.flow, EARNED_A_TURN, NONE, 0)


@compiled
def _gain(track: Track, race: Race, row: int) -> None:
    seat, token = race.flow.now[Now.SEAT], argument(track.effects, row, 0)
    had = race.tokens[seat, token]
    has = race.tokens[seat, token] = min(max(had + argument(track.effects, row, 1), 0), argument(track.effects, row, 2))
    if has != had:
        report(race.flow, GAINED if has > had else GAVE, token, abs(has - had))


@compiled
def ask_card(track: Track, race: Race, row: int, step: int) -> None:
    """The row has the first card of a deck that is not empty, and the card after its last."""
    first, end, left = argument(track.effects, row, 0), argument(track.effects, row, 1), 0
    for card in range(first, end):
        left += race.cards_left[card]
    count = total = 0
    for card in range(first, end):
        copies = race.cards_left[card] if left > 0 else track.cards[card, 2]
        if copies > 0:
            total += copies
            race.flow.chances[OUTCOMES, count] = card
            race.flow.chances[ODDS, count] = total
            count += 1
    await_chance(race.flow, step, count)


@compiled
def take_card(track: Track, race: Race, row: int, card: int) -> None:
    """A card of which none is left was offered because all are gone, so the deck is shuffled anew."""
    if race.cards_left[card] == 0:
        for each in range(argument(track.effects, row, 0), argument(track.effects, row, 1)):
            race.cards_left[each] = track.cards[each, 2]
    race.cards_left[card] -= 1 - argument(track.effects, row, 2)
    race.slots[Slot.CARD] = card
    report(race.flow, DREW_CARD, card, 0)
    run_list(race, track.cards[card, 0])


@compiled
def _draw(track: Track, race: Race, row: int) -> None:
    if argument(track.effects, row, 0) != NONE:
        suspend(race)
        ask_card(track, race, row, CARD)


@compiled
def _take_card(track: Track, race: Race, card: int) -> None:
    take_card(track, race, race.flow.now[Now.ROW], card)


@compiled
def _ask(track: Track, race: Race, row: int) -> None:
    """Both answers are listed even if bots never give one of them, since people may."""
    chances = race.flow.chances
    chances[OUTCOMES, 0], chances[ODDS, 0] = 0, 100 - track.answer_rate
    chances[OUTCOMES, 1], chances[ODDS, 1] = 1, 100
    await_chance(race.flow, ANSWER, 2)


@compiled
def _judge(track: Track, race: Race, is_right: int) -> None:
    report(race.flow, RIGHT if is_right else WRONG, NONE, 0)
    suspend(race)
    run_list(race, argument(track.effects, race.flow.now[Now.ROW], 1 - is_right))


@compiled
def _if(track: Track, race: Race, row: int) -> None:
    token = argument(track.effects, row, 0)
    count = race.tokens[race.flow.now[Now.SEAT], token]
    is_enough = count >= argument(track.effects, row, 1)
    report(race.flow, HAS_ENOUGH if is_enough else HAS_TOO_FEW, token, count)
    suspend(race)
    run_list(race, argument(track.effects, row, 2 if is_enough else 3))


@compiled
def _choose(track: Track, race: Race, row: int) -> None:
    if argument(track.effects, row, 1) > 0:
        ask(race.flow, CHOOSE)
        for index in range(argument(track.effects, row, 1)):
            offer(race.flow, index)


@compiled
def option_entry(track: Track, race: Race, index: int) -> int:
    """The row of one of the options that are on offer. It has the option's number, and its effects."""
    entry = argument(track.effects, race.flow.now[Now.ROW], 0)
    for _ in range(index):
        entry = row_after(track.effects, entry)
    return entry


@compiled
def _take_option(track: Track, race: Race, index: int) -> None:
    entry = option_entry(track, race, index)
    report(race.flow, CHOSE, argument(track.effects, entry, 0), 0)
    suspend(race)
    run_list(race, argument(track.effects, entry, 1))


@compiled
def _swap(track: Track, race: Race, row: int) -> None:
    flow, here = race.flow, mover_at(race)
    own = fewest = track.spaces[here, Column.TO_END]
    for pawn in range(pawn_count(race)):
        fewest = min(fewest, track.spaces[race.position[pawn], Column.TO_END])
    ask(flow, SWAP)
    for pawn in range(pawn_count(race)):
        leads = own > fewest == track.spaces[race.position[pawn], Column.TO_END]
        if race.position[pawn] != here and (leads or not argument(track.effects, row, 0)):
            offer(flow, pawn)
    if flow.now[Now.COUNT] == 0:
        report(flow, NO_RIVAL, NONE, 0)
        run_list(race, flow.now[Now.NEXT_ROW])


@compiled
def _change_places(track: Track, race: Race, rival: int) -> None:
    here, there = mover_at(race), race.position[rival]
    put(race, rival, here)
    put(race, race.slots[Slot.PAWN], there)
    report(race.flow, SWAPPED, there, race.owner[rival])


@compiled
def _win(track: Track, race: Race, row: int) -> None:
    report(race.flow, WON_BY_EFFECT, NONE, 0)
    finish(race.flow, Ending.WON)


def _own(name: str, run: Action, answer: Action | None = None) -> Effect:
    return Effect(name, Phase.LAST, run, answer=answer)


_MOVE = _own("move", _move)
EFFECTS: dict[type[stored.OwnEffect], Effect] = {
    stored.Move: _MOVE,
    stored.Repeat: _MOVE,
    stored.ToColor: _MOVE,
    stored.Goto: _own("goto", _goto),
    stored.Lose: _own("lose", _lose),
    stored.Again: _own("again", _again),
    stored.Gain: _own("gain", _gain),
    stored.Draw: _own("draw", _draw, _take_card),
    stored.Ask: _own("ask", _ask, _judge),
    stored.If: _own("if", _if),
    stored.Choose: _own("choose", _choose, _take_option),
    stored.Swap: _own("swap", _swap, _change_places),
    stored.Win: _own("win", _win),
}


class Translator:
    """From the effects of a board's file to rows."""

    def __init__(self, graph: Graph) -> None:
        inventory = self._inventory = graph.inventory
        self._tokens = {id: number for number, id in enumerate(inventory.tokens)}
        self._options = {option: number for number, option in enumerate(inventory.options)}
        self._first_cards = {deck.id: at for at, (deck, number, _) in enumerate(inventory.cards) if number == 1}

    def rows(self, effects: stored.EffectList) -> tuple[Row, ...]:
        return tuple(Row(EFFECTS[type(effect)], self._arguments(effect)) for effect in effects)

    def _arguments(self, effect: stored.OwnEffect) -> Arguments:
        match effect:
            case stored.Move():
                return {"steps": effect.by, "color": NONE, "quiet": effect.quiet}
            case stored.Repeat():
                return {"steps": 0, "color": NONE, "quiet": effect.quiet, "repeats": True}
            case stored.ToColor():
                return {"steps": effect.times, "color": COLOR_COUNT + COLORS.index(effect.color), "quiet": effect.quiet}
            case stored.Goto():
                return {"target": effect.target, "quiet": effect.quiet}
            case stored.Lose():
                return {"turns": effect.turns}
            case stored.Gain():
                most = self._inventory.tokens[effect.token].most
                return {"token": self._tokens[effect.token], "count": effect.count, "most": most}
            case stored.Draw():
                deck = self._inventory.decks[effect.deck]
                first = self._first_cards[deck.id] if deck.total else NONE
                return {"first": first, "end": first + len(deck.cards), "returns": deck.returns}
            case stored.Ask():
                return {"right": self.rows(effect.right), "wrong": self.rows(effect.wrong)}
            case stored.If():
                lists = {"then": self.rows(effect.then), "else": self.rows(effect.otherwise)}
                return {"token": self._tokens[effect.token], "at_least": effect.at_least, **lists}
            case stored.Choose():
                entries = tuple(
                    Row(ENTRY, {"number": self._options[option], "effects": self.rows(option.effects)})
                    for option in effect.options
                )
                return {"options": entries, "count": len(entries)}
            case stored.Swap():
                return {"leader": effect.rival == "leader"}
        return {}

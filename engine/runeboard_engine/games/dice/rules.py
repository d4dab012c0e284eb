"""How a turn of a dice race begins: with a throw, or with a card. The rest is in `pawns.rules`."""

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.effects import argument, row_after
from runeboard_engine.games.core.flow import ROLLED, Now, compiled, report
from runeboard_engine.games.core.game import Game, words_of
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.preparation import make_track
from runeboard_engine.games.race.rules.moves import set_off
from runeboard_engine.games.race.rules.own_effects import take_card
from runeboard_engine.games.race.rules.track import FIRST_COLOR, Race, Slot, Track, run_list
from runeboard_engine.games.race.rules.turn import carry_on, decide, is_held, open_turn

ROLL = new_step(Step("roll", "fall", mark="die", opens_turn=True))
TURN_CARD = new_step(Step("turn-card", "card", mark="card", opens_turn=True))
SPECIAL_THROW = new_event(Event("special-throw"))
_FIRST_TOTAL = limits.WALK


def prepare(graph: Graph, game: Game) -> Track:
    return make_track(graph, game, TURN_CARD if turn_deck_of(graph.board.rules) else ROLL)


def obstacle(board: Board) -> str:
    deck = turn_deck_of(board.rules)
    return words_of(board)("obstacle.empty-deck") if deck and not inventory_of(board).decks[deck].total else ""


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == ROLL:
        _throw(track, race, option)
    elif race.flow.now[Now.STEP] == TURN_CARD:
        open_turn(race)
        take_card(track, race, track.turn_deck, option)
        is_held(track, race, NONE if track.cards[option, 1] == NONE else FIRST_COLOR + track.cards[option, 1])
    else:
        decide(track, race, option)
    carry_on(track, race)


@compiled
def _throw(track: Track, race: Race, fall: int) -> None:
    total, special = track.falls[fall, 0], track.falls[fall, 1]
    open_turn(race)
    report(race.flow, ROLLED, NONE, total)
    if is_held(track, race, _FIRST_TOTAL + total):
        return
    while special != NONE:
        origin = argument(track.effects, special, 0)
        if origin == NONE or origin == race.slots[Slot.ORIGIN]:
            report(race.flow, SPECIAL_THROW, NONE, 0)
            run_list(race, argument(track.effects, special, 1))
            return
        special = row_after(track.effects, special)
    set_off(race, total, NONE, 0)

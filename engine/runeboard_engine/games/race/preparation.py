"""From a board to the arrays of its `Track`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import Move, Take, ToColor, every_effect
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import Throw, kraken_escape_of, throws_of, turn_deck_of
from runeboard_engine.games.core.effects import Row, entry
from runeboard_engine.games.core.flow import MOST_SEATS
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.layout import layout_of
from runeboard_engine.games.race.movement import answer_rate, movement_of
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    FIRST_COLOR,
    CardColumn,
    Column,
    DeckColumn,
    FallColumn,
    Track,
)
from runeboard_engine.games.race.rules.turn import REPERTOIRE
from runeboard_engine.games.race.translation import Translator


def _array(values: object, *shape: int) -> Ints:
    return np.array(values, dtype=np.int64).reshape(shape or -1)


def _releases(holding: list[SpaceType]) -> Ints:
    table = np.zeros((len(holding), FIRST_COLOR + COLOR_COUNT), dtype=np.int64)
    for row, each in zip(table, holding, strict=True):
        for release in each.holds if isinstance(each.holds, tuple) else ():
            if isinstance(release, str):
                row[FIRST_COLOR + COLORS.index(release)] = 1
            elif abs(release) <= limits.WALK:
                row[limits.WALK + release] = 1
    return table


def rows_of_spaces(graph: Graph, game: Game, translator: Translator) -> list[tuple[Row, ...]]:
    known: dict[tuple[int, str], tuple[Row, ...]] = {}
    rows = [meaning.rows for meaning in game.kinds.meanings(graph)]
    for space, each in enumerate(graph.types):
        if each:
            if (key := (id(rows[space]), each.id)) not in known:
                known[key] = rows[space] + translator.rows(each.effects)
            rows[space] = known[key]
    return rows


def _further_events(graph: Graph) -> int:
    """A walk may gain at each step, and a color move on every space. Each lost turn after it may end a round."""
    after_round = every_effect(graph.inventory.family.after_round)
    told = sorted((MOST_SEATS - 1 if isinstance(effect, Take) else 1 for effect in after_round), reverse=True)
    gains = [len(each.passing) for each in graph.types if each]
    in_passing = sum(gains) + max(gains, default=0) * (limits.WALK + limits.EFFECTS_IN_A_TURN)
    return in_passing + limits.TURNS * sum(told[: limits.EFFECTS_IN_A_TURN + 1])


@lru_cache(2)
def make_track(graph: Graph, game: Game, draw_step: int) -> Track:
    """The checks, the bots and the games share it, so nobody may change its arrays."""
    rules, inventory, movement = graph.board.rules, graph.inventory, movement_of(game)
    box, deck, packer, translator = game.box(rules), turn_deck_of(rules), REPERTOIRE.packer(graph), Translator(graph)

    numbers = {throw: number for number, throw in enumerate(throws_of(rules))}

    def special(throws: Sequence[Throw]) -> int:
        return packer.pack([entry(numbers[each], translator.rows(each.effects), each.origin) for each in throws])

    family = inventory.family
    falls = [
        (fall.total, special(fall.throws), fall.total in family.enter, fall.total in family.again_on)
        for fall in box.falls
    ]
    distinct = dict.fromkeys(each.effects for each in inventory.cards)
    lists = {effects: packer.pack(translator.rows(effects)) for effects in distinct}
    moving = {effects for effects in distinct if family.pawns > 1 and inventory.moves_a_pawn(effects)}
    cards = [
        (lists[each.effects], color, each.card.count, each.card.forced, each.effects in moving)
        for each in inventory.cards
        for color in [COLORS.index(each.card.color) if each.card.color else NONE]
    ]
    firsts = accumulate((len(each.cards) for each in inventory.decks.values()), initial=0)
    decks = [
        (first, first + len(each.cards) if each.total else first, each.returns)
        for first, each in zip(firsts, inventory.decks.values(), strict=False)
    ]
    walks = [int(bool(family.enter)), *(fall.total for fall in box.falls)]
    walks += [effect.by for effect in inventory.effects_in_play if isinstance(effect, Move)]
    layout = layout_of(graph, game, lambda gains: packer.pack(translator.counts(gains)))
    after_turn, after_round = (packer.pack(translator.rows(each)) for each in (family.after_turn, family.after_round))
    holding = inventory.types_that_hold
    return Track(
        packer.table(rows_of_spaces(graph, game, translator)),
        **layout._asdict(),
        starts=_array(graph.starts),
        draws=_array([fall.weight for fall in box.falls] or [box.stones.get(color, 0) for color in COLORS]),
        falls=_array(falls, len(falls), len(FallColumn)),
        decks=_array(decks, len(decks), len(DeckColumn)),
        cards=_array(cards, len(cards), len(CardColumn)),
        releases=_releases(holding),
        tokens=_array([token.start for token in inventory.tokens.values()]),
        most_tokens=_array([token.most for token in inventory.tokens.values()]),
        is_own=_array([not token.shared for token in inventory.tokens.values()]),
        draw_step=draw_step,
        turn_deck=translator.numbers["deck"][deck] if deck else NONE,
        # A repeat may walk any of them backward, and a goto steps back from a taken target.
        shortest_walk=-max(1, *map(abs, walks)) if graph.board.has_own_rules else 0,
        longest_walk=max(map(abs, walks)),
        most_color_moves=max([1, *(each.times for each in inventory.effects_in_play if isinstance(each, ToColor))]),
        finish=movement.finish(graph).value,
        meeting=movement.meeting(graph).value,
        has_company_holds=any(each.holds == "company" for each in holding),
        can_fill_up=bool(layout.spaces[:, Column.ROOM].any()),
        has_stops=bool(layout.spaces[:, Column.STOPS].any()),
        goes_on_if_taken=True,
        walks_go_on=movement.blocks,
        coins=box.coins,
        kraken_escape=kraken_escape_of(rules),
        answer_rate=answer_rate(graph),
        has_family_rules=graph.board.has_family_rules,
        pawns=family.pawns,
        pawn_stride=0 if family.shared_pawns else family.pawns,
        is_spread=family.seating == "spread",
        picks=bool(family.pawns > 1 or family.enter or family.again_on),
        has_entry=bool(family.enter),
        must_enter=family.must_enter,
        tries=family.tries,
        streak=family.streak or 0,
        has_blockades=family.blockades and family.pawns > 1,
        has_lanes=bool(graph.owners),
        has_home_types=any(each.home for each in inventory.types_in_play),
        has_passing=any(each.passing for each in inventory.types_in_play),
        hand=family.hand,
        is_team=family.team,
        score=translator.numbers["token"][family.score] if family.score else NONE,
        waits_for_all=bool(family.team or family.score),
        rounds=family.rounds or 0,
        after_turn=after_turn,
        after_round=after_round,
        has_epilogue=bool(family.hand or family.rounds or family.after_turn or family.after_round),
        further_events=_further_events(graph),
    )

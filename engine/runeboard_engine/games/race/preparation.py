"""From a board to the arrays of its `Track`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import Throw, throws_of, turn_deck_of
from runeboard_engine.games.core.effects import Row, entry
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.movement import answer_rate, holds_one, movement_of
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    COMPANY,
    FIRST_COLOR,
    CardColumn,
    Climber,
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


def _spaces(graph: Graph, game: Game, holding: list[SpaceType]) -> tuple[Ints, Ints]:
    """The table of spaces, and the links that it points into."""
    holds = {each.id: COMPANY if each.holds == "company" else row for row, each in enumerate(holding)}
    table = np.zeros((graph.size + 1, len(Column)), dtype=np.int64)
    spaces, links = table[:-1], [_array([])]
    spaces[:, Column.COLOR], spaces[:, Column.HOLDS_ONE] = graph.colors, holds_one(graph, game)
    spaces[graph.ends, Column.IS_END] = spaces[graph.ends, Column.IS_SAFE] = 1
    spaces[:, Column.HOLDS] = NONE
    for space, sort in game.climbers(graph).items():
        spaces[space, Column.CLIMBER] = Climber[sort.upper()]
    for space, roll in game.exact_rolls(graph).items():
        spaces[space, Column.EXACT_ROLL] = roll
    needs_back = graph.board.has_own_rules
    if needs_back:
        spaces[:, Column.STOPS] = graph.stops
        spaces[:, Column.IS_SAFE] |= _array([each is not None and each.is_safe for each in graph.types])
        spaces[:, Column.HOLDS] = [holds.get(each.id, NONE) if each else NONE for each in graph.types]
        spaces[:, Column.TO_END] = graph.comparable(graph.links_to_end)
    back = graph.back if needs_back else [()] * graph.size
    for column, adjacent in ((Column.AHEAD, graph.ahead), (Column.BACK, back), (Column.EXITS, graph.exits)):
        first, items = packed(adjacent)
        table[:, column] = first + sum(map(len, links))
        links.append(items)
    return table, np.concatenate(links)


def _rows_of_spaces(graph: Graph, game: Game, translator: Translator) -> list[tuple[Row, ...]]:
    known: dict[tuple[int, str], tuple[Row, ...]] = {}
    rows = [meaning.rows for meaning in game.kinds.meanings(graph)]
    for space, each in enumerate(graph.types):
        if each:
            if (key := (id(rows[space]), each.id)) not in known:
                known[key] = rows[space] + translator.rows(each.effects)
            rows[space] = known[key]
    return rows


@lru_cache(2)
def make_track(graph: Graph, game: Game, draw_step: int) -> Track:
    """The checks, the bots and the games share it, so nobody may change its arrays."""
    rules, inventory, movement = graph.board.rules, graph.inventory, movement_of(game)
    box, deck, packer, translator = game.box(rules), turn_deck_of(rules), REPERTOIRE.packer(graph), Translator(graph)

    numbers = {throw: number for number, throw in enumerate(throws_of(rules))}

    def special(throws: Sequence[Throw]) -> int:
        return packer.pack([entry(numbers[each], translator.rows(each.effects), each.origin) for each in throws])

    falls = [(fall.total, special(fall.throws)) for fall in box.falls]
    distinct = dict.fromkeys(each.effects for each in inventory.cards)
    lists = {effects: packer.pack(translator.rows(effects)) for effects in distinct}
    cards = [
        (lists[each.effects], COLORS.index(color) if (color := each.card.color) else NONE, each.card.count)
        for each in inventory.cards
    ]
    firsts = accumulate((len(each.cards) for each in inventory.decks.values()), initial=0)
    decks = [
        (first, first + len(each.cards) if each.total else first, each.returns)
        for first, each in zip(firsts, inventory.decks.values(), strict=False)
    ]
    walks = [0, *(total for total, _ in falls)]
    walks += [vars(effect).get("by", 0) for effect in inventory.effects_in_play]
    holding = inventory.types_that_hold
    return Track(
        packer.table(_rows_of_spaces(graph, game, translator)),
        *_spaces(graph, game, holding),
        starts=_array(graph.starts),
        draws=_array([fall.weight for fall in box.falls] or [box.stones.get(color, 0) for color in COLORS]),
        falls=_array(falls, len(falls), len(FallColumn)),
        decks=_array(decks, len(decks), len(DeckColumn)),
        cards=_array(cards, len(cards), len(CardColumn)),
        releases=_releases(holding),
        tokens=_array([token.start for token in inventory.tokens.values()]),
        most_tokens=_array([token.most for token in inventory.tokens.values()]),
        draw_step=draw_step,
        turn_deck=translator.numbers["deck"][deck] if deck else NONE,
        # A repeat may walk any of them backward, and a goto steps back from a taken target.
        shortest_walk=-max(1, *map(abs, walks)) if graph.board.has_own_rules else 0,
        longest_walk=max(map(abs, walks)),
        finish=movement.finish(graph).value,
        meeting=movement.meeting(graph).value,
        has_company_holds=any(each.holds == "company" for each in holding),
        goes_on_if_taken=True,
        coins=box.coins,
        kraken_escape=rules.kraken_escape,
        answer_rate=answer_rate(graph),
    )

"""The bots' tables for a board of the families: those of a lone pawn from each start, side by side."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.effects import Advance, Draw, EffectList, Gain, If, Take, branches
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph, distances, reverse
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.earnings import earnings
from runeboard_engine.games.race.analysis.length import has_too_many_holdings
from runeboard_engine.games.race.analysis.lone import Lone, alike_starts, lone_pawn
from runeboard_engine.games.race.analysis.reach import reach_of
from runeboard_engine.games.race.analysis.values import Values, values
from runeboard_engine.games.race.bots.advice import EXTRA_TURN, Advice, Pace, Reach, Sight, patience_for
from runeboard_engine.games.race.rules.track import Column, Meeting, Track

_STUCK = 500.0
"""In turns. Time may be up for others too, so a risk of that is weighed and not shunned at any price."""
_STEP_WITHIN_HOME = 0.25
"""In turns. A pawn that goes deeper in leaves the nearer homes to the others."""
_STEP = 1e-6
"""In turns. Where the tables see no difference, the nearer is better."""
_TURNS_WITH_NO_GOAL = 60
_DRAWS_IN_A_ROW = 3


class _Lane(NamedTuple):
    values: Values
    steps: Ints
    reach: list[dict[int, float]]
    needed: float
    """The turns from its start."""
    usual_gain: float
    counts_tokens: bool = True


def advise_on_family(graph: Graph, game: Game) -> Advice:
    track: Track = game.machine.prepare(graph, game)
    paces = _paces(graph, game)
    in_a_race = not track.is_team or bool(track.rounds or paces[:, Pace.ROUND].any())
    groups = alike_starts(graph, game)
    lanes = [_lane(lone_pawn(graph, game, starts[0]), game, track, in_a_race=in_a_race) for starts in groups]
    sights = np.zeros((len(lanes) * graph.size + 1, len(Sight)), dtype=np.int64)
    sights[:-1, Sight.STEPS] = np.concatenate([each.steps for each in lanes])
    for number, starts in enumerate(groups):
        sights[starts, Sight.LANE], sights[starts, Sight.BLOCKS] = number * graph.size, number * len(track.tokens)
    reaches = [
        {space: chance for space, chance in each.items() if not track.spaces[space, Column.IS_SAFE]}
        for lane in lanes
        for each in lane.reach
    ]
    sights[1 : len(reaches) + 1, Sight.REACH] = np.cumsum([*map(len, reaches)])
    width = max(each.values.blocks.shape[1] for each in lanes)
    return Advice(
        _side_by_side([each.values.standing[:, : graph.size] for each in lanes]),
        _side_by_side([each.values.arriving for each in lanes]),
        np.zeros((0, 0), dtype=np.int64),
        0,
        np.vstack(
            [np.pad(each.values.blocks, ((0, 0), (0, width - each.values.blocks.shape[1])), "edge") for each in lanes]
        ),
        width - 1,
        sights,
        patience=patience_for(max(track.rounds, track.pawns * max(each.needed for each in lanes))),
        may_touch_others=False,
        keeps_a_coin=False,
        all_count=bool(track.spaces[:-1, Column.IS_HOME][_open_to_pawns(graph)].any()) and track.score == NONE,
        extra_turn=EXTRA_TURN * in_a_race,
        usual_gain=fmean(each.usual_gain for each in lanes),
        swing=_swing(graph),
        reach=np.array([entry for each in reaches for entry in each.items()], dtype=float).reshape(-1, len(Reach)),
        wasted=_side_by_side([each.values.wasted for each in lanes] if track.pawns > 1 else [np.zeros((0, 0))]),
        wanted=_wanted(graph) * (not all(each.counts_tokens for each in lanes)),
        paces=paces,
        rival_steps=_rival_steps(graph),
    )


def _open_to_pawns(graph: Graph) -> list[int]:
    return [space for space in range(graph.size) if graph.owners.get(space) not in graph.rival_starts]


def _side_by_side(tables: Sequence[Floats]) -> Floats:
    """Rounded, so that equal ways tie. Another order in memory would need machine code of its own."""
    rows = max(map(len, tables))
    padded: Floats = np.hstack([np.pad(each, ((0, rows - len(each)), (0, 0))) for each in tables])
    return np.ascontiguousarray(padded.round(9))


def _lane(lone: Lone, game: Game, track: Track, *, in_a_race: bool) -> _Lane:
    steps, start = np.array(lone.comparable(lone.to_end), dtype=np.int64), lone.starts[0]
    reach = reach_of(lone, game) if track.meeting in (Meeting.BUMP, Meeting.SWAP) else []
    if track.score != NONE:
        found, usual_gain = earnings(lone, game, track.score)
        return _Lane(
            found, steps * bool(lone.goals), reach, steps[start] if lone.goals else _TURNS_WITH_NO_GOAL, usual_gain
        )
    counts_tokens = not has_too_many_holdings(lone, game)
    found = values(lone, game, in_a_race=in_a_race, stuck=_STUCK, counts_tokens=counts_tokens)
    standing, arriving = found.standing[:, : lone.size] + _STEP * steps, found.arriving + _STEP * steps
    wasted = np.clip(found.wasted, 0, standing)
    standing[:, lone.goals] = wasted[:, lone.goals] = 0
    if track.pawns > 1 and lone.goals:
        standing += _STEP_WITHIN_HOME * _steps_to_the_last_home(lone)
    first_row = found.blocks[np.arange(len(track.tokens)), np.minimum(track.tokens, found.blocks.shape[1] - 1)].sum()
    return _Lane(
        found._replace(standing=standing, arriving=arriving, wasted=wasted),
        steps,
        reach,
        standing[first_row, start],
        0.0,
        counts_tokens,
    )


def _steps_to_the_last_home(lone: Lone) -> Ints:
    """From outside, as from the first."""
    homes = set(lone.goals)
    onward = [
        [other for other in ahead if other in homes] if at in homes else [] for at, ahead in enumerate(lone.ahead)
    ]
    lasts = [home for home in lone.goals if not onward[home] or lone.kinds[home] == "end"]
    steps = np.array(distances(reverse(onward), lasts), dtype=np.int64)
    steps[lone.goals] = np.maximum(steps[lone.goals], 0)
    return np.where(steps == NONE, steps.max(), steps)


def _swing(graph: Graph) -> float:
    inventory, score = graph.inventory, graph.inventory.family.score
    counts = [each.count for each in inventory.effects_in_play if isinstance(each, Gain | Take) and each.token == score]
    counts += [count for each in inventory.types_in_play for token, count in each.passing.items() if token == score]
    return max(fmean(map(abs, counts or [1])), 1.0)


def _wanted(graph: Graph) -> Ints:
    tests = [each.needs for each in graph.inventory.effects_in_play if isinstance(each, If)]
    most = [max((needs.get(token, 0) for needs in tests), default=0) for token in graph.inventory.tokens]
    return np.array(most, dtype=np.int64)


def _rival_steps(graph: Graph) -> Ints:
    table = np.full((len(graph.rival_starts), graph.size), NONE, dtype=np.int64)
    for row, start, rival in zip(table, graph.rival_starts, graph.inventory.rivals.values(), strict=True):
        if rival.seeks == "end":
            row[:] = distances(reverse(track_of_rival(graph, start).ahead), graph.ends)
    return table


def _paces(graph: Graph, game: Game) -> Floats:
    """As if a turn were as likely to end on one space as on another, and each branch of an effect as likely too."""
    inventory, rules = graph.inventory, graph.board.rules
    numbers = {id: number for number, id in enumerate(inventory.rivals)}
    paces = np.zeros((len(numbers), len(Pace)))

    @cache
    def of_deck(id: str, draws: int) -> Floats:
        deck = inventory.decks[id]
        return sum(
            (card.count / deck.total * of(deck.effects_of(card), draws) for card in deck.cards if card.count), of(())
        )

    def of(effects: EffectList, draws: int = _DRAWS_IN_A_ROW) -> Floats:
        steps = np.zeros(len(numbers))
        for effect in effects:
            if isinstance(effect, Advance):
                steps[numbers[effect.rival]] += effect.by
            elif isinstance(effect, Draw) and draws:
                steps += of_deck(effect.deck, draws - 1)
            elif lists := branches(effect):
                steps += np.mean([of(each, draws) for each in lists], axis=0)
        return steps

    if numbers:
        deck, falls, spaces = turn_deck_of(rules), game.box(rules).falls, _open_to_pawns(graph)
        by_type = {each.id: of(each.effects) for each in inventory.types_in_play}
        in_a_turn = [of(inventory.family.after_turn), of((Draw(deck=deck),) if deck else ())]
        in_a_turn += [by_type[own.id] / len(spaces) for space in spaces if (own := graph.types[space])]
        ways = sum(fall.weight for fall in falls)
        in_a_turn += [of(fall.throws[-1].effects) * fall.weight / ways for fall in falls if fall.throws]
        paces[:, Pace.TURN], paces[:, Pace.ROUND] = np.sum(in_a_turn, axis=0), of(inventory.family.after_round)
    return np.round(paces, 9)

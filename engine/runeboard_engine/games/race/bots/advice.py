"""What the bots of the pawn games know of a board before they play."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from runeboard_engine.board.effects import Again, Repeat
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import Phase
from runeboard_engine.games.core.flow import TURN_LIMIT
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.values import Values, values
from runeboard_engine.games.race.rules.track import Track

_HOPELESS = 1e11
_PATIENCE, _SPARE_TURNS = 3, 10
"""A game has run far too long when each player has had so many times the turns that one needs, and so many more."""


class Sight(IntEnum):
    """The columns of `Advice.sights`."""

    STEPS = 0
    """How far the space looks from an end."""
    SHORTCUT = 1
    SHORTCUT_ALONE = 2
    IS_BARE = 3
    """Whether nothing happens to a pawn that comes out of a passage there."""


class Shortcut(IntEnum):
    """When `Advice.arriving` can stand in for looking ahead, which is slower, from a turn's first landing."""

    NEVER = 0
    ALWAYS = 1
    IF_VACANT = 2
    """With no pawn on the space, or on the other mouths of its passage."""
    WITH_A_COIN = 3
    """If the stack has one."""
    IF_PENNILESS = 4
    """With no coin to pay the Vikings, and none in their hoard."""


class Advice(NamedTuple):
    standing: Floats
    """By (holding of tokens, space), a lone pawn's expected turns from the start of a turn there."""
    arriving: Floats
    """The same from landing there."""
    owing: Ints
    """As in `Values`."""
    first_lone_row: int
    """In a race an extra turn is free, and alone it is not. Where that matters, each holding has two rows."""
    blocks: Ints
    """By (token, count), what it adds to the row."""
    most_counted: int
    sights: Annotated[Ints, len(Sight)]
    patience: int
    """In turns for each player."""
    may_touch_others: bool
    keeps_a_coin: bool
    """Whether paying the Vikings can save more than the turn that a coin buys."""


def advise(graph: Graph, game: Game) -> Advice:
    track, racing = game.machine.prepare(graph, game), values(graph, game, in_a_race=True)
    tables = [racing, values(graph, game, in_a_race=False)] if graph.inventory.uses(Again) else [racing]
    steps = np.array(graph.comparable(graph.to_end), dtype=np.int64)
    standing = _comparable(np.vstack([each.standing for each in tables]), steps)
    arriving = _comparable(np.vstack([each.arriving for each in tables]), steps)
    first_row = racing.blocks[np.arange(len(track.tokens)), np.minimum(track.tokens, racing.blocks.shape[1] - 1)].sum()
    needed = tables[-1].standing[first_row, graph.starts].max(initial=0)
    targets = np.array(graph.targets, dtype=np.int64)
    is_tolled = (targets != NONE) & (track.effects.first[targets, Phase.TOLL] != NONE)
    return Advice(
        standing,
        arriving,
        racing.owing,
        len(standing) - len(racing.standing),
        np.ascontiguousarray(racing.blocks, dtype=np.int64),
        racing.blocks.shape[1] - 1,
        np.column_stack([steps, _shortcuts(graph, track, racing)]),
        patience=int(min(_PATIENCE * needed + _SPARE_TURNS, TURN_LIMIT)),
        may_touch_others=bool(graph.inventory.effects_in_play or track.meeting or track.has_company_holds),
        keeps_a_coin=bool(((arriving - standing[:, : graph.size])[first_row, is_tolled] > 1).any()),
    )


def _shortcuts(graph: Graph, track: Track, found: Values) -> Ints:
    """The columns of `Sight` after the first. The tables know nothing of company or meetings."""
    if track.has_company_holds:
        return np.zeros((graph.size, len(Sight) - 1), dtype=np.int64)
    has_phase = track.effects.first != NONE
    is_bare = ~has_phase[:, Phase.JUMP + 1 :].any(axis=1)
    shortcuts = np.where(found.is_settled, Shortcut.ALWAYS, Shortcut.NEVER)
    if track.meeting:
        shortcuts = np.where(has_phase.any(axis=1), Shortcut.NEVER, Shortcut.IF_VACANT)
    else:
        only_arrives = has_phase[:, Phase.ARRIVAL] & (has_phase.sum(axis=1) == 1)
        shortcuts[[space for space in graph.of_kind("coin") if only_arrives[space]]] = Shortcut.WITH_A_COIN
        lairs = {space for space in graph.of_kind("lair") if not has_phase[space, [Phase.JUMP, Phase.LAST]].any()}
        gotos = [space for space, target in enumerate(graph.targets) if target in lairs and not graph.types[space]]
        shortcuts[[space for space in (*lairs, *gotos) if not found.is_settled[space]]] = Shortcut.IF_PENNILESS
    for space, exits in enumerate(graph.exits):
        if exits and graph.targets[space] == NONE and is_bare[[space, *exits]].all():
            shortcuts[space] = Shortcut.IF_VACANT
    has_memory = track.coins > 0 or graph.inventory.uses(Repeat)
    alone = np.where(found.is_settled | (not has_memory), Shortcut.ALWAYS, shortcuts)
    return np.column_stack([shortcuts, alone, is_bare & (not track.meeting)])


def _comparable(turns: Floats, steps: Ints) -> Floats:
    """Equal ways tie despite rounding. Among hopeless spaces the nearer wins, so a trapped expert shows the trap."""
    return np.round(turns, 9) + np.where(turns > _HOPELESS, np.pad(steps, (0, turns.shape[1] - len(steps))), 0)

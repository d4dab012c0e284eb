"""Works out the bots' tables, and those of a plain race in particular."""

import numpy as np

from runeboard_engine.board.effects import Again, Repeat
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import Phase
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.values import Values, values
from runeboard_engine.games.race.bots.advice import Advice, Shortcut, Sight, patience_for
from runeboard_engine.games.race.bots.family_advising import advise_on_family
from runeboard_engine.games.race.rules.track import Track

_HOPELESS = 1e11


def advise(graph: Graph, game: Game) -> Advice:
    if graph.board.has_family_rules and graph.starts:
        return advise_on_family(graph, game)
    track, racing = game.machine.prepare(graph, game), values(graph, game, in_a_race=True)
    tables = [racing, values(graph, game, in_a_race=False)] if graph.inventory.uses(Again) else [racing]
    steps = np.array(graph.comparable(graph.to_end), dtype=np.int64)
    standing = _comparable(np.vstack([each.standing for each in tables]), steps)
    arriving = _comparable(np.vstack([each.arriving for each in tables]), steps)
    first_row = racing.blocks[np.arange(len(track.tokens)), np.minimum(track.tokens, racing.blocks.shape[1] - 1)].sum()
    needed = tables[-1].standing[first_row, graph.starts].max(initial=0)
    targets = np.array(graph.targets, dtype=np.int64)
    is_tolled = (targets != NONE) & (track.effects.first[targets, Phase.TOLL] != NONE)
    sights = np.zeros((graph.size, len(Sight)), dtype=np.int64)
    sights[:, Sight.STEPS] = steps
    if not track.has_company_holds:
        sights[:, [Sight.SHORTCUT, Sight.SHORTCUT_ALONE, Sight.IS_BARE]] = _shortcuts(graph, track, racing)
    return Advice(
        standing,
        arriving,
        racing.owing,
        len(standing) - len(racing.standing),
        np.ascontiguousarray(racing.blocks, dtype=np.int64),
        racing.blocks.shape[1] - 1,
        sights,
        patience=patience_for(needed),
        may_touch_others=bool(graph.inventory.effects_in_play or track.meeting or track.has_company_holds),
        keeps_a_coin=bool(((arriving - standing[:, : graph.size])[first_row, is_tolled] > 1).any()),
    )


def _shortcuts(graph: Graph, track: Track, found: Values) -> Ints:
    """Three columns of `Sight`. The tables know nothing of company or meetings."""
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

"""Every position of a pawn game, by brute force. Nothing is merged or left out but the count of turns."""

from collections import defaultdict
from itertools import pairwise

from runeboard_engine.games.core.flow import ODDS, OUTCOMES, OVER, Ending, Now, is_chance
from runeboard_engine.games.race.analysis.stage import viewed
from runeboard_engine.games.race.rules.track import Slot
from runeboard_engine.games.table import game_of, graph_of

KEPT = "position", "purse", "tokens", "cards_left", "hands", "rivals", "pawns_on"
LASTING = Slot.STACK, Slot.HOARD, Slot.TRIES, Slot.STREAK, Slot.ROUNDS
MOST_OPTIONS = 16
MOST_DEPTH = 8


class TooManyError(Exception):
    pass


class EveryPosition:
    """`follows` has, for each position, its (next position, chance or None, turns counted). An ending is a position."""

    def __init__(self, board, players, most_steps):
        graph, game = graph_of(board), game_of(board)
        track = game.machine.prepare(graph, game)
        race = game.machine.new_state(track)
        self._track, self._race, flow = viewed(track), viewed(race), race.flow
        self._kept = [flow.owed, *(getattr(race, name) for name in KEPT)]
        self._midway = [flow.now, race.slots[: Slot.SEARCH], race.suspended[:MOST_DEPTH]]
        self._arrays = [*self._kept, *self._midway, flow.options[:MOST_OPTIONS], flow.chances[:, :MOST_OPTIONS]]
        game.machine.begin(self._track, self._race, players)
        self.first, self.follows, self.stood_on = self._position(), {}, set()
        waiting, seen, now = [self._saved()], {self.first}, self._race.flow.now
        for here, saved, options in waiting:
            self.follows[here] = []
            for option, chance in options:
                if (most_steps := most_steps - 1) < 0:
                    raise TooManyError
                for array, values in zip(self._arrays, saved, strict=True):
                    array[...] = values
                game.machine.advance(self._track, self._race, option)
                turns, there = now[Now.TURNS], self._position()
                if there is Ending.UNFINISHED or race.slots[Slot.DEPTH] > MOST_DEPTH:
                    raise TooManyError
                self.follows[here].append((there, chance, turns))
                self.stood_on.update(race.pawns_on.nonzero()[0].tolist())
                if there not in seen and not isinstance(there, Ending):
                    waiting.append(self._saved())
                seen.add(there)
        self.endings = {each for each in seen if isinstance(each, Ending)}

    def _position(self):
        now, slots = self._race.flow.now, self._race.slots
        now[Now.TURNS] = now[Now.EVENTS] = 0
        if now[Now.STEP] == OVER:
            return Ending(now[Now.ENDING])
        opens = now[Now.STEP] == self._track.draw_step
        turn = (now[Now.SEAT], *(slots[each] for each in LASTING)) if opens else map(bytes, self._midway)
        return *turn, *(each.tobytes() for each in self._kept)

    def _saved(self):
        flow = self._race.flow
        count = flow.now[Now.COUNT]
        if is_chance(flow):
            odds = [0, *(flow.chances[ODDS, at] for at in range(count))]
            shares = [(after - before) / odds[-1] for before, after in pairwise(odds)]
            options = [(flow.chances[OUTCOMES, at], share) for at, share in enumerate(shares)]
        else:
            options = [(option, None) for option in flow.options[:count].tolist()]
        return self._position(), [each.copy() for each in self._arrays], options

    def can_always_come_to(self, endings):
        leads_here = defaultdict(list)
        for here, follows in self.follows.items():
            for there, *_ in follows:
                leads_here[there].append(here)
        found = list(seen := set(endings))
        for there in found:
            found += (new := set(leads_here[there]) - seen)
            seen |= new
        return seen >= self.follows.keys()

    def fewest_expected_turns(self):
        """Of a game that can always be won, by value iteration."""
        left, change = defaultdict(float), 1
        while change > 1e-10:
            change = 0
            for here, follows in reversed(self.follows.items()):
                ways = [(turns + left[there]) * (chance or 1) for there, chance, turns in follows]
                best = sum(ways) if follows[0][1] else min(ways)
                change, left[here] = max(change, abs(best - left[here])), best
        return 1 + left[self.first]

"""The rules of a puzzle, read a second time from the manual, and searched with no thought for speed."""

from typing import NamedTuple

from runeboard_engine.board import limits


class Spot(NamedTuple):
    space: str
    tokens: tuple
    place: int
    has_won: bool = False


class PlainPuzzle:
    def __init__(self, board):
        self.board, self.types = board, {each.id: each for each in board.types}
        self.most = {each.id: each.most for each in board.tokens}
        tokens = tuple((each.id, each.start) for each in board.tokens)
        self.starts = [Spot(space.id, tokens, 0) for space in board.spaces if space.kind == "start"]

    def is_open(self, id, tokens):
        own = self.types.get(self.board.space(id).type)
        return not own or all(dict(tokens)[token] >= count for token, count in own.needs.items())

    def steps(self, spot):
        """By the space stepped onto, where that can end."""
        near = [link.target for link in self.board.links if link.source == spot.space]
        near += [link.source for link in self.board.links if link.target == spot.space and not link.one_way]
        found, order = {}, self.board.rules.order
        for id in near:
            color = order and self.board.space(id).color
            if self.is_open(id, spot.tokens) and (not color or color == order[spot.place]):
                moved = spot._replace(space=id, place=(spot.place + 1) % len(order) if color else spot.place)
                found[id] = self._finish(moved)
        return found

    def _arrivals(self, spot):
        """After any jump, with the effects that are to run."""
        space, landings = self.board.space(spot.space), {spot.space}
        if space.kind == "goto" and self.is_open(space.target, spot.tokens):
            landings = {space.target}
        elif space.kind not in ("goto", "end"):
            mouths = {id for passage in self.board.passages if space.id in passage.spaces for id in passage.spaces}
            landings |= {id for id in mouths if self.is_open(id, spot.tokens)}
        for each in map(self.board.space, landings):
            yield (
                spot._replace(space=each.id, has_won=each.kind == "end"),
                self.types[each.type].effects if each.type else (),
            )

    def _finish(self, moved):
        waiting, seen, ends = [(*each, 0) for each in self._arrivals(moved)], set(), set()
        while waiting:
            spot, effects, count = state = waiting.pop()
            if state in seen:
                continue
            seen.add(state)
            if spot.has_won or not effects or count == limits.EFFECTS_IN_A_TURN:
                ends.add(Spot(spot.space, (), 0, True) if spot.has_won else spot)
                continue
            effect, rest, held = effects[0], effects[1:], dict(spot.tokens)
            count += effect.do in ("gain", "if", "goto", "win")
            if effect.do == "gain":
                held[effect.token] = min(max(held[effect.token] + effect.count, 0), self.most[effect.token])
                spot = spot._replace(tokens=tuple(held.items()))
            elif effect.do == "if":
                rest = (*(effect.then if held[effect.token] >= effect.at_least else effect.otherwise), *rest)
            elif effect.do == "win":
                spot = spot._replace(has_won=True)
            elif effect.do == "goto" and self.is_open(effect.target, spot.tokens):
                spot = spot._replace(space=effect.target)
                if not effect.quiet:
                    waiting += [(each, (*more, *rest), count) for each, more in self._arrivals(spot)]
                    continue
                spot = spot._replace(has_won=self.board.space(effect.target).kind == "end")
            waiting.append((spot, rest, count))
        return ends

    def shortest(self, origins):
        """The fewest steps, and how many ways have so few. None if there is no way."""
        level, seen, steps = dict.fromkeys(origins, 1), set(origins), 0
        while level:
            if ways := sum(count for spot, count in level.items() if spot.has_won):
                return steps, ways
            last, level, steps = level, {}, steps + 1
            for spot, count in last.items():
                for other in (other for ends in self.steps(spot).values() for other in ends if other not in seen):
                    level[other] = level.get(other, 0) + count
            seen |= set(level)
        return None

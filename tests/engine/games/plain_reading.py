"""The rules of the families, read as plainly as can be: every way is listed, and nothing is remembered.

A game is a generator. It yields each step with its alternatives, and is sent the one that was taken. It leaves out
coins, hazards, questions and options, which the families do not change.
"""

from collections import Counter
from itertools import pairwise

from runeboard_engine.board.graph import distances
from runeboard_engine.games.table import game_of, graph_of


class OverError(Exception):
    """Its arguments are the ending and the winners, from 0."""


class TurnOverError(Exception):
    pass


class PlainGame:
    def __init__(self, board, players):
        graph = graph_of(board)
        self.board, self.players, self.family, self.inventory = board, players, graph.inventory.family, graph.inventory
        self.is_maze = board.rules.game == "nessie"
        self.finish = "any" if self.is_maze else board.rules.finish
        self.meeting = "share" if self.is_maze or self.family.team else board.rules.meeting
        self.ahead, self.back, self.exits = (
            {id: graph.names(lists[at]) for id, at in graph.index.items()}
            for lists in (graph.ahead, graph.back, graph.exits)
        )
        self.to_end = dict(zip(graph.index, graph.comparable(graph.links_to_end), strict=True))
        starts, count = graph.names(graph.starts), len(graph.starts)
        self.starts = [
            starts[
                0
                if self.family.shared_pawns
                else seat * count // players
                if self.family.seating == "spread"
                else seat % count
            ]
            for seat in range(players)
        ]
        self.pawns = [
            [start] * self.family.pawns for start in self.starts[: 1 if self.family.shared_pawns else players]
        ]
        self.has_two_way_lanes = game_of(board).machine.prepare(graph, game_of(board)).has_two_way_lanes
        self.rivals = {rival.id: rival.start for rival in board.rivals}
        self.tokens = {self.purse(seat, token.id): token.start for seat in range(players) for token in board.tokens}
        (self.deck,) = board.decks
        self.pile, self.hands = Counter(), [[] for _ in range(players)]
        self.owed, self.turns, self.seat = [0] * players, 0, 0

    # What is where

    def purse(self, seat, token):
        return None if self.inventory.tokens[token].shared else seat, token

    def side(self, seat):
        return 0 if self.family.shared_pawns else seat

    @property
    def mine(self):
        return self.pawns[self.side(self.seat)]

    @property
    def here(self):
        return self.mine[self.pawn]

    def kind(self, id):
        return self.board.space(id).kind

    def typed(self, id, key):
        own = self.board.space(id).type
        return own and getattr(self.inventory.types[own], key)

    def crowd(self, id):
        return sum(pawns.count(id) for pawns in self.pawns)

    def is_open(self, id, start):
        return self.board.space(id).owner in (None, start)

    def is_blockade(self, id):
        stacks = [pawns.count(id) for pawns in self.pawns if pawns is not self.mine]
        has_room = self.kind(id) in ("start", "end") or self.typed(id, "holds") == "company"
        return self.family.blockades and not has_room and max(stacks, default=0) > 1

    def is_taken(self, id, quiet=False):
        if id == self.here or not self.crowd(id) or self.kind(id) in ("start", "end"):
            return False
        if self.is_maze:
            return not self.typed(id, "is_safe")
        if self.family.alone and self.typed(id, "holds") != "company":
            return id in self.mine or self.typed(id, "is_safe") or quiet or self.meeting not in ("bump", "swap")
        return self.is_blockade(id)

    def waits(self, id):
        return self.typed(id, "holds") == "company" and self.crowd(id) == 1

    # Moves, each as (whether it ends backward, the spaces entered forward, the landing)

    def steps(self, id, came_from):
        start = self.starts[self.seat]
        steps = [other for other in self.ahead[id] if other != came_from and self.is_open(other, start)]
        return [other for other in steps if self.board.space(other).owner] or steps

    def forward(self, path, left, quiet):
        for id in self.steps(path[-1], path[-2] if len(path) > 1 else None):
            if self.is_blockade(id):
                continue
            goes_on = left <= 1 and self.is_maze and self.is_taken(id) and left > 1 - 2 * self.players
            if (
                (left <= 1 and not goes_on)
                or self.typed(id, "stops")
                or (self.kind(id) == "end" and self.finish == "any")
            ):
                yield False, [*path[1:], id], id
            elif self.kind(id) != "end":
                yield from self.forward([*path, id], left - 1, quiet)
            elif self.finish == "bounce":
                yield from ((True, [*path[1:], id], last) for last in self.backward(id, left - 1, quiet, self.is_maze))

    def backward(self, id, left, quiet, goes_on, is_first=False):
        steps = [other for other in self.back[id] if self.is_open(other, self.starts[self.seat])]
        if left <= 0 and not (goes_on and self.is_taken(id, quiet) and left > -2 * sum(map(len, self.pawns))):
            yield id
        elif steps and (is_first or not self.typed(id, "stops")):
            for other in (other for other in steps if not self.is_blockade(other)):
                yield from self.backward(other, left - 1, quiet, goes_on)
        elif not is_first:
            yield id

    def walks(self, steps, quiet):
        ways = self.forward([self.here], steps, quiet) if steps > 0 else []
        if steps < 0:
            ways = [(True, [], last) for last in self.backward(self.here, -steps, quiet, self.is_maze, is_first=True)]
        return [way for way in ways if not self.is_taken(way[-1], quiet)]

    def to_color(self, color, times, quiet, is_wild, path=None, hop=0):
        path = path or [self.here]
        for id in self.steps(path[-1], path[-2] if len(path) > hop + 1 or (hop and self.comes_out(path)) else None):
            space, stops = self.board.space(id), self.typed(id, "stops")
            fits = space.color == color or stops or (is_wild and space.kind == "end" and not space.color)
            is_again = (path[-1], id) in pairwise(path[hop:]) if self.has_two_way_lanes else id in path[hop:]
            if is_again or id == path[hop] or (stops and self.is_taken(id, quiet)):
                continue
            if not fits or self.is_taken(id, quiet):
                yield from self.to_color(color, times, quiet, is_wild, [*path, id], hop)
            elif times == 1 or stops or space.kind == "end":
                yield False, [*path[1:], id], id
            else:
                yield from self.to_color(color, times - 1, quiet, is_wild, [*path, id], len(path))

    def comes_out(self, path):
        return self.steps(path[-1], None) == [path[-2]] and self.steps(path[-1], path[-2])

    def move(self, ways, quiet, steps=0, landing=None):
        if not ways:
            return
        landing = landing or (yield "move", {(None, way[-1]) for way in ways})[1]
        is_back = all(way[0] for way in ways if way[-1] == landing)
        gains = {
            frozenset(sum((Counter(self.typed(id, "passing") or {}) for id in entered), Counter()).items())
            for back, entered, last in ways
            if (back, last) == (is_back, landing)
        }
        for token, count in (yield "way", gains) if len(gains) > 1 else gains.pop():
            self.gain(self.seat, token, count)
        self.last_walk = (-abs(steps) if is_back else steps) or self.last_walk
        yield from self.arrive(landing, quiet)

    def arrive(self, id, quiet):
        self.mine[self.pawn], start = id, self.starts[self.seat]
        if not quiet and self.kind(id) != "end":
            onward = [self.board.space(id).target] if self.kind(id) == "goto" else self.exits[id]
            onward = [other for other in onward if self.is_open(other, start) and not self.is_taken(other)]
            if onward:
                id = self.mine[self.pawn] = onward[0] if self.kind(id) == "goto" else (yield "passage", {id, *onward})
        self.put_down(self.side(self.seat), id)
        if not quiet:
            if self.kind(id) != "end" and not self.typed(id, "is_safe"):
                self.meet(id)
            yield from self.run(self.typed(id, "effects") or ())

    def meet(self, id):
        for seat, pawns in enumerate(self.pawns):
            for pawn in range(len(pawns) if pawns is not self.mine and self.meeting != "share" else 0):
                if pawns[pawn] == id and self.meeting == "return":
                    self.mine[self.pawn] = self.origin
                    self.put_down(self.seat, self.origin)
                    raise TurnOverError
                fits = self.is_open(self.origin, self.starts[seat])
                fits &= not (self.family.enter and self.kind(self.origin) == "start")
                refuge = self.origin if self.meeting == "swap" and fits else self.starts[seat]
                if pawns[pawn] == id != refuge:
                    pawns[pawn] = refuge
                    self.put_down(seat, refuge)

    # Endings

    def put_down(self, seat, id):
        def is_home(id):
            return self.kind(id) == "end" or self.typed(id, "home")

        sides = self.pawns if self.family.team or self.family.score else [self.pawns[seat]]
        if is_home(id) and all(is_home(each) for pawns in sides for each in pawns):
            self.time_is_up() if self.family.score else self.win(seat)

    def win(self, seat):
        raise OverError("won", list(range(self.players)) if self.family.team else [seat])

    def time_is_up(self):
        if self.family.score:
            scores = [self.tokens[seat, self.family.score] for seat in range(self.players)]
            if scores.count(max(scores)) == 1:
                raise OverError("won", [scores.index(max(scores))])
        raise OverError("lost" if self.family.team else "drawn", [])

    # Effects

    def gain(self, seat, token, count):
        purse = self.purse(seat, token)
        self.tokens[purse] = min(max(self.tokens[purse] + count, 0), self.inventory.tokens[token].most)

    def draw(self, step):
        if not +self.pile:
            held = Counter(number for hand in self.hands for number in hand)
            self.pile = Counter({number: card.count for number, card in enumerate(self.deck.cards, 1)}) - held
        if +self.pile:
            number = yield step, set(+self.pile)
            self.pile[number] -= step == "deal" or not self.deck.returns
            return number
        return None

    def run(self, effects):
        for effect in effects:
            if self.effects_run == 100:
                raise TurnOverError
            self.effects_run += 1
            if not (effect.do in ("move", "repeat", "color", "goto", "swap") and self.kind(self.here) == "end"):
                yield from getattr(self, f"do_{effect.do}")(effect) or ()

    def do_move(self, effect):
        return self.move(self.walks(effect.by, effect.quiet), effect.quiet, effect.by)

    def do_repeat(self, effect):
        return self.move(self.walks(self.last_walk, effect.quiet), effect.quiet, self.last_walk)

    def do_color(self, effect):
        return self.move(list(self.to_color(effect.color, effect.times, effect.quiet, True)), effect.quiet)

    def do_goto(self, effect):
        target, quiet = effect.target, effect.quiet
        lasts = {target} if self.is_open(target, self.starts[self.seat]) else set()
        if lasts and self.is_taken(target, quiet):
            lasts = {id for id in self.backward(target, 1, quiet, True, is_first=True) if not self.is_taken(id, quiet)}
        last = (yield "move", {(None, id) for id in lasts})[1] if len(lasts) > 1 else next(iter(lasts), None)
        if last == target or last not in (None, self.here):
            yield from self.move([(False, [last] * (last == target), last)], quiet, landing=last)

    def do_swap(self, effect):
        others = {
            (seat, id)
            for seat, pawns in enumerate(self.pawns)
            for id in pawns
            if pawns is not self.mine and id != self.here and self.kind(id) != "end"
            if self.is_open(id, self.starts[self.seat]) and self.is_open(self.here, self.starts[seat])
        }
        if effect.partner == "leader":
            fewest = min([self.to_end[self.here] - 1, *(self.to_end[id] for _, id in others)])
            others = {(seat, id) for seat, id in others if self.to_end[id] == fewest}
        if others:
            (seat, there), here = (yield "swap", others), self.here
            self.pawns[seat][self.pawns[seat].index(there)], self.mine[self.pawn] = here, there
            self.put_down(self.seat, there)
            self.put_down(seat, here)

    def do_lose(self, effect):
        self.owed[self.seat] += effect.turns

    def do_again(self, _effect):
        self.again = True

    def do_gain(self, effect):
        self.gain(self.seat, effect.token, effect.count)

    def do_draw(self, _effect):
        if number := (yield from self.draw("card")):
            yield from self.run(self.deck.cards[number - 1].effects)

    def do_if(self, effect):
        has_all = all(self.tokens[self.purse(self.seat, token)] >= count for token, count in effect.has.items())
        return self.run(effect.then if has_all else effect.otherwise)

    def do_take(self, effect):
        others = [seat for seat in range(self.players) if seat != self.seat]
        if effect.others == "any" and others:
            others = [(yield "take" if effect.count > 0 else "give", set(others))]
        for other in others:
            giver, taker = (other, self.seat) if effect.count > 0 else (self.seat, other)
            room = self.inventory.tokens[effect.token].most - self.tokens[taker, effect.token]
            count = min(abs(effect.count), self.tokens[giver, effect.token], room)
            self.gain(giver, effect.token, -count)
            self.gain(taker, effect.token, count)

    def do_win(self, _effect):
        self.win(self.seat)

    def do_end(self, _effect):
        self.time_is_up()

    def is_prey(self, id):
        return self.crowd(id) and self.kind(id) not in ("start", "end") and not self.typed(id, "is_safe")

    def do_advance(self, effect):
        rival, ids = self.inventory.rivals[effect.rival], sorted(self.ahead)

        def steps(id):
            steps = [other for other in self.ahead[id] if self.is_open(other, rival.start)]
            return [other for other in steps if self.board.space(other).owner and id not in self.ahead[other]] or steps

        behind = [[at for at, other in enumerate(ids) if id in steps(other)] for id in ids]
        self.catch(rival)
        for _ in range(effect.by):
            goals = [
                at
                for at, id in enumerate(ids)
                if (self.kind(id) == "end" if rival.seeks == "end" else self.is_prey(id))
            ]
            away, here = dict(zip(ids, distances(behind, goals), strict=True)), self.rivals[rival.id]
            if away[here] > 0:
                here = self.rivals[rival.id] = min(id for id in steps(here) if away[id] == away[here] - 1)
                self.time_is_up() if self.kind(here) == "end" else self.catch(rival)

    def catch(self, rival):
        if rival.catches != "nobody" and self.is_prey(id := self.rivals[rival.id]):
            if rival.catches == "game":
                self.time_is_up()
            for seat, pawns in enumerate(self.pawns):
                for pawn in [pawn for pawn, each in enumerate(pawns) if each == id]:
                    pawns[pawn] = self.starts[seat]
                    self.put_down(seat, pawns[pawn])

    # Turns

    def take_up(self, id):
        self.pawn, self.origin = self.mine.index(id), id

    def movable(self, release):
        def is_held(id):
            return isinstance(holds := self.typed(id, "holds"), tuple) and release not in holds

        return [
            id for id in dict.fromkeys(self.mine) if self.kind(id) != "end" and not is_held(id) and not self.waits(id)
        ]

    def most_urgent(self, origins):
        start = self.starts[self.seat]
        if self.family.must_enter and start in self.mine:
            return (
                [id for id in origins if id in self.steps(start, None)]
                or [id for id in origins if id == start]
                or origins
            )
        return origins

    def throw(self):
        total, family, start, plans = (
            (yield "roll", set(self.board.rules.numbers)),
            self.family,
            self.starts[self.seat],
            {},
        )
        self.streak = self.streak + 1 if total in family.again_on else 0
        if self.streak == family.streak:
            self.streak = 0
            return
        self.again = total in family.again_on
        for id in self.movable(total):
            self.take_up(id)
            special = [each for each in self.board.rules.throws if each.faces == (total,) and each.origin in (None, id)]
            if family.enter and id == start:
                plans[id] = (1, self.walks(1, False) if total in family.enter else [], None)
            else:
                plans[id] = (0, [(False, [], id)], special[0]) if special else (total, self.walks(total, False), None)
        if not (origins := self.most_urgent([id for id, plan in plans.items() if plan[1]])):
            is_out = any(id != start and self.kind(id) != "end" and not self.typed(id, "home") for id in self.mine)
            if family.enter and total not in family.enter and start in self.mine and not is_out and not self.again:
                self.tries += 1
                self.again = self.tries < family.tries
            return
        origin, landing = origins[0], origins[0]
        if family.pawns > 1 or family.enter or family.again_on or not plans[origin][2]:
            moves = {(id if family.pawns > 1 else None, way[-1]) for id in origins for way in plans[id][1]}
            picked, landing = yield "move", moves
            origin = picked or origin
        self.take_up(origin)
        steps, ways, special = plans[origin]
        yield from self.run(special.effects) if special else self.move(ways, False, steps, landing)

    def follow(self, card):
        if origins := self.movable(card.color):
            asks = self.family.pawns > 1 and self.inventory.moves_a_pawn(card.effects)
            self.take_up((yield "pawn", set(self.most_urgent(origins))) if asks else origins[0])
            yield from self.run(card.effects)

    def play(self):
        hand = self.hands[self.seat]
        if self.is_maze:
            color = yield "stone", set(self.board.rules.bag)
            if self.movable(color):
                yield from self.move(list(self.to_color(color, 1, False, False)), False)
        elif self.family.hand:
            number = yield "play", {each for each in hand if self.deck.cards[each - 1].forced} or set(hand)
            hand.remove(number)
            self.pile[number] += self.deck.returns
            yield from self.follow(self.deck.cards[number - 1])
        elif self.board.rules.deck:
            yield from self.follow(self.deck.cards[(yield from self.draw("turn-card")) - 1])
        else:
            yield from self.throw()

    def afresh(self, steps):
        self.effects_run = self.last_walk = 0
        try:
            yield from steps
        except TurnOverError:
            return

    def deal(self, seat):
        if number := (yield from self.draw("deal")):
            self.hands[seat].append(number)

    def all_wait(self, pawns):
        return all(self.waits(id) for id in pawns if self.kind(id) != "end")

    def turns_of_a_seat(self):
        self.again, self.tries, self.streak, is_regular = True, 0, 0, True
        while self.again and not all(self.kind(id) == "end" for id in self.mine):
            self.again, self.turns = False, self.turns + 1
            self.take_up(self.mine[0])
            if is_regular and self.owed[self.seat]:
                self.owed[self.seat] -= 1
            elif not self.all_wait(self.mine) and (self.hands[self.seat] or not self.family.hand):
                yield from self.afresh(self.play())
                if self.family.hand:
                    yield from self.deal(self.seat)
                yield from self.afresh(self.run(self.family.after_turn))
            if self.all_wait([id for pawns in self.pawns for id in pawns]):
                self.time_is_up()
            is_regular = False

    def game(self):
        self.pile = Counter({number: card.count for number, card in enumerate(self.deck.cards, 1)})
        for seat in range(self.players):
            for _ in range(self.family.hand):
                yield from self.deal(seat)
        for _ in range(self.family.rounds or 10_000):
            for self.seat in range(self.players):  # noqa: B020
                yield from self.turns_of_a_seat()
            yield from self.afresh(self.run(self.family.after_round))
        self.time_is_up()

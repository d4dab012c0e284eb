"""Somebody who only hears the English log, keeps a table of their own by it, and doubts every sentence."""

import re
from collections import Counter
from string import Formatter

from runeboard_engine.board.lanes import lanes_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import graph_of
from runeboard_engine.games.wording.phrases import phrases_of

NAMES = "Ann", "Bo", "Cy", "Di"
_NUMBER, _NAME = r"-?\d+", "|".join(NAMES)
_FIELDS = {"who": _NAME, "other": _NAME, "place": r"\d+(?: \(\w+\))?", "token": "Gem|Nut", "rival": "Wolf"}
_FIELDS |= dict.fromkeys(("number", "count", "needed"), _NUMBER)
_MOVES = {"moved", "moved-back", "sent-ahead", "sent-back", "ladder", "snake", "passage", "bounced", "rebounded"}
_NOTHING_TO_CHECK = {
    "repeats",
    "repeats-back",
    "stayed",
    "stuck",
    "crowded-out",
    "cut-short",
    "no-partner",
    "has-all",
    "rival-stayed",
}


def numbered(board):
    return board.replace(
        spaces=[space.replace(label=str(at)) for at, space in enumerate(board.spaces)],
        tokens=[token.replace(name=token.id.title()) for token in board.tokens],
        rivals=[rival.replace(name="Wolf") for rival in board.rivals],
    )


def _pattern(template):
    parts = Formatter().parse(template)
    return "".join(re.escape(text) + (f"(?P<{f}>{_FIELDS.get(f, '.+')})" if f else "") for text, f, _, _ in parts)


class Listener:
    def __init__(self, match):
        self.match, self.board, self.graph = match, match.board, graph_of(match.board)
        self.family, position = self.graph.inventory.family, match.position
        sentences = words_of(self.board).sentences.items()
        self.patterns = {key[4:]: _pattern(text) for key, text in sentences if key.startswith("log.")}
        self.shared = {token.id for token in self.board.tokens if token.shared}
        self.starts = [player.start for player in position.players]
        self.pawns = [Counter(player.pawns) for player in position.players]
        self.pawns = self.pawns[:1] * len(self.pawns) if self.family.shared_pawns else self.pawns
        self.tokens = {
            (self.holder(seat, id), id): n
            for seat, each in enumerate(position.players)
            for id, n in each.tokens.items()
        }
        self.rivals, self.owed = dict(position.rivals), [0] * len(self.pawns)
        self.lines, self.heard, self.rolls, self.next_seat = 0, set(), [], None

    def holder(self, seat, token):
        return None if token in self.shared else seat

    def play(self, choice):
        match, self.choice, self.before = self.match, choice, self.match.position
        self.seat = match.seat - 1
        self.mover = choice.origin or (choice.space if choice.step == "pawn" else self.before.mover)
        if choice.step in ("roll", "stone", "turn-card", "play"):
            assert self.next_seat in (None, self.seat) or self.is_out_of_play(self.next_seat)
            self.next_seat = None
        match.play(choice)
        for line in match.log[self.lines : -1 if match.outcome else None]:
            self.hear(line.text)
        self.lines = len(match.log)
        for seat, player in enumerate(match.position.players):
            assert (+self.pawns[seat], self.owed[seat]) == (Counter(player.pawns), player.lost_turns)
            assert {id: self.tokens[self.holder(seat, id), id] for id in player.tokens} == player.tokens
        assert self.rivals == match.position.rivals
        if match.outcome:
            self.hear_the_end(match.log[-1].text, match.outcome)

    def hear(self, text):
        found = ((key, re.fullmatch(pattern, text)) for key, pattern in self.patterns.items())
        key, said = max(((key, said) for key, said in found if said), key=lambda each: len(self.patterns[each[0]]))
        name, said = key.split(".")[0].removesuffix("-pawn"), said.groupdict()
        self.heard.add(name)
        fields = {field: int(said[field]) for field in ("number", "count", "needed") if field in said}
        fields |= {field: NAMES.index(said[field]) for field in ("who", "other") if field in said}
        fields |= {"place": self.board.spaces[int(said["place"].split()[0])].id} if "place" in said else {}
        fields |= {"token": said["token"].lower()} if "token" in said else {}
        assert ("-shared" in name) == (fields.get("token") in self.shared) or "token" not in fields
        if name not in _NOTHING_TO_CHECK:
            method = "moved" if name in _MOVES else name.removesuffix("-shared").replace("-", "_")
            said = {"who": None if name == "rival-bumped-shared" else self.seat, "count": 1} | said | fields
            assert getattr(self, method)(**said) is not False, text

    def hear_the_end(self, text, outcome):
        seats, ending = range(len(self.pawns)), self.match.ending_in_words
        gems, wolf = [self.tokens[seat, "gem"] for seat in seats], self.rivals.get("wolf")
        leaders = [seat for seat in seats if gems[seat] == max(gems)]
        named = [seat for seat in seats if NAMES[seat] in text]
        claims = {
            "That was the last round.": self.match.position.rounds == self.family.rounds,
            "Everybody is home.": all(map(self.is_home, seats)),
            "Every pawn is home.": all(map(self.is_home, seats)),
            "Wolf has arrived": wolf and self.board.space(wolf).kind == "end",
            "Wolf catches a pawn": self.crowd(wolf) > 0,
            "for company that cannot come": all(map(self.is_out_of_play, seats)),
            "has every pawn home": named and self.is_home(named[0]),
            "reaches the": named and all(self.board.space(id).kind == "end" for id in +self.pawns[named[0]]),
            "has the most": named == leaders and f" {max(gems)} × Gem" in text,
            "tie for the most": named == leaders and f" {max(gems)} × Gem" in text and not outcome.winners,
            " wins": outcome.winners == tuple(seat + 1 for seat in named or seats),
            "drawn": outcome.ending == "drawn",
            "lose together": self.family.team and outcome.ending == "lost",
            "after ": f"after {self.match.turns:,} turn" in text,
        }
        made = [claim for claim in claims if claim in text]
        assert made
        assert all(claims[claim] for claim in made), text
        self.heard |= {ending, *made}

    # What the listener sees on their own table.

    def crowd(self, space):
        return sum(pawns[space] for pawns in self.pawns[: 1 if self.family.shared_pawns else None])

    def holds(self, space):
        return (own := self.graph.types[self.graph.index[space]]) and own.holds

    def is_home(self, seat):
        return all(self.graph.index[id] in self.graph.homes for id in +self.pawns[seat])

    def is_out_of_play(self, seat):
        waits = [id for id in +self.pawns[seat] if self.board.space(id).kind != "end"]
        return all(self.holds(id) == "company" and self.crowd(id) == 1 for id in waits)

    def shift(self, seat, origin, place):
        assert self.pawns[seat][origin] > 0
        self.pawns[seat][origin] -= 1
        self.pawns[seat][place] += 1

    # A method for each sentence. It changes that table, and returns False if the sentence is not true of it.

    def moved(self, who, place, **_):
        self.shift(who, self.mover, place)
        self.mover = place

    turned_away = moved

    def displaced(self, other, place, **_):
        self.shift(other, self.mover, place)

    def swapped(self, who, other, place, **_):
        self.shift(other, place, self.mover)
        self.moved(who, place)

    def rival_moved(self, place, **_):
        self.rivals["wolf"] = place

    def rival_bumped(self, who, place, **_):
        self.shift(who or 0, self.rivals["wolf"], place)
        if self.mover == self.rivals["wolf"] and not self.pawns[self.seat][self.mover]:
            self.mover = place
        return place == self.starts[who or 0]

    def gained(self, who, token, count, **_):
        self.tokens[self.holder(who, token), token] += count

    def gave(self, who, token, count, **_):
        self.gained(who, token, -count)

    def took_from(self, who, other, token, count, **_):
        self.gained(who, token, count)
        self.gave(other, token, count)

    def gave_to(self, who, other, token, count, **_):
        self.took_from(other, who, token, count)

    def no_trade(self, who, other, **_):
        return bool({self.tokens[who, "gem"], self.tokens[other, "gem"]} & {0, 5})

    def enough(self, who, token, number, needed, **_):
        return needed <= number == self.tokens[self.holder(who, token), token]

    def too_few(self, who, token, number, needed, **_):
        return needed > number == self.tokens[self.holder(who, token), token]

    def loses(self, who, count, **_):
        self.owed[who] += count

    def served(self, who, **_):
        self.owed[who] -= 1

    def stone(self, who, color, **_):
        return (who, color.split()[0]) == (self.seat, self.choice.color)

    def rolled(self, who, number, **_):
        self.rolls.append((who, number))
        return (who, number) == (self.seat, self.choice.number)

    def special_throw(self, faces, place=None, **_):
        return (int(faces), place or self.mover) == (self.rolls[-1][1], self.mover)

    special_throw_from = special_throw

    def card(self, who, card, **_):
        cards = self.graph.inventory.cards
        return (who, card) == (self.seat, phrases_of(self.board).card(cards[self.choice.number - 1]))

    def played(self, who, card, **_):
        return card in map(phrases_of(self.board).card, self.before.players[who].cards) and self.card(who, card)

    def replenished(self, who, **_):
        return len(self.match.position.players[who].cards) == len(self.before.players[who].cards) + 1

    def empty_handed(self, who, **_):
        self.next_seat = None
        return not self.match.position.players[who].cards

    def again(self, who, **_):
        self.next_seat = who

    def tries_again(self, who, count, **_):
        self.next_seat = who
        return 0 < count < self.family.tries and self.rolls[-1][1] not in self.family.enter

    def too_lucky(self, number, **_):
        return self.rolls[-number:] == [(self.seat, *self.family.again_on)] * number

    def not_entered(self, enter, **_):
        return (int(enter),) == self.family.enter != (self.choice.number,) and self.pawns[self.seat][
            self.starts[self.seat]
        ] > 0

    def no_move(self, who, **_):
        return who == self.seat and self.choice.step in ("roll", "turn-card", "play")

    def came_home(self, who, **_):
        return self.is_home(who)

    def blocked(self, place, **_):
        return self.crowd(place) > 0

    diverted = blocked

    def barred(self, place, **_):
        return self.board.space(place).owner not in (None, self.starts[self.seat])

    def stopped(self, **_):
        return self.graph.stops[self.graph.index[self.mover]]

    def overshot(self, number, **_):
        lanes = lanes_of(self.graph, self.graph.index[self.starts[self.seat]])
        walks = {(None, self.graph.index[self.mover])}
        for _ in range(number):
            walks = {
                (at, to)
                for was, at in walks
                for to in lanes.ahead[at]
                if was is None or lanes.spaces[to] != lanes.spaces[was]
            }
        return any(lanes.spaces[at] in self.graph.ends for _, at in walks)

    def held(self, who, place, **_):
        return self.pawns[who][place] > 0 and isinstance(self.holds(place), tuple)

    snared = held

    def released(self, who, place=None, **_):
        return self.held(who, place or self.mover)

    def stranded(self, place, **_):
        return self.holds(place) == "company" and self.crowd(place) == 1

    def waited(self, who, **_):
        self.next_seat = None
        return self.is_out_of_play(who)

    def joined(self, other, place, **_):
        return self.holds(place) == "company" and self.pawns[other][place] > 0 and self.pawns[self.seat][place] > 0

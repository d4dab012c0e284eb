"""The numbers that a designer would change first in a game of teams, scores, hands or several pawns."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from runeboard_engine.balance.generation.changes import Change
from runeboard_engine.balance.goals import Goal, goals_of, with_each_effect, with_goal
from runeboard_engine.balance.tracks import track_of, with_steps
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Rival
from runeboard_engine.board.effects import Advance, Ask, EffectList, OwnEffect, every_effect
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.components import put_component
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import listed, trn
from runeboard_engine.words.text import quoted

_MOST_KNOBS, _MOST_VALUES, _MOST_CARDS_ALIKE = 12, 100, 12
_LEAST_SIZE = 0.65
"""Of a track's spaces, as a share of what it was."""


@dataclass(frozen=True)
class Knob:
    now: int
    values: Sequence[int]
    """That it can be set to, rising."""
    text: Callable[[int], str]
    turned: Callable[[Board, int], Board]
    reluctance: float = 0
    """How much more than another number it changes what the game is, as a share of one more change."""
    spaces: tuple[str, ...] = ()

    def change(self, value: int) -> Change:
        return Change(self.text(value), self.spaces, lambda board: self.turned(board, value))


def knobs_of(board: Board) -> list[Knob]:
    """A race of one pawn each has none: its spaces are all that is tuned."""
    sorts = (_tracks, _options, _goals, _strides, _stocks, _cards) if board.has_family_rules else ()
    return list(islice((knob for sort in sorts for knob in sort(board) if knob.values), _MOST_KNOBS))


def _around(now: int, times: float, most: int, least: int = 1) -> list[int]:
    """The others within so many `times` either way, and at least two up. Far from `now`, a long range is thinned."""
    values = range(max(least, math.ceil(now / times)), min(most, max(round(now * times), now + 2)) + 1)
    stride = math.ceil(len(values) / _MOST_VALUES)
    return [each for each in values if each != now and (abs(each - now) <= 2 or each % stride == 0)]


def _tracks(board: Board) -> Iterator[Knob]:
    for rival in inventory_of(board).rivals.values():
        if len(run := track_of(board, rival)) > 1:
            now = len(run) - 1
            wanted = _around(now, 2, limits.WALK)
            sides = [each for each in wanted if each < now][::-1], [each for each in wanted if each > now]
            values = sorted(each for side in sides for each in _while_it_fits(board, rival, side))
            text = partial(_track_told, rival, now)
            yield Knob(now, values, text, partial(_with_track, rival), spaces=(run[0], run[-1]))


def _with_track(rival: Rival, board: Board, steps: int) -> Board:
    return with_steps(board, rival, steps)


def _track_told(rival: Rival, now: int, steps: int) -> str:
    return trn(
        "Make the track of {rival} {count} step long, in place of {old}",
        "Make the track of {rival} {count} steps long, in place of {old}",
        steps,
        rival=quoted(rival.title),
        old=now,
    )


def _while_it_fits(board: Board, rival: Rival, values: Sequence[int]) -> Iterator[int]:
    for steps in values:
        try:
            changed = with_steps(board, rival, steps)
        except BoardError:
            return
        if changed.space(rival.start).radius < _LEAST_SIZE * board.space(rival.start).radius:
            return
        yield steps


def _with_option(name: str, board: Board, value: int) -> Board:
    return board.replace(rules=board.rules.replace(**{name: value}))


def _options(board: Board) -> Iterator[Knob]:
    inventory = inventory_of(board)
    rounds, hand, pawns = inventory.family.rounds, inventory.family.hand, inventory.family.pawns
    if rounds:
        yield Knob(
            rounds,
            _around(rounds, 4, limits.ROUNDS),
            lambda new: trn(
                "Play {count} round, in place of {old}", "Play {count} rounds, in place of {old}", new, old=rounds
            ),
            partial(_with_option, "rounds"),
        )
    if hand:
        yield Knob(
            hand,
            _around(hand, 1.5, limits.CARDS_IN_HAND, least=min(2, hand)),
            lambda new: trn(
                "Deal hands of {count} card, in place of {old}",
                "Deal hands of {count} cards, in place of {old}",
                new,
                old=hand,
            ),
            partial(_with_option, "hand"),
            reluctance=0.4,
        )
    if pawns > 1:
        # Where pawns fill a house, it has no room for more.
        most = pawns if any(each.home for each in inventory.types_in_play) else limits.PAWNS
        yield Knob(
            pawns,
            _around(pawns, 4, most, least=2),
            lambda new: trn(
                "Play with {count} pawn, in place of {old}",
                "Play with {count} pawns, in place of {old}",
                new,
                old=pawns,
            ),
            partial(_with_option, "pawns"),
            reluctance=0.4,
        )


def _may_be_spelled_out(board: Board, is_meant: Callable[[OwnEffect], bool]) -> bool:
    """Whether the designer's own words may give an effect's number, and would then lie. A mere name does not."""
    inventory = inventory_of(board)
    worded: list[tuple[str, EffectList]] = [
        *((words, each.effects) for each in board.types for words in (each.name, each.caption)),
        *((each.card.text, each.effects) for each in inventory.cards),
        *((each.text, each.effects) for each in inventory.options),
    ]
    names = {each.title.casefold() for each in (*board.rivals, *board.tokens)}
    return any(
        (len(words.split()) > 1 or any(map(str.isdigit, words)))
        and words.strip().casefold() not in names
        and any(map(is_meant, every_effect(effects)))
        for words, effects in worded
    )


def _names(board: Board, tokens: Collection[str]) -> str:
    return listed([quoted(each.title) for each in board.tokens if each.id in tokens])


def _goals(board: Board) -> Iterator[Knob]:
    def knob(goal: Goal) -> Knob:
        begun = max(each.start for each in board.tokens if each.id in goal.tokens)
        return Knob(
            goal.amount,
            _around(goal.amount, 2.5, limits.MOST_OF_A_TOKEN, least=begun + 1),
            lambda new: trn(
                "Play to {number} of {tokens}, in place of {old}",
                "Play to {number} of each of {tokens}, in place of {old}",
                len(goal.tokens),
                number=new,
                tokens=_names(board, goal.tokens),
                old=goal.amount,
            ),
            lambda old, new: with_goal(old, goal, new),
            # The board may well picture the goal, as trees do their fruit.
            reluctance=1.5,
        )

    return (knob(goal) for goal in goals_of(board) if not _may_be_spelled_out(board, goal.is_asked_by))


def _strides(board: Board) -> Iterator[Knob]:
    inventory = inventory_of(board)

    def knob(stride: Advance) -> Knob:
        return Knob(
            stride.by,
            _around(stride.by, 3, limits.WALK),
            lambda new: trn(
                "Let {rival} take {count} step at a time, in place of {old}",
                "Let {rival} take {count} steps at a time, in place of {old}",
                new,
                rival=quoted(inventory.rivals[stride.rival].title),
                old=stride.by,
            ),
            lambda old, new: with_each_effect(old, lambda each: stride.replace(by=new) if each == stride else each),
            reluctance=0.2,
        )

    strides = [each for each in dict.fromkeys(inventory.effects_in_play) if isinstance(each, Advance) and each.by]
    # One for each rival, or a second change could take in the effects that the first has changed.
    firsts = {each.rival: each for each in strides[::-1] if not _may_be_spelled_out(board, partial(operator.eq, each))}
    return map(knob, firsts.values())


def _stocks(board: Board) -> Iterator[Knob]:
    """What there is at the start. Tokens that are alike stay so."""

    def knob(start: int, most: int, ids: Sequence[str]) -> Knob:
        def turned(old: Board, new: int) -> Board:
            tokens = [
                each.replace(start=new, most=new if each.most == start else max(new, each.most))
                if each.id in ids
                else each
                for each in old.tokens
            ]
            return old.replace(tokens=tokens)

        return Knob(
            start,
            _around(start, 2.5, limits.MOST_OF_A_TOKEN if most == start else most),
            lambda new: trn(
                "Begin with {number} of {tokens}, in place of {old}",
                "Begin with {number} of each of {tokens}, in place of {old}",
                len(ids),
                number=new,
                tokens=_names(board, ids),
                old=start,
            ),
            turned,
            reluctance=0.2,
        )

    alike = defaultdict(list)
    for token in inventory_of(board).tokens_in_play:
        if token.start:
            alike[token.start, token.most].append(token.id)
    return (knob(start, most, ids) for (start, most), ids in alike.items())


def _cards(board: Board) -> Iterator[Knob]:
    """Cards that do the same sort of thing, and are as many, stay as many. Questions are never doubled."""
    inventory, phrases = inventory_of(board), designers_phrases(board)

    def knob(deck: Deck, cards: Sequence[PlacedCard]) -> Knob:
        now, rows = cards[0].card.count, {each.number for each in cards}

        def turned(old: Board, new: int) -> Board:
            own = inventory_of(old).decks[deck.id]
            changed = [card.replace(count=new) if row in rows else card for row, card in enumerate(own.cards, 1)]
            return put_component(old, own.replace(cards=changed))

        return Knob(
            now,
            _around(now, 2, limits.COPIES),
            lambda new: trn(
                "Put {number} of {cards} in {deck}, in place of {old}",
                "Put {number} of each of {cards} in {deck}, in place of {old}",
                len(cards),
                number=new,
                cards=listed([quoted(phrases.card(each)) for each in cards]),
                deck=quoted(deck.title),
                old=now,
            ),
            turned,
            # One whose cards go straight back may be a die, which has six sides.
            reluctance=0.4 if deck.returns else 0.1,
        )

    for deck in inventory.decks_in_play:
        alike = defaultdict(list)
        for each in inventory.cards:
            asks = any(isinstance(effect, Ask) for effect in every_effect(each.effects))
            if each.deck.id == deck.id and each.card.count and not asks:
                alike[each.card.count, tuple(effect.do for effect in each.effects)].append(each)
        yield from (knob(deck, cards) for cards in alike.values() if len(alike) > 1 and len(cards) <= _MOST_CARDS_ALIKE)

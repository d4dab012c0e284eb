"""Place the designer's types on a plan."""

import random
from collections.abc import Mapping
from typing import Any

from runeboard_engine.balance.generation.brief import START, Brief
from runeboard_engine.balance.generation.plan import LEAD_IN, Plan, name
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import Gain, If, Move, every_effect
from runeboard_engine.edits.components import redirected

_SPOTS_A_TYPED_SPACE = 5


def counts(brief: Brief, size: int) -> list[int]:
    """Of each type. One that stops every pawn, or holds it for company, is enough."""
    usual = max(1, size // (_SPOTS_A_TYPED_SPACE * max(len(brief.types), 1)))
    return [
        (1 if own.stops or own.holds == "company" else usual) if brief.typed is None else brief.typed
        for own in brief.types
    ]


def _stretch(own: SpaceType, size: int, givers: Mapping[str, int]) -> range:
    """A token is handed out before it is asked for, and near enough for a pawn that is sent back to get it."""
    effects, first, last = list(every_effect(own.effects)), LEAD_IN, size - LEAD_IN - 1
    for test in (each for each in effects if isinstance(each, If)):
        back = -min([0, *(each.by for each in test.otherwise if isinstance(each, Move))])
        giver = max((givers.get(token, 0) for token in test.needs), default=0)
        return range(giver + 1, min(giver + back, last)) if back and giver else range(size // 2, last)
    return range(first, size // 2 if _tokens_given(own) else last)


def _tokens_given(own: SpaceType) -> list[str]:
    gained = [each.token for each in every_effect(own.effects) if isinstance(each, Gain) and each.count > 0]
    return gained + [token for token, count in own.passing.items() if count > 0]


def place_types(plan: Plan, brief: Brief, luck: random.Random) -> None:
    """No move of a type ends on another typed space, where that can be helped, since the two might never let go."""
    typed, reached, givers = set[int](), set[int](), dict[str, int]()
    wanted = zip(brief.types, counts(brief, plan.size), strict=True)
    for own, count in sorted(wanted, key=lambda pair: (not _tokens_given(pair[0]), not pair[0].stops)):
        steps = [each.by for each in every_effect(own.effects) if isinstance(each, Move) and not each.quiet]
        for _ in range(count):
            stretch = _stretch(own, plan.size, givers)
            clear = [spot for spot in stretch if spot not in reached and typed.isdisjoint(spot + by for by in steps)]
            plan.make(spot := plan.free_spot(luck, clear), type=own.id)
            typed.add(spot)
            reached.update(spot + by for by in steps)
            givers |= dict.fromkeys(_tokens_given(own), spot)


def components(brief: Brief, start: str = name(0)) -> dict[str, Any]:
    """As fields of the new board."""

    def rename(key: tuple[str, str]) -> str:
        return start if key == ("spaces", START) else key[1]

    return {
        field: [redirected(each, rename) for each in getattr(brief, field)] for field in ("types", "decks", "tokens")
    }

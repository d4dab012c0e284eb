"""Keys of a board that are each right, and cannot hold together. Every id that they name is known to be there."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from runeboard_engine.board.components import Deck, Rival, Token, following_from
from runeboard_engine.board.effects import EffectList, MovingEffect, Take, every_effect
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import Family
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr


def of_starts(spaces: Mapping[str, Space], owned: Iterable[Space], rivals: Iterable[Rival]) -> Iterator[str]:
    for space in owned:
        if space.owner and spaces[space.owner].kind != "start":
            yield tr(
                "the owner of the space {id} is {other}, which is no start",
                id=quote(space.id),
                other=quote(space.owner),
            )
    for rival in rivals:
        if spaces[rival.start].kind != "start":
            yield tr(
                "the rival {id} begins on {other}, which is no start", id=quote(rival.id), other=quote(rival.start)
            )


def of_shared_tokens(
    tokens: Iterable[Token], family: Family, lists: Iterable[tuple[Callable[[], str], EffectList]]
) -> Iterator[str]:
    shared = {token.id for token in tokens if token.shared}
    if family.score in shared:
        yield tr('the "score" is {id}, which is shared, so nobody can have the most of it', id=quote(family.score))
    for owner, effects in lists if shared else ():
        for effect in every_effect(effects):
            if isinstance(effect, Take) and effect.token in shared:
                yield tr(
                    'the effect "take" of {owner} names {id}, which is shared, so it cannot change hands',
                    owner=owner(),
                    id=quote(effect.token),
                )


def of_what_follows(family: Family, decks: Iterable[Deck]) -> Iterator[str]:
    for key, effects in (("after_turn", family.after_turn), ("after_round", family.after_round)):
        for effect in following_from([effects], {deck.id: deck for deck in decks}):
            if isinstance(effect, MovingEffect):
                yield tr(
                    "{key} must not move the pawn, but it or a card that it draws has the effect {effect}",
                    key=quote(key),
                    effect=quote(effect.do),
                )

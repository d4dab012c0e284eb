"""Add, change and delete types, decks, tokens and rivals. No edit leaves a reference to what is not there."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import count
from typing import Any, TypeVar, cast

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import COMPONENT_FIELDS, Component, Deck, Rival, SpaceType, Token
from runeboard_engine.board.effects import REFERENCES, EffectList, If, OwnEffect, every_effect, references, rewritten
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import Family, family_of, throws_of, turn_deck_of
from runeboard_engine.edits.refusals import with_rules_changed

Sort = TypeVar("Sort", bound=Component)
Key = tuple[str, str]
"""A field of the board, and an id in it."""
Renaming = Callable[[Key], str | None]
"""The id to refer to instead, or None if there is nothing left to refer to."""


def key_of(component: Component) -> Key:
    return COMPONENT_FIELDS[type(component)], component.id


def find(board: Board, key: Key) -> Any:
    return next((each for each in getattr(board, key[0]) if each.id == key[1]), None)


def put_component(board: Board, component: Component) -> Board:
    field = COMPONENT_FIELDS[type(component)]
    by_id = {each.id: each for each in getattr(board, field)} | {component.id: component}
    return with_rules_changed(board, **{field: tuple(by_id.values())})


def _with_new_tokens(counts: Mapping[str, int], rename: Renaming) -> dict[str, int]:
    return {new: count for token, count in counts.items() if (new := rename(("tokens", token)))}


def _redirected(effects: EffectList, rename: Renaming) -> EffectList:
    def redirect(effect: OwnEffect) -> EffectList:
        if isinstance(effect, If) and effect.has is not None:
            has = _with_new_tokens(effect.has, rename)
            return (effect.replace(has=has),) if has or not effect.has else effect.otherwise
        for name, field in REFERENCES.items():
            if name in vars(effect) and (new := rename((field, vars(effect)[name]))) != vars(effect)[name]:
                if new is None:
                    # Nobody has a token that is gone.
                    return effect.otherwise if isinstance(effect, If) else ()
                return (effect.replace(**{name: new}),)
        return (effect,)

    return rewritten(effects, redirect)


def redirected(component: Component, rename: Renaming) -> Component:
    if isinstance(component, Token):
        return component
    if isinstance(component, Rival):
        return component.replace(start=rename(("spaces", component.start)) or component.start)
    changes: dict[str, object] = {"effects": _redirected(vars(component)["effects"], rename)}
    if isinstance(component, SpaceType):
        changes["passing"] = _with_new_tokens(component.passing, rename)
        changes["needs"] = _with_new_tokens(component.needs, rename)
    if isinstance(component, Deck):
        changes["cards"] = tuple(
            card if new == card.effects else card.replace(effects=new)
            for card in component.cards
            for new in [card.effects and _redirected(card.effects, rename)]
        )
    return (
        component
        if all(vars(component)[name] == new for name, new in changes.items())
        else component.replace(**changes)
    )


def _forgetting(gone: Collection[Key], rename: Renaming = lambda key: key[1]) -> Renaming:
    return lambda key: None if key in gone else rename(key)


def redirections(board: Board, rename: Renaming) -> dict[str, Any]:
    """The board's types, decks, rivals and rules, as changes for `Board.replace`. A rival goes with its start."""
    staying = [rival for rival in board.rivals if rename(("spaces", rival.start))]
    if lost := {*map(key_of, board.rivals)}.difference(map(key_of, staying)):
        rename = _forgetting(lost, rename)
    rules, deck = board.rules, turn_deck_of(board.rules)
    if deck or throws_of(rules):
        throws = [
            throw.replace(origin=origin, effects=_redirected(throw.effects, rename))
            for throw in throws_of(rules)
            if (origin := throw.origin and rename(("spaces", throw.origin))) or not throw.origin
        ]
        deck = deck and rename(("decks", deck))
        rules = rules.replace(throws=throws, deck=deck, hand=family_of(rules).hand if deck else 0)
    if (family := family_of(rules)) != Family():
        rules = rules.replace(
            score=family.score and rename(("tokens", family.score)),
            after_turn=_redirected(family.after_turn, rename),
            after_round=_redirected(family.after_round, rename),
        )
    changes = {field: [redirected(each, rename) for each in getattr(board, field)] for field in ("types", "decks")}
    return {"rules": rules, "rivals": [redirected(rival, rename) for rival in staying], **changes}


def without(board: Board, gone: Collection[Key]) -> dict[str, Any]:
    """The changes that take out some components, and every effect that names one of them or a space."""
    changes = redirections(board, _forgetting(gone)) | {"tokens": board.tokens}
    return changes | {
        field: [each for each in changes[field] if (field, each.id) not in gone] for field in COMPONENT_FIELDS.values()
    }


def delete_component(board: Board, key: Key) -> Board:
    spaces = [space.replace(type=None) if ("types", space.type) == key else space for space in board.spaces]
    return board.replace(**without(board, {key}), spaces=spaces)


def with_free_name(board: Board, component: Sort, id: str) -> Sort:
    taken = {each.title for each in getattr(board, key_of(component)[0])}
    names = (component.title if number == 1 else f"{component.title[:480]} {number}" for number in count(1))
    return cast(Sort, component.replace(id=id, name=next(name for name in names if name not in taken)))


def needs_of(board: Board, types: Iterable[SpaceType]) -> tuple[list[Component], set[str]]:
    """Some types with the decks, tokens and rivals that they take, and the ids of the spaces that all those name."""
    found = list[Component](types)
    named: set[Key] = set()
    for component in found:
        lists = [vars(component).get("effects", ()), *(card.effects or () for card in vars(component).get("cards", ()))]
        keys = [key for effects in lists for effect in every_effect(effects) for key in references(effect)]
        keys += [("tokens", token) for field in ("passing", "needs") for token in vars(component).get(field, ())]
        for key in keys + ([("spaces", component.start)] if isinstance(component, Rival) else []):
            if key not in named and key[0] != "spaces":
                found.append(find(board, key))
            named.add(key)
    return found, {id for field, id in named if field == "spaces"}


def spaces_with(board: Board, key: Key) -> list[Space]:
    """Those that have a type, or whose type takes a deck, a token or a rival."""
    types = {each.id for each in board.types if key in map(key_of, needs_of(board, [each])[0])}
    return [space for space in board.spaces if space.type in types]


def by_field(components: Iterable[Component]) -> dict[str, list[Component]]:
    fields: dict[str, list[Component]] = {field: [] for field in COMPONENT_FIELDS.values()}
    for component in components:
        fields[key_of(component)[0]].append(component)
    return fields


def adoption(
    board: Board, brought: Collection[Component], spaces: Mapping[str, str]
) -> tuple[dict[str, Any], Renaming]:
    """The changes that add what comes from another board, and the ids that it gets.

    What the board has already is shared, and what differs from its namesake gets a number.
    `spaces` has the new id of each space that can still be named. A rival comes only with its start:
    the board's own rival stands in for one that does not.
    """
    players_own = {space.id for space in board.spaces}.difference(rival.start for rival in board.rivals)
    brought = [
        each
        for each in brought
        if not isinstance(each, Rival) or (each.start in spaces and spaces[each.start] not in players_own)
    ]
    numbers = {key_of(each): 1 for each in brought}

    def rename(key: Key) -> str | None:
        if key[0] == "spaces":
            return spaces.get(key[1])
        if key[0] == "rivals" and key not in numbers:
            return key[1] if find(board, key) else next((rival.id for rival in board.rivals), None)
        return key[1] if numbers[key] == 1 else f"{key[1][:480]}-{numbers[key]}"

    def renamed(component: Component) -> Component:
        number = numbers[key_of(component)]
        name = component.name if number == 1 else f"{component.title[:480]} {number}"
        return redirected(component, rename).replace(id=rename(key_of(component)), name=name)

    def clashes(component: Component) -> bool:
        new = renamed(component)
        return find(board, key_of(new)) not in (None, new) or (new.id != component.id and key_of(new) in numbers)

    while clashing := [key_of(each) for each in brought if clashes(each)]:
        numbers |= {key: numbers[key] + 1 for key in clashing}
    new = by_field(each for each in map(renamed, brought) if find(board, key_of(each)) is None)
    return {field: [*getattr(board, field), *added] for field, added in new.items()}, rename

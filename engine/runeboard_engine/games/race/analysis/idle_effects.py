"""Rules of the designer's own that can never do anything."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import EffectList, Goto, If, Win, branches, every_effect
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.holdings import Recount
from runeboard_engine.games.race.analysis.lone_rules import changes_of_tokens
from runeboard_engine.games.race.analysis.own_checks import tests_of
from runeboard_engine.games.race.analysis.proof import Proof
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.places import named
from runeboard_engine.words.text import briefly, quoted

_LONGEST_CLAUSE = 200


class _Need(NamedTuple):
    token: str
    at_least: int


def _idle(message: str, graph: Graph, spaces: Sequence[int] = ()) -> Issue:
    # With causes, so that no fix offers to change the spaces' kind.
    return Issue("no-effect", "warning", message, graph.names(spaces), graph.names(spaces))


def idle_effects(graph: Graph, game: Game, proofs: Sequence[Proof]) -> Iterator[Issue]:
    """Given one proof for each sort of pawn, or none."""
    inventory, deck = graph.inventory, turn_deck_of(graph.board.rules)
    ends_at_once = inventory.family.pawns == 1 and not (inventory.family.team or inventory.family.score)
    worn: dict[SpaceType, list[int]] = {}
    for space, own in enumerate(graph.types):
        is_last = ends_at_once and (graph.kinds[space] == "end" or bool(own and own.home))
        if own and own.effects and (graph.targets[space] not in (NONE, space) or is_last):
            worn.setdefault(own, []).append(space)
    for own, spaces in worn.items():
        message = tr(
            "The effects of {type} never run on {where}, since no pawn stays there. "
            "Take the type off, or make the space plain.",
            type=quoted(own.title),
            where=named(graph, spaces),
        )
        yield _idle(message, graph, spaces)
    for each in inventory.decks_in_play:
        blank = [n for n, card in enumerate(each.cards, 1) if card.count and not each.effects_of(card)]
        if not each.total:
            message = marked("The deck {deck} has no cards, so drawing from it does nothing. Add some.")
            yield _idle(tr(message, deck=quoted(each.title)), graph)
        elif each.id == deck and blank:
            yield _idle(_blank_cards(quoted(each.title), blank), graph)
    yield from _idle_types(graph)
    yield from _idle_throws(graph, game)
    yield from _idle_branches(graph, proofs)


def _does_nothing(effects: EffectList) -> bool:
    return all(isinstance(effect, If) and all(map(_does_nothing, branches(effect))) for effect in effects)


def _idle_types(graph: Graph) -> Iterator[Issue]:
    """As when the deck that a type drew from has been deleted. One that only marks where a pawn is sent has its use."""
    inventory = graph.inventory
    for own in inventory.types_in_play:
        if own.is_safe or own.home or own.passing or not _does_nothing(own.effects):
            continue
        sent_to = {each.target for each in inventory.effects_in_play if isinstance(each, Goto)}
        sent_to.update(space.target for space in graph.spaces if space.target)
        spaces = [space for space, each in enumerate(graph.types) if each is own]
        # On a rival's track, a type only gives a space its looks.
        spaces = [space for space in spaces if graph.owners.get(space) not in graph.rival_starts]
        if spaces and sent_to.isdisjoint(graph.names(spaces)):
            message = tr(
                "{type} has no rule, so it does nothing on {where}. Give it a rule, or take it off.",
                type=quoted(own.title),
                where=named(graph, spaces),
            )
            yield _idle(message, graph, spaces)


def _blank_cards(deck: str, numbers: Sequence[int]) -> str:
    first, *others = numbers
    if not others:
        return tr("Card {card} of {deck} has no effect, so it wastes a turn. Give it one.", card=first, deck=deck)
    return trn(
        "Card {card}, with {count} other, of {deck} has no effect, so it wastes a turn. Give it one.",
        "Card {card}, with {count} others, of {deck} has no effect, so it wastes a turn. Give it one.",
        len(others),
        card=first,
        deck=deck,
    )


def _idle_throws(graph: Graph, game: Game) -> Iterator[Issue]:
    falls, earlier = {fall.faces for fall in game.box(graph.board.rules).falls}, set[object]()
    for throw in throws_of(graph.board.rules):
        faces = tuple(sorted(throw.faces))
        is_hidden = not earlier.isdisjoint([(faces, None), (faces, throw.origin)])
        earlier.add((faces, throw.origin))
        if is_hidden or faces not in falls:
            message = (
                marked("The special throw of {faces} never happens, since an earlier one has the same faces.")
                if is_hidden
                else marked("The special throw of {faces} never happens, since the dice never fall so.")
            )
            fault = tr(message, faces=listed([str(face) for face in throw.faces]))
            yield _idle(f"{fault} " + tr("Change it, or remove it."), graph)


def _idle_branches(graph: Graph, proofs: Sequence[Proof]) -> Iterator[Issue]:
    """What follows a win, and an `if` that nobody ever passes. One that nobody fails is a guard that works."""
    inventory, changes = graph.inventory, changes_of_tokens(graph)
    tests = {
        id: (number, [tests_of(proof.turns, number) for proof in proofs]) for number, id in enumerate(inventory.tokens)
    }

    def is_never_given(need: _Need) -> bool:
        return max(changes[need.token], default=0) <= 0 and inventory.tokens[need.token].start < need.at_least

    def is_never_held(need: _Need, spaces: Sequence[int]) -> bool:
        (number, nodes), token = tests[need.token], inventory.tokens[need.token]
        its_ways = {0, need.at_least} if need.at_least <= token.most else {0}
        enough = Recount(number, tuple(count if count >= need.at_least else NONE for count in range(token.most + 1)))
        asked = [
            (proof, proof.may_reach[node])
            for proof, its_nodes in zip(proofs, nodes, strict=True)
            for node, ways in its_nodes.items()
            if ways == its_ways and (not spaces or proof.turns.space[node] in spaces)
        ]
        if not any(some for _, some in asked):
            return need.at_least > token.most and graph.board.has_family_rules
        return not any(proof.holdings.after(some, (enough,)) for proof, some in asked)

    def never_met(test: If, spaces: Sequence[int]) -> _Need | None:
        if not test.then and (not test.otherwise or any(proof.trapped for proof in proofs)):
            # The trap's error tells of a door that bars the way.
            return None
        needs = (_Need(*each) for each in test.needs.items())
        return next((need for need in needs if is_never_given(need) or is_never_held(need, spaces)), None)

    owners: list[tuple[str, EffectList, list[int]]] = [
        (quoted(own.title), own.effects, [space for space, each in enumerate(graph.types) if each is own])
        for own in inventory.types_in_play
    ]
    owners += [
        (tr("a card of {deck}", deck=quoted(deck.title)), effects, [])
        for deck in inventory.decks_in_play
        for effects in dict.fromkeys(deck.effects_of(card) for card in deck.cards if card.count)
    ]
    owners += [
        (tr("the rule after each turn"), inventory.family.after_turn, []),
        (tr("the rule after each round"), inventory.family.after_round, []),
    ]
    for owner, effects, spaces in owners:
        if found := next(_never_run(effects, partial(never_met, spaces=spaces)), None):
            idle, test = found
            if test and (is_never_given(test) or not idle):
                yield _never_met(graph, owner, test, spaces, is_given=not is_never_given(test))
            else:
                yield _never_happens(graph, owner, idle, test, spaces)


def _never_met(graph: Graph, owner: str, test: _Need, spaces: Sequence[int], *, is_given: bool) -> Issue:
    message = (
        marked("Nobody gets to {owner} with {number} of {token}. Put a space that gives it earlier on the way.")
        if is_given
        else marked("Nothing on the board gives {token}, which {owner} asks for. Add a space or a card that gives it.")
    )
    token = quoted(graph.inventory.tokens[test.token].title)
    return _idle(tr(message, owner=owner, token=token, number=test.at_least), graph, spaces)


def _never_happens(graph: Graph, owner: str, idle: EffectList, test: _Need | None, spaces: Sequence[int]) -> Issue:
    # Not cut short, since the editor looks for the names of spaces in it.
    what = tr("'{text}'", text=briefly(designers_phrases(graph.board).clause(idle), _LONGEST_CLAUSE))
    if test is None:
        fault = tr("In {owner}, {effect} can never happen, since the player has won.", owner=owner, effect=what)
    else:
        fault = tr(
            "In {owner}, {effect} can never happen, since nobody gets there with {number} of {token}.",
            owner=owner,
            effect=what,
            number=test.at_least,
            token=quoted(graph.inventory.tokens[test.token].title),
        )
    targets = (effect.target for effect in every_effect(idle) if isinstance(effect, Goto))
    ids = graph.names(spaces)
    message = f"{fault} " + tr("Change it, or remove it.")
    return Issue("no-effect", "warning", message, ids, tuple(dict.fromkeys((*ids, *targets))))


def _never_run(
    effects: EffectList, never_met: Callable[[If], _Need | None]
) -> Iterator[tuple[EffectList, _Need | None]]:
    """Each with the need that nobody meets, or with None if it follows a win."""
    for each in (effects, *(branch for effect in every_effect(effects) for branch in branches(effect))):
        yield from ((each[at + 1 :], None) for at, effect in enumerate(each[:-1]) if isinstance(effect, Win))
        yield from ((test.then, need) for test in each if isinstance(test, If) and (need := never_met(test)))

"""The checks of a board with rules of its own. They speak in the designer's words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from runeboard_engine.board import limits
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import EffectList, If, Win, branches, every_effect
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.holdings import Recount
from runeboard_engine.games.race.analysis.proof import Proof
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import listed
from runeboard_engine.words.catalog import goal_of
from runeboard_engine.words.english import counted, quoted
from runeboard_engine.words.places import named


def _titles(graph: Graph, spaces: Sequence[int]) -> list[str]:
    return list(dict.fromkeys(quoted(each.title) for space in spaces if (each := graph.types[space])))[:3]


def not_proved(graph: Graph, game: Game, proof: Proof | None) -> Iterator[Issue]:
    if proof is None and (turns := turn_graph(graph, game, Detail.USUAL)):
        tokens = [
            quoted(each.title)
            for each, base in zip(turns.holdings.tokens, turns.holdings.bases, strict=True)
            if base > 1
        ]
        cause = (
            f"its spaces and tokens make more than {limits.PROVED_STATES:,} states. "
            f"Lower the most that a player can hold of {listed(tokens, 'or')}."
        )
    elif proof is None:
        cause = "a turn can go in too many ways. Use fewer spaces, smaller dice, or fewer cards that move a pawn."
    elif proof.undecided and not proof.trapped:
        cause = (
            f"a very long chain of effects may leave a pawn on {named(graph, list(proof.undecided))} with no way to "
            "win. Let fewer effects set each other off: a quiet move ignores the space where it ends."
        )
    else:
        return
    spaces = graph.names(proof.undecided if proof else ())
    yield Issue("not-proved", "warning", f"Whether the board can always be won is not proved: {cause}", spaces)


def explain_trap(
    graph: Graph, game: Game, proof: Proof, trapped: Sequence[int], nearest: int
) -> tuple[str, list[int]] | None:
    """The cause, and the spaces to blame, if it lies in the designer's own rules."""
    turns = proof.turns
    for space in trapped:
        if (own := graph.types[space]) and isinstance(own.holds, tuple) and set(turns.follows[space]) == {space}:
            freeing = listed([str(each) for each in own.holds], "or") or "nothing"
            return f"{quoted(own.title)} is left only with {freeing}, which never comes. Change what frees it.", [space]
    if explained := _missing_token(graph, proof, trapped):
        return explained
    within = _within_a_turn(turns, nearest)
    has_a_way = graph.ahead[nearest] and not graph.types[nearest]
    if has_a_way and all(turns.space[node] == nearest for node in within):
        what = "card" if turn_deck_of(graph.board.rules) else "throw" if game.box(graph.board.rules).dice else ""
        advice = f"Let {goal_of(graph.board)} take any roll, or bounce." if what == "throw" else "Add a card that can."
        return (f"no {what} moves it from there. {advice}", [nearest]) if what else None
    reach = {space for node in within for space in turns.arrivals.get(node, ())}
    if culprits := sorted(space for space in reach if (own := graph.types[space]) and own.effects):
        cause = f"every move toward {goal_of(graph.board)} ends on {listed(_titles(graph, culprits), 'or')}"
        return f"{cause}, which sends it back. Change the effect, or make one such space plain.", culprits
    return None


def _within_a_turn(turns: TurnGraph, space: int) -> list[int]:
    found = list(seen := set(turns.follows[space]))
    for node in found:
        found += (new := set(() if turns.opens_turn(node) else turns.follows[node]) - seen)
        seen |= new
    return found


def _recounts(turns: TurnGraph, node: int, token: int) -> list[tuple[int, ...]]:
    return [counts for change in turns.changes[node] for each, counts in change if each == token]


def _tests(turns: TurnGraph, token: int) -> dict[int, set[int]]:
    """The nodes that look at a token and leave it as it is, each with the counts at which its ways begin."""
    tests = {}
    for node in turns.changes:
        ways = _recounts(turns, node, token)
        if ways and all(after in (NONE, count) for counts in ways for count, after in enumerate(counts)):
            tests[node] = {min(after for after in counts if after != NONE) for counts in ways}
    return tests


def _givers(turns: TurnGraph, token: int) -> list[int]:
    return [
        node
        for node in turns.changes
        if any(after > count for counts in _recounts(turns, node, token) for count, after in enumerate(counts))
    ]


def _missing_token(graph: Graph, proof: Proof, trapped: Sequence[int]) -> tuple[str, list[int]] | None:
    turns, holdings = proof.turns, proof.holdings
    for number, (token, digit) in enumerate(zip(holdings.tokens, holdings.digits, strict=True)):
        doors = sorted(
            {turns.space[node] for node in _tests(turns, number) if proof.reached[node] & ~proof.may_win[node]}
        )
        name, where = quoted(token.title), listed(_titles(graph, doors)) or "a card"
        asked = [
            each.at_least for each in graph.inventory.effects_in_play if isinstance(each, If) and each.token == token.id
        ]
        if doors and max(asked, default=0) > digit.highest:
            why = (
                f"nobody may hold more than {token.most}" if _givers(turns, number) else "nothing on the board gives it"
            )
            return f"{where} asks for more of {name} than a player can have, since {why}. Change one of them.", doors
        for count in (digit.highest, digit.counts[0]):
            change = (Recount(number, (count,) * (token.most + 1)),)
            if any(holdings.after(proof.trapped[space], change) & proof.may_win[space] for space in trapped):
                if count < digit.highest:
                    return f"a player who has the {token.title} cannot get rid of it, and {where} bars the way.", doors
                cause = f"a player who misses the {token.title} is never sent back far enough to get it."
                return f"{cause} Let {where} send a pawn further back, or {_keeping_from_missing(proof, number)}", doors
    return None


def _keeping_from_missing(proof: Proof, token: int) -> str:
    turns, graph = proof.turns, proof.turns.graph
    if not any(graph.stops[turns.space[node]] for node in _givers(turns, token) if proof.reached[node]):
        return "make the space that gives it a stop."
    if swaps := sorted({turns.space[node] for node in turns.rivals if proof.reached[node]}):
        return f"move the swap of {listed(_titles(graph, swaps)) or 'a card'}, which can take a pawn past its stop."
    return "look for a fork, a jump or a meeting that takes a pawn past its stop."


def endless_chain(graph: Graph, proof: Proof) -> Iterator[Issue]:
    if spaces := sorted(proof.endless):
        message = (
            f"The effects of {listed(_titles(graph, spaces)) or 'the cards'}, on {named(graph, spaces)}, set each "
            f"other off until the turn's limit of {limits.EFFECTS_IN_A_TURN}. Change a number, or make one move quiet."
        )
        yield Issue("endless-chain", "warning", message, graph.names(spaces))


def _idle(message: str, graph: Graph, spaces: Sequence[int] = ()) -> Issue:
    # With causes, so that no fix offers to change the spaces' kind.
    return Issue("no-effect", "warning", message, graph.names(spaces), graph.names(spaces))


def idle_effects(graph: Graph, game: Game, proof: Proof | None) -> Iterator[Issue]:
    inventory, deck = graph.inventory, turn_deck_of(graph.board.rules)
    worn: dict[SpaceType, list[int]] = {}
    for space, own in enumerate(graph.types):
        if own and own.effects and (graph.targets[space] not in (NONE, space) or graph.kinds[space] == "end"):
            worn.setdefault(own, []).append(space)
    for own, spaces in worn.items():
        message = f"The effects of {quoted(own.title)} never run on {named(graph, spaces)}, since no pawn stays there."
        yield _idle(f"{message} Take the type off, or make the space plain.", graph, spaces)
    for each in inventory.decks_in_play:
        blank = [n for n, card in enumerate(each.cards, 1) if card.count and not each.effects_of(card)]
        if not each.total:
            yield _idle(
                f"The deck {quoted(each.title)} has no cards, so drawing from it does nothing. Add some.", graph
            )
        elif each.id == deck and blank:
            cards = f"Card {blank[0]}" + (f", with {counted(len(blank) - 1, 'other')}," if blank[1:] else "")
            yield _idle(f"{cards} of {quoted(each.title)} has no effect, so it wastes a turn. Give it one.", graph)
    yield from _idle_throws(graph, game)
    yield from _idle_branches(graph, proof)


def _idle_throws(graph: Graph, game: Game) -> Iterator[Issue]:
    falls, earlier = {fall.faces for fall in game.box(graph.board.rules).falls}, set[object]()
    for throw in throws_of(graph.board.rules):
        faces = tuple(sorted(throw.faces))
        is_hidden = not earlier.isdisjoint([(faces, None), (faces, throw.origin)])
        earlier.add((faces, throw.origin))
        if is_hidden or faces not in falls:
            why = "an earlier one has the same faces" if is_hidden else "the dice never fall so"
            shown = listed([str(face) for face in throw.faces])
            yield _idle(f"The special throw of {shown} never happens, since {why}. Change it, or remove it.", graph)


def _idle_branches(graph: Graph, proof: Proof | None) -> Iterator[Issue]:
    """What follows a win, and an `if` that nobody ever passes. One that nobody fails is a guard that works."""
    inventory = graph.inventory
    tests = {id: (number, _tests(proof.turns, number)) for number, id in enumerate(inventory.tokens) if proof}

    def is_never_passed(test: If, spaces: Sequence[int]) -> bool:
        if proof is None:
            return False
        (number, nodes), token = tests[test.token], inventory.tokens[test.token]
        its_ways = {0, test.at_least} if test.at_least <= token.most else {0}
        enough = Recount(number, tuple(count if count >= test.at_least else NONE for count in range(token.most + 1)))
        asked = [
            proof.may_reach[node]
            for node, ways in nodes.items()
            if ways == its_ways and (not spaces or proof.turns.space[node] in spaces)
        ]
        return any(asked) and not any(proof.holdings.after(some, (enough,)) for some in asked)

    owners: list[tuple[str, EffectList, list[int]]] = [
        (quoted(own.title), own.effects, [space for space, each in enumerate(graph.types) if each is own])
        for own in inventory.types_in_play
    ]
    owners += [
        (f"a card of {quoted(deck.title)}", effects, [])
        for deck in inventory.decks_in_play
        for effects in dict.fromkeys(deck.effects_of(card) for card in deck.cards if card.count)
    ]
    for owner, effects, spaces in owners:
        for idle, why in _never_run(effects, partial(is_never_passed, spaces=spaces), graph):
            what = designers_phrases(graph.board).clause(idle)
            yield _idle(
                f"In {owner}, {quoted(what)} can never happen, since {why}. Change it, or remove it.", graph, spaces
            )
            break


def _never_run(
    effects: EffectList, is_never_passed: Callable[[If], bool], graph: Graph
) -> Iterator[tuple[EffectList, str]]:
    for each in (effects, *(branch for effect in every_effect(effects) for branch in branches(effect))):
        yield from (
            (each[at + 1 :], "the player has won") for at, effect in enumerate(each[:-1]) if isinstance(effect, Win)
        )
        for effect in each:
            if isinstance(effect, If) and effect.then and is_never_passed(effect):
                name = quoted(graph.inventory.tokens[effect.token].title)
                yield effect.then, f"nobody gets there with {effect.at_least} of {name}"

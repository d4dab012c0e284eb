"""The checks of a board with rules of its own. They speak in the designer's words."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board import limits
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import EffectList, Gain, If, Swap, Win, branches, every_effect
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.moments import Moment, Stage
from runeboard_engine.games.race.analysis.own_proof import Proof, routes
from runeboard_engine.games.race.analysis.web import web_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.words.catalog import goal_of
from runeboard_engine.words.english import counted, listed, quoted
from runeboard_engine.words.places import named


def _titles(graph: Graph, spaces: Sequence[int]) -> list[str]:
    return list(dict.fromkeys(quoted(each.title) for space in spaces if (each := graph.types[space])))[:3]


def not_proved(graph: Graph, game: Game, proof: Proof | None) -> Iterator[Issue]:
    if proof is None and (web := web_of(graph, game)):
        tokens = [quoted(graph.inventory.tokens[id].title) for id, cap in web.holdings.caps.items() if cap]
        cause = (
            f"its spaces and tokens make more than {limits.PROVED_STATES:,} states. "
            f"Lower the most that a player can hold of {listed(tokens, 'or')}."
        )
    elif proof is None:
        cause = "there are too many ways in which a turn can go. Use fewer spaces, or fewer cards that move a pawn."
    elif proof.undecided and not proof.trapped:
        cause = (
            f"a very long chain of effects may leave a pawn on {named(graph, list(proof.undecided))} with no way to "
            "win. Let fewer effects set each other off: a quiet move ignores the space where it ends."
        )
    else:
        return
    spaces = graph.names(proof.undecided if proof else ())
    yield Issue("not-proved", "warning", f"Whether the board can always be won is not proved: {cause}", spaces)


def trapped_spaces(graph: Graph, game: Game, proof: Proof) -> list[int]:
    """Those with no route at all have an issue of their own."""
    return [space for space in proof.trapped if routes(graph, game).to_end[space] != NONE]


def explain_trap(graph: Graph, game: Game, proof: Proof, nearest: int) -> tuple[str, list[int]] | None:
    """The cause, and the spaces to blame, if it lies in the designer's own rules."""
    trapped = trapped_spaces(graph, game, proof)
    for space in trapped:
        if (own := graph.types[space]) and isinstance(own.holds, tuple):
            stand = proof.web.stands[space]
            if stand.follows == [stand]:
                freeing = listed([str(each) for each in own.holds], "or") or "nothing"
                return f"{quoted(own.title)} is left only with {freeing}, which never comes. Change what frees it.", [
                    space
                ]
    if explained := _missing_token(graph, proof, trapped):
        return explained
    stand = proof.web.stands[nearest]
    if stand.follows == [stand] and not graph.types[nearest]:
        what = "card" if turn_deck_of(graph.board.rules) else "throw" if game.box(graph.board.rules).dice else ""
        advice = f"Let {goal_of(graph.board)} take any roll, or bounce." if what == "throw" else "Add a card that can."
        return (f"no {what} moves it from there. {advice}", [nearest]) if what else None
    reach = {each.space for each in _within_a_turn(proof, nearest) if each.stage == Stage.OPENS}
    if culprits := sorted(space for space in reach if (own := graph.types[space]) and own.effects):
        cause = f"every move toward {goal_of(graph.board)} ends on {listed(_titles(graph, culprits), 'or')}"
        return f"{cause}, which sends it back. Change the effect, or make one such space plain.", culprits
    return None


def _within_a_turn(proof: Proof, space: int) -> list[Moment]:
    found = list(proof.web.stands[space].follows)
    seen = set(found)
    for moment in found:
        found += (new := [each for each in moment.follows if each not in seen and moment.stage != Stage.STANDS])
        seen.update(new)
    return found


def _missing_token(graph: Graph, proof: Proof, trapped: Sequence[int]) -> tuple[str, list[int]] | None:
    holdings, inventory = proof.holdings, graph.inventory
    for id, token in inventory.tokens.items():
        tests = [each for each in proof.web.moments if isinstance(effect := each.effect, If) and effect.token == id]
        doors = sorted({each.space for each in tests if proof.reached[each.number] & ~proof.may_win[each.number]})
        name, where = quoted(token.title), listed(_titles(graph, doors)) or "a card"
        is_given = any(
            isinstance(each, Gain) and each.token == id and each.count > 0 for each in inventory.effects_in_play
        )
        if doors and any(isinstance(e := each.effect, If) and e.at_least > holdings.caps[id] for each in tests):
            why = f"nobody may hold more than {token.most}" if is_given else "nothing on the board gives it"
            return f"{where} asks for more of {name} than a player can have, since {why}. Change one of them.", doors
        for change in (holdings.caps[id], -holdings.caps[id]):
            gain = Gain(token=id, count=change)
            if any(
                holdings.changed(proof.trapped[space], gain) & proof.may_win[proof.web.stands[space].number]
                for space in trapped
            ):
                if change < 0:
                    return f"a player who has the {token.title} cannot get rid of it, and {where} bars the way.", doors
                cause = f"a player who misses the {token.title} is never sent back far enough to get it."
                return f"{cause} Let {where} send a pawn further back, or {_keeping_from_missing(proof, id)}", doors
    return None


def _keeping_from_missing(proof: Proof, token: str) -> str:
    graph, moments = proof.web.graph, [each for each in proof.web.moments if proof.reached[each.number]]
    givers = {m.space for m in moments if isinstance(gain := m.effect, Gain) and gain.token == token and gain.count > 0}
    if not any(graph.stops[space] for space in givers):
        return "make the space that gives it a stop."
    if swaps := sorted({moment.space for moment in moments if isinstance(moment.effect, Swap)}):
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
    inventory, meanings, deck = graph.inventory, game.kinds.meanings(graph), turn_deck_of(graph.board.rules)
    worn: dict[SpaceType, list[int]] = {}
    for space, own in enumerate(graph.types):
        if own and own.effects and (meanings[space].outlook.sends_to != NONE or meanings[space].outlook.wins):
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
    inventory, passed = graph.inventory, dict[If, bool]()
    for moment in proof.web.moments if proof else ():
        if proof and isinstance(test := moment.effect, If) and (some := proof.may_reach[moment.number]):
            passed[test] = passed.get(test, False) or bool(proof.through(moment, 0, some))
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
        for idle, why in _never_run(effects, passed, graph):
            what = designers_phrases(graph.board).clause(idle)
            yield _idle(
                f"In {owner}, {quoted(what)} can never happen, since {why}. Change it, or remove it.", graph, spaces
            )
            break


def _never_run(effects: EffectList, passed: dict[If, bool], graph: Graph) -> Iterator[tuple[EffectList, str]]:
    for each in (effects, *(branch for effect in every_effect(effects) for branch in branches(effect))):
        yield from (
            (each[at + 1 :], "the player has won") for at, effect in enumerate(each[:-1]) if isinstance(effect, Win)
        )
        for effect in each:
            if isinstance(effect, If) and effect.then and not passed.get(effect, True):
                name = quoted(graph.inventory.tokens[effect.token].title)
                yield effect.then, f"nobody gets there with {effect.at_least} of {name}"

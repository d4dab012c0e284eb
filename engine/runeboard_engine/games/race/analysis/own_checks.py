"""The checks of a board with rules of its own. They speak in the designer's words."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board import limits
from runeboard_engine.board.effects import If
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import Color
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.holdings import Recount
from runeboard_engine.games.race.analysis.proof import Proof
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.language import listed, marked, tr
from runeboard_engine.words.catalog import color_name, in_their_words
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted


def _titles(graph: Graph, spaces: Sequence[int]) -> list[str]:
    return list(dict.fromkeys(quoted(each.title) for space in spaces if (each := graph.types[space])))[:3]


def not_proved(graph: Graph, game: Game, proof: Proof | None) -> Iterator[Issue]:
    if proof is None and (turns := turn_graph(graph, game, Detail.USUAL)):
        tokens = [
            quoted(each.title)
            for each, base in zip(turns.holdings.tokens, turns.holdings.bases, strict=True)
            if base > 1
        ]
        cause = tr(
            "its spaces and tokens make more than {limit:,} states. Lower the most that a player can hold of {tokens}.",
            limit=limits.PROVED_STATES,
            tokens=listed(tokens, "or"),
        )
    elif proof is None:
        cause = tr("a turn can go in too many ways. Use fewer spaces, smaller dice, or fewer cards that move a pawn.")
    elif proof.undecided and not proof.trapped:
        cause = tr(
            "a very long chain of effects may leave a pawn on {where} with no way to win. "
            "Let fewer effects set each other off: a quiet move ignores the space where it ends.",
            where=named(graph, list(proof.undecided)),
        )
    else:
        return
    message = in_their_words(graph.board, "Whether the board can always be won is not proved: {cause}", cause=cause)
    yield Issue("not-proved", "warning", message, graph.names(proof.undecided if proof else ()))


def explain_trap(
    graph: Graph, game: Game, proof: Proof, trapped: Sequence[int], nearest: int
) -> tuple[str, list[int]] | None:
    """The cause, and the spaces to blame, if it lies in the designer's own rules."""
    turns = proof.turns
    for space in trapped:
        if (own := graph.types[space]) and isinstance(own.holds, tuple) and set(turns.follows[space]) == {space}:
            return _never_freed(own.title, own.holds), [space]
    if explained := _missing_token(graph, proof, trapped):
        return explained
    within = _within_a_turn(turns, nearest)
    has_a_way = graph.ahead[nearest] and not graph.types[nearest]
    if has_a_way and all(turns.space[node] == nearest for node in within):
        if turn_deck_of(graph.board.rules):
            return tr("no card moves it from there. Add a card that can."), [nearest]
        if not game.box(graph.board.rules).dice:
            return None
        return in_their_words(graph.board, "no throw moves it from there. Let {end.the} take any roll, or bounce."), [
            nearest
        ]
    reach = {space for node in within for space in turns.arrivals.get(node, ())}
    if culprits := sorted(space for space in reach if (own := graph.types[space]) and own.effects):
        cause = in_their_words(
            graph.board,
            "every move toward {end.the} ends on {types}, which sends it back. "
            "Change the effect, or make one such space plain.",
            types=listed(_titles(graph, culprits), "or"),
        )
        return cause, culprits
    return None


def _never_freed(title: str, releases: Sequence[int | Color]) -> str:
    if not releases:
        return tr("nothing frees a pawn from {type}. Change what frees it.", type=quoted(title))
    draws = listed([str(each) if isinstance(each, int) else color_name(each) for each in releases], "or")
    return tr(
        "{type} is left only with {draws}, which never comes. Change what frees it.", type=quoted(title), draws=draws
    )


def _within_a_turn(turns: TurnGraph, space: int) -> list[int]:
    found = list(seen := set(turns.follows[space]))
    for node in found:
        found += (new := set(() if turns.opens_turn(node) else turns.follows[node]) - seen)
        seen |= new
    return found


def _recounts(turns: TurnGraph, node: int, token: int) -> list[tuple[int, ...]]:
    return [counts for change in turns.changes[node] for each, counts in change if each == token]


def tests_of(turns: TurnGraph, token: int) -> dict[int, set[int]]:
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
            {turns.space[node] for node in tests_of(turns, number) if proof.reached[node] & ~proof.may_win[node]}
        )
        door = listed(_titles(graph, doors)) or tr("a card")
        asked = [each.needs.get(token.id, 0) for each in graph.inventory.effects_in_play if isinstance(each, If)]
        if doors and max(asked, default=0) > digit.highest:
            cause = (
                marked(
                    "{door} asks for more of {token} than a player can have, "
                    "since nobody may hold more than {most}. Change one of them."
                )
                if _givers(turns, number)
                else marked(
                    "{door} asks for more of {token} than a player can have, "
                    "since nothing on the board gives it. Change one of them."
                )
            )
            return tr(cause, door=door, token=quoted(token.title), most=token.most), doors
        for count in (digit.highest, digit.counts[0]):
            change = (Recount(number, (count,) * (token.most + 1)),)
            if any(holdings.after(proof.trapped[space], change) & proof.may_win[space] for space in trapped):
                if count < digit.highest:
                    cause = marked("a player who has the {token} cannot get rid of it, and {door} bars the way.")
                    return tr(cause, token=token.title, door=door), doors
                cause = tr(
                    "a player who misses the {token} is never sent back far enough to get it.", token=token.title
                )
                return f"{cause} {_keeping_from_missing(proof, number, door)}", doors
    return None


def _keeping_from_missing(proof: Proof, token: int, door: str) -> str:
    turns, graph = proof.turns, proof.turns.graph
    if not any(graph.stops[turns.space[node]] for node in _givers(turns, token) if proof.reached[node]):
        return tr("Let {door} send a pawn further back, or make the space that gives it a stop.", door=door)
    if swaps := sorted({turns.space[node] for node in turns.rivals if proof.reached[node]}):
        return tr(
            "Let {door} send a pawn further back, or move the swap of {types}, which can take a pawn past its stop.",
            door=door,
            types=listed(_titles(graph, swaps)) or tr("a card"),
        )
    return tr(
        "Let {door} send a pawn further back, or look for a fork, a jump or a meeting that takes a pawn past its stop.",
        door=door,
    )


def endless_chain(graph: Graph, proof: Proof) -> Iterator[Issue]:
    if spaces := sorted(proof.endless):
        message = tr(
            "The effects of {types}, on {where}, set each other off until the turn's limit of {limit}. "
            "Change a number, or make one move quiet.",
            types=listed(_titles(graph, spaces)) or tr("the cards"),
            where=named(graph, spaces),
            limit=limits.EFFECTS_IN_A_TURN,
        )
        yield Issue("endless-chain", "warning", message, graph.names(spaces))

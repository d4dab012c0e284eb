"""A board with lanes, teams, rivals or several pawns, as it is for one pawn that plays by itself.

The turn graph, the proof and the exact length take such a view as they take any board. Spaces, tokens and cards keep
their numbers.
"""

from collections.abc import Sequence
from functools import lru_cache

from runeboard_engine.board.graph import NONE, Graph, distances, reverse
from runeboard_engine.board.lanes import lanes_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.lone_rules import LoneRules
from runeboard_engine.games.race.layout import seated_starts


class Lone(Graph):
    """For the pawns of some starts that have the same lanes.

    A lenient one is for proofs. There, a test of tokens that other pawns can change goes either way, and a pawn goes on
    from a home that is no end, as it may have to while others are out.
    """

    def __init__(self, whole: Graph, game: Game, starts: Sequence[int], *, is_lenient: bool) -> None:
        barred = {space for space, owner in whole.owners.items() if owner != starts[0]}
        rules, lanes = LoneRules(whole, game, starts[0], barred, is_lenient=is_lenient), lanes_of(whole, starts[0])
        super().__init__(rules.board, follows_arrows=game.follows_arrows, sending_kinds=game.kinds.sending)
        self.whole, self.starts, self.is_faithful = whole, list(starts), rules.is_faithful
        self.owners, self.hazards, self.back = {}, whole.hazards, whole.back
        self.goals = [space for space in whole.homes if space not in barred]
        """Where the pawn is home."""
        has_passing = any(each.passing for each in self.inventory.types_in_play)
        self.moves_by_the_rules = has_passing or len(lanes.spaces) > whole.size
        """Whether it matters by which way a move goes. Then only the rules' search on the whole board can tell."""
        if whole.owners:
            ahead: list[set[int]] = [set() for _ in self.spaces]
            for space, others in zip(lanes.spaces, lanes.ahead, strict=True):
                ahead[space].update(() if space in barred else (lanes.spaces[other] for other in others))
            self.ahead = [sorted(each) for each in ahead]
            self.back = [() if space in barred else lanes.back[space] for space in range(self.size)]
            self.targets = [NONE if barred & {at, target} else target for at, target in enumerate(whole.targets)]
            self.exits = [
                () if space in barred else [other for other in exits if other not in barred]
                for space, exits in enumerate(whole.exits)
            ]
        self.to_end = distances(reverse(self.routes), self.goals)


def is_of_a_family(graph: Graph) -> bool:
    """Whether it has to be seen pawn by pawn."""
    return graph.board.has_family_rules and not isinstance(graph, Lone)


def alike_starts(graph: Graph, game: Game) -> list[list[int]]:
    """Those that some seat takes, with those together whose pawns have the same moves."""
    seated = {start for players in range(game.most_players) for start in seated_starts(graph, players + 1)}
    owners, groups = set(graph.owners.values()), dict[int, list[int]]()
    for start in filter(seated.__contains__, graph.starts):
        groups.setdefault(start if start in owners or graph.inventory.family.enter else NONE, []).append(start)
    return list(groups.values())


@lru_cache(8)
def lone_pawn(graph: Graph, game: Game, start: int) -> Lone:
    """It wins on any home, has the shared tokens to itself, and takes `after_round` after each turn.

    Whatever it would take of the score from others, it gains.
    """
    return Lone(graph, game, [start], is_lenient=False)

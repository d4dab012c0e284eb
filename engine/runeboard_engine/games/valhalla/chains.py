"""How long a chain of tiles the bag and the color chart allow."""

import numpy as np

from runeboard_engine.board.rule_options import ValhallaRules


def longest_chain(rules: ValhallaRules, enough: int) -> int:
    """The length of the longest chain, or `enough` if it is at least that."""
    if _greedy_chain(rules, enough) >= enough:
        return enough
    return min(enough, _best_chain(rules))


def _greedy_chain(rules: ValhallaRules, enough: int) -> int:
    """Always laying the most plentiful color settles nearly every board, without loading a solver."""
    left = dict(rules.tiles)
    allowed = tuple(left)
    for length in range(enough):
        color = max(allowed, key=lambda each: left.get(each, 0), default=None)
        if color is None or not left.get(color):
            return length
        left[color] -= 1
        allowed = rules.follows.get(color, ())
    return enough


def _best_chain(rules: ValhallaRules) -> int:
    """Solve for how often each color comes after each other one.

    With an extra node that stands before the first tile and after the last, a chain is a closed walk:
    every node is entered as often as it is left, and a flow from the extra node feeds every visit.
    """
    from scipy.optimize import LinearConstraint, milp

    colors = [color for color, count in rules.tiles.items() if count]
    if not colors:
        return 0
    extra = len(colors)
    steps = [(a, b) for a in range(extra) for b in range(extra) if colors[b] in rules.follows.get(colors[a], ())]
    steps += [(extra, color) for color in range(extra)] + [(color, extra) for color in range(extra)]
    leaves, enters = (np.eye(extra + 1)[list(ends)].T for ends in zip(*steps, strict=True))
    counts = [rules.tiles[color] for color in colors]
    nothing, each = np.zeros_like(enters), np.eye(len(steps))
    solution = milp(
        c=np.hstack([-enters[:extra].sum(axis=0), np.zeros(len(steps))]),
        integrality=np.repeat([1, 0], len(steps)),
        constraints=[
            LinearConstraint(np.hstack([enters - leaves, nothing]), 0, 0),
            LinearConstraint(np.hstack([enters, nothing]), 0, [*counts, 1]),
            LinearConstraint(np.hstack([-enters, enters - leaves])[:extra], 0, 0),
            LinearConstraint(np.hstack([-sum(counts) * each, each]), -np.inf, 0),
        ],
        options={"mip_rel_gap": 0},
    )
    return round(-float(solution.fun or 0))

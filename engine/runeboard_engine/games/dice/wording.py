"""The rule sheet of a dice race."""

from collections.abc import Iterator

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.dice.search import dice_rules
from runeboard_engine.games.wording import Rule, RuleSheet, has_passage, hazard_rules, ruling

_FINISHES = {
    "exact": "The finish takes an exact roll.",
    "any": "You may stop at the finish even if your roll would take you further.",
}


def rule_sheet(graph: Graph) -> RuleSheet:
    rules = dice_rules(graph)
    sheet = {
        "Goal": [Rule("For 1 to 6 players. Be the first to reach the finish.")],
        "Set-up": [
            Rule(f"You need a die with {rules.die} sides. Agree on the order of play."),
            Rule("Stand your pawns on the start" + ("s, in order." if len(graph.starts) > 1 else ".")),
        ],
        "Your turn": [
            Rule("Roll, and move exactly that many spaces. Follow any arrows, and never step straight back."),
            Rule(f"{_FINISHES[rules.finish]} If you cannot use your roll, stay where you are."),
            Rule("Any number of pawns may share a space."),
        ],
        "Special spaces": list(_special_spaces(graph)),
    }
    return {heading: each for heading, each in sheet.items() if each}


def _special_spaces(graph: Graph) -> Iterator[Rule]:
    if "goto" in graph.kinds:
        yield Rule("Stop at a ladder's foot, a snake's head or a dotted trail, and you go to its other end.")
        yield Rule("You jump at most once a turn.")
    if has_passage(graph):
        yield ruling("Secret passage (Ehwaz): you may come out at any mouth with the same letter, or stay.")
    if graph.of_kind("rest", "lair"):
        yield Rule("Hourglass or Lair: lose a turn.")
    yield from hazard_rules(graph, graph.hazards, "stop on")

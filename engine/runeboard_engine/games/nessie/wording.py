"""The rule sheet of Nessie's Maze."""

from collections.abc import Iterator

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import RUNES
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.wording import Rule, RuleSheet, fill_the_bag, has_passage, hazard_rules, ruling


def rule_sheet(graph: Graph) -> RuleSheet:
    rules = graph.board.rules
    assert isinstance(rules, NessieRules)
    has_coins = rules.coins > 0 and "coin" in graph.kinds
    ranks = ", ".join(f"{RUNES[color].title()} ({color})" for color, count in rules.bag.items() if count)
    sheet = {
        "Goal": [Rule("For 2 to 4 players. Be the first to stop on one of the Grotto's gold-ringed circles.")],
        "Set-up": [
            ruling(fill_the_bag(rules.bag, "stone")),
            *([ruling(f"Stack {rules.coins} gold coins beside the board.")] if has_coins else []),
            Rule(f"Everyone draws a stone. The higher rune plays earlier: {ranks}. Ties draw again."),
            Rule(
                "Return the stones, and stand your pieces on the start"
                + ("s, in order." if len(graph.starts) > 1 else ".")
            ),
        ],
        "Your turn": [
            ruling("Draw a stone, note its color, and put it back."),
            ruling("Choose any way along the paths, and stop on the first free spot of that color."),
            Rule("Walk past spots on which somebody stands. You must move if you can; if you cannot, stay."),
            Rule("You may turn around on any turn, and another color may carry you past the Grotto."),
            *(
                [Rule("Arrows on a path show the only way that it may be walked.")]
                if any(link.one_way for link in graph.board.links)
                else []
            ),
        ],
        "Special spaces": list(_special_spaces(graph, has_coins)),
    }
    return {heading: each for heading, each in sheet.items() if each}


def _special_spaces(graph: Graph, has_coins: bool) -> Iterator[Rule]:
    if has_passage(graph):
        yield ruling("Secret passage (Ehwaz): you may come out at any free mouth with the same letter, or stay.")
    if "goto" in graph.kinds:
        yield Rule("Arrow: follow the dotted trail, unless its end is taken. You jump at most once a turn.")
    if "rest" in graph.kinds:
        yield Rule("Visiting places: lose a turn. Any number of pieces may stand there.")
    if "lair" in graph.kinds:
        yield Rule("Vikings' Lair (Thorn): lose a turn. Any number of pieces may stand there.")
    if has_coins:
        yield Rule("Gold coin (Fehu): take a coin, if the stack has one.")
        yield ruling("At the end of any of your turns, even a lost one, you may put a coin back to play again.")
    if has_coins and "lair" in graph.kinds:
        yield Rule("To be spared the Lair, leave a coin in it. If an arrow sent you, stay on the arrow.")
        yield ruling("Whoever enters the Lair without paying takes one coin from it, if it has any.")
    yield from hazard_rules(graph, graph.hazards, "stop on")

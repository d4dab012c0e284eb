"""The rule sheet of Valhalla Quest."""

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.valhalla.sea import sea_hazards
from runeboard_engine.games.wording import Rule, RuleSheet, fill_the_bag, has_passage, hazard_rules, ruling
from runeboard_engine.words.english import counted, listed

_FINISHES = {
    "exact": ruling("If you are 6 tiles or fewer from Valhalla, you must roll exactly that number, or lay nothing."),
    "no-overshoot": Rule("If you roll more than the tiles that you need to reach Valhalla, lay nothing."),
    "any": Rule("Any roll will do to reach Valhalla."),
}
_GROWTHS = {
    "any": ruling("Each tile must touch one of yours that its color may follow. Paths may branch."),
    "tip": Rule("Each tile must touch the one that you laid last, and its color must follow that tile's."),
}


def rule_sheet(graph: Graph) -> RuleSheet:
    rules = graph.board.rules
    assert isinstance(rules, ValhallaRules)
    passage = ruling("Secret passage (Ehwaz): mouths with the same letter count as touching.")
    sheet = {
        "Goal": [Rule("For 2 players. Be the first to lay a tile on one of Valhalla's targets.")],
        "Set-up": [
            Rule(f"{fill_the_bag(rules.tiles, 'tile')} Each player takes a die."),
            Rule(f"Each draws {counted(rules.opening_hand, 'tile')}. Agree on who begins."),
            ruling("On your first turn, lay any tile on any open start, then draw one."),
        ],
        "Later turns": [
            Rule(f"Roll, and draw that many tiles. Return any over {rules.hand_limit} to the bag."),
            Rule("Roll again, and lay that many tiles one by one, or until none fits."),
            _GROWTHS[rules.growth],
            Rule("No tile may touch the other player's path, so your path can block theirs."),
            _FINISHES[rules.finish],
            ruling("The game is drawn if nobody has a way to Valhalla, or nobody can lay any tile that is left."),
        ],
        "Color chart": [
            Rule(f"After {color}: {listed(after, 'or') or 'nothing'}.") for color, after in rules.follows.items()
        ],
        "Special spaces": [
            *([passage] if has_passage(graph) else []),
            *hazard_rules(graph, sea_hazards(graph), "cover"),
        ],
    }
    return {heading: each for heading, each in sheet.items() if each}

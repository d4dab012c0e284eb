"""The rule sheet of Valhalla Quest."""

from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    rules, words = writer.graph.board.rules, writer.words
    assert isinstance(rules, ValhallaRules)
    chart = {color: words.listed([*map(words.color, after)], "or") for color, after in rules.follows.items()}
    return {
        "goal": [writer.rule("sheet.goal")],
        "set-up": [
            writer.rule("sheet.bag-and-dice", "bag", bag=writer.filling_the_bag(rules.tiles)),
            writer.rule("sheet.opening-hand", count=rules.opening_hand),
            writer.ruling("sheet.first-turn"),
        ],
        "later-turns": [
            writer.rule("sheet.draw", number=rules.hand_limit),
            writer.rule("sheet.lay"),
            writer.rule(f"sheet.growth.{rules.growth}")._replace(is_ruling=rules.growth == "any"),
            writer.rule("sheet.blocking"),
            writer.rule(f"sheet.finish.{rules.finish}")._replace(is_ruling=rules.finish == "exact"),
            writer.ruling("sheet.drawn"),
        ],
        "color-chart": [
            writer.rule(
                "sheet.follows" if after else "sheet.nothing-follows",
                f"follows.{color}",
                **words.colored(color),
                colors=after,
            )
            for color, after in chart.items()
        ],
    }

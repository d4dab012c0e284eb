"""The rule sheet of Nessie's Maze."""

from collections.abc import Iterator

from runeboard_engine.board.effects import Goto, Move
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.race.wording import seats
from runeboard_engine.games.wording.goal import goal_lines
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def _rules(writer: Writer) -> NessieRules:
    assert isinstance(writer.graph.board.rules, NessieRules)
    return writer.graph.board.rules


def _has_coins(writer: Writer) -> bool:
    return _rules(writer).coins > 0 and "coin" in writer.present


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    graph, words, rules = writer.graph, writer.words, _rules(writer)
    ranks = words("grammar.comma").join(words.stone(color) for color, count in rules.bag.items() if count)
    return {
        "goal": list(goal_lines(writer)),
        "set-up": [
            SheetLine(writer.filling_the_bag(rules.bag), is_ruling=True, id="bag"),
            *([writer.ruling("sheet.stack", count=rules.coins)] if _has_coins(writer) else []),
            writer.rule("sheet.order", ranks=ranks),
            writer.start(),
            *seats(writer),
        ],
        "your-turn": [
            writer.ruling("sheet.draw"),
            writer.ruling("sheet.move"),
            _passing(writer),
            writer.rule("sheet.turning" if _has_an_end_to_miss(writer) else "sheet.turning-only", "turning"),
            *([writer.rule("sheet.arrows")] if any(link.one_way for link in graph.board.links) else []),
            *_moved_by_effects(writer),
        ],
    }


def _has_an_end_to_miss(writer: Writer) -> bool:
    stopping = {each.id for each in writer.graph.inventory.types_in_play if each.stops}
    return any(space.kind == "end" and space.type not in stopping for space in writer.graph.board.spaces)


def _passing(writer: Writer) -> SheetLine:
    if safe := [each.title for each in writer.graph.inventory.types_in_play if each.is_safe]:
        return writer.rule("sheet.passing-some", "passing", types=writer.words.listed(safe))
    return writer.rule("sheet.passing")


def _moved_by_effects(writer: Writer) -> Iterator[SheetLine]:
    steps = [effect.by for effect in writer.graph.inventory.effects_in_play if isinstance(effect, Move)]
    if any(each > 0 for each in steps):
        yield writer.ruling("sheet.ahead")
    if any(each < 0 for each in steps):
        yield writer.ruling("sheet.back")
    if any(steps):
        yield writer.ruling("sheet.going-on")
    if writer.graph.inventory.uses(Goto):
        yield writer.ruling("sheet.taken-target")


def goto_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    yield writer.rule(f"kind.{name}.{'in-chains' if writer.has_chains else 'rule'}")


def coin_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    if _has_coins(writer):
        yield writer.rule(f"kind.{name}.rule")
        yield writer.ruling("sheet.buying")
        if "lair" in writer.present:
            yield writer.rule("sheet.toll")
            yield writer.ruling("sheet.hoard")

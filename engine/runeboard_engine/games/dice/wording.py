"""The rule sheet of a dice race."""

from collections.abc import Iterator

from runeboard_engine.board.effects import Move
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.dice.cues import climbers
from runeboard_engine.games.dice.falls import dice_rules
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    return {"goal": [writer.goal()], "set-up": list(_set_up(writer)), "your-turn": list(_turn(writer))}


def _set_up(writer: Writer) -> Iterator[SheetLine]:
    rules = dice_rules(writer.graph)
    if rules.deck:
        yield writer.rule("sheet.order", "die")
    elif rules.faces:
        faces = writer.words.listed(list(map(str, rules.faces)))
        yield writer.rule("sheet.own-dice", "die", count=rules.dice, faces=faces)
    else:
        yield writer.rule("sheet.die", count=rules.dice, number=rules.die)
    yield writer.start()


def _turn(writer: Writer) -> Iterator[SheetLine]:
    graph, rules = writer.graph, dice_rules(writer.graph)
    if rules.deck:
        yield writer.rule("sheet.card-turn", "move", deck=graph.inventory.decks[rules.deck].title)
    else:
        yield writer.rule("sheet.move", count=rules.dice)
        if min(rules.numbers) < 0:
            yield writer.rule("sheet.negative")
        for throw in rules.throws:
            id = ".".join(["throw", *map(str, sorted(throw.faces)), *filter(None, [throw.origin])])
            yield SheetLine(phrases_of(graph.board).throw(throw), id=id)
    if graph.ends and (not rules.deck or graph.inventory.uses(Move)):
        yield writer.rule(f"sheet.finish.{rules.finish}")
    yield writer.rule(f"sheet.meeting.{rules.meeting}")
    safe = [each.title for each in graph.inventory.types_in_play if each.is_safe]
    if safe and rules.meeting != "share":
        yield writer.rule("sheet.safe", types=writer.words.listed(safe, "or"))


def goto_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    graph, climbing = writer.graph, climbers(writer.graph)
    sorts = {climbing.get(goto, "trail") for goto, target in enumerate(graph.targets) if target != NONE}
    if places := [writer.words(f"sheet.goto.{sort}") for sort in ("ladder", "snake", "trail") if sort in sorts]:
        yield writer.rule(f"kind.{name}.rule", places=writer.words.listed(places, "or"))
    if any(target != NONE and (graph.targets[target] != NONE or graph.exits[target]) for target in graph.targets):
        yield writer.rule("sheet.one-jump-in-chains" if writer.has_chains else "sheet.one-jump", "one-jump")


def delay_lines(writer: Writer, _name: str) -> Iterator[SheetLine]:
    """One line tells of both kinds."""
    names = [writer.words(f"sheet.{kind}") for kind in ("rest", "lair") if kind in writer.present]
    yield writer.rule("kind.rest.rule", names=writer.words.listed(names, "or"))

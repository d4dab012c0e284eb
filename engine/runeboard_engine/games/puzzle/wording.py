"""The rule sheet of a puzzle, and the line or two that are printed with it."""

from collections.abc import Iterator

from runeboard_engine.board.effects import Gain, Goto, If
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    way = [writer.rule("sheet.move"), *_signs(writer), *_colors(writer), *_jumps(writer), *_tokens(writer)]
    return {"goal": [_goal(writer)], "your-turn": way}


def instruction(writer: Writer) -> str:
    """Enough to solve it with a pencil. What is more than a key or a door is spelled out."""
    graph, words, phrases = writer.graph, writer.words, phrases_of(writer.graph.board)
    texts = [line.text for line in (_goal(writer), *list(_colors(writer))[:1], *_signs(writer))]
    texts += [words("brief.passages")] if any(graph.exits) else []
    texts += [words("brief.gotos")] if _has_gotos(graph) else []
    types = [each for each in graph.inventory.types_in_play if each.has_a_rule]
    if _are_only_keys_and_doors(graph):
        doors = sum(each is not None and each.is_door for each in graph.types)
        return " ".join([*texts, *([words("brief.doors" if doors > 1 else "brief.door")] if doors else [])])
    texts += [words("sheet.type", type=each.title, rule=phrases.rule(each)) for each in types]
    return " ".join([*texts, *(line.text for line in _tokens(writer))])


def _are_only_keys_and_doors(graph: Graph) -> bool:
    """Each door takes one key, which lies somewhere, and is kept."""
    inventory = graph.inventory
    gains = [each for each in inventory.effects_in_play if isinstance(each, Gain) and each.count > 0]
    keys = {each.token for each in gains if not inventory.tokens[each.token].start}
    doors = [each.needs for each in inventory.types_in_play if each.is_door]
    fit = all(list(needs.values()) == [1] and keys.issuperset(needs) for needs in doors)
    return fit and len(gains) == len(inventory.effects_in_play)


def _has_gotos(graph: Graph) -> bool:
    return max(graph.targets, default=NONE) != NONE


def _goal(writer: Writer) -> SheetLine:
    key = "other-goal" if not writer.graph.ends else "any-start" if len(writer.graph.starts) > 1 else "goal"
    return writer.rule(f"sheet.{key}", "goal")


def _signs(writer: Writer) -> Iterator[SheetLine]:
    links = writer.graph.board.links
    if any(link.one_way for link in links):
        yield writer.rule("sheet.arrows")
    if any(link.under for link in links):
        yield writer.rule("sheet.bridges")


def _has_order(graph: Graph) -> bool:
    return bool(order_of(graph.board.rules)) and max(graph.colors, default=NONE) != NONE


def _colors(writer: Writer) -> Iterator[SheetLine]:
    graph, words = writer.graph, writer.words
    if not _has_order(graph):
        return
    names = [words.color(color) for color in order_of(graph.board.rules)]
    if len(set(names)) == 1:
        yield writer.rule("sheet.one-color", "order", color=names[0])
    else:
        yield writer.rule("sheet.order", colors=words("grammar.comma").join(names))
    if NONE in graph.colors:
        yield writer.rule("sheet.no-color")


def _jumps(writer: Writer) -> Iterator[SheetLine]:
    graph = writer.graph
    landings = {*graph.targets, *(mouth for mouths in graph.exits for mouth in mouths)} - {NONE}
    if any(graph.targets[at] != NONE or (at in graph.targets and graph.exits[at]) for at in landings):
        yield writer.rule("sheet.one-jump")
    landings |= {graph.index[each.target] for each in graph.inventory.effects_in_play if isinstance(each, Goto)}
    if _has_order(graph) and any(graph.colors[at] != NONE for at in landings):
        yield writer.rule("sheet.jumps-and-colors")
    if any((own := graph.types[at]) and own.is_door for at in landings):
        yield writer.rule("sheet.jumps-and-doors")


def _tokens(writer: Writer) -> Iterator[SheetLine]:
    """Only where it can matter how many there are."""
    inventory, phrases = writer.graph.inventory, phrases_of(writer.graph.board)
    effects, tokens = inventory.effects_in_play, inventory.tokens_in_play
    if carried := {token.id: token.start for token in tokens if token.start}:
        yield writer.rule("sheet.carried", tokens=phrases.counts(carried))
    asked = [each.needs for each in inventory.types_in_play] + [each.needs for each in effects if isinstance(each, If)]
    counted = {each.token for each in effects if isinstance(each, Gain) and each.count < 0}
    counted |= {id for needs in asked for id, count in needs.items() if count > 1}
    if counted:
        yield writer.rule("sheet.again")
        yield writer.rule(
            "sheet.most", tokens=phrases.counts({each.id: each.most for each in tokens if each.id in counted})
        )

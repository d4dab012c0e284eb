"""The lines about lanes, rounds and rivals, which both pawn games have."""

from collections.abc import Iterator

from runeboard_engine.board.components import Rival
from runeboard_engine.board.effects import Gain, Goto, Swap, Take
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.wording.goal import tells_of_each_turn
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.rival_ways import dots_of, ends_in_reach, keeps_apart, moving_rivals, must_turn_in
from runeboard_engine.games.wording.sheet import SheetLine, Writer
from runeboard_engine.games.wording.stand_ins import MOST_ROUNDS_ON_A_TRACK, has_pawns


def has_lanes(graph: Graph) -> bool:
    """Of the players."""
    return any(owner in graph.starts for owner in graph.owners.values())


def set_up_lines(writer: Writer) -> Iterator[SheetLine]:
    inventory = writer.graph.inventory
    for rival in inventory.rivals.values():
        yield writer.rule("sheet.rival-start", f"rival-start.{rival.id}", rival=rival.title)
    if rounds := inventory.family.rounds:
        yield writer.rule("sheet.round-track" if rounds <= MOST_ROUNDS_ON_A_TRACK else "sheet.round-count", "rounds")


def turn_lines(writer: Writer) -> Iterator[SheetLine]:
    graph, inventory, phrases = writer.graph, writer.graph.inventory, phrases_of(writer.graph.board)
    family = inventory.family
    if not graph.board.has_family_rules:
        return
    if has_lanes(graph) and has_pawns(graph.board):
        yield writer.rule("sheet.lanes")
        if any(start not in graph.owners and _can_be_entered(graph, start) for start in graph.starts):
            yield writer.rule("sheet.open-starts")
    if inventory.uses(Swap) and (family.pawns > 1 or graph.owners or family.team or family.score):
        yield writer.rule("sheet.no-swapping" if family.shared_pawns else "sheet.swapping", "swapping")
    if any(any(each.passing.values()) for each in inventory.types_in_play):
        yield from [writer.rule("sheet.sent-past")] if inventory.uses(Goto) else []
        yield from [writer.rule("sheet.jumped-past")] if {"goto", "passage"} & {*writer.present} else []
    if any(isinstance(each, Take) or (isinstance(each, Gain) and each.count < 0) for each in inventory.effects_in_play):
        yield writer.rule("sheet.too-few")
    if family.after_turn and not tells_of_each_turn(graph):
        yield writer.rule("sheet.after-turn", rule=phrases.sentence(family.after_turn))
    if family.after_round:
        yield writer.rule("sheet.after-round", rule=phrases.sentence(family.after_round))


def rival_lines(writer: Writer) -> Iterator[SheetLine]:
    graph, rivals = writer.graph, moving_rivals(writer.graph)
    for rival in rivals:
        yield SheetLine(" ".join(_of_rival(writer, rival)), id=f"rival.{rival.id}")
    if dots_of(graph):
        yield writer.rule("sheet.dots")
    if any(rival.seeks == "pawn" or rival.catches != "nobody" for rival in rivals):
        elsewhere = {space.type for space in graph.board.spaces if space.kind not in ("start", "end")}
        safe = [each.title for each in graph.inventory.types_in_play if each.is_safe and each.id in elsewhere]
        yield writer.rule("sheet.refuges" if safe else "sheet.refuge", "refuge", types=writer.words.listed(safe, "or"))
        for rival in graph.inventory.rivals.values():
            if (start := graph.index[rival.start]) not in graph.owners and _can_be_entered(graph, start):
                yield writer.rule("sheet.rivals-start", f"rivals-start.{rival.id}", rival=rival.title)


def _can_be_entered(graph: Graph, space: int) -> bool:
    return any(graph.owners.get(other) not in graph.rival_starts for other in graph.behind[space])


def _of_rival(writer: Writer, rival: Rival) -> Iterator[str]:
    graph, start = writer.graph, writer.graph.index[rival.start]
    ends = ends_in_reach(graph, rival)
    keys = ["hunts" if rival.seeks == "pawn" else "clock" if all(end in graph.owners for end in ends) else "end"]
    is_apart = keeps_apart(graph, rival)
    keys += [] if is_apart else ["unmoved"]
    keys += ["turns-in"] if must_turn_in(graph, rival) else []
    keys += ["no-lanes"] if not is_apart and set(graph.owners.values()) - {start} else []
    keys += ["own-track"] if start in graph.owners.values() and has_pawns(graph.board) else []
    keys += [] if rival.catches == "nobody" else [rival.catches]
    return (writer.words(f"sheet.rival.{key}", rival=rival.title) for key in keys)

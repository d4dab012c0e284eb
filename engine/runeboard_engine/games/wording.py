"""The pieces of a rule sheet that the games share. A sheet tells only of what its board has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color
from runeboard_engine.words.english import counted, listed


@dataclass(frozen=True)
class Rule:
    text: str
    is_ruling: bool = False
    """Our reading of something that the rulebook leaves open, or our addition to it."""


RuleSheet = Mapping[str, Sequence[Rule]]
"""Rules under their headings."""


def ruling(text: str) -> Rule:
    return Rule(text, is_ruling=True)


def fill_the_bag(counts: Mapping[Color, int], noun: str) -> str:
    counts = {color: count for color, count in counts.items() if count}
    if len(set(counts.values())) == 1:
        return f"Put {counted(max(counts.values()), noun)} of each color in the bag: {listed(list(counts))}."
    return f"Put these {noun}s in the bag: {listed([f'{count} {color}' for color, count in counts.items()]) or 'none'}."


def has_passage(graph: Graph) -> bool:
    return any(graph.exits)


def hazard_rules(graph: Graph, hazards: Sequence[int], verb: str) -> Iterator[Rule]:
    if Hazard.KRAKEN in hazards:
        yield Rule(f"Kraken space (tentacle): {verb} one and you lose a turn.", is_ruling=graph.has_pawns)
    if Hazard.DANGER in hazards:
        yield ruling(
            f"Danger space (!): {verb} one and you roll two dice. "
            f"You lose a turn unless their total is {graph.board.rules.kraken_escape} or less."
        )
    if any(hazards):
        yield Rule("One turn never costs you more than one lost turn.")

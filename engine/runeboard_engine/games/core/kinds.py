"""What a kind of space is, and what each space of a board comes to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from runeboard_engine.board.components import Component
from runeboard_engine.board.geometry import HAZARD_NAMES, Hazard
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color, Rune
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.games.core.effects import Effect, Row
from runeboard_engine.games.wording.sheet import SheetLine, Writer

PASSAGE = "passage"
HOURGLASS = "M-.55-.85H.55L-.55.85H.55Z"
"""The sign of a lost turn."""


class Mark(NamedTuple):
    """What is printed on a space. A rune takes the sign's place."""

    sign: str = ""
    """An SVG path to stroke, within a circle of radius 1."""
    rune: Rune | None = None
    wears_rune_of_color: bool = False
    style: Literal["start", "goal"] | None = None
    """These two have inks of their own."""


class SpecialSpace(NamedTuple):
    """A ready-made space in the editor's palette."""

    name: str
    kind: SpaceKind
    color: Color | None = None
    label: str = ""
    aims_at: SpaceKind | None = None
    """If it takes a target, the kind of space that it aims at by itself."""
    type: str | None = None
    """If it is one of the designer's types, that is all that it changes of a space."""
    brings: tuple[Component, ...] = ()
    """What a board needs for it."""


def one_rule(writer: Writer, name: str) -> Iterator[SheetLine]:
    yield writer.rule(f"kind.{name}.rule")


def one_ruling(writer: Writer, name: str) -> Iterator[SheetLine]:
    yield writer.ruling(f"kind.{name}.rule")


def no_rule(_writer: Writer, _name: str) -> Iterable[SheetLine]:
    return ()


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind of space. A passage's mouth and the two hazards, which a space has beside its kind, are such rows too.

    Its words are under `kind.NAME` in the catalog: its `legend` line and its `rule`.
    """

    name: str
    effects: tuple[Row, ...] = ()
    mark: Mark | None = None
    specials: tuple[SpecialSpace, ...] = ()
    sheet_lines: Callable[[Writer, str], Iterable[SheetLine]] = one_rule
    is_shared: bool = False
    """It holds any number of pawns, even in a game whose pawns block."""
    closes_passage: bool = False
    trail: Literal["dots", "climber"] | None = None
    """Only for a kind that takes a target. A snake or a ladder stands for the mark, unless the space has words."""
    hazard: Hazard = Hazard.NONE
    """The least that such a space has, wherever it lies."""
    is_idle: bool = False

    def idle(self) -> "Kind":
        """In a game where it does nothing. It keeps its mark, so that the designer can find it."""
        return Kind(self.name, mark=self.mark, sheet_lines=no_rule, is_idle=True)


class Meaning(NamedTuple):
    kind: Kind
    hazard: int
    rows: tuple[Row, ...]


class Kinds:
    """Every kind, as one game has it, in the order of its rule sheet."""

    def __init__(self, *kinds: Kind) -> None:
        self._by_name = {kind.name: kind for kind in kinds}
        self.sending = frozenset(kind.name for kind in kinds if kind.trail)
        self.meanings = lru_cache(4)(self._meanings)

    def __getitem__(self, name: str) -> Kind:
        return self._by_name[name]

    def __iter__(self) -> Iterator[Kind]:
        return iter(self._by_name.values())

    def changed(self, name: str, **changes: object) -> Kind:
        return replace(self[name], **changes)  # type: ignore[arg-type]

    def led_by(self, *kinds: Kind) -> "Kinds":
        """With these first, in place of those that have their names."""
        return Kinds(*kinds, *(kind for kind in self if kind.name not in {each.name for each in kinds}))

    @property
    def effects(self) -> list[Effect]:
        return [row.effect for kind in self for row in kind.effects]

    @property
    def specials(self) -> list[SpecialSpace]:
        """By the name of their kind, with the ends last."""
        specials = [special for kind in self for special in kind.specials]
        return sorted(specials, key=lambda special: (special.kind == "end", special.kind))

    def shared(self, graph: Graph) -> list[bool]:
        """For each space, whether it holds any number of pawns, even in a game whose pawns block."""
        pairs = zip(self.meanings(graph), graph.types, strict=True)
        return [meaning.kind.is_shared or (each is not None and each.is_safe) for meaning, each in pairs]

    def _meanings(self, graph: Graph) -> Sequence[Meaning]:
        """For each space. Those that mean the same share one, which nobody may change."""
        own = {kind.name for kind in self if any(row.effect.arguments_at for row in kind.effects)}
        known: dict[tuple[object, ...], Meaning] = {}
        meanings = []
        for space, (name, hazard, exits) in enumerate(zip(graph.kinds, graph.hazards, graph.exits, strict=True)):
            if (key := (space if name in own else name, hazard, not exits)) not in known:
                known[key] = self._meaning(graph, space)
            meanings.append(known[key])
        return meanings

    def _meaning(self, graph: Graph, space: int) -> Meaning:
        kind = self[graph.kinds[space]]
        hazard, rows = max(kind.hazard.value, graph.hazards[space]), []
        hazard = 0 if hazard and self[HAZARD_NAMES[hazard]].is_idle else hazard
        for row in kind.effects:
            arguments = row.effect.arguments_at(graph, space) if row.effect.arguments_at else row.arguments
            rows += [] if arguments is None else [Row(row.effect, arguments)]
        rows += self[PASSAGE].effects if graph.exits[space] and not kind.closes_passage else ()
        rows += self[HAZARD_NAMES[hazard]].effects if hazard else ()
        rows.sort(key=lambda row: row.effect.phase)
        return Meaning(kind, hazard, tuple(rows))

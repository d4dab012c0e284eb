"""What a space or a zone is called: by its label or number, or else by where it lies. No two are called alike."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Point
from runeboard_engine.board.numbering import called
from runeboard_engine.board.parts import Passage, Space, Zone
from runeboard_engine.common.caching import by_identity, by_identity_and_language
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.catalog import Words, designers_words, in_their_words, stock_labels, words_of
from runeboard_engine.words.grammar import would_contract
from runeboard_engine.words.sides import side_of
from runeboard_engine.words.text import briefly, capitalized, on_one_line, quoted
from runeboard_engine.words.whereabouts import Along, Cell, Where, order_of, region, whereabouts

_TERMINI = "start", "end"
_NAMES_OF_KINDS = {"label.start": "start", "label.grotto": "end", "label.finish": "end", "label.vikings-lair": "lair"}
"""As landmarks, these read better as "the start" or "the Lair"."""
_KINDS = {
    "plain": marked("plain space"),
    "start": marked("{start.one} space"),
    "end": marked("{end.one} space"),
    "coin": marked("{coin.one} space"),
    "goto": marked("go-to space"),
    "rest": marked("lose-a-turn space"),
    "lair": marked("{lair.one} space"),
}
_Apart = tuple[str, int, int]
"""The way in which those with the same name are counted, the number of one of them, and how many they are."""


class _Own(NamedTuple):
    """What a space is called of itself."""

    sort: str
    text: str
    type: str = ""


def _told_apart(keys: Iterable[Hashable], points: Sequence[Point]) -> dict[int, _Apart]:
    groups: dict[Hashable, list[int]] = {}
    for at, key in enumerate(keys):
        groups.setdefault(key, []).append(at)
    apart: dict[int, _Apart] = {}
    for group in (group for group in groups.values() if len(group) > 1):
        way, numbers = order_of([points[at] for at in group])
        apart |= {at: (way, number, len(group)) for at, number in zip(group, numbers, strict=True)}
    return apart


class Places:
    """The first name that is asked for takes time by the size of the board, and each further one takes none."""

    def __init__(self, board: Board, words: Words, *, is_for_designer: bool = False) -> None:
        self._board, self._words, self._is_for_designer = board, words, is_for_designer
        self._shortened = briefly if is_for_designer else on_one_line
        self._titles = {each.id: self._shortened(each.title) for each in board.types}

    def space(self, space: Space) -> str:
        own = self._own(space)
        if own and self._alike[own] == 1:
            return self._called(own)
        at = self._index[space.id]
        where, apart = self._where[at], self._apart.get(at)
        hints = *self._whose(space, where), *self._side(apart)
        if own is None:
            return self._with_hints(self._plain(space, where), *hints)
        return self._with_hints(self._called(own), *self._beside(space, where), *hints)

    def is_one_of_a_kind(self, space: Space) -> bool:
        return (own := self._own(space)) is not None and self._alike[own] == 1

    def zone(self, zone: Zone) -> str:
        name, apart = self._zones[zone.id]
        return self._with_hints(self._words("place.zone", region=self._words(f"region.{name}")), *self._side(apart))

    def _own(self, space: Space) -> _Own | None:
        if (text := called(self._board, space)) and (label := self._shortened(self._words.label(text))):
            return (
                _Own("number", label, self._titles.get(space.type or "", ""))
                if label.isdecimal()
                else _Own("label", label)
            )
        if space.type:
            return _Own("label", self._titles[space.type])
        return None if space.kind == "plain" else _Own("kind", self._of_kind(self._kind(space)))

    def _kind(self, space: Space) -> str:
        """The names of the players' start and end are not those of a rival's."""
        is_bare = space.kind in _TERMINI and not (space.icon or space.picture or space.type)
        return f"rival-{space.kind}" if is_bare and (side := side_of(self._board, space)) and side.rival else space.kind

    def _of_kind(self, kind: str) -> str:
        """The editor looks for a name in a message, where "le Repaire" would have become "du Repaire"."""
        name = self._words(f"place.kind.{kind}")
        if self._is_for_designer and would_contract(name, self._words.language):
            return self._words("place.numbered", label=quoted(capitalized(name.partition(" ")[2])))
        return name

    def _called(self, own: _Own) -> str:
        if own.sort == "kind":
            return own.text
        if own.sort == "label":
            return quoted(own.text) if self._is_for_designer else self._words("place.label", label=own.text)
        number = self._words("place.numbered" if self._is_for_designer else "place.number", label=own.text)
        return self._words("place.typed", label=number, type=own.type) if own.type else number

    def _landmark(self, at: int) -> str:
        space, own = self._spaces[at], self._owns[at]
        assert own
        is_by_kind = own.sort == "kind" or self._alike[own] > 1
        if is_by_kind or _NAMES_OF_KINDS.get(stock_labels().get(space.label, "")) == space.kind:
            return self._words(f"landmark.kind.{self._kind(space)}")
        if own.sort == "number":
            return self._words("landmark.number", label=own.text)
        return quoted(own.text) if self._is_for_designer else self._words("landmark.label", label=briefly(own.text))

    def _plain(self, space: Space, where: Where) -> str:
        words = self._words
        spot = words("place.colored", **words.colored(space.color)) if space.color else words("place.blank")
        if not isinstance(where, Along):
            return words("place.at", spot=spot, where=self._position(where))
        way = words(f"place.{where.way}", landmark=self._landmark(where.landmark))
        if ordinal := words.sentences.get(f"ordinal.{where.alike}"):
            return words("place.counted", ordinal=ordinal, spot=spot, way=way)
        return words("place.far", count=where.alike, spot=spot, way=way)

    def _position(self, where: Cell | str) -> str:
        return (
            self._words("place.cell", **where._asdict()) if isinstance(where, Cell) else self._words(f"region.{where}")
        )

    def _beside(self, space: Space, where: Where) -> list[str]:
        """Where one of several spaces with the same name lies. Starts and ends are easy to find."""
        if space.kind in _TERMINI:
            return []
        if not isinstance(where, Along):
            return [self._position(where)]
        way = self._words(f"place.{where.way}", landmark=self._landmark(where.landmark))
        return [self._words("place.steps", count=where.steps, way=way)]

    def _whose(self, space: Space, where: Where) -> tuple[str, ...]:
        """Where starts have colors: the lane that a space is in, or else the side of it or of its landmark."""
        side, key = side_of(self._board, space), "place.side" if space.kind == "start" else "place.lane"
        if side is None and isinstance(where, Along) and space.kind not in _TERMINI:
            is_one_of_several = self._alike[self._owns[where.landmark]] > 1
            side, key = side_of(self._board, self._spaces[where.landmark]) if is_one_of_several else None, "place.side"
        if side and side.rival:
            # "The head of the track" says whose it is, unless there are several.
            mark = self._spaces[where.landmark] if isinstance(where, Along) else space
            is_plain = len(inventory_of(self._board).rivals) == 1 and self._kind(mark) != mark.kind
            return () if is_plain else (self._shortened(side.rival.title),)
        return (self._words(key, **self._words.colored(side.color)),) if side and side.color else ()

    def _side(self, apart: _Apart | None) -> list[str]:
        if apart is None:
            return []
        way, number, total = apart
        if number in (1, total):
            return [self._words(f"apart.{way}.{'first' if number == 1 else 'last'}")]
        return [self._words(f"apart.{way}.between", number=number) if total > 3 else self._words("apart.middle")]

    def _with_hints(self, name: str, *hints: str) -> str:
        return self._words("place.hinted", name=name, hint=self._words("grammar.comma").join(hints)) if hints else name

    @cached_property
    def _spaces(self) -> list[Space]:
        """In order of id, so that the order of the file never changes a name."""
        return sorted(self._board.spaces, key=lambda space: space.id)

    @cached_property
    def _index(self) -> dict[str, int]:
        return {space.id: at for at, space in enumerate(self._spaces)}

    @cached_property
    def _owns(self) -> list[_Own | None]:
        return [self._own(space) for space in self._spaces]

    @cached_property
    def _alike(self) -> Counter[_Own | None]:
        return Counter(self._owns)

    @cached_property
    def _where(self) -> Sequence[Where]:
        pairs = enumerate(zip(self._spaces, self._owns, strict=True))
        landmarks = {at for at, (space, own) in pairs if own and (self._alike[own] == 1 or space.kind in _TERMINI)}
        return whereabouts(self._board, self._spaces, landmarks)

    @cached_property
    def _apart(self) -> dict[int, _Apart]:
        """For the spaces that would be called alike, such as those on the two ways from a fork."""
        landmarks: dict[int, str] = {}

        def key(space: Space, own: _Own | None, where: Where) -> Hashable:
            if own and space.kind in _TERMINI:
                return own
            if not isinstance(where, Along):
                return own or space.color, where
            if where.landmark not in landmarks:
                landmarks[where.landmark] = self._landmark(where.landmark)
            return own or space.color, where.way, landmarks[where.landmark], where.steps if own else where.alike

        keys = map(key, self._spaces, self._owns, self._where)
        sided = zip(keys, map(self._whose, self._spaces, self._where), strict=True)
        return _told_apart(sided, [(s.x, s.y) for s in self._spaces])

    @cached_property
    def _zones(self) -> dict[str, tuple[str, _Apart | None]]:
        zones = sorted(self._board.zones, key=lambda zone: zone.id)
        middles = [
            ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
            for xs, ys in (zip(*zone.polygon, strict=True) for zone in zones)
        ]
        regions = [region(self._board, *middle) for middle in middles]
        apart = _told_apart(regions, middles)
        return {zone.id: (regions[at], apart.get(at)) for at, zone in enumerate(zones)}


@by_identity(4)
def places_of(board: Board) -> Places:
    """As players read them."""
    return Places(board, words_of(board))


@by_identity_and_language(4)
def designers_places(board: Board) -> Places:
    return Places(board, designers_words(board), is_for_designer=True)


def name_of(board: Board, space: Space) -> str:
    """How a message to the designer refers to one of a board's spaces.

    No preposition contracts with it. In German it is nominative or accusative alike, and never dative.
    """
    return designers_places(board).space(space)


def kind_name(board: Board, kind: str) -> str:
    """What such a message calls any space of a kind, with no article."""
    return in_their_words(board, _KINDS[kind])


def names_of(board: Board, spaces: Sequence[Space]) -> str:
    if len(spaces) > 2:
        first, others = name_of(board, spaces[0]), len(spaces) - 1
        return trn("{first} and {count} other space", "{first} and {count} other spaces", others, first=first)
    return listed([name_of(board, space) for space in spaces])


def mouths_of(board: Board, passage: Passage) -> str:
    """Such as "between A and B". No mouth is the one from which it leads."""
    names = names_of(board, [board.space(id) for id in passage.spaces])
    return tr("between {mouths}", mouths=names) if len(passage.spaces) > 1 else tr("at {mouth}", mouth=names)


def named(graph: Graph, spaces: Iterable[int]) -> str:
    return names_of(graph.board, [graph.spaces[space] for space in spaces])

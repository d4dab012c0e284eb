"""Add, change and delete the parts of a board."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from runeboard_engine.appearance.settings import setting_of, walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Art, Link, Note, Part, Passage, Picture, Space, Text, Zone
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits.components import without
from runeboard_engine.edits.owning import players_own, upheld
from runeboard_engine.edits.ready_made import equipped, specials_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import GAMES, game_of

FIELDS: dict[type, str] = {
    Space: "spaces",
    Link: "links",
    Passage: "passages",
    Zone: "zones",
    Text: "texts",
    Art: "art",
    Picture: "pictures",
    Note: "notes",
}
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz123456789"
_ID_BITS = 40


class Ref(NamedTuple):
    """Names one part of a board, whatever becomes of its other fields.

    To `delete`, it may also name one of the "labels" by its space, or the "landmarks" by their drawing.
    """

    field: str
    id: str | tuple[str, str]


def ref(part: Part) -> Ref:
    return Ref(FIELDS[type(part)], part.id)


def space_refs(ids: Iterable[str]) -> frozenset[Ref]:
    return frozenset(Ref("spaces", id) for id in ids)


def _ids_by_field(refs: Iterable[Ref]) -> dict[str, set[object]]:
    ids: dict[str, set[object]] = defaultdict(set)
    for field, id in refs:
        ids[field].add(id)
    return ids


def parts(board: Board, refs: Iterable[Ref]) -> list[Part]:
    """The parts that still exist, in the board's order."""
    ids = _ids_by_field(refs)
    return [
        part for field in FIELDS.values() if field in ids for part in getattr(board, field) if part.id in ids[field]
    ]


def spaces_in(board: Board, refs: Iterable[Ref]) -> list[Space]:
    return [part for part in parts(board, refs) if isinstance(part, Space)]


def new_id() -> str:
    """A random id, so that two branches of a file can be merged."""
    bits = secrets.randbits(_ID_BITS)
    return "".join(_ID_LETTERS[bits >> shift & 31] for shift in range(0, _ID_BITS, 5))


def tidy(length: float) -> float:
    """Round to a micrometer, so that files stay readable and repeated edits do not drift."""
    return round(float(length), 3) + 0.0


def blank_board(game: str) -> Board:
    return Board(rules=GAMES[game].rules(), width=420, height=297)


def put_one(board: Board, part: Part) -> Board:
    """`put`, for a `partial`."""
    return put(board, part)


def put(board: Board, *changed: Part, **others: object) -> Board:
    """Replace the parts that have these ids, and add the rest. Other fields may change along with them."""
    by_field: dict[str, dict[object, Part]] = defaultdict(dict)
    for part in changed:
        by_field[FIELDS[type(part)]][part.id] = part
    fields = {
        field: tuple(({part.id: part for part in getattr(board, field)} | new).values())
        for field, new in by_field.items()
    }
    return board.replace(**upheld(board, {**fields, **others})) if fields or others else board


def update(board: Board, refs: Iterable[Ref], **changes: Any) -> Board:
    """Set fields on those of the parts that have them. A space that stops being a goto forgets its target."""
    if changes.get("kind", "goto") != "goto":
        changes.setdefault("target", None)
    changed = [
        part.replace(**changes) for part in parts(board, refs) if changes.keys() <= type(part).model_fields.keys()
    ]
    return put(board, *changed)


def delete(board: Board, refs: Iterable[Ref]) -> Board:
    """Remove parts, and whatever referred to a removed space, its drawing, effects and rival too."""
    ids = _ids_by_field(refs)
    kept: dict[str, Any] = {field: getattr(board, field) for field in FIELDS.values()}
    if unlabeled := ids.pop("labels", None):
        kept["spaces"] = [space.replace(label="") if space.id in unlabeled else space for space in board.spaces]
    names = ids.pop("landmarks", set())
    if doomed := ids.get("art"):
        # Or the theme would put up its own in place of the last.
        alone = [art for art in board.art if art.id in doomed and art.space and art.space not in ids["spaces"]]
        names |= {art.name for art in alone} - {art.name for art in board.art if art.id not in doomed}
    if names:
        kinds = (kind for kind in ("start", "end") if getattr(setting_of(board), kind) in names)
        kept["style"] = board.style.replace(**dict.fromkeys(kinds, "none"))
    for field, doomed in ids.items():
        kept[field] = [part for part in kept[field] if part.id not in doomed]
    if gone := ids.get("spaces"):
        kept["spaces"] = [space.replace(target=None) if space.target in gone else space for space in kept["spaces"]]
        kept["links"] = [link for link in kept["links"] if link.source not in gone and link.target not in gone]
        kept["notes"] = [note for note in kept["notes"] if note.space not in gone]
        kept["art"] = [art for art in kept["art"] if art.space not in gone]
        kept["passages"] = _without_mouths(kept["passages"], gone)
        kept |= without(board, {("spaces", str(id)) for id in gone})
    return board.replace(**upheld(board, kept))


def _without_mouths(passages: Iterable[Passage], gone: Collection[object]) -> list[Passage]:
    result = []
    for passage in passages:
        mouths = tuple(id for id in passage.spaces if id not in gone)
        if mouths == passage.spaces:
            result.append(passage)
        elif mouths:
            result.append(passage.replace(spaces=mouths))
    return result


def leave_passages(board: Board, ids: Collection[str]) -> Board:
    return board.replace(passages=_without_mouths(board.passages, ids))


def add_mouth(board: Board, passage_id: str, space: Space) -> Board:
    """Make a space, new or old, a mouth of a passage, new or old. A plain one takes the game's color for them."""
    mouths = next((passage.spaces for passage in board.passages if passage.id == passage_id), ())
    if space.kind == "plain" and (color := game_of(board).habits.mouth_color):
        space = space.replace(color=color)
    return put(board, space, Passage(id=passage_id, spaces=(*mouths, space.id)))


def set_note(board: Board, space: str, text: str) -> Board:
    """Replace the notes on a space. Blank text removes them."""
    old = [note for note in board.notes if note.space == space]
    if not text.strip():
        return delete(board, map(ref, old))
    note = old[0] if old else Note(id=new_id(), space=space, text="")
    return put(delete(board, map(ref, old[1:])), note.replace(text=text))


def new_link(board: Board, source: str, target: str, bend: float = 0) -> Link:
    return Link(source=source, target=target, one_way=game_of(board).habits.new_links_are_one_way, bend=bend)


def connect(board: Board, source: str, target: str) -> Board:
    """Link two spaces, unless they are linked already."""
    if source == target:
        return board
    link = new_link(board, source, target)
    return board if any(other.id == link.id for other in board.links) else put(board, link)


def color_cycle(board: Board) -> Sequence[Color | None]:
    """The colors that new spots take in turn.

    Where each player has several pawns, a color would look like a lane, and a maze's corridors are bare.
    """
    game, has_several = game_of(board), family_of(board.rules).pawns > 1
    has_colors = (space.color for space in board.spaces if space.kind == "plain")
    if (has_several or walls_of(board)) and not (any(has_colors) or game.colors_count(board)):
        return (None,)
    return game.habits.new_colors(board.rules)


def next_color(cycle: Sequence[Color | None], previous: Color | None) -> Color | None:
    return cycle[(cycle.index(previous) + 1) % len(cycle)] if previous in cycle else cycle[0]


def colors_of_types(board: Board) -> dict[str | None, Color]:
    """Where a color is no rule, and just one type wears it, on all of its spaces."""
    if game_of(board).colors_count(board):
        return {}
    pairs = {(space.type, space.color) for space in board.spaces}
    types, colors = Counter(own for own, _ in pairs), Counter(color for _, color in pairs)
    return {own: color for own, color in pairs if own and color and types[own] == colors[color] == 1}


def retyped(board: Board, spaces: Iterable[Space], own: str | None) -> list[Space]:
    """On a board that tells its types by color, the color comes and goes with the type."""
    colors = colors_of_types(board)
    return [
        space.replace(type=own, color=colors.get(own, None if space.type in colors else space.color))
        for space in spaces
    ]


def apply_special(board: Board, spaces: Sequence[Space], special: SpecialSpace) -> Board:
    """Turn spaces, new or old, into a special space. Gotos that wait for such a space are aimed at it."""
    if special.type:
        # No pawn stays on a goto, so its type would do nothing.
        plain = [each.replace(kind="plain", target=None) if each.kind == "goto" else each for each in spaces]
        return put(equipped(board, special), *retyped(board, plain, special.type))
    target = next((space.id for space in players_own(board, special.aims_at)), None) if special.aims_at else None
    changed = [
        space.replace(
            kind=special.kind,
            type=None,
            color=None if special.kind == "start" else special.color or space.color,
            label=space.label if space.label.strip().isdecimal() else special.label,
            target=target,
            opening=space.opening if space.kind == special.kind else None,
        )
        for space in spaces
    ]
    offered = [*game_of(board).kinds.specials, *specials_of(board)]
    labels = {other.label for other in offered if other.aims_at == special.kind}
    waiting = [s for s in board.spaces if s.kind == "goto" and s.target is None and s.label in labels]
    return put(board, *(goto.replace(target=spaces[0].id) for goto in waiting if spaces), *changed)

"""What the layer list shows of a board, from front to back."""

from collections.abc import Sequence
from typing import NamedTuple

from runeboard_engine import Board
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board.layers import Group
from runeboard_engine.board.parts import Picture, Text
from runeboard_engine.board.paths import owners_of, paths_of
from runeboard_engine.board.stacking import Decor, name_of, stack_of
from runeboard_engine.edits.basic import Ref, ref, space_refs
from runeboard_engine.edits.layering import hidden_in, locked_in, refs_of
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.english import briefly, capitalized, counted
from runeboard_engine.words.places import designers_places

_MOST_PATHS = 100


class Row(NamedTuple):
    key: str
    """Stays the same through edits. For a level of the stack, it is that level's name."""
    title: str
    icon: str
    refs: frozenset[Ref]
    children: tuple["Row", ...] = ()
    group: str | None = None
    """The id of the group that it is."""
    is_level: bool = False


def _decor(board: Board, part: Decor) -> Row:
    if isinstance(part, Picture):
        title, icon = part.name or "Picture", "image-outline" if part.role == "background" else "pencil-outline"
    elif isinstance(part, Text):
        title, icon = text_of(board, part).strip() or "Text", "format-text"
    else:
        title, icon = capitalized(part.name.replace("-", " ")), "image-filter-hdr"
    return Row(name_of(part), briefly(title), icon, frozenset([ref(part)]), is_level=True)


def _spaces(board: Board) -> Row:
    owners, rows = owners_of(board), list[Row]()
    for number, path in enumerate(paths_of(board)[:_MOST_PATHS], 1):
        refs = space_refs(id for id in path.spaces if owners[id] is path)
        title = f"{capitalized(path.shape or 'path')} {number}: {counted(len(refs), 'spot')}"
        rows += [Row(f"paths/{path.id}", title, "vector-curve", refs)] if refs else []
    everything = space_refs(space.id for space in board.spaces)
    if rows and (rest := everything.difference(*(row.refs for row in rows))):
        rows.append(Row("rest", counted(len(rest), "other space"), "circle-outline", rest))
    for flag, refs in (
        ("hidden", hidden_in(board.layers) & everything),
        ("locked", locked_in(board.layers) & everything),
    ):
        if refs and refs not in (everything, *(row.refs for row in rows)):
            rows.append(Row(flag, counted(len(refs), f"{flag} space"), "circle-outline", refs))
    return Row("spaces", "Spaces", "circle-slice-8", everything, tuple(rows), is_level=True)


def _zones(board: Board) -> Row:
    places = designers_places(board)
    rows = tuple(
        Row(f"zones/{zone.id}", capitalized(places.zone(zone)), "vector-polygon", frozenset([ref(zone)]))
        for zone in board.zones
    )
    title = in_their_words(board, "{Kraken.one} zones")
    return Row("zones", title, "vector-polygon", frozenset(map(ref, board.zones)), rows, is_level=True)


def _group(group: Group, number: int, levels: Sequence[Row]) -> Row:
    key, refs = f"groups/{group.id}", refs_of(group.parts)
    members = tuple(
        Row(f"{key}/{row.key}", counted(len(own), "space") if row.key == "spaces" else row.title, row.icon, own)
        for row in levels
        if (own := row.refs & refs)
    )
    return Row(key, group.name or f"Group {number}", "group", refs, members, group.id)


def rows_of(board: Board) -> list[Row]:
    levels = [
        _spaces(board) if level == "spaces" else _zones(board) if level == "zones" else _decor(board, level)
        for level in stack_of(board)[::-1]
    ]
    groups = [_group(group, number, levels) for number, group in enumerate(board.groups, 1)]
    return [row for row in (*groups, *levels) if row.refs]

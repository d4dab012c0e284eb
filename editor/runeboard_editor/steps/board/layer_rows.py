"""What the layer list shows of a board, from front to back."""

from collections.abc import Sequence
from typing import NamedTuple

from runeboard_editor.tools.toolbox import READY_SHAPES
from runeboard_engine import Board
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board.drawing_titles import art_title
from runeboard_engine.board.layers import Group
from runeboard_engine.board.parts import Picture, Text
from runeboard_engine.board.paths import owners_of, paths_of
from runeboard_engine.board.stacking import Decor, name_of, stack_of
from runeboard_engine.edits.basic import Ref, ref, space_refs
from runeboard_engine.edits.layering import hidden_in, locked_in, refs_of
from runeboard_engine.language import tr, trn
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import designers_places
from runeboard_engine.words.text import briefly, capitalized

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
        title, icon = part.name or tr("Picture"), "image-outline" if part.role == "background" else "pencil-outline"
    elif isinstance(part, Text):
        title, icon = text_of(board, part).strip() or tr("Text"), "format-text"
    else:
        title, icon = art_title(part.name), "image-filter-hdr"
    return Row(name_of(part), briefly(title), icon, frozenset([ref(part)]), is_level=True)


def _spaces(board: Board) -> Row:
    owners, rows = owners_of(board), list[Row]()
    for number, path in enumerate(paths_of(board)[:_MOST_PATHS], 1):
        refs = space_refs(id for id in path.spaces if owners[id] is path)
        name = tr(READY_SHAPES[path.shape]) if path.shape else tr("Path")
        title = trn(
            "{name} {number}: {count} space", "{name} {number}: {count} spaces", len(refs), name=name, number=number
        )
        rows += [Row(f"paths/{path.id}", title, "vector-curve", refs)] if refs else []
    everything = space_refs(space.id for space in board.spaces)
    if rows and (rest := everything.difference(*(row.refs for row in rows))):
        rows.append(Row("rest", trn("{count} other space", "{count} other spaces", len(rest)), "circle-outline", rest))
    hidden, locked = hidden_in(board.layers) & everything, locked_in(board.layers) & everything
    for flag, refs, title in (
        ("hidden", hidden, trn("{count} hidden space", "{count} hidden spaces", len(hidden))),
        ("locked", locked, trn("{count} locked space", "{count} locked spaces", len(locked))),
    ):
        if refs and refs not in (everything, *(row.refs for row in rows)):
            rows.append(Row(flag, title, "circle-outline", refs))
    return Row("spaces", tr("Spaces"), "circle-slice-8", everything, tuple(rows), is_level=True)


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
        Row(
            f"{key}/{row.key}",
            trn("{count} space", "{count} spaces", len(own)) if row.key == "spaces" else row.title,
            row.icon,
            own,
        )
        for row in levels
        if (own := row.refs & refs)
    )
    return Row(key, group.name or tr("Group {number}", number=number), "group", refs, members, group.id)


def rows_of(board: Board) -> list[Row]:
    levels = [
        _spaces(board) if level == "spaces" else _zones(board) if level == "zones" else _decor(board, level)
        for level in stack_of(board)[::-1]
    ]
    groups = [_group(group, number, levels) for number, group in enumerate(board.groups, 1)]
    return [row for row in (*groups, *levels) if row.refs]

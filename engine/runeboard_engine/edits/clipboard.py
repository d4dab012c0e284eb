"""Copy parts out of a board and into one. What is copied is itself a board."""

from collections.abc import Collection, Mapping

import numpy as np

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.layers import Layers, Placed, mention
from runeboard_engine.board.parts import Art, Link, Note, Part, Passage, Space
from runeboard_engine.board.paths import paths_of
from runeboard_engine.board.stacking import name_of, stack_of
from runeboard_engine.edits.arrange import Axis, reflected, shifted
from runeboard_engine.edits.assets import brought_along, without_unused_assets
from runeboard_engine.edits.basic import FIELDS, Ref, delete, new_id, put, ref, space_refs
from runeboard_engine.edits.components import adoption, by_field, key_of, needs_of, redirections, without
from runeboard_engine.edits.cutting import Cut, regrouped, rejoined, restored_rules
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.layering import without_loose_mentions
from runeboard_engine.edits.owning import handed_to, rivals_spaces, upheld
from runeboard_engine.edits.rival_rules import with_pace_of
from runeboard_engine.edits.runs import links_in
from runeboard_engine.edits.starts import starts_in_order, told_apart
from runeboard_engine.edits.upkeep import carried, followed
from runeboard_engine.games.table import game_of

_STAND_IN = "(not copied)"


def all_parts(board: Board) -> list[Part]:
    return [part for field in FIELDS.values() for part in getattr(board, field)]


def _owner_there(board: Board, clip: Board, space: Space, pasted: Mapping[str, str]) -> Space:
    """Its owner's copy, or else its owner, if the board has that start and it is still a rival's or a player's."""
    if space.owner and space.owner in pasted:
        return space.replace(owner=pasted[space.owner])
    start = spaces_by_id(board.spaces).get(space.owner or "")
    is_a_rivals, was_a_rivals = (any(rival.start == space.owner for rival in each.rivals) for each in (board, clip))
    if start and start.kind == "start" and is_a_rivals == was_a_rivals:
        return space
    return handed_to(clip, space, None)


def copy(board: Board, refs: Collection[Ref]) -> Board:
    """The chosen parts, with the links and passages among them, and their notes, drawings, types, files and order.

    A target or an owner that was not chosen comes along as a stand-in, so that it can be found again.
    """
    kept = set(refs)
    for link in links_in(board, refs):
        kept |= space_refs(link.id)
    kept |= {ref(art) for art in board.art if art.space and Ref("spaces", art.space) in kept}
    alone = [art.replace(space=None) for art in board.art if art.space and Ref("spaces", art.space) not in kept]
    clip = delete(
        put(board, *alone),
        [ref(part) for part in all_parts(board) if isinstance(part, Placed) and ref(part) not in kept],
    )
    spaces = [board.space(space.id) for space in clip.spaces]
    worn = {space.type for space in spaces}
    components, named = needs_of(board, [each for each in board.types if each.id in worn])
    ids, foreign = {space.id for space in spaces}, rivals_spaces(board)
    rivals = [each for each in board.rivals if each.start in ids or each in map(foreign.get, ids) or each in components]
    starts = {*(space.owner for space in spaces if space.owner), *(rival.start for rival in rivals)}
    outside = sorted({*named, *starts, *(space.target for space in spaces if space.target)} - ids)
    stand_ins = [Space(id=id, x=0, y=0, label=_STAND_IN, kind="start" if id in starts else "plain") for id in outside]
    clip = clip.replace(
        spaces=spaces + stand_ins,
        paths=paths_of(clip),
        layers=Layers(order=board.layers.order),
        passages=[each for each in clip.passages if each.spaces],
        rules=game_of(board).rules(),
        pieces=(),
        font="",
        title_font="",
        **by_field(components) | {"rivals": rivals},
    )
    for rival in (rival for rival in rivals if rival.start in ids):
        clip = with_pace_of(clip, rival.id, board, rival.id)
    return without_loose_mentions(without_unused_assets(clip))


def contents(clip: Board) -> list[Part]:
    return [part for part in all_parts(clip) if not (isinstance(part, Space) and part.label == _STAND_IN)]


def _is_taken_by(cut: Cut, clip: Board, board: Board) -> bool:
    """Whether the cut took just these parts, and the board still lacks them."""
    before, after, now, held = (
        {ref(part) for part in parts if isinstance(part, Placed)}
        for parts in (*map(all_parts, (*cut, board)), contents(clip))
    )
    return held == before - after and held.isdisjoint(now)


def _without_heirlooms(clip: Board, cut: Cut) -> Board:
    """A picture that two spaces share, as the Grotto's is, stays on the board when only one of them is cut."""
    left = {art.id for art in cut.after.art}
    if not (stayed := {art.id for art in clip.art if art.space and art.id in left}):
        return clip
    return without_loose_mentions(clip.replace(art=[art for art in clip.art if art.id not in stayed]))


def _stacked_as_in(clip: Board, board: Board, names: Mapping[str, str]) -> Board:
    """Each copy goes to the front of its original's band, such as that over the spaces."""
    if not clip.layers.order or not (clip.pictures or clip.art or clip.texts):
        return board
    new = {f"{old.partition('/')[0]}/{id}": old for old, id in names.items()}
    copy_of = {old: name for name, old in new.items()}
    order, band = [name for name in map(name_of, stack_of(board)) if name not in new], list[str]()
    for name in map(name_of, stack_of(clip)):
        if name in copy_of:
            band.append(copy_of[name])
        else:
            at = order.index(name)
            order[at:at], band = band, []
    return board.replace(layers=board.layers.replace(order=[*order, *band]))


def paste(board: Board, clip: Board, dx: float, dy: float, cut: Cut | None = None) -> tuple[Board, frozenset[Ref]]:
    """Add copies with new ids, which refer to each other. Returns the board and the copies.

    What the board's last `cut` took is moved instead: it keeps its ids, and whatever named it does so again.
    """
    taken = _without_heirlooms(clip, cut) if cut else clip
    clip, cut = (taken, cut) if cut and _is_taken_by(cut, taken, board) else (clip, None)
    board, clip = brought_along(board, clip)
    ids = {id: id for id in spaces_by_id(board.spaces)}
    names = {mention(part): part.id if cut else new_id() for part in contents(clip) if isinstance(part, Placed)}
    pasted = {part.id: names[mention(part)] for part in contents(clip) if isinstance(part, Space)}
    ids |= pasted
    if cut:
        board = board.model_copy(update=restored_rules(board, cut, pasted))
    rivals = [rival for rival in clip.rivals if rival.start in pasted]
    components, rename = adoption(board, [*clip.types, *clip.decks, *clip.tokens, *rivals], ids)
    copies: list[Part] = []
    for part in contents(clip):
        if isinstance(part, Space):
            own = part.type and rename(("types", part.type))
            space = _owner_there(board, clip, part, pasted)
            copies.append(shifted(space.replace(id=ids[part.id], target=ids.get(part.target or ""), type=own), dx, dy))
        elif isinstance(part, Link):
            copies.append(part.replace(source=ids.get(part.source), target=ids.get(part.target)))
        elif isinstance(part, Note):
            copies.append(part.replace(id=new_id(), space=ids[part.space]))
        elif isinstance(part, Art):
            copies.append(shifted(part.replace(id=names[mention(part)], space=pasted.get(part.space or "")), dx, dy))
        elif not isinstance(part, Passage):
            copies.append(shifted(part.replace(id=names[mention(part)]), dx, dy))
        elif not cut:
            copies.append(Passage(id=new_id(), spaces=tuple(ids[id] for id in part.spaces if id in ids)))
    paths = [
        carried(path, np.array([[1, 0], [0, 1], [dx, dy]])).replace(
            id=new_id(), spaces=[ids[id] for id in path.spaces], pinned=[ids[id] for id in path.pinned]
        )
        for path in paths_of(clip)
    ]
    groups = [
        group.replace(
            id=new_id(), parts=[f"{each.partition('/')[0]}/{names[each]}" for each in group.parts if each in names]
        )
        for group in clip.groups
    ]
    mended, groups = (
        (rejoined(board, cut, pasted), regrouped(board, cut, names)) if cut else ([], [*board.groups, *groups])
    )
    board = put(board, *copies, *mended, **components, paths=[*board.paths, *paths], groups=groups)
    if cut and board.layers == cut.after.layers:
        board = board.replace(layers=cut.before.layers)
    else:
        board = _stacked_as_in(clip, board, names)
    for rival in () if cut else rivals:
        board = with_pace_of(board, rename(key_of(rival)) or rival.id, clip, rival.id)
    starts = [pasted[start.id] for start in starts_in_order(clip) if start.id in pasted and not cut]
    if starts and board.has_family_rules and len(starts) < len(starts_in_order(board)):
        board = told_apart(board, starts)
    return board, frozenset(ref(part) for part in copies if isinstance(part, Placed))


def duplicate(board: Board, refs: Collection[Ref], dx: float, dy: float) -> tuple[Board, frozenset[Ref]]:
    """A note is about its own space, and stays with that."""
    return paste(board, copy(board, refs).replace(notes=()), dx, dy)


def mirrored_copy(board: Board, refs: Collection[Ref], axis: Axis) -> tuple[Board, frozenset[Ref]]:
    """Add a reflection in the board's center line, or for cells a line near it. Spaces on the line are shared."""
    clip = copy(board, refs).replace(notes=())
    line = seams.joining_line(seams.cells_among(clip.spaces), axis, (board.height if axis else board.width) / 2)
    doubled, copies = paste(board, clip, 0, 0)
    doubled = whole = followed(doubled, reflected(doubled, copies, axis, line))
    added = doubled.spaces[len(board.spaces) :]
    shared = {id: old.id for id, old in seams.landed_on(added, board.spaces).items()}

    def merged(id: str) -> str:
        return shared.get(id, id)

    links = [link.replace(source=merged(link.source), target=merged(link.target)) for link in doubled.links]
    # A shared cell has its links, and its walls, from the copy.
    stand_for_copies = set(shared.values())
    strangers = [space for space in board.spaces if space.id not in stand_for_copies]
    new_cells = seams.cells_among(space for space in added if space.id not in shared)
    seam = [Link(source=old.id, target=new.id) for new, old in seams.touching(new_cells, strangers)]
    # The halves of a maze are joined by one doorway.
    links += seam[len(seam) // 2 :][: not shared] if walls_of(board) else seam
    known = {frozenset(passage.spaces) for passage in board.passages}
    passages = [
        each.replace(spaces=tuple(map(merged, each.spaces))) for each in doubled.passages[len(board.passages) :]
    ]
    # A rival whose start is shared is there already.
    doubled = doubled.model_copy(
        update=without(doubled, {key_of(each) for each in doubled.rivals if each.start in shared})
    )
    changes = dict(
        spaces=[
            each.replace(target=each.target and merged(each.target), owner=each.owner and merged(each.owner))
            if each.target or each.owner
            else each
            for each in doubled.spaces
            if each.id not in shared
        ],
        links=[link for link in links if link.source != link.target],
        art=[art for art in doubled.art if art.space not in shared],
        paths=[
            path.replace(spaces=[merged(id) for id in path.spaces])
            for path in doubled.paths
            if not all(id in shared for id in path.spaces)
        ],
        passages=[*board.passages, *(each for each in passages if frozenset(each.spaces) not in known)],
        **redirections(doubled, lambda key: merged(key[1]) if key[0] == "spaces" else key[1]),
    )
    return doubled.replace(**upheld(whole, changes)), copies - space_refs(shared)

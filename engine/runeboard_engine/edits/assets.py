"""Keep each of a board's files once, and only while it is in use."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from runeboard_engine.board.assets import Asset, Cutout, id_for
from runeboard_engine.board.board import Board, pictured
from runeboard_engine.board.parts import Picture

_FACED = ("spaces", "types", "tokens", "decks", "rivals", "pieces")
_FONTS = ("font", "title_font")


def file_of(board: Board, shown: Picture | Cutout) -> str:
    """In base64. It is empty for a built-in drawing."""
    return board.asset(shown.asset).data if shown.asset else ""


def redrawn(board: Board, change: Callable[[Cutout], Cutout | None]) -> dict[str, Any]:
    """The changes, for `Board.replace`, that alter every face which shows an asset."""

    def altered(part: Any) -> Any:
        if any(card.picture for card in vars(part).get("cards", ())):
            part = part.replace(cards=tuple(map(altered, part.cards)))
        return part.replace(picture=change(part.picture)) if part.picture and part.picture.asset else part

    return {field: tuple(map(altered, getattr(board, field))) for field in _FACED} if board.assets else {}


def _renamed(board: Board, ids: Mapping[str, str], assets: Iterable[Asset]) -> Board:
    return board.replace(
        **redrawn(board, lambda each: each.replace(asset=ids.get(each.asset or "", each.asset))),
        **{name: ids.get(getattr(board, name), getattr(board, name)) for name in _FONTS},
        pictures=[each.replace(asset=ids[each.asset or ""]) if each.asset in ids else each for each in board.pictures],
        assets=tuple(assets),
    )


def with_asset(board: Board, asset: Asset) -> Board:
    """An id stands for the file that the designer brought, so of two with one id the more complete is kept."""
    held = {each.id: each for each in board.assets}
    if asset.id in held and len(held[asset.id].data) >= len(asset.data):
        return board
    alike = {each.id: asset.id for each in board.assets if each.data == asset.data}
    assets = [each for each in (held | {asset.id: asset}).values() if each.id not in alike]
    return _renamed(board, alike, assets) if alike else board.replace(assets=assets)


def brought_along(board: Board, clip: Board) -> tuple[Board, Board]:
    """The board with the files of another, and that other with the ids which they have there."""
    by_data, taken = {each.data: each for each in board.assets}, {each.id for each in board.assets}
    added, ids = [], {}
    for asset in without_unused_assets(clip).assets:
        if asset.data not in by_data:
            by_data[asset.data] = asset.replace(id=id_for(asset.id + asset.data)) if asset.id in taken else asset
            added.append(by_data[asset.data])
        ids[asset.id] = by_data[asset.data].id
    if not ids:
        return board, clip
    return board.replace(assets=[*board.assets, *added]), _renamed(clip, ids, by_data.values())


def without_unused_assets(board: Board) -> Board:
    """One that is named as a font is in use."""
    if not board.assets:
        return board
    used = {*pictured(board), *(getattr(board, name) for name in _FONTS)}
    kept = [asset for asset in board.assets if asset.id in used]
    return board if len(kept) == len(board.assets) else board.replace(assets=kept)


def without_files(board: Board) -> Board:
    """With no picture and no font. A face that showed a picture shows its icon, or nothing."""
    return board.replace(**redrawn(board, lambda _: None), **dict.fromkeys(_FONTS, ""), pictures=(), assets=())


def with_nameless_pictures(board: Board) -> Board:
    """Nothing tells of the files that they came from: neither a name, nor an id that was made of one."""
    if not (board.assets or board.pictures):
        return board
    in_order = dict.fromkeys([*pictured(board), *(asset.id for asset in board.assets)])
    ids = {id: f"picture-{number}" for number, id in enumerate(in_order, start=1)}
    nameless = board.model_copy(update={"pictures": tuple(each.replace(name="") for each in board.pictures)})
    return _renamed(nameless, ids, (Asset(id=ids[each.id], data=each.data) for each in board.assets))


def as_printed(board: Board) -> Board:
    """Without sketches, or any file that nothing printed uses."""
    printed = [picture for picture in board.pictures if picture.role != "sketch"]
    return without_unused_assets(board if len(printed) == len(board.pictures) else board.replace(pictures=printed))

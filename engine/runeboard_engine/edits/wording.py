"""Edits of a board's own words."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.wording import Thing
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.games.paragraphs import paragraphs_of
from runeboard_engine.games.table import game_of
from runeboard_engine.words.catalog import words_of
from runeboard_engine.words.nouns import THINGS


def relabeled(before: Board, after: Board) -> Board:
    """After a change of names, language or theme, the labels that the palette has put on spaces follow it."""
    if before.rules.game != after.rules.game:
        return after
    old, new = ([start_of(board), *specials_of(board)] for board in (before, after))
    labels = {
        (one.kind, one.label): other.label for one, other in zip(old, new, strict=True) if one.label != other.label
    }
    if not any((space.kind, space.label) in labels for space in after.spaces):
        return after
    return after.replace(
        spaces=[
            space.replace(label=labels[key]) if (key := (space.kind, space.label)) in labels else space
            for space in after.spaces
        ]
    )


def is_untitled(board: Board) -> bool:
    return board.title in (Board.model_fields["title"].default, words_of(board)("assembly.untitled"))


def things_of(board: Board) -> set[Thing]:
    """Those that its game has, whether or not they are on the board yet."""
    game = game_of(board)
    box, lair = game.box(game.rules()), game.kinds["lair"]
    has: dict[Thing, object] = {
        "stone": box.stones,
        "tile": box.tiles,
        "coin": box.coins,
        "keepers": box.coins,
        "lair": lair.effects,
    }
    return {thing for thing in THINGS if has.get(thing, True)}


def things_on(board: Board) -> set[Thing]:
    """Those of its game that players of this board will meet."""
    kinds, present = game_of(board).kinds, {space.kind for space in board.spaces}
    is_met: dict[Thing, object] = {
        "coin": "coin" in present,
        "lair": "lair" in present,
        "keepers": {"coin", "lair"} <= present,
        "kraken": board.zones or any(kinds[name].hazard for name in present),
        "passage": board.passages,
    }
    return {thing for thing in things_of(board) if is_met.get(thing, True)}


def with_names(board: Board, **names: str) -> Board:
    return relabeled(board, board.replace(names=board.names.replace(**names)))


def with_runes(board: Board, shows_runes: bool) -> Board:
    """What the theme would do anyway is left to the theme."""
    usual = board.replace(runes=None)
    return usual if usual.shows_runes == shows_runes else board.replace(runes=shows_runes)


def with_sheet(board: Board, **changes: object) -> Board:
    return board.replace(sheet=board.sheet.replace(**changes))


def reword(board: Board, id: str, text: str | None) -> Board:
    """Print this in place of a paragraph as it now is. An empty text leaves it out, and None restores it."""
    paragraph = next((each for each in paragraphs_of(board) if each.id == id), None)
    reworded = {each.id: each for each in board.sheet.reworded}
    if text is None or paragraph is None or not paragraph.text or text.strip() == paragraph.text:
        reworded.pop(id, None)
    else:
        reworded[id] = paragraph.reworded(text.strip())
    return with_sheet(board, reworded=list(reworded.values()))

"""Give a board the look or the rules of another."""

from runeboard_engine.appearance.settings import theme_name, walls_of
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.components import COMPONENT_FIELDS
from runeboard_engine.board.style import Style
from runeboard_engine.edits.assets import brought_along, without_unused_assets
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.edits.components import Key, redirections
from runeboard_engine.edits.decor.scenery import with_theme
from runeboard_engine.edits.games import still_walled
from runeboard_engine.edits.upkeep import followed

_LOOK = "theme", "inks", "font", "title_font", "runes"


def _style_for(board: Board, model: Board, themed: Style) -> Style:
    """A maze stays a maze, and a track of spots does not become one. Each keeps who stands at its start and its end."""
    walls = board.style.walls
    if walls_of(board) and walls_of(model):
        walls = model.style.walls or (walls and "theme")
    return model.style.replace(walls=walls, start=themed.start, end=themed.end)


def with_look_of(board: Board, model: Board) -> Board:
    """Its own pictures and words stay. The old theme's scenery gives way to the new one's."""
    before, name = board, theme_name(model)
    if name != theme_name(board):
        board = with_theme(board, name, swaps_scenery=bool(board.art))
    board, look = brought_along(board, Board(**{key: getattr(model, key) for key in (*_LOOK, "assets")}))
    changes = {key: getattr(look, key) for key in _LOOK} | {"style": _style_for(before, model, board.style)}
    changes["theme"] = board.theme if theme_name(board) == name else name
    return without_unused_assets(followed(before, board.replace(**changes)))


def blank_like(model: Board) -> Board:
    """With nothing on it, but the model's page, language, look and rules."""
    page = {key: getattr(model, key) for key in ("width", "height", "language", "names")}
    blank = blank_board(model.rules.game).replace(**page, style=Style(walls=model.style.walls), texts=(), art=())
    return with_look_of(with_rules_of(blank, model), model)


def with_rules_of(board: Board, model: Board) -> Board:
    """The game and its options, and the types, decks and tokens, in place of its own with the same ids.

    Whatever names one of the model's spaces or rivals means nothing here, and is left out.
    """
    shared = [field for field in COMPONENT_FIELDS.values() if field != "rivals"]
    rivals = {rival.id for rival in board.rivals}

    def kept(key: Key) -> str | None:
        is_known = {"spaces": spaces_by_id(board.spaces), "rivals": rivals}.get(key[0], (key[1],))
        return key[1] if key[1] in is_known else None

    ruling = redirections(model.model_copy(update={"rivals": ()}), kept) | {"tokens": model.tokens}
    parts = {field: tuple(ruling[field]) for field in shared}
    bare = Board().model_copy(update={**parts, "assets": model.assets})
    changed, brought = brought_along(board, bare)
    merged = {
        field: list({each.id: each for each in (*getattr(board, field), *getattr(brought, field))}.values())
        for field in shared
    }
    changed = changed.replace(rules=ruling["rules"], **merged)
    if theme_name(changed) != theme_name(board):
        changed = changed.replace(theme=theme_name(board))
    return without_unused_assets(followed(board, still_walled(board, changed)))

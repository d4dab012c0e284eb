"""Which signs a space wears. The scene draws them, and the legend lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine.appearance.corridors import room_in, wall_width
from runeboard_engine.appearance.faces import Emblem, Shown, of_rival, of_type, own_emblem
from runeboard_engine.appearance.locks import Lock, locks_of
from runeboard_engine.appearance.settings import drawing_for
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import RUNES, Color, Rune
from runeboard_engine.board.numbering import inscription, numbers_of
from runeboard_engine.board.parts import FirstShape, Space, SpaceKind, SpaceShape, is_bare
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.kinds import PASSAGE, Mark
from runeboard_engine.games.core.kraken import KRAKEN
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.stand_ins import has_pawns
from runeboard_engine.words.sides import Side, side_of

_TERMINI = "start", "end"
_LEAST_PICTURED_MM = 2.8
_OF_LOCKS = "key", "lock", "door"


class Look(NamedTuple):
    """All that decides how a space is drawn. Spaces that look alike share one figure."""

    shape: SpaceShape = "circle"
    radius: float = 9
    color: Color | None = None
    kind: SpaceKind = "plain"
    """Whose mark it wears, for the legend."""
    mark: Mark | None = None
    rune: Rune | None = None
    hazard: int = Hazard.NONE
    is_numbered: bool = False
    is_decoration: bool = False
    """The color is no rule, so it is paler and needs no cue."""
    icon: Emblem | None = None
    """Its own, or else its type's."""
    caption: str = ""
    heading: int | None = None
    """Where a goto's arrow points, in degrees clockwise from the right. The scene works it out."""
    keeps_sign: bool = False
    """A number that nobody typed does not take the place of the sign."""
    owner: Color | None = None
    """The color of the players whose start or lane it is."""
    rival: Emblem | None = None
    """The face of the rival whose start or track it is."""
    is_dyed: bool = False
    """Its owner's ink fills it. Where colors are rules, that only rings it."""
    is_a_yard: bool = False
    """It is a start with the places of its waiting pawns inside. The scene works it out."""
    angle: float = 0
    ring: int | None = None
    """These two are those of its outline. With no ring, a sector is a disc."""
    is_in_corridor: bool = False
    """It is a cell of a maze, whose signs stand on a round spot between the walls."""
    is_counted: bool = False
    """Players count the cells of this maze, so even a blank one has a faint mark."""
    lock: Lock | None = None
    """It is a key or a door. With no icon, it is drawn as nothing else."""
    passage: int | None = None
    """The place of the passage whose letter is all that it shows."""

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing to show but itself."""
        signs = self.color, self.mark, self.rune, self.is_numbered, self.icon, self.owner, self.rival, self.lock
        return not any(signs)

    @property
    def layout(self) -> FirstShape:
        """The shape whose places its signs take. Those of a hexagon suit any cell, however it is turned."""
        return "circle" if self.shape == "circle" else "square" if self.face == "square" else "hexagon"

    @property
    def face(self) -> FirstShape:
        """The shape of a picture on it, which stays upright."""
        if self.shape == "square" and self.angle % 90 == 0:
            return "square"
        return "hexagon" if self.shape == "hexagon" and self.angle % 60 == 0 else "circle"

    @property
    def bare(self) -> "Look":
        """Its outline alone."""
        return Look(self.shape, self.radius, angle=self.angle, ring=self.ring)

    def sample(self, radius: float) -> "Look":
        """Away from the board, as in a legend."""
        return self._replace(shape=self.face, radius=radius, angle=0, ring=None, is_in_corridor=False)


def numbers_shown(board: Board) -> dict[str, int]:
    """They follow the shortest route, and so would give a puzzle away."""
    return {} if game_of(board).is_puzzle else numbers_of(board)


def sides_shown(board: Board, whole: Board) -> dict[str, Side]:
    """By the space's id. A piece of a board may have lost the start that owns a lane of the whole."""
    if not (board.has_family_rules or whole.has_family_rules):
        return {}
    known = spaces_by_id(whole.spaces)
    sides = ((each.id, side_of(whole, each) or side_of(whole, known.get(each.id, each))) for each in board.spaces)
    return {id: side for id, side in sides if side}


def looks(board: Board, whole: Board | None = None) -> Iterator[Look]:
    """A piece of a board has the numbers and the owners of the `whole`."""
    numbers, sides = numbers_shown(whole or board), sides_shown(board, whole or board)
    game, mouths = game_of(board), dict[str, tuple[int, ...]]()
    for at, passage in enumerate(board.passages):
        mouths |= {id: (*mouths.get(id, ())[:1], at) for id in passage.spaces}
    inventory, colors_count = inventory_of(board), game.colors_count(board)
    signs = {id: (of_type(board, each), phrases_of(board).caption(each)) for id, each in inventory.types.items()}
    known: dict[tuple[object, ...], Look] = {}
    wall, locks = wall_width(board), locks_of(board)
    for space, hazard in zip(board.spaces, geometry.space_hazards(board).tolist(), strict=True):
        is_mouth, is_aimed = space.id in mouths, space.target is not None
        key = (
            space.shape,
            space.radius,
            space.ring,
            0 if wall else space.angle,
            space.kind in _TERMINI and space.id,
            space.color,
            space.kind,
            space.rune,
            space.label,
            hazard,
            mouths.get(space.id) if wall else is_mouth,
            is_aimed,
            space.type,
            space.icon,
            space.picture,
            space.id in numbers,
            side := sides.get(space.id),
        )
        if (look := known.get(key)) is None:
            look = _look(board, game, space, hazard, is_mouth, colors_count)
            if inscription(space, numbers):
                is_automatic = not inscription(space, {})
                look = look._replace(is_numbered=True, keeps_sign=is_automatic and bool(look.mark or look.rune))
            if space.type:
                look = look._replace(icon=signs[space.type][0], caption=signs[space.type][1])
            look = look._replace(icon=own_emblem(board, space) or look.icon)
            if space.type in locks:
                look = _with_lock(look, locks[space.type])
            if look.icon and space.kind == "start" and not (side and side.rival) and not has_pawns(board):
                # Nobody stands there, so it needs no flag.
                look = look._replace(kind="plain", mark=None)
            if wall and space.shape != "circle":
                look = _in_corridor(whole or board, look, space, wall, mouths.get(space.id, ()))
            elif space.shape != "circle":
                look = look._replace(angle=space.angle, ring=space.ring)
            known[key] = look = _owned(board, look, side, space, colors_count) if side else look
        yield look


def look_of_type(board: Board, id: str, color: Color | None, *, is_decoration: bool) -> Look:
    """Away from the board, as in a palette."""
    look = Look(color=color, is_decoration=is_decoration, icon=of_type(board, inventory_of(board).types[id]))
    return _with_lock(look, lock) if (lock := locks_of(board).get(id)) else look


def _with_lock(look: Look, lock: Lock) -> Look:
    """A space keeps its icon if that tells more than "key" or "door", or if it has other things to show."""
    is_usual = isinstance(look.icon, str) and look.icon.startswith(_OF_LOCKS)
    is_alone = is_usual and look._replace(icon=None).is_blank
    return look._replace(lock=lock, icon=None if is_alone else look.icon, caption="" if is_usual else look.caption)


def _in_corridor(board: Board, look: Look, cell: Space, wall: float, passages: tuple[int, ...]) -> Look:
    """A start or an end that has no opening has its picture in the cell. In a puzzle, an arrow says enough."""
    from runeboard_engine.appearance.openings import opening_of

    is_puzzle = game_of(board).is_puzzle
    look = look._replace(shape="circle", radius=room_in(cell, wall), is_in_corridor=True)
    look = look._replace(is_counted=not (is_puzzle or in_the_box(board).stones))
    if cell.kind not in _TERMINI:
        is_lettered = is_puzzle and len(passages) == 1 and not cell.rune and look._replace(rune=None).is_blank
        return look._replace(passage=passages[0]) if is_lettered else look
    if opening_of(board, cell.id):
        return look._replace(kind="plain", mark=None, rune=cell.rune and look.rune) if is_puzzle else look
    name = drawing_for(board, cell.kind) if look.radius >= _LEAST_PICTURED_MM and not look.color else None
    return look._replace(icon=look.icon or Shown(art=name)) if name else look


def _owned(board: Board, look: Look, side: Side, space: Space, colors_count: bool) -> Look:
    if side.rival:
        # Players may walk over a rival's start that it does not own.
        is_dyed = bool(space.owner) or look.is_decoration or not look.color
        look = look._replace(rival=of_rival(board, side.rival), is_dyed=is_dyed)
    else:
        look = look._replace(owner=side.color, is_dyed=not colors_count or (look.kind == "start" and not look.color))
    return look._replace(color=None, is_decoration=False) if look.is_dyed else look


def _look(board: Board, game: Game, space: Space, hazard: int, is_mouth: bool, colors_count: bool) -> Look:
    """Without runes, a look keeps only the rune that stands for its kind, and the scene draws a sign for that."""
    kind, color, has_runes = game.kinds[space.kind], space.color if colors_count else None, board.shows_runes
    rune = space.rune if has_runes else None
    mark = (
        None if kind.trail == "climber" and space.target and is_bare(space) and board.has_classic_theme else kind.mark
    )
    if mark:
        rune = rune or (RUNES[color] if color and mark.wears_rune_of_color and has_runes else mark.rune)
    elif is_mouth and (passage := game.kinds[PASSAGE].mark):
        rune = rune or passage.rune
    return Look(
        space.shape,
        space.radius,
        space.color,
        space.kind if mark else "plain",
        mark,
        rune,
        max(Hazard.NONE if game.kinds[KRAKEN.name].is_idle else hazard, kind.hazard),
        is_decoration=color != space.color,
    )

"""The small changes that tuning may make to spaces. None moves one or alters a link."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from runeboard_engine.balance.tracks import rivals_spaces
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import Color, Point
from runeboard_engine.board.numbering import called
from runeboard_engine.board.parts import SPECIAL_KINDS, Space
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.edits.arrange import shifted
from runeboard_engine.edits.basic import color_cycle, put, retyped
from runeboard_engine.edits.components import redirections
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.catalog import color_name, designers_words, in_their_words
from runeboard_engine.words.places import designers_places, name_of
from runeboard_engine.words.text import quoted

_SHORT_LABEL = 3
"""Such a label is the space's number, and stays with its place."""


@dataclass(frozen=True)
class Change:
    text: str
    spaces: tuple[str, ...]
    apply: Callable[[Board], Board]
    setting: str | None = None
    """A later change to the same setting takes this one's place."""
    takes_off: str = ""
    """The name of the type that it takes off its space, if that is all that it does."""
    puts_on: bool = False


def _recolor(id: str, color: Color, board: Board) -> Board:
    return put(board, board.space(id).replace(color=color))


def _retype(id: str, own: str | None, board: Board) -> Board:
    return put(board, *retyped(board, [board.space(id)], own))


def _aim(id: str, target: str, label: str, board: Board) -> Board:
    return put(board, board.space(id).replace(target=target, label=label))


def _swap(places: Mapping[str, str], board: Board) -> Board:
    """Exchange what pairs of spaces are and do. Gotos, passages and effects follow."""
    other = {**places, **{to: id for id, to in places.items()}}
    names = game_of(board).habits.traded_fields
    spaces = []
    for space in board.spaces:
        if space.id in other:
            source = board.space(other[space.id])
            has_words = any(len(each.label) > _SHORT_LABEL for each in (space, source))
            label = source.label if has_words and len(source.label) > _SHORT_LABEL else "" if has_words else space.label
            space = space.replace(**{name: getattr(source, name) for name in names}, label=label)
        if space.target and space.target in places:
            space = space.replace(target=places[space.target])
        spaces.append(space)
    passages = [each.replace(spaces=[other.get(id, id) for id in each.spaces]) for each in board.passages]
    followed = redirections(board, lambda key: places.get(key[1], key[1]) if key[0] == "spaces" else key[1])
    return board.replace(spaces=spaces, passages=passages, **followed)


def _shift(id: str, by: Point, board: Board) -> Board:
    zone = next(zone for zone in board.zones if zone.id == id)
    left, top, right, bottom = valid_polygon(zone.polygon).bounds
    krakens = [art for art in board.art if art.name == "kraken" and left <= art.x <= right and top <= art.y <= bottom]
    return put(board, shifted(zone, *by), *(shifted(art, *by) for art in krakens))


def followed_by(made: Sequence[Change], change: Change) -> list[Change]:
    last = next((each for each in reversed(made) if set(each.spaces) & set(change.spaces)), None)
    if last and last.takes_off and change.puts_on:
        both = replace(change, text=tr("{change}, in place of {type}", change=change.text, type=last.takes_off))
        return [*(each for each in made if each is not last), both]
    return [*(each for each in made if not each.setting or each.setting != change.setting), change]


def respects_locks(before: Board, after: Board) -> bool:
    def locked(board: Board) -> list[object]:
        graph = graph_of(board)
        return [
            (space, graph.hazards[at], bool(graph.exits[at])) for at, space in enumerate(graph.spaces) if space.locked
        ]

    return locked(before) == locked(after)


class Proposals:
    """Random changes to a board on its way from `original`, favoring the spaces that see the most play."""

    def __init__(self, original: Board, board: Board, traffic: Mapping[str, float], luck: random.Random) -> None:
        self._original = original
        self._board, self._graph, self._game, self._luck = board, graph_of(board), game_of(board), luck
        types, rivals = self._graph.inventory.types, rivals_spaces(board)
        # Lanes, homes and rivals' tracks are the frame of the game, and the starts and ends that they hang on stay too.
        free = [
            (space, bool(self._graph.exits[at]))
            for at, space in enumerate(self._graph.spaces)
            if not (space.locked or space.owner or space.id in rivals or (space.type and types[space.type].home))
            if space.kind not in ("start", "end") or not (self._graph.owners or rivals)
        ]
        self._plain = [space for space, is_mouth in free if space.kind == "plain" and not (is_mouth or space.type)]
        self._special = [space for space, is_mouth in free if is_mouth or space.kind in SPECIAL_KINDS]
        self._typed = [space for space, is_mouth in free if space.type and space.kind == "plain" and not is_mouth]
        self._special += self._typed
        self._types = [each for each in board.types if (each.effects or each.is_safe) and not each.home]
        self._types *= self._game.takes_own_rules
        self._gotos = [space for space in self._special if space.kind in self._game.kinds.sending]
        self._termini = [each for kind in ("start", "end") if (each := [s for s, _ in free if s.kind == kind])]
        self._weights = [traffic.get(space.id, 0) + 0.02 for space in self._plain]

    def draw(self, count: int, moves_termini: bool) -> Iterator[Change]:
        makers: list[Callable[[], Change | None]] = []
        if self._plain:
            makers += [self._recoloring] * self._game.habits.recolorings + [self._move] * 3 * bool(self._special)
            makers += [self._new_target] * 2 * bool(self._gotos) + [self._terminus_move] * 3 * (
                moves_termini and bool(self._termini)
            )
            makers += [self._new_typed_space] * 3 * bool(self._types)
        makers += [self._one_typed_space_less] * bool(self._typed)
        makers += [self._kraken_shift] * min(2, len(self._board.zones))
        for _ in range(count if makers else 0):
            if change := self._luck.choice(makers)():
                yield change

    def _plain_space(self, near: Space | None = None) -> Space:
        weights = self._weights
        if near and self._luck.random() < 0.6:
            weights = [
                weight / (1 + math.dist((s.x, s.y), (near.x, near.y)) / (6 * near.radius)) ** 3
                for s, weight in zip(self._plain, weights, strict=True)
            ]
        return self._luck.choices(self._plain, weights)[0]

    def _where(self, space: Space) -> str:
        """By what it was called on the board as it was drawn, since that is the one that the designer sees."""
        return name_of(self._original, self._original.space(space.id))

    def _thing(self, space: Space) -> str:
        """What is moved."""
        if space.type:
            return quoted(self._graph.inventory.types[space.type].title)
        if len(space.label) > _SHORT_LABEL:
            return quoted(designers_words(self._board).label(space.label))
        if space.kind == "plain":
            return in_their_words(self._board, "the {passage?passage|{passage.one}} entrance")
        return designers_words(self._board)(f"place.kind.{space.kind}")

    def _moving(self, space: Space, to: Space) -> str:
        """Names the thing, and where it is, unless one name says both."""
        what, where = self._thing(space), self._where(space)
        if where.casefold().startswith(what.casefold()) or (space.kind != "plain" and self._is_known_by_kind(space)):
            return tr("Move {where} to {to}", where=where, to=self._where(to))
        return tr("Move {what} from {where} to {to}", what=what, where=where, to=self._where(to))

    def _is_known_by_kind(self, space: Space) -> bool:
        drawn = self._original.space(space.id)
        return drawn.kind == space.kind and not (space.type or drawn.type or called(self._original, drawn))

    def _recoloring(self) -> Change | None:
        space, color = self._plain_space(), self._luck.choice(color_cycle(self._board))
        if color is None or color == space.color:
            return None
        text = tr("Recolor {where} to {color}", where=self._where(space), color=color_name(color))
        return Change(text, (space.id,), partial(_recolor, space.id, color))

    def _move(self) -> Change:
        space = self._luck.choice(self._special)
        to = self._plain_space(space)
        return Change(self._moving(space, to), (space.id, to.id), partial(_swap, {space.id: to.id}))

    def _new_typed_space(self) -> Change:
        own, space = self._luck.choice(self._types), self._plain_space()
        text = tr("Put {type} on {where}", type=quoted(own.title), where=self._where(space))
        return Change(text, (space.id,), partial(_retype, space.id, own.id), puts_on=True)

    def _one_typed_space_less(self) -> Change | None:
        """A type that the designer has placed stays on the board."""
        space = self._luck.choice(self._typed)
        if sum(each.type == space.type for each in self._board.spaces) == 1:
            return None
        text = tr("Take {type} off {where}", type=self._thing(space), where=self._where(space))
        return Change(text, (space.id,), partial(_retype, space.id, None), takes_off=self._thing(space))

    def _new_target(self) -> Change:
        goto = self._luck.choice(self._gotos)
        to = self._plain_space(self._board.space(goto.target) if goto.target else goto)
        steps = [self._graph.to_end[self._graph.index[each.id]] for each in (goto, to)]
        goto = drawn if (drawn := self._original.space(goto.id)).kind == "goto" else goto
        # A label that names the old target would be a lie.
        label = (
            goto.label if len(goto.label) <= _SHORT_LABEL else "Go ahead" if NONE < steps[1] < steps[0] else "Go back"
        )
        text = tr(
            marked("Make {where} lead to {to}")
            if label == goto.label
            else marked("Make {where} lead to {to}, as {label}"),
            where=self._where(goto),
            to=self._where(to),
            label=quoted(designers_words(self._board).label(label)),
        )
        return Change(text, (goto.id, to.id), partial(_aim, goto.id, to.id, label), f"target of {goto.id}")

    def _kraken_shift(self) -> Change | None:
        drawn, zone = self._luck.choice(list(zip(self._original.zones, self._board.zones, strict=True)))
        step = 2 * float(np.median(geometry.radii(self._board.spaces)))
        dx, dy = (
            round(now - first + step * self._luck.choice((-3, -2, -1, 0, 0, 1, 2, 3)))
            for first, now in zip(drawn.polygon[0], zone.polygon[0], strict=True)
        )
        xs, ys = zip(*drawn.polygon, strict=True)
        center = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
        if not (dx or dy) or not (0 < center[0] + dx < self._board.width and 0 < center[1] + dy < self._board.height):
            return None
        ways = {
            marked("{length} mm left") if dx < 0 else marked("{length} mm right"): dx,
            marked("{length} mm up") if dy < 0 else marked("{length} mm down"): dy,
        }
        how = listed([tr(way, length=abs(length)) for way, length in ways.items() if length])
        return Change(
            tr("Shift {zone} {how}", zone=designers_places(self._original).zone(drawn), how=how),
            (),
            partial(_shift, zone.id, (dx, dy)),
            f"place of {zone.id}",
        )

    def _terminus_move(self) -> Change | None:
        """Move one start or end; or all of them alike, since moving just one of several changes little."""
        group: Sequence[Space] = self._luck.choice(self._termini)
        leader = self._luck.choice(group)
        to = self._plain_space(leader)
        places = {leader.id: to.id}
        for space in group if self._luck.random() < 0.7 else ():
            side = -1 if (space.x - self._board.width / 2) * (leader.x - self._board.width / 2) < 0 else 1
            aim = space.x + side * (to.x - leader.x), space.y + to.y - leader.y
            free = [each for each in self._plain if each.id not in places.values()]
            if space is not leader and free:
                places[space.id] = min(free, key=lambda each: math.dist((each.x, each.y), aim)).id
        text = self._moving(leader, to)
        if others := len(places) - 1:
            text = trn("{change}, and {count} other alike", "{change}, and {count} others alike", others, change=text)
        return Change(text, (*places, *places.values()), partial(_swap, places))

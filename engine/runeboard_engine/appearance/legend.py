"""What a board's legend lists, and where. Lengths are hundredths of its width, from its top left corner."""

from typing import NamedTuple, get_args

from runeboard_engine.appearance.faces import of_type
from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.appearance.typesetting import BOLD, LINE_HEIGHT, lines_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import HAZARD_NAMES, Hazard
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.rule_options import kraken_escape_of, order_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.kinds import PASSAGE
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.stand_ins import has_pawns
from runeboard_engine.words.sides import side_of, start_colors

WIDTH = 100
ICON = 5.4
TEXT_SIZE, TEXT_WIDTH = 5.2, 73
ORDER_IN_A_ROW, ORDER_PITCH = 7, 12.8
_ROW = 13.0
_LONGEST_RULE = 130


class Legend(NamedTuple):
    signs: tuple[tuple[Look, str, float], ...]
    """Each with its meaning and its y."""
    chart_heading: tuple[str, float]
    chart: tuple[tuple[Color, tuple[Color, ...], float, float], ...]
    """Each color with those that may follow it, and its x and y."""
    height: float
    order: tuple[Color, ...] = ()
    """A puzzle's, which stands under the heading in place of a chart."""


@by_identity(2)
def legend_of(board: Board) -> Legend:
    return _laid_out(board, [(sign, meaning) for sign, _, meaning in _types(board)])


@by_identity(2)
def short_legend_of(board: Board) -> Legend:
    """For the rule sheet, which tells what each type does already: it only names them."""
    return _laid_out(board, [(sign, name) for sign, name, _ in _types(board)])


def _laid_out(board: Board, types: list[tuple[Look, str]]) -> Legend:
    signs, entries, y = [], [], 5 + _ROW / 2
    kinds, above = _meanings(board), 1
    for at, (look, meaning) in enumerate([*kinds, *types]):
        lines = len(lines_of(meaning, BOLD, TEXT_WIDTH / TEXT_SIZE, font_of(board)))
        # A kind's two lines fit in a row, unless there are two above them as well.
        fits = at < len(kinds) and lines + above <= 3
        more, above = 0 if fits else max(0, lines - 1.7) * TEXT_SIZE * LINE_HEIGHT, lines
        signs.append((look, meaning, y + more / 2))
        y += _ROW + more
    chart, heading = in_the_box(board).chart, y
    y += _ROW * 0.85 if chart else 0
    # Two entries a row, unless they are too long for that.
    columns = 2 if all(len(after) <= 2 for after in chart.values()) else 1
    for index, (color, after) in enumerate(chart.items()):
        entries.append((color, after, 11 + index % columns * 47, y))
        y += _ROW * 0.9 if index % columns == columns - 1 or index == len(chart) - 1 else 0
    if order := order_of(board.rules):
        height = y + _ROW * (len(order) // ORDER_IN_A_ROW + 1) + _ROW * 0.35 + 5
        return Legend(tuple(signs), (words_of(board)("legend.order"), heading), (), height, order)
    return Legend(tuple(signs), (words_of(board)("legend.chart"), heading), tuple(entries), max(y - _ROW / 2 + 5, 20))


def _types(board: Board) -> list[tuple[Look, str, str]]:
    """A rule that is too long for a legend is left to the rule sheet. Types that do nothing are only pictures."""
    types, words, phrases, lines = inventory_of(board).types_in_play, words_of(board), phrases_of(board), []
    shown = {space.type: look for space, look in zip(board.spaces, looks(board), strict=True)} if types else {}
    for own in (each for each in types if each.has_a_rule):
        rule, look = phrases.rule(own), shown[own.id]
        is_named = own.title.lower().rstrip(".") not in rule.lower()
        rule = rule if len(rule) <= _LONGEST_RULE else words("legend.see-rules")
        sign = Look(look.face, ICON, look.color, icon=of_type(board, own), is_decoration=True)
        sign = sign._replace(lock=look.lock, icon=look.icon, is_in_corridor=look.is_in_corridor) if look.lock else sign
        name = own.title[:40]
        lines.append((sign, name, words("sheet.type", type=name, rule=rule) if is_named else rule))
    return lines


def _meanings(board: Board) -> list[tuple[Look, str]]:
    """One space to show for each line, in the order of the file format's kinds. Kinds may share a line."""
    kinds, words, found = game_of(board).kinds, words_of(board), dict[str, Look]()
    passage, order = kinds[PASSAGE].mark, [*get_args(SpaceKind), PASSAGE, *HAZARD_NAMES.values()]
    for look in dict.fromkeys(looks(board)):
        sign = look.sample(ICON)._replace(is_numbered=False, hazard=Hazard.NONE, icon=None, caption="", lock=None)
        if look.rival or (look.kind == "start" and not has_pawns(board)):
            continue
        if look.mark and not kinds[look.kind].is_idle:
            found.setdefault(look.kind, sign)
        elif passage and look.rune == passage.rune:
            found.setdefault(PASSAGE, sign)
        if look.hazard and not game_of(board).is_puzzle:
            found.setdefault(HAZARD_NAMES[look.hazard], Look(look.face, ICON, hazard=look.hazard))
    lines: dict[str, str] = {}
    for name in found:
        lines.setdefault(words(_key(board, name), escape=kraken_escape_of(board.rules)), name)
    in_order = sorted(lines, key=lambda line: order.index(lines[line]))
    return [*((found[lines[line]], line) for line in in_order), *_owned(board)]


def _key(board: Board, kind: str) -> str:
    family = inventory_of(board).family
    if kind == "end" and (family.pawns > 1 or family.team or family.score):
        return "legend.home"
    if kind == "start" and len(start_colors(board)) > 1 and not family.shared_pawns:
        return "legend.own-start"
    return f"kind.{kind}.legend"


def _owned(board: Board) -> list[tuple[Look, str]]:
    """One line for all the players' lanes, and up to three for each rival."""
    if not board.has_family_rules:
        return []
    words, found = words_of(board), dict[str, Look]()
    for space, look in zip(board.spaces, looks(board), strict=True):
        sign = Look(look.face, ICON, owner=look.owner, rival=look.rival, is_dyed=look.is_dyed)
        if (side := side_of(board, space)) and side.rival:
            part = look.kind if look.kind in ("start", "end") else "track"
            line = words(f"legend.rival.{part}", rival=side.rival.title[:40], ending=phrases_of(board).time_up)
            found.setdefault(line, sign if part == "track" else sign._replace(kind=look.kind, mark=look.mark))
        elif side and space.kind != "start":
            found.setdefault(words("legend.lane"), sign)
    ranks = {"start": 0, "plain": 1, "end": 2}
    in_order = sorted(found.items(), key=lambda each: (bool(each[1].rival), ranks[each[1].kind]))
    return [(sign, line) for line, sign in in_order]

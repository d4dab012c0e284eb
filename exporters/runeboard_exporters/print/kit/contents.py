"""The components of a game's box, drawn and counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.appearance.pieces import boxed_pieces, pieces_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_engine.games.wording.denominations import counters_for, has_values
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.kit import dice, standees, tokens
from runeboard_exporters.print.kit.cards import printed_decks
from runeboard_exporters.print.kit.tokens import Component
from runeboard_exporters.print.spot_size import usual_cell
from runeboard_exporters.scene.livery import wears_livery

_SMALLEST_TILE_RADIUS = 1.0
_LONGEST_CONTENTS = 600


@dataclass(frozen=True)
class Group:
    """Components of one kind and one size."""

    noun: str
    """Its key under `kit` in the catalog."""
    title: str
    hint: str
    counts: Sequence[tuple[Component, int]]
    gap: float

    @property
    def total(self) -> int:
        return sum(count for _, count in self.counts)


def contents(board: Board, scale: float = 1) -> list[Group]:
    game, box, theme, said = game_of(board), in_the_box(board), theme_of(board), words_of(board)
    shape, radius = usual_cell(board)
    width, tile_radius = standees.width_for(radius, scale), max(radius * scale, _SMALLEST_TILE_RADIUS)
    has_pieces, has_livery = bool(pieces_of(board)), wears_livery(board)

    def group(noun: str, hint: str, counts: list[tuple[Component, int]], gap: float = 2) -> Group:
        return Group(noun, said(f"kit.{noun}", count=sum(count for _, count in counts)), hint, counts, gap)

    pieces = boxed_pieces(board) if has_pieces or box.pawns else ()
    figures = [(standees.standee(each, width, theme, said, has_livery=has_livery), 1) for each in pieces]
    stones = [(tokens.stone(color, theme, said), count) for color, count in box.stones.items()]
    tiles = [(tokens.tile(color, shape, tile_radius, theme), count) for color, count in box.tiles.items()]
    charts = [(tokens.color_chart(box.chart, shape, theme, said), game.most_players)] if box.chart else []
    # Squares that touch take one cut for two edges.
    tile_gap = 0 if shape == "square" else 1.5
    groups = [
        group("piece" if has_pieces else "pawn", said("kit.folding"), figures),
        group("stone", said("kit.stone.hint"), stones),
        group("coin", said("kit.coin.hint"), [(tokens.coin(theme), box.coins)]),
        group(
            "tile",
            said("kit.tile.hint", width=float(f"{2 * tile_radius:.3g}")),
            tiles,
            tile_gap,
        ),
        group("chart", said("kit.chart.hint"), charts),
    ]
    groups += [_counters(board, own) for own in inventory_of(board).tokens_in_play if game.takes_own_rules]
    if (faces := box.faces) and not box.ordinary_dice:
        if 6 % len(faces) == 0:
            groups.append(group("die", said("kit.die.hint"), [(dice.cube(faces, theme, said), box.dice)], 4))
        elif len(dice.tube_sides(faces)) <= dice.MOST_TUBE_SIDES:
            groups.append(group("die", said("kit.barrel.hint"), [(dice.tube(faces, theme, said), box.dice)], 4))
        else:
            groups.append(group("lot", said("kit.lot.hint"), [(dice.lot(face, theme), 1) for face in faces]))
    return [each for each in groups if each.total]


def _counters(board: Board, own: Token) -> Group:
    said, counts = words_of(board), counters_for(own, inventory_of(board), game_of(board).players(board)[1])
    title = said("kit.token", count=sum(counts.values()), token=own.title[:40])
    drawn = [(tokens.own_token(board, own, value if has_values(counts) else None), n) for value, n in counts.items()]
    return Group("token", title, said("kit.token.hint"), drawn, 2)


def _to_bring(board: Board, groups: Sequence[Group]) -> list[str]:
    said, box, dice = words_of(board), in_the_box(board), game_of(board).dice_to_bring(graph_of(board))
    needs_bag = box.drawn_colors or any(group.noun == "lot" for group in groups)
    return [*([said("sheet.a-bag")] if needs_bag else []), *([said("sheet.ordinary-dice", count=dice)] if dice else [])]


def contents_in_words(board: Board, groups: Sequence[Group]) -> str:
    """What is in the box, and on a line of its own what is not."""
    said = words_of(board)
    cards = [said("kit.card", count=deck.total, deck=deck.title[:40]) for deck in printed_decks(board)]
    things = [said("sheet.board"), *(group.title for group in groups), *cards]
    boxed = briefly(said("sheet.box", contents=said.listed(things)), _LONGEST_CONTENTS)
    brought = _to_bring(board, groups)
    return f"{boxed}\n{said('sheet.bring', things=said.listed(brought))}" if brought else boxed

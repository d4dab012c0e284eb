"""The components of a game's box, drawn and counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.appearance.pieces import boxed_pieces, pieces_of, rival_piece
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_engine.games.wording.denominations import counters_for, has_values, kept_with
from runeboard_engine.games.wording.stand_ins import MOST_ROUNDS_ON_A_TRACK, faces_for_cards, has_pawns
from runeboard_engine.words.sides import start_colors
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing.portraits import badge
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.kit import dice, scores, standees, tokens
from runeboard_exporters.print.kit.cards import printed_decks
from runeboard_exporters.print.kit.spinner import Field, numbered, spinner_of
from runeboard_exporters.print.kit.tokens import Component
from runeboard_exporters.print.spot_size import usual_cell
from runeboard_exporters.scene.components import die_face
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


def _group(noun: str, title: str, hint: str, *components: Component, gap: float = 2) -> Group:
    return Group(noun, title, hint, [(each, 1) for each in components], gap)


def contents(board: Board, scale: float = 1, *, spinner: bool = False) -> list[Group]:
    """With a `spinner` in place of dice, if the game can have one."""
    game, box, theme, said = game_of(board), in_the_box(board), theme_of(board), words_of(board)
    shape, radius = usual_cell(board)
    tile_radius = max(radius * scale, _SMALLEST_TILE_RADIUS)

    def group(noun: str, hint: str, counts: list[tuple[Component, int]], gap: float = 2) -> Group:
        return Group(noun, said(f"kit.{noun}", count=sum(count for _, count in counts)), hint, counts, gap)

    stones = [(tokens.stone(color, theme, said), count) for color, count in box.stones.items()]
    tiles = [(tokens.tile(color, shape, tile_radius, theme), count) for color, count in box.tiles.items()]
    charts = [(tokens.color_chart(box.chart, shape, theme, said), game.most_players)] if box.chart else []
    # Squares that touch take one cut for two edges.
    tile_gap = 0 if shape == "square" else 1.5
    groups = [
        _standees(board, scale),
        group("stone", said("kit.stone.hint"), stones),
        group("coin", said("kit.coin.hint"), [(tokens.coin(theme), box.coins)]),
        group("tile", said("kit.tile.hint", width=float(f"{2 * tile_radius:.3g}")), tiles, tile_gap),
        group("chart", said("kit.chart.hint"), charts),
    ]
    groups += [_counters(board, own) for own in inventory_of(board).tokens_in_play if game.takes_own_rules]
    if (rounds := inventory_of(board).family.rounds) and rounds <= MOST_ROUNDS_ON_A_TRACK:
        track = scores.track(said("kit.rounds"), range(1, rounds + 1), [scores.round_marker(theme)], theme)
        groups.append(_group("track", said("kit.round-track"), said("kit.track.hint"), track))
    pictured = [Field(*die_face(board, each), each.card.count) for each in faces_for_cards(board)]
    if game.spins(board, is_wanted=spinner):
        wheel = spinner_of(pictured or numbered(box.spinner, theme), theme)
        groups.append(_group("spinner", said("kit.spinner.title"), said("kit.spinner.hint"), wheel))
    elif pictured:
        cube = dice.picture_cube([each.face for each in pictured for _ in range(each.weight)], theme, said)
        groups.append(_group("die", said("kit.picture-die"), said("kit.die.hint"), cube))
    elif (faces := box.faces) and not box.ordinary_dice:
        if 6 % len(faces) == 0:
            groups.append(group("die", said("kit.die.hint"), [(dice.cube(faces, theme, said), box.dice)], 4))
        elif len(dice.tube_sides(faces)) <= dice.MOST_TUBE_SIDES:
            groups.append(group("die", said("kit.barrel.hint"), [(dice.tube(faces, theme, said), box.dice)], 4))
        else:
            groups.append(group("lot", said("kit.lot.hint"), [(dice.lot(face, theme), 1) for face in faces]))
    return [each for each in groups if each.total]


def _standees(board: Board, scale: float) -> Group:
    """The players' pawns, and then the rivals."""
    said, inventory, has_pieces = words_of(board), inventory_of(board), bool(pieces_of(board))
    pieces = boxed_pieces(board) if (has_pieces or in_the_box(board).pawns) and has_pawns(board) else ()
    # The other pieces only stand for the players on a screen.
    pieces = pieces[:1] if inventory.family.shared_pawns else pieces
    rivals = [rival_piece(board, rival) for rival in inventory.rivals.values()]
    places = [yard.radius for yard in yards_of(board).values()]
    width = standees.width_for(usual_cell(board)[1], scale, min(places, default=None))
    style = {"has_livery": wears_livery(board), "has_cue": len(start_colors(board)) > 1}
    counts = [
        (standees.standee(each, width, theme_of(board), said, **style), 1 if each.is_rival else inventory.family.pawns)
        for each in (*pieces, *rivals)
    ]
    noun = "piece" if has_pieces and inventory.family.pawns == 1 else "pawn"
    titles = [said(f"kit.{noun}", count=len(pieces) * inventory.family.pawns)] if pieces else []
    titles += [said("kit.rival", rival=each.name) for each in rivals]
    return Group(noun, said("grammar.comma").join(titles), said("kit.folding"), counts, 2)


def _counters(board: Board, own: Token) -> Group:
    said, inventory, theme, name = words_of(board), inventory_of(board), theme_of(board), own.title[:40]
    if kept_with(own, inventory) == "track":
        markers = [badge(each, theme) for each in boxed_pieces(board)]
        track = scores.track(name, range(own.most + 1), markers, theme)
        return _group("track", said("kit.score-track", count=len(markers), token=name), said("kit.track.hint"), track)
    counts = counters_for(own, inventory, game_of(board).players(board)[1])
    if kept_with(own, inventory) == "banknotes":
        title = said("kit.banknote", count=sum(counts.values()), token=name)
        notes = [(scores.banknote(board, own, value), count) for value, count in counts.items()]
        return Group("token", title, said("kit.banknote.hint"), notes, 0)
    title = said("kit.token", count=sum(counts.values()), token=name)
    drawn = [(tokens.own_token(board, own, value if has_values(counts) else None), n) for value, n in counts.items()]
    return Group("token", title, said("kit.token.hint"), drawn, 2)


def has_spinner(groups: Sequence[Group]) -> bool:
    return any(group.noun == "spinner" for group in groups)


def _to_bring(board: Board, groups: Sequence[Group]) -> list[str]:
    said, spins = words_of(board), has_spinner(groups)
    dice = game_of(board).dice_to_bring(graph_of(board), spins=spins)
    needs_bag = in_the_box(board).drawn_colors or any(group.noun == "lot" for group in groups)
    return [
        *([said("sheet.a-bag")] if needs_bag else []),
        *([said("sheet.a-pencil"), said("sheet.a-clip")] if spins else []),
        *([said("sheet.ordinary-dice", count=dice)] if dice else []),
    ]


def _boxed(board: Board, groups: Sequence[Group]) -> list[str]:
    cards = [words_of(board)("kit.card", count=deck.total, deck=deck.title[:40]) for deck in printed_decks(board)]
    return [*(group.title for group in groups), *cards]


def all_but_the_board(board: Board) -> list[str]:
    """What it takes to play, in words."""
    groups = contents(board)
    return [*_boxed(board, groups), *_to_bring(board, groups)]


def contents_in_words(board: Board, groups: Sequence[Group]) -> str:
    """What is in the box, and on a line of its own what is not."""
    said = words_of(board)
    if game_of(board).is_puzzle:
        return said("sheet.bring", things=said("sheet.a-pencil"))
    things = [said("sheet.board"), *_boxed(board, groups)]
    boxed = briefly(said("sheet.box", contents=said.listed(things)), _LONGEST_CONTENTS)
    brought = _to_bring(board, groups)
    return f"{boxed}\n{said('sheet.bring', things=said.listed(brought))}" if brought else boxed

"""Pictures, drawings and icons on cards, tokens and standees, and components that suit their theme."""

import base64
import io
import itertools
import re

import pytest
import shapely
from PIL import Image

from runeboard_engine import Card
from runeboard_engine.appearance.faces import Shown
from runeboard_engine.board.assets import Asset
from runeboard_engine.board.icon_names import every_icon
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import emblem
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.shapes import Raster
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import SET_INKS, THEMES, theme_of
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.scene import components, counters
from runeboard_exporters.web import to_html
from runeboard_exporters.web.sprites import sprites
from runeboard_samples import sample
from tests.builders import line
from tests.portraits import CYAN, MAGENTA, asset

QUIZ = sample("quiz-race")
DAMAGED = Asset(id="mum", data=base64.b64encode(b"\xff\xd8\xff not a photo").decode())


def pictured(file=None, card=None, **changes):
    """The first deck, its only card, the token and a piece all show one photo."""
    card = (card or Card(text="Who is this?", answer="Mum")).replace(picture="mum")
    return QUIZ.replace(
        assets=[file or asset()],
        decks=[QUIZ.decks[0].replace(picture="mum", cards=[card]), QUIZ.decks[1]],
        tokens=[QUIZ.tokens[0].replace(picture="mum")],
        pieces=[{"name": "Mum", "picture": "mum"}],
        **changes,
    )


def front(board):
    return components.card_front(board, next(each for each in inventory_of(board).cards if each.deck is board.decks[0]))


def sizes(figure):
    return [
        (round(each.box[2] - each.box[0], 1), round(each.box[3] - each.box[1], 1))
        for each in figure.shapes
        if isinstance(each, Raster)
    ]


def drawn(figure):
    return [(each.outline.points.round(6).tolist(), each.fill, each.stroke) for each in figure.shapes]


def names(group):
    return [next(shape.text for shape in each.figure.shapes if shape.text) for each, _ in group.counts]


def test_icons_from_all_over_the_font_have_outlines_of_their_own():
    some = every_icon()[::50]
    assert len({glyph(name, "#000000", 1).outline.points.tobytes() for name in some}) == len(some)


@pytest.mark.parametrize("art", ["rocket", "crocodile", "earth", "snake"])
def test_a_drawing_fits_its_face(art):
    figure = emblem(Shown(art=art, angle=30), "#000000", 10, THEMES["loch"], "square")
    assert 9 < max(map(abs, figure.box)) < 10.01


def test_a_picture_is_large_on_a_front_and_fills_a_back():
    board = pictured()
    assert sizes(front(board)) == [(50.6, 40.5)]
    assert sizes(components.card_back(board, board.decks[0])) == [(56.6, 81.6)]
    assert sizes(components.token(board, board.tokens[0], 10)) == [(16.2, 16.2)]


def test_the_ink_saver_keeps_a_picture_but_does_not_fill_the_back():
    board = pictured(theme="ink-saver")
    assert sizes(components.card_back(board, board.decks[0])) == [(29.7, 29.7)]


@pytest.mark.parametrize("text", ["Who?", "word " * 100])
def test_text_keeps_clear_of_a_cards_picture(text):
    figure = front(pictured(card=Card(text=text, answer=text, effects=[{"do": "again"}])))
    parts = [shapely.box(*each.box) for each in figure.shapes if each.text.strip() or isinstance(each, Raster)]
    assert len(parts) == 5
    assert all(shapely.box(*figure.shapes[1].box).contains(each) for each in parts)
    assert not any(one.intersects(other) for one, other in itertools.combinations(parts, 2))


def test_a_damaged_picture_gives_way_to_the_icon():
    board = pictured(DAMAGED)
    assert drawn(components.token(board, board.tokens[0], 10)) == drawn(components.token(QUIZ, QUIZ.tokens[0], 10))
    assert drawn(components.card_back(board, board.decks[0])) == drawn(components.card_back(QUIZ, QUIZ.decks[0]))
    assert sizes(front(board)) == sizes(contents(board)[0].counts[0][0].figure) == []


def test_every_game_gets_standees_for_its_most_players():
    own = {"theme": "space", "assets": [asset()], "pieces": [{"name": "Mum", "picture": "mum"}]}
    everyone = ["Mum", "Alien", "Robot", "Rocket", "Saucer", "Satellite"]
    for game, most in (("nessie", 4), ("dice", 6), ("valhalla", 2)):
        group = contents(line("start . end", game).replace(**own))[0]
        assert (group.title, names(group)) == (f"{most} pieces", everyone[:most])
        assert len(sizes(group.counts[0][0].figure)) == 2
    assert names(contents(line("start . end", "dice", players=[2, 3]))[0]) == ["Red", "Orange", "Yellow"]


@pytest.mark.parametrize("name", ["loch", "space", "ink-saver"])
def test_without_runes_nothing_wears_one_and_each_color_has_its_cue(monkeypatch, name):
    monkeypatch.delattr(symbols, "rune")
    theme = theme_of(QUIZ.replace(theme=name, runes=False))
    assert counters.coin(9, theme).shapes
    assert counters.bag(theme).shapes
    for color in COLORS:
        for figure in (rune_stone(color, "", 10, theme), counters.tile(color, "hexagon", 10, theme)):
            assert figure.shapes[-1].outline.verbs == symbols.CUES[color].verbs
            assert figure.shapes[-1].box[3] - figure.shapes[-1].box[1] > 6


@pytest.mark.parametrize("name", ["space", "jungle", "candy", "classroom"])
def test_backs_and_standees_wear_the_boards_ground(name):
    board = QUIZ.replace(theme=name)
    backs, theme = [components.card_back(board, deck) for deck in board.decks], theme_of(board)
    for figure in (*backs, contents(board)[0].counts[0][0].figure):
        assert theme.ground in {shape.fill for shape in figure.shapes}
    assert backs[0].shapes[1].fill == theme.strong != backs[1].shapes[1].fill
    assert backs[0].box == (-31.5, -44, 31.5, 44)
    assert components.card_back(QUIZ, QUIZ.decks[0]).shapes[1].fill == SET_INKS[0]


def test_a_face_on_the_board_is_in_the_page_once_and_small():
    board = QUIZ.replace(assets=[asset()], types=[QUIZ.types[0].replace(picture="mum"), *QUIZ.types[1:]])
    (file,) = re.findall(rb'data:image/\w+;base64,([^"]+)', to_html(board))
    image = Image.open(io.BytesIO(base64.b64decode(file)))
    assert (image.format, image.size) == ("WEBP", (192, 192))


def test_the_page_has_each_picture_once_and_small():
    board = pictured(asset(size=(3000, 2400)))
    cards = [Card(text=str(number), picture="mum") for number in range(20)]
    board = board.replace(
        assets=[*board.assets, asset("dad", CYAN)],
        decks=[board.decks[0].replace(cards=cards), board.decks[1]],
        pieces=[{"picture": id} for id in ("mum", "dad", "mum")],
    )
    files = re.findall(r'base64,([^"]+)', "".join(sprite.markup for sprite in sprites(board)))
    images = [Image.open(io.BytesIO(base64.b64decode(file))).convert("RGB") for file in files]
    assert [max(image.size) for image in images] == [192, 192, 315]
    for image, color in zip(images, (MAGENTA, CYAN, MAGENTA), strict=True):
        assert image.getpixel((90, 90)) == pytest.approx(color, abs=8)

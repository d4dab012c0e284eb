"""The components, counted and measured on the rendered pages, and the rule sheet."""

import re

import numpy as np
import pytest
import shapely
from scipy import ndimage

from runeboard_engine import Board, Space
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters import ExportError
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, THEMES, theme_of
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.print.kit.label import label_page
from runeboard_exporters.print.kit.rule_sheet import rule_pages
from runeboard_exporters.print.pages import size_of
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_samples import NAMES, sample
from tests.exporters import print_tools as tools
from tests.exporters.print_tools import blobs, is_colored, is_inked, page_pixels


def component_sheets(board, per_mm=5, **options):
    pages = tools.named_pages(tools.pdf(board, kit=True, **options))
    return [page_pixels(page, per_mm) for name, page in pages.items() if name.startswith("Components")]


def patches(sheets, ink, least_mm, per_mm=5):
    return [box for sheet in sheets for box in blobs(is_colored(sheet, ink), per_mm, least_mm)]


def standees(sheets):
    outlines = [box for sheet in sheets for box in blobs(is_inked(sheet), 5, least_mm=14)]
    return [box for box in outlines if box[3] > 4 * box[2]]


def with_rules(name, **options):
    board = sample(name)
    return board.replace(rules=board.rules.replace(**options))


@pytest.mark.parametrize("options", [{}, {"bag": {"red": 3, "blue": 14, "black": 0}, "coins": 41}, {"coins": 0}])
def test_stones_coins_and_standees(options):
    board = with_rules("little-loch", **options)
    sheets, theme = component_sheets(board), theme_of(board)
    stones = {color: len(patches(sheets, theme.ink(color), 19)) for color in COLORS}
    assert stones == {color: board.rules.bag.get(color, 0) for color in COLORS}
    assert len(patches(sheets, GOLD, 14)) == board.rules.coins
    assert len(standees(sheets)) == len(game_of(board).pieces) == 6


@pytest.mark.parametrize(
    ("name", "options"), [("valhalla-quest", {}), ("valhalla-hex", {"tiles": {"red": 7, "purple": 31, "blue": 0}})]
)
def test_tiles_and_charts(name, options):
    board = with_rules(name, **options)
    sheets, theme = component_sheets(board, 8), theme_of(board)
    width = 2 * board.spaces[0].radius
    for color, count in board.rules.tiles.items():
        assert len(patches(sheets, theme.ink(color), width - 1, 8)) == count
    assert len(patches(sheets, theme.blank, 60, 8)) == 2


@pytest.mark.parametrize(("shape", "tallness"), [("square", 1), ("circle", 1), ("hexagon", 2 / 3**0.5)])
@pytest.mark.parametrize("fit", [False, True])
def test_a_tile_is_the_size_of_the_usual_cell_as_printed(shape, tallness, fit):
    spaces = [Space(id=str(n), x=40 * n, y=50, shape=shape, radius=radius) for n, radius in enumerate((18, 13, 13), 1)]
    board = Board(width=526, height=100, spaces=spaces, rules={"game": "valhalla", "tiles": {"red": 1}, "follows": {}})
    (sheet,) = component_sheets(board, 12, fit=fit)
    (tile,) = blobs(sheet[:1000].min(axis=2) < 150, 12, least_mm=10)
    width, cut_line = 13 if fit else 26, 0.25
    assert tile[2:] - cut_line == pytest.approx((width, width * tallness), abs=0.13)


def test_a_dice_race_has_a_pawn_of_its_own_color_for_each_player():
    board = sample("snakes-and-ladders")
    (sheet,) = component_sheets(board)
    colors = []
    for left, top, width, height in (np.array(standees([sheet])) * 5).astype(int):
        pawn = sheet[top : top + height, left : left + width]
        colors.append(max(COLORS, key=lambda color: is_colored(pawn, theme_of(board).ink(color)).sum()))
    assert len(set(colors)) == len(colors) == game_of(board).most_players


@pytest.mark.parametrize("name", NAMES)
def test_the_rule_sheet_is_one_page_with_every_rule_and_marked_rulings(name):
    board = sample(name)
    document = tools.pdf(board, paper="letter", kit=True)
    page, game = tools.last(document), game_of(board)
    rules = [rule for section in game.rule_sheet(graph_of(board)).values() for rule in section]
    text = tools.text_of(page)
    assert [rule.text for rule in rules if rule.text not in text] == []
    assert game.credit(board) in text
    rulings = sum(rule.is_ruling for rule in rules)
    assert ("Our ruling" in text) == bool(rulings)
    # Stars stand alone on the paper, where the art's reds have outlines.
    image = page_pixels(page, 6)
    ink = ~is_colored(image, theme_of(board).blank)
    labels, count = ndimage.label(ink)
    red_share = ndimage.mean(is_colored(image, DANGER), labels, range(1, count + 1))
    is_small = ndimage.sum_labels(ink, labels, range(1, count + 1)) < (3 * 6) ** 2
    assert (is_small & (red_share > 0.3)).sum() == rulings + bool(rulings)


def test_the_rule_sheet_follows_the_boards_options():
    document = tools.pdf(with_rules("valhalla-quest", hand_limit=7, tiles={"red": 5}), kit=True)
    text = tools.text_of(tools.last(document))
    assert "over 7" in text
    assert re.search("In the box: .* 5 tiles", text)


@pytest.mark.parametrize("name", ["little-loch", "valhalla-quest", "snakes-and-ladders"])
def test_the_ink_saver_theme_saves_ink(name):
    def ink(board):
        pages = tools.named_pages(tools.pdf(board, kit=True))
        kit = [page for title, page in pages.items() if title.startswith(("Components", "Rules"))]
        return sum((255 - page_pixels(page, 2)).mean() for page in kit)

    assert ink(sample(name).replace(theme="ink-saver")) < ink(sample(name)) / 2


@pytest.mark.parametrize(
    ("language", "name", "players"),
    [
        ("en", "Box label", "2 to 4 players"),
        ("de", "Etiketten", "2 bis 4 Personen"),
        ("es", "Etiquetas", "De 2 a 4 jugadores"),
        ("fr", "Étiquettes", "De 2 à 4 joueurs"),
    ],
)
def test_the_label_has_the_title_the_players_and_the_contents(language, name, players):
    board = with_rules("little-loch", coins=13).replace(language=language, title="<b>Loch", sheet={"ages": "5+"})
    page = label_page(board, contents(board), PAPERS["letter"])
    text = " ".join(item.text for item in page.items)
    assert (page.name, text.count(players), text.count("5+"), text.count("<b>Loch")) == (name, 3, 3, 4)
    assert " 13 " in text
    assert theme_of(board).ground in {item.fill for item in page.items}


@pytest.mark.parametrize("theme", THEMES)
def test_labels_hold_long_words_within_their_cut_lines_on_small_paper(theme):
    board = sample("quiz-race").replace(theme=theme, title="Long title " * 9, sheet={"ages": "ever so old " * 3})
    items = label_page(board, contents(board), Paper("A5", 148, 210)).items
    cuts = [
        shapely.box(*each.box)
        for each in items
        if (each.fill, each.stroke, size_of(each.box)[0] > 113) == (None, DARK, True)
    ]
    assert len(cuts) == 3
    assert shapely.box(10, 10, 138, 200).contains(labels := shapely.union_all(cuts))
    assert all(labels.contains(shapely.box(*each.box)) for each in items if each.text and each.box[1] > 30)


def test_kit_limits():
    with pytest.raises(ExportError, match="100,013 components"):
        tools.pdf(Board(rules={"game": "nessie", "coins": 100_000}), kit=True)
    giant = Board(rules={"game": "valhalla"}, spaces=[Space(id="a", x=100, y=100, radius=100)])
    with pytest.raises(ExportError, match="does not fit on A4"):
        tools.pdf(giant, kit=True)
    with pytest.raises(ExportError, match="limit of 200 sheets"):
        tools.pdf(giant.replace(rules={"game": "valhalla", "tiles": {"red": 201}}), kit=True, paper="a3")


def test_the_rule_sheet_tells_what_a_special_space_does_once_and_its_key_names_it():
    board = sample("class-quiz")
    (page,) = rule_pages(board, contents(board), PAPERS["a4"])
    texts = [" ".join(item.text.split()) for item in page.items if getattr(item, "text", "")]
    for own in board.types:
        assert (sum(phrases_of(board).rule(own) in text for text in texts), own.title in texts) == (1, True)

"""The kit of a board with rules of its own: cards, tokens, dice, and a rule sheet that tells only of what it has."""

import itertools
import re

import numpy as np
import pytest
import shapely

from runeboard_engine import Card
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.icon_names import USUAL_ICONS
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters import ExportError, ExportOptions, render
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.shapes import Shape, Stamps
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.print.booklet import pdf_pages
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.kit.cards import card_pages
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.scene import draw, inscriptions, spots
from runeboard_exporters.scene.card_layout import CARD_SIZES
from runeboard_exporters.scene.components import card_front
from runeboard_samples import sample
from tests.builders import do, line, typed
from tests.random_rules import random_rules

QUIZ = sample("quiz-race")


def stamps(page):
    return [item for item in page.items if isinstance(item, Stamps)]


def said(items):
    return [
        shape.text
        for item in items
        for shape in (item.figure.shapes if isinstance(item, Stamps) else [item])
        if getattr(shape, "text", "")
    ]


def sheet(board):
    return " ".join(rule.text for rules in game_of(board).rule_sheet(graph_of(board)).values() for rule in rules)


def with_cards(*cards, size="poker"):
    return QUIZ.replace(decks=[QUIZ.decks[0].replace(cards=cards, size=size), QUIZ.decks[1]])


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_every_card_is_printed_at_its_size_with_its_back_behind_it(paper):
    pages, sizes = card_pages(QUIZ, paper), []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for one, other in zip(stamps(front), stamps(back), strict=True):
            assert one.points[0].tolist() == pytest.approx([paper.width - other.points[0, 0], other.points[0, 1]])
            left, top, right, bottom = one.figure.box
            sizes.append(tuple(sorted(np.round([right - left, bottom - top], 1).tolist())))
            # Turned over, the heading of the front and the mark of the back are at the same end.
            heading, mark = one.figure.shapes[3].box, other.figure.shapes[-2].box
            assert np.dot(np.add(heading[:2], heading[2:]) * (-1, 1), np.add(mark[:2], mark[2:])) > 0
        boxes = [np.add(each.figure.box, np.tile(each.points[0], 2)) for each in stamps(front)]
        marks = next(item for item in front.items if isinstance(item, Shape) and item.stroke).outline.points
        assert all(np.isclose(marks[:, side % 2], box[side], atol=0.05).any() for box in boxes for side in range(4))
        assert all(min(item.box[:2]) > 5 for item in front.items if isinstance(item, Shape))
    assert sizes == [CARD_SIZES["poker"]] * 36 + [CARD_SIZES["mini"]] * 16


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize(
    "text", ["Hi", "word " * 100, "W" * 500, "a\n" * 40, "Donaudampfschifffahrtsgesellschaft?", " "], ids=range(6)
)
def test_text_is_fitted_to_its_card(size, text):
    board = with_cards(Card(text=text, answer=text, effects=[do("choose", options=[{"text": text}] * 12)]), size=size)
    figure = card_front(board, inventory_of(board).cards[0])
    lettering = [shapely.box(*shape.box) for shape in figure.shapes if shape.text.strip()]
    assert all(shapely.box(*figure.shapes[1].box).contains(each) for each in lettering)
    assert not any(one.intersects(other) for one, other in itertools.combinations(lettering, 2))


def test_the_map_names_the_pages_to_print_on_both_sides():
    pages = pdf_pages(QUIZ, ExportOptions(kit=True))
    numbers = [number for number, page in enumerate(pages, start=1) if re.search("fronts|backs", page.name)]
    assert any(f"pages {numbers[0]} to {numbers[-1]}, on both sides" in text for text in said(pages[0].items))
    assert not any("sides" in text for text in said(pdf_pages(QUIZ, ExportOptions(paper="a4"))[0].items))


def test_too_many_cards_are_refused():
    with pytest.raises(ExportError, match="limit is 200"):
        card_pages(with_cards(*[Card(count=200)] * 5), PAPERS["a4"])


@pytest.mark.parametrize(
    ("faces", "noun", "printed"),
    [
        ([0, 1, 1, 2, 3, -1], "die", "0 1 1 2 3 −1"),
        ([1, 2], "die", "1 1 1 2 2 2"),
        ([1, 2, 3, 4, 9], "die", "1 1 2 2 3 3 4 4 9. 9."),
        ([1] * 13, "lot", " ".join("1" * 13)),
    ],
)
def test_a_die_with_its_own_faces_has_each_equally_often(faces, noun, printed):
    group = contents(line("start . end", "dice", faces=faces))[-1]
    numbers = [text for component, _ in group.counts for text in said(component.figure.shapes) if text != "glue"]
    assert (group.noun, sorted(numbers)) == (noun, printed.split())


def test_the_kit_has_enough_tokens_and_only_what_the_board_uses():
    assert [group.title for group in contents(QUIZ)] == ["6 pawns", "18 Star tokens"]
    bare = QUIZ.replace(spaces=[space.replace(type=None) for space in QUIZ.spaces])
    assert [page.name for page in kit_pages(bare, PAPERS["a4"])] == ["Components", "Box label", "Rules"]
    assert not any(word in sheet(bare) for word in ("Star", "card", "Library"))


def test_the_rule_sheet_is_written_from_the_effects_and_tells_of_nothing_else():
    goose, lane = sheet(sample("game-of-the-goose")), sheet(sample("sweet-lane"))
    for words in (
        "For 3 to 6 players",
        "2 dice",
        "If you throw 4 and 5 from “Start”",
        "Maze: Go to space 30.",
        "backward",
    ):
        assert words in goose
    assert not any(word in goose for word in ("snake", "ladder", "card", "token", "trail"))
    assert ("ladder" in lane, "snake" in lane, "Roll" in lane) == (True, False, False)
    assert "snake" not in sheet(line("start >3 . . end", "dice"))


def test_long_rules_go_on_over_pages_in_type_that_can_be_read():
    rule = [do("ask", right=[do("move", by=2), do("again")], wrong=[do("lose", turns=2)])]
    board = typed("start " + ". " * 90 + "end")
    types = [{"id": f"Type {n}", "effects": rule} for n in range(90)]
    board = board.replace(types=types, spaces=[s.replace(type=f"Type {n % 90}") for n, s in enumerate(board.spaces)])
    pages = [page for page in kit_pages(board, PAPERS["a4"]) if page.name.startswith("Rules")]
    assert len(pages) == 4
    assert sum(text.startswith("Type ") for page in pages for text in said(page.items)) == 90


def test_a_type_has_its_caption_on_its_spaces_and_its_rule_in_the_legend():
    board = typed("start @b @b @s end", b=[do("move", by=-2)], s={"name": "Inn", "safe": True})
    assert {"Back 2", "Inn"} <= set(said(draw(board).items))
    assert [(look.icon, rule) for look, rule, _ in legend_of(board).signs[2:]] == [
        ("chevron-double-left", "Go back 2 spaces."),
        ("shield-check", "Inn: Pawns share this space in peace."),
    ]


def test_every_icon_is_in_the_font():
    assert len({glyph(name, "#000000", 1).outline.points.tobytes() for name in USUAL_ICONS}) == len(USUAL_ICONS)


@pytest.mark.parametrize("seed", range(6))
def test_random_boards_print_and_their_text_stays_text(seed):
    board = random_rules("dice" if seed % 2 else "nessie", seed)
    assert kit_pages(board, PAPERS["letter"])
    for suffix in (".svg", ".html"):
        assert not any(tag in render(board, suffix) for tag in (b"<u>", b"<i>", b"<b>"))


@pytest.mark.parametrize("shape", ["circle", "square", "hexagon"])
@pytest.mark.parametrize("caption", ["", "Go back 3"])
def test_a_number_keeps_clear_of_the_mark_of_its_type(shape, caption):
    theme = next(iter(THEMES.values()))
    for icon in USUAL_ICONS:
        look = Look(shape, is_numbered=True, icon=icon, caption=caption)
        number = inscriptions._number("108", look, theme)[0].shapes[-1]
        for mark in spots._type_marks(look, icon, theme, "#000000"):
            assert not shapely.box(*number.box).intersects(shapely.box(*mark.box)), icon

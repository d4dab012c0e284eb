"""Where lettering lies in its block, and what preflight says of it."""

import pytest

from runeboard_engine import Text
from runeboard_engine.appearance.fonts import BUNDLED
from runeboard_engine.formats.font_files import font_asset, with_font
from runeboard_exporters import ExportOptions, preflight, render
from runeboard_exporters.drawing import lettering
from runeboard_exporters.drawing.lettering import fitted_text, typeset
from runeboard_samples import NAMES, sample
from tests.exporters.print_tools import small_board
from tests.made_fonts import font_file

MIXED = "מערה 12 المرحلة किताब ขอให้ 🎂"


def found(board, **options):
    return {issue.code: issue for issue in preflight(board, ExportOptions(**options))}


def box(block):
    return block.shape("#000000").box


@pytest.mark.parametrize("font", BUNDLED)
def test_capitals_are_centered_by_their_own_font(font):
    _, top, _, bottom = box(typeset("H", 10, font=font))
    # A script's long tails pull its middle down.
    assert (top + bottom) / 2 == pytest.approx(-1 if font == "Pacifico" else 0, abs=0.15)


def test_a_font_of_small_capitals_is_centered_too(tmp_path):
    font = str(font_file(tmp_path / "a.ttf", "Hg", side=400))
    assert box(typeset("H", 10, font=font))[1::2] == pytest.approx((-2, 2))


def test_a_right_to_left_paragraph_starts_at_the_right_margin():
    hebrew, english = (typeset(text, 5, wrap=80, align="left").shape("#000000", 0, 0, "left") for text in ("שלב", "Go"))
    assert hebrew.box[2] == pytest.approx(80, abs=0.5)
    assert english.box[0] == pytest.approx(0, abs=0.5)


def test_thai_is_wrapped_to_fit_and_not_shrunk():
    assert fitted_text("ขอให้โชคดีในการเล่นเกมนี้", 5, 35, 30).height == 2 * 6


@pytest.mark.parametrize("suffix", [".svg", ".pdf", ".png", ".html"])
def test_every_format_takes_any_script(suffix):
    board = small_board("מערה 12", title=MIXED)
    assert found(board) == {}
    assert render(board, suffix) != render(small_board(title=MIXED), suffix)


@pytest.mark.parametrize(
    "keys",
    [{"title": "竜"}, {"names": {"coin": "竜"}}, {"sheet": {"story": "A 竜."}}, {"pieces": [{"name": "竜"}]}],
    ids=lambda keys: next(iter(keys)),
)
def test_all_words_of_the_kit_are_checked(keys):
    assert "竜 (U+7ADC" in found(small_board(**keys), kit=True)["missing-character"].message


def test_a_font_that_mends_the_warning_leaves_no_box_in_the_kit(tmp_path, monkeypatch):
    board = sample(NAMES[0])
    words = {"title": "竜", "sheet": {"story": "竜"}, "pieces": [{"name": "竜"}]}
    board = board.replace(names=dict.fromkeys(vars(board.names), "竜"), **words)
    board = with_font(board, "font", font_asset(font_file(tmp_path / "a.ttf")))
    drawn, draw = set(), lettering.glyph_outline
    monkeypatch.setattr(lettering, "glyph_outline", lambda font, glyph: drawn.add(glyph) or draw(font, glyph))
    typeset.cache_clear()
    render(board, ".pdf", ExportOptions(kit=True, paper="a4"))
    assert "missing-character" not in found(board, kit=True)
    assert drawn
    assert 0 not in drawn


def test_a_title_is_checked_against_its_own_font(tmp_path):
    board = small_board(title="竜", texts=[Text(id="t", x=50, y=15, style="title")])
    font = font_asset(font_file(tmp_path / "a.ttf"))
    assert "missing-character" not in found(with_font(board, "title_font", font))
    assert "missing-character" in found(with_font(board, "font", font).replace(title_font="Cinzel"))
    assert "gone.ttf" in found(board.replace(title_font="C:\\gone.ttf"))["missing-font"].message


@pytest.mark.parametrize("has_outlines", [True, False])
def test_a_color_font_s_characters_are_named_and_drawn_in_one_color(tmp_path, has_outlines):
    font = str(font_file(tmp_path / "a.ttf", "", in_color="🎂", has_outlines=has_outlines))
    issue = found(small_board("Eat 🎂", font=font))["color-character"]
    assert "🎂 (U+1F382 BIRTHDAY CAKE)" in issue.message
    assert issue.spaces == ("a",)
    assert box(typeset("Eat 🎂", 5, font=font)) == box(typeset("Eat 🎂", 5))

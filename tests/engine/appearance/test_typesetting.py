"""Which font is used, where lines break, and the order of what is on them."""

import math
import random

import pytest
from bidi import get_display

from runeboard_engine import Board
from runeboard_engine.appearance import fallbacks
from runeboard_engine.appearance.fonts import BUNDLED, PLAIN_FONT, font_of, title_font_of
from runeboard_engine.appearance.runs import is_right_to_left
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.appearance.typefaces import fault_of
from runeboard_engine.appearance.typesetting import BOLD, missing_characters, set_lines, shaped
from tests.made_fonts import font_file


def lines(text, most, font=PLAIN_FONT):
    return [line.text for line in set_lines(text, BOLD, most, font)]


def seen(text, most=math.inf):
    """Each line's characters from left to right."""
    return [
        "".join(line.text[run.start : run.stop][:: -1 if run.is_right_to_left else 1] for run in line.runs)
        for line in set_lines(text, BOLD, most, PLAIN_FONT)
    ]


def glyphs(text):
    (line,) = set_lines(text, BOLD, math.inf, PLAIN_FONT)
    buffers = (shaped(line.text, run, BOLD) for run in line.runs)
    return [(font, info.codepoint) for font, buffer in buffers for info in buffer.glyph_infos]


@pytest.mark.parametrize(
    ("keys", "fonts"),
    [
        ({}, ("", "")),
        ({"theme": "space"}, ("Fredoka", "Orbitron")),
        ({"theme": "space", "font": " lilita-ONE"}, ("Lilita One", "Lilita One")),
        ({"theme": "space", "font": "noto sans"}, ("", "")),
        ({"theme": "space", "title_font": "cinzel"}, ("Fredoka", "Cinzel")),
        ({"font": "/fonts/Cinzel.ttf"}, ("/fonts/Cinzel.ttf", "/fonts/Cinzel.ttf")),
    ],
)
def test_a_board_s_fonts_come_before_its_theme_s(keys, fonts):
    assert (font_of(board := Board(**keys)), title_font_of(board)) == fonts


def test_every_font_that_is_named_is_installed():
    assert {name for each in SETTINGS.values() for name in (each.font, each.title_font)} <= {"", *BUNDLED}
    noto = ["Emoji", "SansSymbols", *(f"Sans{name}" for name in fallbacks.SCRIPTS.values())]
    assert [font for font in (*BUNDLED, fallbacks.signs(), *map(fallbacks.noto, noto)) if fault_of(font)] == []


@pytest.mark.parametrize("font", [PLAIN_FONT, "Orbitron"])
def test_scripts_and_signs_need_no_font(font):
    text = "שָׁלוֹם مرحبًا، ١٢ किताब ขอให้ தமிழ் বাংলা ខ្មែរ ქართული አማርኛ Привет ★ ♥ → ✓ ⚀ 🎂 ❤️ 1️⃣ 👨‍👩‍👧 a\u200fb\u2011c\u202f!"
    assert missing_characters(text, font) == []
    assert all(glyph for _, glyph in glyphs(text))
    assert missing_characters("a 竜\u0301 🎂 \ue000 竜", font) == ["竜", "\ue000"]


def test_a_script_is_shaped_the_same_after_another():
    assert glyphs("Round 2 किताब")[8:] == glyphs("किताब")
    assert glyphs("Go مرحلة")[3:] == glyphs("مرحلة")


def test_brackets_are_mirrored_and_a_family_is_one_picture():
    assert glyphs("א (ב)")[0] == glyphs("(")[0]
    assert len(glyphs("👨‍👩‍👧")) == 1


def test_lines_are_broken_before_they_are_reordered():
    assert seen("שלב 12") == ["12 בלש"]
    assert seen("אחת שתיים Loch Ness ארבע!", 8) == ["Loch םייתש תחא", "!עברא Ness"]


def test_the_order_is_that_of_unicode_s_algorithm():
    dice = random.Random(1)
    words = ["אב", "גד", "عب", "ab", "12", "٣٤", "3.5%", "(", ")", "[", "]", "-", "!", "🎂", "<7>", " ", " "]
    marks = "\u200e\u200f\u202b\u202c\u202e\u2067\u2068\u2069"
    words = [*words, *words, *marks]
    # Newer releases of the library mirror brackets, which is HarfBuzz's job here.
    unseen = str.maketrans(")]>", "([<", marks)
    for _ in range(300):
        text = " ".join("".join(dice.choices(words, k=9)).split()).rstrip(marks + " ")
        expected = get_display(text, base_dir="R" if is_right_to_left(text) else "L")
        assert [line.translate(unseen) for line in seen(text)] == [expected.translate(unseen)]


def test_a_flag_s_invisible_letters_leave_the_order_alone():
    scotland = "🏴" + "".join(chr(0xE0000 + ord(each)) for each in "gbsct<0>\x7f")
    assert seen(f"אב {scotland} 12") == [f"12 {scotland[::-1]} בא"]


def test_a_sentence_that_only_begins_with_a_hebrew_name_runs_left_to_right():
    assert not is_right_to_left("המערה is the goal.")
    assert is_right_to_left("\u200fהמערה is the goal.")
    assert is_right_to_left("12 המערה Loch Ness")


def test_thai_breaks_between_words():
    assert lines("ขอให้โชคดีในการเล่นเกมนี้", 4.2) == ["ขอให้", "โชคดีใน", "การเล่น", "เกมนี้"]


def test_japanese_breaks_between_characters_but_not_before_a_stop(tmp_path):
    font = str(font_file(tmp_path / "a.ttf", "竜の巣。「」"))
    assert lines("竜の巣。竜の「巣」", 3, font) == ["竜の", "巣。竜", "の", "「巣」"]


def test_european_words_stay_whole_while_they_can():
    assert lines("Go merry-go-round", 6) == ["Go", "merry-go-round"]
    assert lines("merry-go-round", 4) == ["merry-", "go-round"]
    assert lines("Très bien !", 4.6) == ["Très", "bien !"]
    assert lines("de 10\xa0km", 3) == ["de", "10\xa0km"]
    assert lines("  a \t b\n\nc ", 99) == ["a b", "", "c"]


@pytest.mark.parametrize("cluster", ["कि", "क्षि", "e\u0301", "שָׁ", "👨‍👩‍👧", "🇫🇷", "ເກົ້າ", "ខ្មែ"])
def test_no_line_ends_inside_a_cluster(cluster):
    assert lines(cluster * 5, 0.1) == [cluster] * 5


def test_wrapping_loses_nothing_and_fills_each_line():
    dice = random.Random(2)
    for _ in range(100):
        text = " ".join(dice.choices(["cat", "a", "שלב", "किताब", "12", "🎂", "مرحلة"], k=20))
        found = set_lines(text, BOLD, most := dice.uniform(3, 15), PLAIN_FONT)
        assert " ".join(line.text for line in found) == text
        assert max(line.width for line in found) <= most
        assert all(one.width + 3.5 > most for one in found[:-1])


def test_all_powers_come_from_one_font_that_raises_them_clearly():
    (line,) = set_lines("10²³⁵", BOLD, math.inf, "Fredoka")
    assert [(line.text[run.start : run.stop], run.font) for run in line.runs] == [
        ("10", "Fredoka"),
        ("²³⁵", PLAIN_FONT),
    ]

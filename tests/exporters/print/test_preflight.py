"""Preflight, and simulated color blindness."""

import numpy as np
import pytest

from runeboard_engine import Space, Text
from runeboard_exporters import ExportOptions, preflight
from runeboard_exporters.drawing.vision import VISIONS, as_seen, differences
from runeboard_samples import NAMES, sample
from tests.exporters.print_tools import picture, small_board
from tests.made_fonts import font_file


def found(board, **options):
    return {issue.code: issue for issue in preflight(board, ExportOptions(**options))}


def with_spot(**fields):
    return small_board(spaces=[Space(id="spot", **fields)], links=[])


@pytest.mark.parametrize("name", NAMES)
def test_samples_raise_nothing(name):
    assert preflight(sample(name)) == preflight(sample(name), ExportOptions(kit=True)) == []


def test_safe_area():
    assert found(with_spot(x=12.2, y=30)) == {}
    assert found(with_spot(x=12.1, y=30))["outside-safe-area"].spaces == ("spot",)
    assert found(with_spot(x=50, y=49), safe_margin=2) == {}
    assert "Hello" in found(small_board(texts=[Text(id="t", x=50, y=2, text="Hello")]))["outside-safe-area"].message


def test_folds():
    assert found(with_spot(x=55, y=15), panels=(2, 1))["on-fold"].spaces == ("spot",)
    assert found(with_spot(x=55, y=15), panels=(1, 2)) == {}
    assert found(with_spot(x=59, y=15, shape="square"), panels=(2, 1)) == {}
    assert (
        "Hello" in found(small_board(texts=[Text(id="t", x=50, y=10, text="Hello")]), panels=(2, 1))["on-fold"].message
    )


def test_a_presets_folds_turn_with_the_board():
    spot = Space(id="spot", x=50, y=228)
    assert list(found(small_board(width=228.6, height=457.2, spaces=[spot], links=[]), preset="tgc-9x18")) == [
        "on-fold"
    ]


def test_resizing_is_told():
    assert "203.2%, with a wider border" in found(small_board(), preset="tgc-8x8")["resized"].message


def test_small_text_is_judged_as_printed():
    board = small_board(width=1000, texts=[Text(id="t", x=50, y=10, text="Fine print", size=2.2)])
    assert found(board) == {}
    assert "Fine print" in found(board, fit=True)["small-text"].message
    assert "small-text" in found(board.replace(texts=[board.texts[0].replace(size=2)]))


def test_pictures():
    inch = {"width": 25.4, "height": 25.4, "name": "cat.png"}
    assert found(small_board(pictures=[picture((150, 150), **inch)])) == {}
    assert (
        '"cat.png" prints at 149 dpi'
        in found(small_board(pictures=[picture((600, 149), **inch)]))["low-resolution"].message
    )
    assert found(small_board(pictures=[picture((9, 9), role="sketch", **inch)])) == {}
    assert list(found(small_board(pictures=[picture().replace(data="AAAA")]))) == ["missing-picture"]


def test_confusable_inks():
    inks = {"red": "#b5533c", "green": "#6f7a35"}
    message = found(small_board(inks=inks))["confusable-inks"].message
    assert "Red (#b5533c) and green (#6f7a35)" in message
    assert "deuteranopia" in message
    assert "tritanopia" not in message
    assert "everybody" in found(small_board(inks={"red": "#1a5cc1"}))["confusable-inks"].message
    assert found(small_board(inks=inks, rules={"game": "dice"})) == {}
    assert found(small_board(inks=inks, rules={"game": "nessie", "bag": {"red": 1}})) == {}


@pytest.mark.parametrize("label", ["Crème brûlée", "Σπηλιά", "Пещера", "Þórs Łódź"])
def test_european_scripts_need_no_other_font(label):
    assert found(small_board(label)) == {}


def test_a_missing_character_is_named_and_another_font_mends_it(tmp_path):
    issue = found(small_board("竜竜竜竜"))["missing-character"]
    assert "竜 (U+7ADC" in issue.message
    assert issue.spaces == ("a",)
    assert found(small_board("竜竜竜竜", font=str(font_file(tmp_path / "dragon.ttf")))) == {}
    assert list(found(small_board(font=str(tmp_path / "gone.ttf")))) == ["missing-font"]


def test_a_title_counts_only_where_it_is_printed():
    assert found(small_board(title="竜")) == {}
    assert "missing-character" in found(small_board(title="竜"), kit=True)


@pytest.mark.parametrize("vision", VISIONS)
def test_as_seen_matches_the_formula_and_keeps_grays(vision):
    colors = np.random.default_rng(1).integers(0, 256, (150, 150, 4), dtype=np.uint8)[..., 2::-1]
    coded = colors / 255
    light = (np.where(coded <= 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4) @ VISIONS[vision].T).clip(0, 1)
    exact = 255 * np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    assert abs(as_seen(colors, vision) - exact).max() < 1
    grays = np.repeat(np.arange(256, dtype=np.uint8)[:, None], 3, axis=1)
    assert (as_seen(grays, vision) == grays).all()


def test_black_and_white_differ_by_a_hundred():
    assert differences(np.array([[0] * 3, [255] * 3], dtype=np.uint8))[0, 1] == pytest.approx(100, abs=0.01)

"""Lettering against Chromium's, from the same font files. Run it with -s for the figures."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

from runeboard_engine.appearance import fallbacks
from runeboard_engine.appearance.fonts import PLAIN_FONT
from runeboard_engine.appearance.typefaces import NOTO_SANS
from runeboard_engine.appearance.typesetting import BOLD, set_lines
from runeboard_exporters.drawing.lettering import typeset
from tests.exporters.web.driving.page import Screen

SIZE, WIDE, HIGH, MARGIN = 50, 900, 400, 50
NOTO = [fallbacks.noto(f"Sans{name}") for name in ("Hebrew", "Arabic", "Devanagari", "Thai", "Tamil", "Bengali")]
FONTS = [NOTO_SANS, *NOTO, fallbacks.signs(), fallbacks.noto("Emoji")]
CASES = {
    "hindi": ("Round 2 किताब", 800),
    "hebrew": ("שלב 12", 800),
    "arabic": ("المرحلة 12", 800),
    "thai": ("ขอให้โชคดีในการเล่นเกมนี้", 800),
    "conjuncts": ("क्षत्रिय और श्री की स्त्री", 800),
    "points": ("שָׁלוֹם (abc 12) עולם!", 800),
    "digits": ("الجولة ١٢ [سهل] 50% لا", 800),
    "inside": ("Go to מערה 3, then rest.", 800),
    "indic": ("Play விளையாட்டு খেলি", 800),
    "signs": ("★ ♥ → ✓ Ann 🎂", 800),
    "wrapped-hebrew": ("הטל את הקובייה (2 פעמים) והתקדם אל Loch Ness Castle עד 12, ואז עצור.", 560),
    "wrapped-arabic": ("ارمِ النرد ثم تقدم 3 خطوات (إلى Loch Ness) وانتظر دورك.", 520),
    "wrapped-thai": ("ขอให้โชคดีในการเล่นเกมนี้", 330),
}
LINE_WIDTHS = """(text) => {
  const range = document.createRange(), lines = new Map();
  range.selectNodeContents(text);
  for (const { top, width } of range.getClientRects()) lines.set(top, (lines.get(top) ?? 0) + width);
  return [...lines.values()];
}"""


@pytest.fixture
def page(tabs):
    faces = "".join(
        f"@font-face {{ font-family: f{index}; font-weight: 100 900;"
        f" src: url(data:font/ttf;base64,{base64.b64encode(Path(path).read_bytes()).decode()}) }}"
        for index, path in enumerate(FONTS)
    )
    families = ", ".join(f"f{index}" for index in range(len(FONTS)))
    style = f"margin: {MARGIN}px; font: {BOLD} {SIZE}px/1.2 {families}; text-rendering: geometricPrecision"
    html = f'<meta charset="utf-8"><style>{faces} body {{ margin: 0 }}</style><p dir="auto" style="{style}"></p>'
    page = tabs.open(html.encode(), Screen(WIDE, HIGH))
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => 0)")
    return page


def ink(image):
    """From its top row of ink, since a browser puts the baseline by other metrics."""
    dark = np.array(image.convert("L")) < 128
    return np.roll(dark, 5 - dark.any(axis=1).argmax(), axis=0)


def ours(text, wrap):
    block = typeset(text, SIZE, BOLD, wrap, "left")
    outline = block.shape("#000000", MARGIN, MARGIN + block.height / 2, "left").outline
    path = "".join(verb + " ".join(f"{each:.2f}" for each in numbers) for verb, numbers in outline.commands())
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDE}" height="{HIGH}"><path d="{path}"/></svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, background="white", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def astray(one, other):
    """The share of the ink that has none of the other's within a pixel."""
    near = [ndimage.binary_dilation(each, np.ones((3, 3))) for each in (one, other)]
    return ((one & ~near[1]).sum() + (other & ~near[0]).sum()) / (one.sum() + other.sum())


@pytest.mark.parametrize("browser_name", ["chromium"])
@pytest.mark.parametrize("name", CASES)
def test_lines_are_set_as_chromium_sets_them(page, name):
    text, wrap = CASES[name]
    page.evaluate_on("p", "(p, text, wrap) => { p.textContent = text; p.style.width = `${wrap}px` }", text, wrap)
    theirs = page.evaluate_on("p", LINE_WIDTHS)
    widths = [line.width * SIZE for line in set_lines(text, BOLD, wrap / SIZE, PLAIN_FONT)]
    share = astray(ink(ours(text, wrap)), ink(page.screenshot()))
    assert widths == pytest.approx(theirs, abs=0.5)
    print(f"{name}: widths within {np.abs(np.subtract(widths, theirs)).max():.2f} px, {share:.2%} of ink astray")
    assert share < 0.005

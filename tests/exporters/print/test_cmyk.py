"""A PDF in a print shop's inks, as Ghostscript separates it."""

import re
import zlib
from contextlib import suppress

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageCms

from runeboard_exporters import ExportError, ExportOptions, preflight, render
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.press import MOST_PROFILE_MB
from runeboard_samples import sample
from tests.exporters import print_tools as tools
from tests.exporters.ghostscript import plates, profile
from tests.exporters.print_tools import picture, small_board

TEAL = 20, 140, 160


def in_cmyk(board, name="default_cmyk", **options):
    return render(board, ".pdf", ExportOptions(cmyk=profile(name), **options))


def inks_for(color):
    shop = str(profile())
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    dot = ImageCms.profileToProfile(
        Image.new("RGB", (1, 1), color), ImageCms.createProfile("sRGB"), shop, 1, "CMYK", flags=flags
    )
    return np.array(dot.getpixel((0, 0)))


def streams(data):
    found = []
    for start in re.finditer(rb">>\s*stream\r?\n", data):
        with suppress(zlib.error):
            found.append(zlib.decompressobj().decompress(memoryview(data)[start.end() :]))
    return found


def test_everything_is_cmyk_and_the_profile_is_the_output_intent():
    photos = [picture(kind="JPEG"), picture(color=(*TEAL, 100), x=99).replace(id="other")]
    data = in_cmyk(sample("space-race").replace(pictures=photos), kit=True, max_sheets=2)
    drawn = b" ".join(each for each in streams(data) if each.isascii())
    assert set(re.findall(rb"\s(rg|RG|g|G|k|K|cs|CS|scn?|SCN?|sh)\s", drawn)) == {b"k", b"K"}
    # The one gray picture is the mask of the other.
    assert sorted(re.findall(rb"/ColorSpace /(\w+)", data)) == [b"DeviceCMYK", b"DeviceCMYK", b"DeviceGray"]
    assert re.findall(rb"/Group <<\s*/CS /(\w+)", data) == [b"DeviceCMYK"] * len(pypdfium2.PdfDocument(data))
    assert re.search(rb"/OutputIntents \[ <<\s*/DestOutputProfile \d+ 0 R /Info \(Artifex CMYK SWOP", data)
    assert profile().read_bytes() in streams(data)


def test_fills_and_pictures_take_the_profiles_inks(tmp_path):
    kinds = [("JPEG", TEAL), ("PNG", TEAL), ("PNG", (*TEAL, 128))]
    photos = [
        picture(kind=kind, color=color, x=20 + 20 * at, y=12, width=8, height=8).replace(id=f"p{at}")
        for at, (kind, color) in enumerate(kinds)
    ]
    board = small_board(pictures=photos, theme="meadow", style={"pattern": "none"})
    inks, ground = plates(in_cmyk(board), tmp_path, 4), inks_for(theme_of(board).ground)
    assert inks[50 * 4, 50 * 4] == pytest.approx(ground, abs=1)
    for at, share in enumerate((1, 1, 0.5)):
        assert inks[12 * 4, (20 + 20 * at) * 4] == pytest.approx(inks_for(TEAL) * share + ground * (1 - share), abs=3)


def test_black_words_and_marks_take_black_ink_alone(tmp_path):
    data = in_cmyk(sample("little-loch").replace(theme="ink-saver"), kit=True, fit=True)
    inks = plates(data, tmp_path, 4, page=len(pypdfium2.PdfDocument(data)))
    # The letterhead with its gray revision, and the first rules.
    for part in (inks[: 15 * 4], inks[60 * 4 : 150 * 4, 34 * 4 : 100 * 4]):
        assert (part[..., :3].max(), part[..., 3].max()) == (0, 255)


def test_a_label_on_the_board_is_black_ink_and_a_black_space_is_rich(tmp_path):
    def inks(label):
        board = small_board(label)
        start, end = board.spaces
        return plates(in_cmyk(board.replace(spaces=[start, end.replace(color="black")])), tmp_path, 8)

    short, long = inks("i"), inks("Welcome")
    letters = long[(long[..., 3] == 255) & (short[..., 3] < 255)]
    assert len(letters) > 500
    assert letters[:, :3].max() == 0
    assert (long == inks_for(theme_of(small_board()).ink("black"))).all(axis=2).sum() > 2000


def test_the_same_bytes_and_searchable_text_with_a_profile_of_version_4():
    data = in_cmyk(small_board(), "ps_cmyk", fit=True)
    assert data == in_cmyk(small_board(), "ps_cmyk", fit=True)
    assert data.startswith(b"%PDF-1.7")
    assert "true size" in tools.text_of(pypdfium2.PdfDocument(data)[0])


@pytest.mark.parametrize("name", [b"F\xfcr uns", b"a)\\<b>("])
def test_a_profile_may_have_any_name(tmp_path, name):
    (path := tmp_path / "für uns.ICM").write_bytes(profile().read_bytes().replace(b"Artifex", name))
    assert plates(render(small_board(), ".pdf", ExportOptions(cmyk=path)), tmp_path, 1).any()


def test_colors_that_the_press_brings_together_are_warned_of():
    board, options = sample("little-loch"), ExportOptions(cmyk=profile())
    assert preflight(board, options) == []
    board = board.replace(inks={"blue": "#0000ff", "purple": "#4050b0"})
    assert preflight(board) == []
    (issue,) = preflight(board, options)
    assert issue.code == "close-in-cmyk"
    assert issue.message.startswith("Blue (#0000ff) and purple (#4050b0) look alike to everybody once printed")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"%PDF-1.4" * 50, "is not an ICC profile"),
        (lambda data: b"PK\3\4" + data, "is a ZIP archive"),
        (lambda data: profile("srgb").read_bytes(), "is for RGB colors, not CMYK"),
        (lambda data: profile("sgray").read_bytes(), "is for GRAY colors"),
        (lambda data: data.replace(b"prtr", b"link"), "does not describe a printer"),
        (lambda data: data[:-9], "is damaged"),
        (lambda data: data[:128].ljust(len(data), b"\0"), "is damaged"),
        (lambda data: data[:9000].ljust(len(data), b"\0"), "is damaged"),
        (lambda data: data.ljust(MOST_PROFILE_MB * 2**20 + 1), "is larger than the limit"),
    ],
)
def test_what_is_no_cmyk_profile_is_refused_by_name(tmp_path, change, cause):
    (path := tmp_path / "shop.icc").write_bytes(change(profile().read_bytes()))
    with pytest.raises(ExportError, match=f"shop.icc {cause}"):
        render(small_board(), ".pdf", ExportOptions(cmyk=path))


@pytest.mark.parametrize(
    ("name", "output", "cause"),
    [
        (".", "a.pdf", "is a folder"),
        ("no.icc", "a.pdf", "no.icc is missing"),
        ("", "a.pdf", "needs the name"),
        ("x", "a.png", "only for .pdf"),
    ],
)
def test_the_command_refuses_and_keeps_the_old_file(run, tmp_path, name, output, cause):
    (old := tmp_path / output).write_text("old")
    status, _, complaint = run("export", "little-loch", "-o", old, "--cmyk", name and tmp_path / name)
    assert (status, cause in complaint, old.read_text()) == (2, True, "old")

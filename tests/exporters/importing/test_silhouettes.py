"""Outlines for mazes, from words and pictures."""

import io
import random

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps

from runeboard_engine import BoardError, check
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from runeboard_engine.mazes.silhouette import pieces_of, silhouette_of
from runeboard_exporters.importing.silhouettes.pictures import of_picture
from runeboard_exporters.importing.silhouettes.ready import of_name
from runeboard_exporters.importing.silhouettes.words import of_words

ELL = [(30, 20), (80, 20), (80, 110), (170, 110), (170, 160), (30, 160)]


def picture(draw, ground="white", mode="RGB", size=(200, 180)):
    draw(ImageDraw.Draw(image := Image.new(mode, size, ground)))
    return image


def ell(ink="black", *ground):
    return picture(lambda pen: pen.polygon(ELL, ink), *ground)


def file(image, format="PNG", **options):
    image.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def likeness(one, other):
    one, other = (silhouette_of(each).shape for each in (one, other))
    return one.intersection(other).area / one.union(other).area


def turned_photo():
    (exif := Image.Exif())[0x112] = 6
    return file(ell().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def in_poor_light():
    light = np.linspace(0.62, 0.95, 200)[None, :, None]
    return file(Image.fromarray((np.asarray(ell("#555555")) * light).astype(np.uint8)), "JPEG")


def with_a_pale_foot():
    ImageDraw.Draw(image := ell()).rectangle((80, 110, 170, 160), "#ffe060")
    return file(image)


PICTURES = {
    "dark on light": lambda: file(ell()),
    "light on dark": lambda: file(ell("white", "black")),
    "white on nothing": lambda: file(ell("white", (0, 0, 0, 0), "RGBA")),
    "a sheet on nothing": lambda: file(ImageOps.expand(ell().convert("RGBA"), 20, (0, 0, 0, 0))),
    "cropped close": lambda: file(ell().crop((30, 20, 171, 161))),
    "one bit": lambda: file(ell().convert("1")),
    "a turned photo": turned_photo,
    "in poor light": in_poor_light,
    "a pale foot": with_a_pale_foot,
    "lines with a gap": lambda: file(picture(lambda pen: pen.line([*ELL, (30, 24)], "navy", 2))),
    "SVG": lambda: (
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 180"><path d="M30 20H80V110H170V160H30Z"/></svg>'
    ),
}


@pytest.mark.parametrize("name", PICTURES)
def test_the_same_shape_is_found_however_it_is_pictured(name):
    outline, remarks = of_picture(PICTURES[name]())
    assert likeness(outline, shapely.Polygon(ELL)) > 0.92
    assert len(remarks) == name.startswith("lines")


def test_a_bold_ring_keeps_its_hole_and_a_shape_may_fill_its_picture():
    ring = of_picture(file(picture(lambda pen: pen.ellipse((20, 10, 180, 170), None, "black", 35)))).outline
    assert len(ring.interiors) == 1
    aitch = picture(lambda pen: [pen.rectangle((70, top, 130, top + 70), "white") for top in (0, 110)], "black")
    assert of_picture(file(aitch)).outline.area == pytest.approx(200 * 180 - 2 * 61 * 70.5, rel=0.03)


def test_specks_are_dropped_and_near_pieces_joined_and_both_are_said():
    pen = ImageDraw.Draw(image := ell())
    pen.rectangle((0, 60, 199, 62), "white")
    for x in (130, 170):
        pen.ellipse((x, 30, x + 4, 34), "black")
    outline, remarks = of_picture(file(image))
    assert (len(pieces_of(outline)), likeness(outline, shapely.Polygon(ELL)) > 0.92) == (1, True)
    assert [remark.split()[:2] for remark in remarks] == [["2", "pieces"], ["2", "specks"]]


def dots(pen):
    for x in range(10, 190, 12):
        for y in range(10, 170, 12):
            pen.ellipse((x, y, x + 5, y + 5), "black")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (file(Image.new("RGB", (50, 50), "white")), "empty"),
        (file(Image.new("RGB", (50, 50), "black")), "all of one color"),
        (file(Image.new("RGBA", (50, 50))), "empty"),
        (file(Image.new("L", (1, 1))), "empty"),
        (file(picture(lambda pen: pen.point((5, 5), "black"))), "empty"),
        (file(picture(dots)), "scattered"),
        (file(picture(lambda pen: [pen.ellipse((x, 60, x + 50, 110), "black") for x in (10, 140)])), "scattered"),
        (file(Image.frombytes("1", (400, 400), random.Random(0).randbytes(20_000))), "scattered"),
        (file(picture(lambda pen: pen.line(ELL[:3], "black", 1))), "only thin lines"),
        (file(ell())[:200], "not a whole"),
        (b"", "The file is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_without_one_shape_is_refused(data, words):
    with pytest.raises(BoardError, match=words):
        of_picture(data)


@pytest.mark.parametrize("text", ["I", "Zoë", "Jiří-Ñ", "Anna Lena", "Миша", "ليلى", "प्रिया", "น้ำ", "I ♥ U", "7"])
def test_any_name_is_one_piece_that_holds_its_two_ends(text):
    shape, first, last = of_words(text).geoms
    assert (len(pieces_of(shape)), shape.distance(first) + shape.distance(last) < 1e-6) == (1, True)


@pytest.mark.parametrize(("text", "heading"), [("OTTO", 1), ("שרה", -1)])
def test_the_way_through_a_name_runs_from_its_first_letter_to_its_last(text, heading):
    board = make_maze(MazeBrief(outline=of_words(text)))
    xs = [space.x * heading for space in board.spaces]
    way = [(board.space(id).x * heading - min(xs)) / np.ptp(xs) for id in solution_of(board).spaces]
    assert (way[0] < 0.15, way[-1] > 0.7, (board.width, board.height), check(board)) == (True, True, (297, 210), [])


def test_letters_keep_their_counters():
    assert len(of_words("BOA").geoms[0].interiors) == 4


def test_no_ligature_runs_two_letters_together():
    assert len(pieces_of(of_words("fi").geoms[0].buffer(-0.03))) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no letters"), (" \t", "no letters"), ("?!…", "no letters"), ("A" * 41, "up to 40"), ("A\ue000", "No font")],
)
def test_a_word_that_cannot_be_a_maze_is_refused(text, words):
    with pytest.raises(BoardError, match=words):
        of_words(text)


@pytest.mark.parametrize("name", ["disc", "whale", "nessie", "fireflies"])
def test_a_ready_shape_is_one_piece(name):
    assert len(pieces_of(of_name(name))) == 1

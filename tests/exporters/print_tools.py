"""Read exports back with tools that had no part in writing them."""

import base64
import io

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image
from scipy import ndimage

from runeboard_engine import Board, Link, Picture, Space
from runeboard_exporters import ExportOptions, render

POINT = 25.4 / 72
MAGENTA = (255, 0, 255)


def pdf(board, **options):
    return pypdfium2.PdfDocument(render(board, ".pdf", ExportOptions(**options)))


def named_pages(document):
    return {mark.get_title(): document[mark.get_dest().get_index()] for mark in document.get_toc()}


def last(document):
    return document[len(document) - 1]


def size_mm(page):
    return tuple(side * POINT for side in page.get_size())


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def page_pixels(page, per_mm):
    # pdfium rounds each side up, so a whole number of pixels must not come out a hair over.
    return np.asarray(page.render(scale=per_mm * POINT * (1 - 1e-6)).to_pil().convert("RGB"))


def decoded(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))


def pixels(board, suffix, per_mm, **options):
    """An export's only page."""
    if suffix == ".pdf":
        return page_pixels(pdf(board, **options)[0], per_mm)
    if suffix == ".png":
        return decoded(render(board, suffix, ExportOptions(dpi=round(per_mm * 25.4), **options)))
    svg = render(board, suffix, ExportOptions(**options)).decode()
    return decoded(bytes(resvg_py.svg_to_bytes(svg_string=svg, dpi=per_mm * 25.4, background="#ffffff")))


def _distance(image, other):
    """In the channel that differs most."""
    red, green, blue = (abs(image[..., each].astype(np.int16) - np.asarray(other)[..., each]) for each in range(3))
    return np.maximum(np.maximum(red, green), blue)


def share_different(one, other):
    """Of pixels that differ strongly, and in patches, as the two sides of a smoothed edge do not."""
    assert one.shape == other.shape
    differs = _distance(one, other) > 40
    return ndimage.binary_erosion(differs, np.ones((3, 3)), mask=differs).mean()


def is_inked(image):
    return _distance(image, (255, 255, 255)) > 10


def is_colored(image, color):
    rgb = tuple(bytes.fromhex(color[1:])) if isinstance(color, str) else color
    return _distance(image, rgb) < 10


def blobs(mask, per_mm, least_mm=0):
    """The left, top, width and height in millimeters of each connected patch that is at least so wide and high."""
    boxes = [
        (x.start, y.start, x.stop - x.start, y.stop - y.start) for y, x in ndimage.find_objects(ndimage.label(mask)[0])
    ]
    return [box for box in np.array(boxes).reshape(-1, 4) / per_mm if min(box[2:]) >= least_mm]


def picture(size=(40, 40), color=MAGENTA, kind="PNG", **fields):
    Image.new("RGBA" if len(color) == 4 else "RGB", size, color).save(file := io.BytesIO(), kind)
    place = {"x": 50, "y": 30, "width": 20, "height": 20}
    return Picture(id="photo", data=base64.b64encode(file.getvalue()).decode(), **place | fields)


def small_board(label="", **fields):
    spaces = [
        Space(id="a", x=25, y=30, kind="start", label=label),
        Space(id="b", x=75, y=30, kind="end", color="red"),
    ]
    return Board(**{"width": 100, "height": 60, "spaces": spaces, "links": [Link(source="a", target="b")]} | fields)

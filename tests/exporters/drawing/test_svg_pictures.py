"""A designer's SVG looks as resvg shows it, as paths where they can, and reaches for nothing outside itself."""

import base64
import io
import socket

import numpy as np
import pytest
import resvg_py
from PIL import Image

from runeboard_engine import BoardError, loads
from runeboard_engine.appearance.faces import Shown
from runeboard_exporters import preflight, render
from runeboard_exporters.drawing import pictures
from runeboard_exporters.drawing.pictures import as_asset, cut_out
from tests.exporters.picture_files import exif, saved, showing, unpacked
from tests.exporters.print_tools import MAGENTA, decoded, is_colored, pixels

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
DOT = '<circle cx="50" cy="50" r="30" fill="teal"/>'
RING = "M10 10H90V90H10Z M30 30H70V70H30Z"
PHOTO = base64.b64encode(saved("JPEG", exif=exif({0x010E: "Secret"}))).decode()
PATHS = {
    "even-odd": f'<path d="{RING}" fill-rule="evenodd" fill="#a30" fill-opacity=".6"/>',
    "nonzero": f'<path d="{RING}" fill="rgb(0%, 50%, 100%)"/>',
    "caps and joins": """<g fill="none" stroke="navy" stroke-width="12"><path d="M10 30L30 12L50 30"/>
        <path d="M15 70l20-18 20 18" stroke-linecap="square" stroke-linejoin="bevel"/>
        <line x1="80" x2="80" y1="20" y2="80" stroke-linecap="round" stroke-dasharray="0 20"/></g>""",
    "stretched stroke": '<circle r="12" transform="translate(50,50) rotate(30)scale(3 1)" '
    'stroke="red" stroke-width="6"/>',
    "cascade": """<style>#b{fill:red} .a{fill:blue} g>rect{fill:lime!important} rect{fill:gray}</style>
        <rect class="a" width="40" height="40" fill="red"/><rect id="b" class="a" x="50" width="40" height="40" rx="9"/>
        <g color="orange"><rect y="50" width="40" height="40" style="fill:red"/>
        <ellipse cx="70" cy="70" rx="20" ry="9" fill="currentColor"/></g>""",
    "use": """<defs><symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.2"/></symbol></defs>
        <use xlink:href="#s" width="40" height="30" fill="green"/>
        <use href="#s" x="1cm" y="50" width="50" height="50"/>""",
    "off the edge": '<circle r="70" fill="purple" stroke="gold" stroke-width="16" paint-order="stroke"/>',
    "clip": f'<clipPath id="c">{DOT}<rect width="40" height="40"/></clipPath>'
    f'<path d="{RING}" fill-rule="evenodd" clip-path="url(#c)"/>',
    "faded apart": f'<g opacity=".5">{DOT}<polygon points="0,0 40,0 0,40"/></g>',
    "hidden": f'{DOT}<rect width="99" height="99" display="none"/><rect width="99" height="99" visibility="hidden"/>',
    "terse": '<path d="M05 05h090v4.e1a20 20 0 01-40 0q-20 50-30 0t-20 0z"/>',
}
PIXELS = {
    "gradient": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
    '<rect width="100" height="80" fill="url(#g)"/>',
    "faded together": f'<g opacity=".5">{DOT}<rect width="60" height="60"/></g>',
    "all black": '<rect width="100" height="100"/><text>.</text>',
    "filter": f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><g filter="url(#f)">{DOT}</g>',
    "photo": f'<image x="10" width="80" height="80" href="data:image/jpeg;base64,{PHOTO}"/>',
}


def svg(body, head="", root='viewBox="0 0 100 100"'):
    return f"{head}<svg {NAMESPACES} {root}>{body}</svg>".encode()


def reference(data):
    return decoded(
        bytes(resvg_py.svg_to_bytes(data.decode(), width=160, dpi=96, background="#fff", skip_system_fonts=True))
    )


def share_unlike(board, suffix, expected):
    # The margin is left out, as the theme draws a frame there.
    shown = pixels(board, suffix, 5)[50:210, 50:210]
    return (abs(shown.astype(int) - expected).max(axis=2) > 100).mean()


@pytest.mark.parametrize("name", PATHS)
def test_paths_stay_paths(name):
    board = showing(svg(PATHS[name]))
    assert (b"<image" in render(board, ".svg"), b"/Subtype /Image" in render(board, ".pdf")) == (False, False)
    for suffix in (".svg", ".pdf", ".png"):
        assert share_unlike(board, suffix, reference(svg(PATHS[name]))) < 0.002, suffix
    assert abs(pixels(board, ".svg", 5)[50:210, 50:210].astype(int) - reference(svg(PATHS[name]))).mean() < 0.6


@pytest.mark.parametrize("name", PIXELS)
def test_the_rest_is_rendered_for_print(name):
    board = showing(svg(PIXELS[name]))
    assert pictures.bitmap_of(board, board.pictures[0]).pixels == (504, 504)
    assert b"<image" in render(board, ".svg")
    assert abs(pixels(board, ".pdf", 5)[50:210, 50:210].astype(int) - reference(svg(PIXELS[name]))).mean() < 2
    assert b"Secret" not in unpacked(base64.b64decode(board.assets[0].data))
    assert "low-resolution" not in [issue.code for issue in preflight(board)]


def test_text_is_drawn_whatever_its_font():
    board = showing(svg('<text y="70" font-size="60" font-family="No Such Font" fill="#f0f">Hi</text>'))
    assert is_colored(pixels(board, ".png", 3), MAGENTA).sum() > 300


@pytest.mark.parametrize("body", [PATHS["even-odd"], PIXELS["gradient"]])
def test_a_drawing_is_cropped_mirrored_and_turned(body):
    body += '<rect x="80" y="80" width="20" height="20" fill="#f0f"/><rect width="20" height="9"/>'
    board = showing(svg(body), crop=(0, 0, 0.5, 0.5), mirrored=True, angle=90)
    expected = np.rot90(reference(svg(body, root='viewBox="0 0 50 50"'))[:, ::-1], -1)
    assert share_unlike(board, ".svg", expected) < 0.002
    assert (b"#ff00ff" in render(board, ".svg"), b"<image" in render(board, ".svg")) == (False, "Gradient" in body)


def test_a_drawing_fits_inside_a_face():
    figure = cut_out(
        Shown(as_asset(svg('<rect width="100" height="50"/>', root='viewBox="0 0 100 50"'), "x").data), 20, 20
    )
    assert figure.box == pytest.approx((-9.4, -4.7, 9.4, 4.7))


@pytest.mark.parametrize(
    ("root", "size"),
    [('width="2in" height="1in"', (192, 96)), ('width="100%" viewBox="45,45,30,10"', (30, 10)), ("", (80, 80))],
)
def test_its_size(root, size):
    assert pictures.sound_source(as_asset(svg(DOT, root=root), "x").data).size == size


@pytest.mark.parametrize(
    "data",
    [
        svg(DOT).decode().encode("utf-16"),
        b"\xef\xbb\xbf" + svg(DOT, '<?xml version="1.0"?>\r\n'),
        svg(DOT, '\n<?xml version="1.0"?>'),
        f'<svg viewBox="0 0 100 100">{DOT}</svg>'.encode(),
        b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>'
        + f'<svg xmlns="&ns;" viewBox="0 0 100 100">{DOT}</svg>'.encode(),
    ],
)
def test_it_is_read_however_it_was_saved(data):
    assert as_asset(data, "x").data == as_asset(svg(DOT), "x").data


@pytest.mark.parametrize("extra", ["", PIXELS["gradient"]])
def test_scripts_and_outside_references_go_nowhere(extra, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("local.png", "#local"):
        Image.new("RGB", (9, 9), MAGENTA).save(tmp_path / name, "PNG")
    (tmp_path / "entity.txt").write_text('<rect width="100" height="100" fill="#f0f"/>')
    with socket.create_server(("127.0.0.1", 0)) as server:
        web, local = f"http://127.0.0.1:{server.getsockname()[1]}/Secret", tmp_path / "local.png"
        inner = base64.b64encode(svg(f'{DOT}<image href="{local}" width="100" height="100"/>')).decode()
        body = f'{extra}<g id="Secret" onclick="Secret()">{DOT}</g><script>Secret()</script><!-- Secret -->&outside;'
        body += f'<title>Secret</title><style>@import url({web});</style><use href="{web}#a"/>'
        body += '<foreignObject width="99" height="99"><p>Secret</p></foreignObject>'
        addresses = [web, local, local.as_uri(), "local.png", "#local"]
        for at, address in enumerate(addresses + [f"data:image/svg+xml;base64,{inner}"] * bool(extra)):
            body += f'<image xlink:href="{address}" width="100" height="100"/>'
            if extra:
                body += f'<filter id="f{at}"><feImage href="{address}"/></filter>'
                body += f'<rect width="99" height="99" filter="url(#f{at})"/>'
        data = svg(body, f'<!DOCTYPE svg SYSTEM "{web}" [<!ENTITY outside SYSTEM "{tmp_path / "entity.txt"}">]>')
        board = showing(data)
        assert b"Secret()" not in base64.b64decode(board.assets[0].data)
        board = board.replace(assets=[board.assets[0].replace(data=base64.b64encode(data).decode())])
        assert not is_colored(pixels(board, ".png", 2), MAGENTA).any()
        assert is_colored(pixels(board, ".png", 2), (0, 128, 128)).any()
        for suffix in (".svg", ".html", ".json"):
            assert b"Secret" not in unpacked(render(board, suffix)).replace(b"Secret pass", b"").replace(
                b"Secret Pass", b""
            )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_style_that_is_nested_without_end_is_ignored():
    assert as_asset(svg(DOT, root=f'viewBox="0 0 100 100" style="background: {"(" * 5000}"'), "x")


def test_playable_json_has_a_png_in_its_place():
    once = render(showing(svg(DOT)), ".json")
    assert Image.open(io.BytesIO(base64.b64decode(loads(once).assets[0].data))).format == "PNG"
    assert render(loads(once), ".json") == once


def doubling(count):
    return "".join(f'<g id="g{at + 1}"><use href="#g{at}"/><use href="#g{at}"/></g>' for at in range(count))


BAD = {
    "is empty": lambda: b"",
    "is damaged: no element found": lambda: svg(DOT)[:-6],
    "not an SVG": lambda: b"<html><body/></html>",
    "draws nothing": lambda: svg('<image href="cat.png" width="9" height="9"/>'),
    "entities that are nested": lambda: svg(
        "<text>&b;</text>", '<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'
    ),
    "grow too large": lambda: svg(f"<text>{'&a;' * 9000}</text>", f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9000}">]>'),
    "contains itself": lambda: svg('<g id="a"><use href="#a"/></g>'),
    "nested more than 100": lambda: svg("<g>" * 5000 + "</g>" * 5000),
    "50,000 elements": lambda: svg(f'<g id="g0">{DOT}</g>{doubling(40)}'),
    "4 MB of points": lambda: svg(f'<path d="M0 0{" 1 2" * 2_000_000}"/>'),
    "too small or too large": lambda: svg(DOT, root='width="1e30" height="1"'),
    "inside the SVG cannot be used": lambda: svg('<image href="data:image/png;base64,AAAA"/>'),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_drawing_is_refused_with_its_cause(words):
    with pytest.raises(BoardError, match=words):
        as_asset(BAD[words](), "x")
    board = showing(svg(DOT))
    board = board.replace(assets=[board.assets[0].replace(data=base64.b64encode(BAD[words]()).decode())])
    assert "missing-picture" in [issue.code for issue in preflight(board)]


def test_a_drawing_that_would_take_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr("runeboard_exporters.drawing.pictures.svg._TRIAL_SECONDS", 1)
    body = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="900000"/></filter>'
    with pytest.raises(BoardError, match="too much time"):
        as_asset(svg(f'{body}<rect width="100" height="100" filter="url(#f)"/>'), "x")

"""Drawings that lean on CSS, and Chromium's picture of each. After changing one, run this file to take them afresh."""

import base64
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).with_name("drawings")
SIDE, _COLUMNS = 120, 8
_SHEET = FOLDER / "chromium.png"


def svg(body, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120" {root}>{body}</svg>'.encode()


def box(more="", at=0):
    return f'<rect x="{5 + at % 2 * 60}" y="{5 + at // 2 * 60}" width="50" height="40" {more}/>'


def styled(*styles, more='fill="gold"'):
    return "".join(box(f'{more} style="{style}"', at) for at, style in enumerate(styles))


_GRADIENT = (
    '<linearGradient id="g"><stop style="stop-color:rgb(255 50 20 / 90%)"/>'
    '<stop offset="1" stop-color="light-dark(blue, black)"/></linearGradient>'
)
DRAWINGS = {file.stem: file.read_bytes() for file in sorted(FOLDER.glob("*.svg"))} | {
    "wide colors": svg(
        styled(
            "fill:oklch(70% .15 150)",
            "fill:lab(50 40 -30)",
            "fill:color(display-p3 0 1 0)",
            "fill:hwb(20 10% 0%)",
        )
    ),
    "new syntax": svg(styled("fill:rgb(0 90 200 / 50%)", "fill:#f0a8", "fill:hsl(.5turn 80% 40%)", "FILL:Teal")),
    "wrong values": svg(
        styled("fill:red;fill:bogus", "fill:#12", "fill:color()", "stroke:red;stroke-width:-3;opacity:x")
    ),
    "wrong attributes": svg('<g fill="teal"><rect width="50" height="40" fill="null" transform="turn(3)"/></g>'),
    "keywords": svg(
        f'<g fill="teal" color="red">{styled("fill:inherit", "fill:initial", "fill:unset", "fill:currentcolor")}</g>'
    ),
    "variables": svg(
        "<style>:root{--Ink:teal} @supports (color: light-dark(#000, #fff)){svg{--b:light-dark(red,var(--no))}}</style>"
        + styled(
            "fill:var(--Ink)", "fill:var(--no, navy)", "fill:light-dark(pink, var(--no, #121212))", "fill:var(--no)"
        )
    ),
    "a dark scheme": svg(styled("fill:light-dark(red, teal)"), 'style="color-scheme:dark"'),
    "selectors": svg(
        "<style>rect:nth-of-type(2),[x='5'][y='65']{fill:teal} rect:hover{fill:red} rect::before{fill:red}"
        "@media print{rect{fill:red}} @media (prefers-color-scheme:dark){rect{fill:red}} !{fill:red}"
        "@media screen{rect:last-child{fill:navy}}</style>" + styled("", "", "", "")
    ),
    "gradient": svg(_GRADIENT + styled("fill:url('#g')", "fill:url(#no) teal", "fill:url(#no)", "filter:url(#no)")),
    "shadow": svg(styled("filter:drop-shadow(light-dark(rgba(0, 0, 255, 0.5), white) 6px 8px 0px)")),
    "origins": svg(
        styled(
            "transform:rotate(.1turn);transform-box:fill-box;transform-origin:center",
            "transform:scale(.5);transform-origin:right top",
            "translate:10px 5%;scale:.9",
            "transform:translateX(-50%) skewY(10deg);transform-box:fill-box",
        )
    ),
    "a group's middle": svg(
        f'<g transform="rotate(30)" style="transform-box:fill-box;transform-origin:50% 50%">{styled("", "")}</g>'
    ),
    "geometry": svg(
        '<circle r="5" style="r:25px;cx:30px;cy:30px"/><path style="d:path(\'M70 70h40v40z\');fill:teal"/>'
    ),
    "stretched stroke": svg(
        '<circle cx="6" cy="20" r="5" fill="none" stroke="navy" stroke-width="6" transform="scale(10 3)" '
        'vector-effect="non-scaling-stroke"/>'
    ),
    "a turned page": svg(
        '<rect x="2" y="2" width="5" height="3" fill="teal"/>',
        'viewBox="1 1 12 12" style="transform:translate(8px,0) rotate(90deg)"',
    ),
    "background": svg(box(), 'style="background:#fff;background-color:light-dark(pink, var(--dark, #121212))"'),
    "a faded page": svg(_GRADIENT + styled("fill:url(#g)") + '<circle cx="50" cy="50" r="30"/>', 'opacity=".5"'),
    "conditions": svg(
        f"""<switch>{box('systemLanguage="tlh"')}{box('requiredExtensions="x"')}{box('fill="teal"', 1)}{box("", 2)}"""
        f"""</switch>{box('systemLanguage="tlh"', 3)}"""
    ),
    "spare parts": svg(
        f"""<g display="none">{box('id="a" fill="teal"')}{box("", 1)}</g><use href="#a" y="60"/>"""
        f"""<g visibility="hidden">{box("", 0)}{box('visibility="visible"', 3)}</g>"""
        '<circle id="b" cx="-50" cy="30" r="20"/><use href="#b" x="140"/>'
        '<path d="M-5 0V120" stroke="red" stroke-width="20"/>'
    ),
    "odd names": svg(
        "".join(_GRADIENT.replace('id="g"', f'id="{name}"') for name in ("g(1)", "my grad"))
        + styled("fill:url('#g(1)')")
        + box("""fill="url('#my grad')" """, 1)
        + box('fill="url(#my%20grad)"', 2)
        + box(r'fill="url(#g\(1\))"', 3)
    ),
    "inherited by a copy": svg(
        f"""<defs><g fill="green">{box('id="a" fill="inherit"')}</g></defs><use href="#a" fill="red"/>"""
    ),
    "a clear shape that sizes a clip": svg(
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
        '<g clip-path="url(#c)"><rect width="120" height="120" opacity="0"/><rect width="60" height="60"/></g>'
    ),
    "a filter that paints": svg(
        '<filter id="f" filterUnits="userSpaceOnUse" x="0" y="0" width="90" height="90"><feFlood flood-color="green"/>'
        f'</filter><g filter="url(#f)"/>{box()}'
    ),
}


@cache
def _sheet():
    return np.asarray(Image.open(_SHEET).convert("RGB"))


def picture_of(name):
    """On white, and stretched to a square."""
    row, column = divmod(list(DRAWINGS).index(name), _COLUMNS)
    return _sheet()[row * SIDE : (row + 1) * SIDE, column * SIDE : (column + 1) * SIDE]


def take_pictures():
    frames = []
    for data in DRAWINGS.values():
        source = f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"
        stretch = f"this.style.scale = `${{{SIDE} / this.width}} ${{{SIDE} / this.height}}`"
        frames.append(f'<div><img src="{source}" onload="{stretch}"></div>')
    style = f"body{{margin:0;width:{SIDE * _COLUMNS}px}} img{{transform-origin:0 0;position:absolute}}"
    style += f"div{{float:left;width:{SIDE}px;height:{SIDE}px}}"
    size = SIDE * _COLUMNS, SIDE * -(-len(DRAWINGS) // _COLUMNS)
    with tempfile.TemporaryDirectory() as folder:
        (page := Path(folder, "page.html")).write_text(f"<!doctype html><style>{style}</style>{''.join(frames)}")
        flags = ["--headless", "--no-sandbox", "--hide-scrollbars", "--force-color-profile=srgb"]
        flags += [f"--user-data-dir={folder}", f"--window-size={size[0]},{size[1] + 200}", f"--screenshot={_SHEET}"]
        subprocess.run(["chromium", *flags, page.as_uri()], check=True, capture_output=True)
    Image.open(_SHEET).crop((0, 0, *size)).save(_SHEET, optimize=True)


if __name__ == "__main__":
    take_pictures()

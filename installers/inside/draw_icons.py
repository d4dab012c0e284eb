"""Draw the program's icon in the forms that installers need."""

import io
from importlib.resources import files

import resvg_py
from PIL import Image

_SVG = files("runeboard_exporters.drawing.art").joinpath("runeboard.svg").read_text("utf-8")


def icon(size: int) -> Image.Image:
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=_SVG, width=size, height=size))))


largest, *others = icons = [icon(size) for size in (256, 64, 48, 32, 24, 16)]
largest.save("runeboard.png")
largest.save("runeboard.ico", sizes=[each.size for each in icons], append_images=others)
# The side of the installer's first and last pages, at twice its size on a plain screen.
welcome = Image.new("RGB", (328, 628), "#dceaf5")
welcome.paste(largest, (36, 70), largest)
welcome.save("welcome.bmp")

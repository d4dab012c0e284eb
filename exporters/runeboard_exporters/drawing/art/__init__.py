"""The built-in drawings. Each SVG file here is a flat list of paths in a box 100 units wide."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from runeboard_exporters.drawing.outlines import from_svg
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE

WIDTH = 100


@cache
def art(name: str) -> Figure:
    """A drawing by its file's name, `WIDTH` wide, with its middle at (0, 0)."""
    root = ElementTree.fromstring(files(__name__).joinpath(f"{name}.svg").read_bytes())
    height = float(root.attrib["viewBox"].split()[3])
    shapes = [
        Shape(
            from_svg(path.attrib["d"]).placed(-WIDTH / 2, -height / 2),
            None if path.get("fill") == "none" else path.get("fill"),
            path.get("stroke"),
            float(path.get("stroke-width", 0)),
        )
        for path in root
    ]
    return Figure(shapes)


def piece(name: str) -> Figure:
    """One of the pieces of Nessie's Maze, by its name in the game."""
    return art(f"piece-{name.lower()}")


def line_art(figure: Figure) -> Figure:
    """The same drawing for coloring in: outlines, and the small dark parts such as eyes."""
    shapes = [
        replace(
            shape,
            fill=shape.fill and (shape.fill if shape.fill == DARK else WHITE),
            stroke=shape.stroke and DARK,
            width=shape.width * 0.6,
        )
        for shape in figure.shapes
        if shape.stroke == DARK or shape.fill == DARK or (shape.fill == WHITE and not shape.stroke)
    ]
    return Figure(shapes)

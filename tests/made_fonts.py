"""Small fonts for tests, in which every letter is a square."""

import io

from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection


def _square(side):
    pen = TTGlyphPen(None)
    if side:
        pen.moveTo((0, 0))
        for corner in ((0, side), (side, side), (side, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def _font(letters, name="Squares", side=700, in_color="", has_outlines=True, embedding=None):
    builder = FontBuilder(1000)
    names = {ord(each): f"u{ord(each):X}" for each in letters + in_color}
    builder.setupGlyphOrder(order := [".notdef", "layer", *names.values()])
    builder.setupCharacterMap(names)
    pictures = [names[ord(each)] for each in in_color]
    builder.setupGlyf({each: _square(0 if each in pictures else side) for each in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": name, "fullName": name})
    if embedding is not None:
        builder.setupOS2(fsType=embedding)
    if pictures:
        builder.font["COLR"] = buildCOLR({each: [("layer", 0)] for each in pictures})
        builder.font["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    if not has_outlines:
        builder.font.recalcBBoxes = False
        del builder.font["glyf"], builder.font["loca"]
    return builder.font


def _saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def font_file(path, letters="竜", **options):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_saved(_font(letters, **options)))
    return path


def collection_file(path, **letters_by_name):
    collection = TTCollection()
    collection.fonts = [_font(letters, name) for name, letters in letters_by_name.items()]
    path.write_bytes(_saved(collection))
    return path

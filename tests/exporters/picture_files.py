"""Picture files of every sort that people have, each with four patches of color."""

import base64
import io
import re
import struct
import zlib

import numpy as np
from PIL import Image, ImageCms

from runeboard_engine import Board, Picture
from runeboard_exporters.drawing.pictures import as_asset
from tests.builders import known

SIDE = 32
COLORS = np.array([[(200, 40, 40), (40, 160, 80)], [(60, 60, 180), (120, 120, 120)]])
GRAYS = np.array([[0, 1], [2, 3]])


def patches(values):
    return np.repeat(np.repeat(values, SIDE // 2, axis=0), SIDE // 2, axis=1)


def png(values, depth, color_type, **chunks):
    """Written here, because Pillow cannot write most depths."""
    rows = patches(np.array(values)).reshape(SIDE, -1)
    bits = (rows[..., None] >> np.arange(depth)[::-1] & 1).reshape(SIDE, -1)
    lines = b"".join(b"\0" + np.packbits(row).tobytes() for row in bits)
    header = struct.pack(">2I5B", SIDE, SIDE, depth, color_type, 0, 0, 0)
    whole = {"IHDR": header, **chunks, "IDAT": zlib.compress(lines), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name.encode() + data + struct.pack(">I", zlib.crc32(name.encode() + data))
        for name, data in whole.items()
    )


def saved(kind, mode="RGB", **options):
    Image.fromarray(patches(COLORS).astype(np.uint8)).convert(mode, dither=Image.Dither.NONE).save(
        file := io.BytesIO(), kind, **options
    )
    return file.getvalue()


def exif(tags):
    (block := Image.Exif()).update(tags)
    return block.tobytes()


def shorts(*numbers):
    return struct.pack(f">{len(numbers)}H", *numbers)


def scaled(*numbers):
    return struct.pack(f">{len(numbers)}I", *(round(number * 100_000) for number in numbers))


def board_with(data):
    """The picture lies between 10 and 42 mm each way, on white."""
    picture = Picture(id="p", x=26, y=26, width=SIDE, height=SIDE, data=base64.b64encode(data).decode())
    return Board(width=52, height=52, theme="ink-saver", pictures=[picture])


def showing(data, **fields):
    """As `board_with`, but brought in as the editor does."""
    asset = as_asset(data, "brought")
    picture = Picture(**{"id": "p", "x": 26, "y": 26, "width": SIDE, "height": SIDE, "asset": asset.id} | fields)
    return Board(width=52, height=52, theme="ink-saver", pictures=[picture], assets=[asset])


def unpacked(export):
    """With all that it holds in base64."""
    return export + b"".join(files_in(export))


def files_in(export):
    return [base64.b64decode(run) for run in re.findall(rb'(?:base64,|"data": ")([A-Za-z0-9+/=]+)', export)]


SWAPPING = Image.open(io.BytesIO(base64.b64decode(known("faults/color-profile").assets[0].data))).info["icc_profile"]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
NEARLY_ALIKE = np.array([[(0x4000,) * 3, (0x4001,) * 3], [(0xC000, 0, 0), (0x0040,) * 3]])
WITH_ALPHA = np.dstack([COLORS, [[255, 128], [0, 255]]])
FILES = {
    "gray 16": png(GRAYS * 0x4000, 16, 0),
    **{f"gray {depth}, keyed": png(GRAYS % 2**depth, depth, 0, tRNS=shorts(1)) for depth in (1, 2, 4, 8)},
    "gray 16, keyed": png(GRAYS + 0x4000, 16, 0, tRNS=shorts(0x4001)),
    "gray 16 with alpha": png(np.dstack([GRAYS * 0x4000, [[65535, 0x8000], [0, 65535]]]), 16, 4),
    "color, keyed": png(COLORS, 8, 2, tRNS=shorts(*COLORS[0, 1])),
    "color 16, keyed": png(NEARLY_ALIKE, 16, 2, tRNS=shorts(0x4000, 0x4000, 0x4000)),
    "color 16 with alpha": png(WITH_ALPHA * 257, 16, 6),
    "palette with alpha": png(GRAYS, 2, 3, PLTE=bytes(COLORS.ravel().tolist()), tRNS=bytes([255, 128, 0])),
    "linear": png(COLORS, 8, 2, gAMA=scaled(1)),
    "linear gray": png(GRAYS * 60, 8, 0, gAMA=scaled(1)),
    "linear but sRGB": png(COLORS, 8, 2, gAMA=scaled(1), sRGB=b"\0"),
    "wide primaries": png(
        COLORS, 8, 2, gAMA=scaled(0.45455), cHRM=scaled(0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06)
    ),
    "Display P3 by code": png(COLORS, 8, 2, cICP=bytes([12, 13, 0, 1])),
    "profile with alpha": png(WITH_ALPHA, 8, 6, iCCP=b"x\0\0" + zlib.compress(SWAPPING)),
    "palette with profile": saved("PNG", "P", icc_profile=SWAPPING),
    "JPEG with profile": saved("JPEG", icc_profile=SWAPPING),
    "JPEG with damaged profile": saved("JPEG", icc_profile=SWAPPING[:140]),
    "progressive JPEG": saved("JPEG", progressive=True, icc_profile=SRGB),
    "JPEG coded as RGB": saved("JPEG", keep_rgb=True),
    "gray JPEG": saved("JPEG", "L"),
    "CMYK JPEG": saved("JPEG", "CMYK"),
    "JPEG with damaged EXIF": saved("JPEG", exif=b"Exif\0\0rubbish"),
    "JPEG turned by XMP": saved("JPEG", xmp=b'<x tiff:Orientation="6"/>'),
    "PNG on its side": saved("PNG", exif=exif({0x0112: 6})),
    **{f"JPEG turned {turn}": saved("JPEG", exif=exif({0x0112: turn})) for turn in range(2, 9)},
}

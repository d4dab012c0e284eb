"""From the colors that a picture's file describes to sRGB, which every output uses."""

import io
import struct
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from PIL import Image, ImageCms

from runeboard_exporters.drawing.pictures.containers import png_chunks

_D65 = 0.3127, 0.3290
_PRIMARIES = {
    1: (*_D65, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06),
    9: (*_D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046),
    12: (*_D65, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060),
}
"""White, red, green and blue of sRGB, BT.2020 and Display P3, by their numbers in a cICP chunk."""
_SRGB_TRANSFER = 13
_SRGB_CURVE = 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045
_D50 = np.array([0.9642, 1, 0.8249])
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
_MODES = {b"GRAY": "L", b"RGB ": "RGB", b"CMYK": "CMYK"}
_UNNOTICED = 2
"""A profile that moves no channel further than this is sRGB under another name."""


def _fixed(numbers: Sequence[float] | np.typing.NDArray[np.float64]) -> bytes:
    return struct.pack(f">{len(numbers)}i", *(round(number * 65536) for number in numbers))


def _icc(chromaticities: Sequence[float], curve: Sequence[float]) -> bytes:
    """A matrix profile, which Pillow has no way to make. The curve is ICC's parametric one of type 3."""
    x, y = np.reshape(chromaticities, (4, 2)).T
    white, primaries = np.split(np.array([x, y, 1 - x - y]), [1], axis=1)
    white = white[:, 0] / y[0]
    adaptation = np.linalg.solve(_BRADFORD, np.diag(_BRADFORD @ _D50 / (_BRADFORD @ white)) @ _BRADFORD)
    colorants = (adaptation @ primaries * np.linalg.solve(primaries, white)).T
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(_D50)}
    for letter, colorant in zip((b"r", b"g", b"b"), colorants, strict=True):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + _fixed(colorant)
        tags[letter + b"TRC"] = b"para\0\0\0\0\0\3\0\0" + _fixed(curve)
    table, at = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, tag in tags.items():
        table += struct.pack(">4sII", name, at, len(tag))
        at += len(tag)
    header = struct.pack(">I4xI12s12x4s28x12s48x", at, 4 << 24, b"mntrRGB XYZ ", b"acsp", _fixed(_D50))
    return header + table + b"".join(tags.values())


def profile_of(image: Image.Image, data: bytes) -> bytes | None:
    """A PNG has four ways to describe its colors. This is the order in which they count. A HEIC has two."""
    info = image.info
    chunks = png_chunks(data) if image.format == "PNG" else ()
    code = next((chunk[8:-4] for name, chunk in chunks if name == b"cICP"), b"")
    if len(code) == 4 and code[0] in _PRIMARIES and code[1] == _SRGB_TRANSFER:
        return _icc(_PRIMARIES[code[0]], _SRGB_CURVE)
    if profile := info.get("icc_profile"):
        return bytes(profile)
    if (primaries := info.get("nclx_profile", {}).get("color_primaries")) in _PRIMARIES:
        return _icc(_PRIMARIES[primaries], _SRGB_CURVE)
    if info.get("gamma") and "srgb" not in info and ("chromaticity" in info or abs(info["gamma"] * 2.2 - 1) > 0.05):
        with suppress(ValueError, OverflowError, struct.error), np.errstate(all="ignore"):
            return _icc(info.get("chromaticity", _PRIMARIES[1]), (1 / info["gamma"], 1, 0, 0, 0))
    return None


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The same image if nothing has to change. As in a browser, a damaged or unfit profile is ignored."""
    mode = _MODES.get((profile or b"")[16:20])
    if profile and mode and (mode == image.mode or (mode, image.mode) == ("RGB", "L")):
        with suppress(OSError, ImageCms.PyCMSError):
            transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
            probe = Image.frombytes(mode, (64, 64), np.random.default_rng(0).bytes(64 * 64 * 4))
            change = np.asarray(transform.apply(probe), dtype=int) - np.asarray(probe.convert("RGB"))
            if abs(change).max() > _UNNOTICED:
                return transform.apply(image if image.mode == mode else image.convert(mode))
    return image.convert("RGB") if image.mode == "CMYK" else image

"""How colors look to color-blind players, and on a printer with only black ink."""

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.board.geometry import Floats

Pixels = NDArray[np.uint8]

# The first three are from Machado, Oliveira and Fernandes (2009), at full severity. Gray is sRGB's luminance.
VISIONS: dict[str, Floats] = {
    "Protanopia": np.array(
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]
    ),
    "Deuteranopia": np.array(
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
    ),
    "Tritanopia": np.array(
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]
    ),
    "Grayscale": np.array([[0.2126, 0.7152, 0.0722]] * 3),
}
"""Matrices on linear RGB."""

_LEVELS = 2**14 - 1
_PIXELS_AT_ONCE = 2**14
"""Few enough to stay in the processor's cache."""
_coded, _light = np.arange(256) / 255, np.arange(_LEVELS + 1) / _LEVELS
_TO_LINEAR = np.where(_coded <= 0.04045, _coded / 12.92, ((_coded + 0.055) / 1.055) ** 2.4).astype(np.float32)
_TO_SRGB = np.rint(255 * np.where(_light <= 0.0031308, _light * 12.92, 1.055 * _light ** (1 / 2.4) - 0.055))
_TO_SRGB = _TO_SRGB.astype(np.uint8)
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def as_seen(pixels: Pixels, vision: str) -> Pixels:
    """Return sRGB pixels, in the shape (..., 3), as they look with one of `VISIONS`."""
    matrix = (VISIONS[vision.capitalize()].T * _LEVELS).astype(np.float32)
    rows = pixels.reshape(-1, 3)
    seen = np.empty(rows.shape, dtype=np.uint8)
    for start in range(0, len(rows), _PIXELS_AT_ONCE):
        part = slice(start, start + _PIXELS_AT_ONCE)
        levels = _TO_LINEAR.take(rows[part]) @ matrix + 0.5
        _TO_SRGB.take(levels.astype(np.intp), mode="clip", out=seen[part])
    return seen.reshape(pixels.shape)


def differences(colors: Pixels) -> Floats:
    """The CIE76 color difference between every two of some sRGB colors. About 2 is just noticeable."""
    shares = _TO_LINEAR[colors] @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(shares > (6 / 29) ** 3, np.cbrt(shares), shares * 841 / 108 + 4 / 29).T
    lab = np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])
    return np.asarray(np.linalg.norm(lab[:, None] - lab, axis=2))

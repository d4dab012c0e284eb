"""A print shop's press, as its ICC profile describes it: which inks make a color, and how they then look."""

import io
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.words.english import briefly
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.print.options import ExportOptions

MOST_PROFILE_MB = 32
Coverage = tuple[float, ...]
"""Of cyan, magenta, yellow and black, each from 0 to 1."""
_INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC
"""Every color that the press can print stays as it is."""
_MOST_TINT, _LIGHTEST_BLACK, _LIGHTEST_GRAY = 20, 64, 160
"""Of 255. A black or a gray has channels within the first of each other, and none above the second or the third."""
_ADVICE = "Ask the print shop for the .icc or .icm file of its press."


class _Profile(ImageCms.ImageCmsProfile):
    """Pillow writes a profile out anew for each conversion, which is slow for a large one and fails for some."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._data = data

    def tobytes(self) -> bytes:
        return self._data

    @property
    def name(self) -> str:
        try:
            return briefly(printable(self.profile.profile_description or ""), 60)
        except ValueError:
            # An accent in a description that should be ASCII does the colors no harm.
            return ""


class Press:
    def __init__(self, data: bytes) -> None:
        self.profile = data
        shop, screen = _Profile(data), ImageCms.createProfile("sRGB")
        self.name = shop.name or "the shop's profile"
        self.version = int(shop.profile.version)
        # Compensation keeps the shadows apart. The way back has none, so that black shows as gray as it prints.
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._to_inks = ImageCms.buildTransform(screen, shop, "RGB", "CMYK", _INTENT, flags)
        self._to_screen = ImageCms.buildTransform(shop, screen, "CMYK", "RGB", _INTENT)
        ramp = Image.frombytes("CMYK", (256, 1), bytes(part for black in range(256) for part in (0, 0, 0, black)))
        self._grays = np.asarray(self._to_screen.apply(ramp).convert("L"), dtype=int)[0]

    def separated(self, image: Image.Image) -> Image.Image:
        """An sRGB picture in CMYK."""
        return self._to_inks.apply(image.convert("RGB"))

    def proof(self, image: Image.Image) -> Image.Image:
        """An sRGB picture as it looks in print, on white paper."""
        return self._to_screen.apply(self.separated(image))

    def coverage(self, ink: str, *, is_fine: bool) -> Coverage:
        """Fine black or gray takes black ink alone, since four plates never quite meet and would blur it."""
        if ink == WHITE:
            return 0, 0, 0, 0
        rgb, dot = bytes.fromhex(ink[1:]), Image.new("RGB", (1, 1), ink)
        if is_fine and max(rgb) - min(rgb) <= _MOST_TINT and max(rgb) <= _LIGHTEST_GRAY:
            nearest = abs(self._grays - dot.convert("L").tobytes()[0]).argmin()
            return 0, 0, 0, 1 if max(rgb) <= _LIGHTEST_BLACK else int(nearest) / 255
        return tuple(part / 255 for part in self.separated(dot).tobytes())


def press_of(options: ExportOptions) -> Press | None:
    """None for sRGB. Raises `ExportError` with the file's name, unless it is the CMYK profile of a printer."""
    if options.cmyk is None:
        return None
    file = Path(options.cmyk)
    try:
        if not file.is_file():
            cause = "a folder" if file.is_dir() else "not an ordinary file" if file.exists() else "missing"
            raise ExportError(f"is {cause}")
        with file.open("rb") as opened:
            return _press(opened.read(MOST_PROFILE_MB * 2**20 + 1))
    except OSError as error:
        raise ExportError(f"The profile {file} cannot be read: {error.strerror}.") from None
    except ExportError as error:
        raise ExportError(f"The profile {file} {error}. {_ADVICE}") from None


@lru_cache(1)
def _press(data: bytes) -> Press:
    """Kept by content, so that preflight, the preview and the export share it, and a changed file is noticed."""
    if fault := _fault_in_header(data):
        raise ExportError(fault)
    try:
        press = Press(data[: int.from_bytes(data[:4])])
        black, white = press.proof(Image.frombytes("L", (2, 1), b"\0\xff")).convert("L").tobytes()
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise ExportError("is damaged") from None
    if not black < _LIGHTEST_GRAY < white:
        raise ExportError("is damaged: it cannot tell black from white")
    return press


def _fault_in_header(data: bytes) -> str:
    """Its length, class, color space and signature are at bytes 0, 12, 16 and 36."""
    space = data[16:20].strip()
    faults = (
        (not data, "is empty"),
        (len(data) > MOST_PROFILE_MB * 2**20, f"is larger than the limit of {MOST_PROFILE_MB} MB"),
        (data.startswith(b"PK\3\4"), "is a ZIP archive, and must be unpacked first"),
        (data[36:40] != b"acsp", "is not an ICC profile"),
        (space != b"CMYK", f"is for {space.decode() if space.isalnum() else 'other'} colors, not CMYK"),
        (data[12:16] != b"prtr", "does not describe a printer"),
        (len(data) < int.from_bytes(data[:4]), "is damaged: its end is missing"),
    )
    return next((fault for is_so, fault in faults if is_so), "")

"""A print shop's press, as its ICC profile describes it: which inks make a color, and how they then look."""

import io
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.common.errors import reason_of
from runeboard_engine.language import marked, tr, tr_as
from runeboard_engine.words.text import briefly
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
_UNNAMED = marked("the shop's profile")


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
        self.name = shop.name or _UNNAMED
        self.version = int(shop.profile.version)
        # Compensation keeps the shadows apart. The way back has none, so that black shows as gray as it prints.
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._to_inks = ImageCms.buildTransform(screen, shop, "RGB", "CMYK", _INTENT, flags)
        self._to_screen = ImageCms.buildTransform(shop, screen, "CMYK", "RGB", _INTENT)
        ramp = Image.frombytes("CMYK", (256, 1), bytes(part for black in range(256) for part in (0, 0, 0, black)))
        self._grays = np.asarray(self._to_screen.apply(ramp).convert("L"), dtype=int)[0]

    @property
    def label(self) -> str:
        """For the designer. The name goes into the PDF, so it is the same in every language."""
        return tr(_UNNAMED) if self.name == _UNNAMED else self.name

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
            if file.is_dir():
                raise ExportError(tr_as("profile", "is a folder"))
            raise ExportError(
                tr_as("profile", "is not an ordinary file") if file.exists() else tr_as("profile", "is missing")
            )
        with file.open("rb") as opened:
            return _press(opened.read(MOST_PROFILE_MB * 2**20 + 1))
    except OSError as error:
        raise ExportError(
            tr("The profile {file} cannot be read: {cause}.", file=file, cause=reason_of(error))
        ) from None
    except ExportError as error:
        raise ExportError(
            tr(
                "The profile {file} {fault}. Ask the print shop for the .icc or .icm file of its press.",
                file=file,
                fault=error,
            )
        ) from None


@lru_cache(1)
def _press(data: bytes) -> Press:
    """Kept by content, so that preflight, the preview and the export share it, and a changed file is noticed."""
    if fault := _fault_in_header(data):
        raise ExportError(fault)
    try:
        press = Press(data[: int.from_bytes(data[:4])])
        black, white = press.proof(Image.frombytes("L", (2, 1), b"\0\xff")).convert("L").tobytes()
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise ExportError(tr_as("profile", "is damaged")) from None
    if not black < _LIGHTEST_GRAY < white:
        raise ExportError(tr("is damaged: it cannot tell black from white"))
    return press


def _fault_in_header(data: bytes) -> str:
    """Its length, class, color space and signature are at bytes 0, 12, 16 and 36. A fault follows "The profile"."""
    space = data[16:20].strip()
    faults = (
        (not data, tr_as("profile", "is empty")),
        (len(data) > MOST_PROFILE_MB * 2**20, tr("is larger than the limit of {most} MB", most=MOST_PROFILE_MB)),
        (data.startswith(b"PK\3\4"), tr("is a ZIP archive, and must be unpacked first")),
        (data[36:40] != b"acsp", tr("is not an ICC profile")),
        (not space.isalnum(), tr("is for other colors, not CMYK")),
        (space != b"CMYK", tr("is for {space} colors, not CMYK", space=space.decode("latin-1"))),
        (data[12:16] != b"prtr", tr("does not describe a printer")),
        (len(data) < int.from_bytes(data[:4]), tr("is damaged: its end is missing")),
    )
    return next((fault for is_so, fault in faults if is_so), "")

"""Take the compressed pixels out of a PNG or a JPEG file, unchanged, and leave all else behind."""

import re
from collections.abc import Iterator

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = bytes.fromhex("0000000049454e44ae426082")
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN, _END = 0xDA, 0xD9
_OF_PIXELS = {0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, _SCAN}
"""The frames that every reader takes, their tables and their scans."""
_OTHER_FRAMES = set(range(0xC0, 0xD0)) - _OF_PIXELS
_BARE_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"


def png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's name, and the whole chunk. Its content is `chunk[8:-4]`."""
    at = len(_PNG_SIGNATURE)
    while (name := data[at + 4 : at + 8]) not in (b"", b"IEND"):
        end = at + 12 + int.from_bytes(data[at : at + 4])
        yield name, data[at:end]
        at = end


def bare_png(data: bytes) -> bytes:
    """Of a file with no palette and no color key."""
    return b"".join(
        [_PNG_SIGNATURE, *(chunk for name, chunk in png_chunks(data) if name in (b"IHDR", b"IDAT")), _PNG_END]
    )


def bare_jpeg(data: bytes) -> bytes | None:
    """Of a gray or YCbCr file. None if browsers cannot read its coding.

    It stops at the first end, since phones append whole files.
    """
    kept, at = [b"\xff\xd8", _BARE_JFIF], 2
    while (found := _MARKER.search(data, at)) and (marker := found[0][1]) != _END:
        start, at = found.start(), found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        if marker == _SCAN:
            at = after.start() if (after := _MARKER.search(data, at)) else len(data)
        if marker in _OTHER_FRAMES:
            return None
        if marker in _OF_PIXELS:
            kept.append(data[start:at])
    return b"".join([*kept, b"\xff\xd9"])

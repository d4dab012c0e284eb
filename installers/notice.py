"""The first page of the folder of licenses. What is under the LGPL is read from the texts, so none can be missed."""

import re
from collections.abc import Mapping
from importlib.metadata import Distribution
from pathlib import Path

_LGPL = re.compile(r"\bLGPL|(Lesser|Library)\s+General\s+Public", re.IGNORECASE)
_IN_MOZILLAS = re.compile(r"General\s+Public\s+License,\s+Version\s+2\.0,\s+the\s+GNU\s+Lesser")
"""Its license names the LGPL only as one that it may be combined with."""
_LICENSE_FIELDS = ("License", "License-Expression", "Classifier")
_SOURCE_LABELS = ("source", "source code", "repository", "github", "code", "homepage")
_TEXT = """\
Runeboard comes with the libraries and fonts below. Each folder here has the license texts of one.

The terms of these name the GNU Lesser General Public License, for the whole or for a part:

{lesser}

What is under that license is used unchanged, and is a file of its own in the folder "python", which you may replace.
Its source is at the address above, or at one that its texts give. Qt and PySide are at https://download.qt.io, libheif
and libde265 at https://github.com/strukturag, and GEOS at https://libgeos.org.

{all}
"""


def _names_the_lgpl(part: Path, wheel: Distribution | None) -> bool:
    texts = [file.read_text("latin-1") for file in part.iterdir()]
    if wheel:
        texts += [each for field in _LICENSE_FIELDS for each in wheel.metadata.get_all(field, [])]
    return any(_LGPL.search(_IN_MOZILLAS.sub("", text)) for text in texts)


def _source(wheel: Distribution) -> str:
    pairs = (each.partition(",") for each in wheel.metadata.get_all("Project-URL", []))
    addresses = {label.strip().lower(): address.strip() for label, _, address in pairs}
    found = [addresses[label] for label in _SOURCE_LABELS if label in addresses]
    return next(iter([*found, *wheel.metadata.get_all("Home-page", [])]), "")


def readme(folder: Path, wheels: Mapping[str, Distribution]) -> str:
    """`folder` has one inside it for each part. `wheels` are those parts that are wheels, by the same names."""
    names = sorted((part.name for part in folder.iterdir() if part.is_dir()), key=str.lower)
    lesser = [
        f"  {name}  {_source(wheels[name]) if name in wheels else ''}".rstrip()
        for name in names
        if _names_the_lgpl(folder / name, wheels.get(name))
    ]
    return _TEXT.format(lesser="\n".join(lesser), all="\n".join(names))

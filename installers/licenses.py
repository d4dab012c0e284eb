"""Gather the license texts of all that is shipped."""

import json
import re
import shutil
import struct
from collections.abc import Iterator, Mapping
from importlib.metadata import Distribution
from pathlib import Path

from installers import crates, notice
from installers.fetching import installed
from installers.programs import run

_TEXT = re.compile(r"licen[cs]e|copying|notice|^ofl|^readme_hyph", re.IGNORECASE)
_GNU = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]
_LACKING = {
    "PySide6_Essentials": _GNU,
    "shiboken6": _GNU,
    "pi_heif": _GNU,
    "pyphen": _GNU,
    "fontpkg": [Path(__file__).with_name("MIT.txt")],
}
"""The texts that these wheels name, but do not carry."""
INSIDE_WHEELS = {
    "Qt": "qt6-qpa-plugins",
    "HarfBuzz": "libharfbuzz-bin",
    "Rust": "rustc",
    "pybind11": "pybind11-dev",
}
"""What is built into a wheel that is silent about it, and a Debian package whose copyright file has its notices."""
DEJAVU = "ziafont/fonts/DejaVuSans.ttf"
"""Its terms are only inside it."""
_WINDOWS_NAMES, _LICENSE_NAME = 3, 13
Texts = dict[str, Path]
"""Files, by the names that their copies get."""


def _title(wheel: Distribution) -> str:
    return f"{wheel.name} {wheel.version}"


def _of_wheel(wheel: Distribution) -> Texts:
    files = [file for file in wheel.files or () if file.suffix != ".py" and any(map(_TEXT.search, file.parts))]
    texts = {"-".join(file.parts[1:]).removeprefix("licenses-"): Path(str(file.locate())) for file in files}
    texts = {name: file for name, file in texts.items() if file.exists() and "Commercial" not in name}
    return texts | {file.name: file for file in _LACKING.get(wheel.name, ())}


def _of_conda(prefix: Path, records: list[Path]) -> Iterator[tuple[str, Texts]]:
    """Those of the packages of which any file is left. Their texts are in conda's cache, not in the prefix."""
    for record in records:
        package = json.loads(record.read_text("utf-8"))
        # The rest are pip's own libraries, whose places a wheel may have taken since.
        if package.get("noarch") != "python" and any((prefix / name).exists() for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info/licenses")
            texts = {file.name: file for file in folder.rglob("*") if file.is_file()}
            yield f"{package['name']} {package['version']}", texts


def _of_debian(package: str, work: Path) -> Texts:
    (folder := work / "debian" / package).mkdir(parents=True)
    run("apt-get", "download", package, folder=folder)
    run("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder)
    return {"copyright": folder / "usr/share/doc" / package / "copyright"}


def license_in(font: Path) -> str:
    """From the `name` table of a TrueType font."""
    data = font.read_bytes()
    tables = struct.iter_unpack(">4s4xI4x", data[12 : 12 + 16 * int.from_bytes(data[4:6])])
    table = data[dict(tables)[b"name"] :]
    count, strings = struct.unpack_from(">2xHH", table)
    for platform, name, length, offset in struct.iter_unpack(">H4xHHH", table[6 : 6 + 12 * count]):
        if (platform, name) == (_WINDOWS_NAMES, _LICENSE_NAME):
            return table[strings + offset :][:length].decode("utf-16-be")
    raise SystemExit(f"No license text was found in {font.name}")


def _of_font(font: Path, work: Path) -> Texts:
    (file := work / f"{font.stem}.txt").write_text(license_in(font), "utf-8")
    return {"LICENSE": file}


def gather_licenses(application: Path, libraries: Path, work: Path, debian: Mapping[str, str]) -> None:
    """After pruning, with conda's records moved to `work`. Raises if anything has no text."""
    prefix, folder = application / "python", application / "Licenses"
    wheels = [wheel for name, wheel in installed(libraries).items() if name != "runeboard"]
    parts = {_title(wheel): _of_wheel(wheel) for wheel in wheels}
    parts |= _of_conda(prefix, list(work.glob("conda-meta/*.json")))
    parts |= {name: _of_debian(package, work) for name, package in debian.items()}
    parts["DejaVu Sans"] = _of_font(libraries / DEJAVU, work)
    if bare := [name for name, texts in parts.items() if not texts]:
        raise SystemExit(f"No license text was found for: {', '.join(bare)}")
    for part, texts in parts.items():
        (folder / part).mkdir(parents=True)
        for name, file in texts.items():
            # So that a double click opens it.
            shutil.copyfile(file, folder / part / f"{name.removesuffix('.txt')}.txt")
    standard = crates.standard_texts(work)
    for wheel in wheels:
        for name, text in crates.texts_for(crates.crates_in(wheel), standard).items():
            (folder / _title(wheel) / f"{name}.txt").write_text(text, "utf-8")
    (folder / "README.txt").write_text(notice.readme(folder, {_title(wheel): wheel for wheel in wheels}), "utf-8")

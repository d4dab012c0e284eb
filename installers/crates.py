"""The Rust libraries inside a wheel. Its bill of materials names them and their licenses, but it has no texts."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import Distribution
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from installers.fetching import fetch_wheel_file

_PREFACE = """\
These Rust libraries are built in. Each is copyright of its authors. The texts of their licenses are in the files beside
this one, as ScanCode LicenseDB (by nexB Inc. and others, CC BY 4.0) gives them.

"""


class Crate(NamedTuple):
    name: str
    version: str
    terms: str
    """An SPDX expression, such as "MIT OR Apache-2.0"."""
    authors: str
    addresses: tuple[str, ...]

    @classmethod
    def of(cls, component: dict[str, Any]) -> "Crate":
        """From a component in CycloneDX's form."""
        name, licenses = component["name"], component.get("licenses", ())
        if not (terms := " AND ".join(each.get("expression") or each["license"]["id"] for each in licenses)):
            raise SystemExit(f"No license is named for the Rust library {name}")
        links = component.get("externalReferences", ())
        addresses = tuple(link["url"] for link in links if link["type"] == "vcs")
        return cls(name, component["version"], terms, component.get("author", f"The authors of {name}"), addresses)

    @property
    def licenses(self) -> set[str]:
        return set(re.findall(r"[\w.+-]+", self.terms)) - {"AND", "OR", "WITH"}

    @property
    def notice(self) -> str:
        return "\n  ".join([f"{self.name} {self.version}", f"Copyright: {self.authors}", self.terms, *self.addresses])


def crates_in(wheel: Distribution) -> list[Crate]:
    bills = [file for file in wheel.files or () if file.parent.name == "sboms" and file.suffix == ".json"]
    components = [each for bill in bills for each in json.loads(bill.read_binary()).get("components", ())]
    # Those that are excluded served only to build it.
    built_in = [each for each in components if each.get("scope") != "excluded"]
    return [Crate.of(each) for each in built_in if each.get("purl", "").startswith("pkg:cargo/")]


def texts_for(crates: Sequence[Crate], standard: Mapping[str, str]) -> dict[str, str]:
    """The notices and licenses, by the names of their files."""
    licenses = {name for crate in crates for name in crate.licenses}
    if unknown := licenses - standard.keys():
        raise SystemExit(f"No license text was found for: {', '.join(sorted(unknown))}")
    notices = {"Rust libraries": _PREFACE + "\n\n".join(crate.notice for crate in crates) + "\n"} if crates else {}
    return notices | {f"Rust libraries - {name}": standard[name] for name in licenses}


def standard_texts(work: Path) -> dict[str, str]:
    """Of all licenses, by their SPDX names."""
    texts = {}
    with ZipFile(fetch_wheel_file(work, "licensedcode-data")) as database:
        for name in database.namelist():
            if name.startswith("licensedcode/data/licenses/") and name.endswith(".LICENSE"):
                facts, _, text = database.read(name).decode().partition("\n---\n")
                if text.strip() and (key := re.search(r"^spdx_license_key: (\S+)", facts, re.MULTILINE)):
                    texts[key[1]] = text.strip() + "\n"
    return texts

"""The notice of the LGPL follows from what is shipped."""

import re
import shutil
from importlib.metadata import distribution

from fontTools.ttLib import TTFont

from installers import licenses, notice, pruning
from runeboard_engine.appearance.fallbacks import signs
from runeboard_engine.appearance.hyphenation import DICTIONARIES


def test_it_names_whatever_is_under_the_lgpl(tmp_path):
    wheels = {name: distribution(name) for name in ("python-bidi", "PySide6_Essentials", "tinycss2")}
    texts = dict.fromkeys(wheels, "See the metadata.") | {
        "libnew": "GNU LESSER\nGENERAL PUBLIC LICENSE",
        "mozilla": "either the GNU General Public License, Version 2.0, the GNU\n Lesser General Public License",
    }
    for name, text in texts.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "LICENSE.txt").write_text(text)
    readme = notice.readme(tmp_path, wheels)
    assert re.findall(r"^  (\S+)", readme, re.MULTILINE) == ["libnew", "PySide6_Essentials", "python-bidi"]
    assert "  python-bidi  https://github.com/MeirKriheli/python-bidi\n" in readme
    assert readme.endswith("\nlibnew\nmozilla\nPySide6_Essentials\npython-bidi\ntinycss2\n")


def test_the_terms_of_the_font_for_signs_are_read_from_it():
    font = distribution("ziafont").locate_file(licenses.DEJAVU)
    assert font.samefile(signs())
    terms = licenses.license_in(font)
    assert terms == TTFont(font)["name"].getName(13, 3, 1).toUnicode()
    assert "Bitstream Vera Fonts Copyright" in terms
    assert "Arev Fonts Copyright" in terms


def test_only_the_dictionaries_in_use_are_shipped_with_their_terms(tmp_path):
    for name in ("pyphen", "babel"):
        shutil.copytree(distribution(name).locate_file(name), tmp_path / name)
    pruning.prune_libraries(tmp_path)
    left = tmp_path / "pyphen/dictionaries"
    assert {file.name for file in left.glob("*.dic")} == {f"hyph_{name}.dic" for name in DICTIONARIES.values()}
    assert len(list(left.glob("README*"))) == len(DICTIONARIES)

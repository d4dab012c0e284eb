"""The notice of the LGPL follows from what is shipped."""

import re
import shutil
from importlib.metadata import distribution

from installers import notice, pruning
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


def test_only_the_dictionaries_in_use_are_shipped_with_their_terms(tmp_path):
    shutil.copytree(distribution("pyphen").locate_file("pyphen"), tmp_path / "pyphen")
    pruning.prune_libraries(tmp_path)
    left = tmp_path / "pyphen/dictionaries"
    assert {file.name for file in left.glob("*.dic")} == {f"hyph_{name}.dic" for name in DICTIONARIES.values()}
    assert len(list(left.glob("README*"))) == len(DICTIONARIES)

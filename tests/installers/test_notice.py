"""The notice of the LGPL follows from what is shipped."""

import re
from importlib.metadata import distribution

from installers import notice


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

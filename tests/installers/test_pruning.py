"""What can be told of pruning without a build."""

import shutil
import subprocess
import sys
from pathlib import Path

import babel
import pyphen

from installers import pruning
from runeboard_engine.language import LANGUAGES


def test_every_language_is_kept():
    assert {"en", *pruning.LANGUAGES} == set(LANGUAGES)


def test_what_is_left_of_babel_speaks_them_all(tmp_path):
    for library in (babel, pyphen):
        shutil.copytree(Path(library.__file__).parent, tmp_path / library.__name__)
    pruning.prune_libraries(tmp_path)
    script = (
        "import babel, pathlib, runeboard_engine.language as language\n"
        "assert pathlib.Path(babel.__file__).resolve().is_relative_to(pathlib.Path.cwd())\n"
        "for code in language.LANGUAGES:\n"
        "    language.speak(code)\n"
        "    print(language.numeral(1.5))"
    )
    printed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert printed.stdout.split() == ["1.5", "1,5", "1,5", "1,5"]
    assert sum(file.stat().st_size for file in tmp_path.glob("babel/locale-data/*")) < 2e6

"""What docs/architecture.md says of the design is true."""

import os
import re
import shutil
import subprocess
import sys

from tests.builders import TESTS

ROOT = TESTS.parent
PACKAGES = ("engine", "exporters", "editor")
ASKING = re.compile(
    r"""isinstance\([^)]*(Rules|PawnGame)\b | instanceof\ (Race|Quest) | (get|has)attr\([\w.]*rules,\ ["']
    | (game|name)\)?\ (===?|!==?|in)\ \(?["'](nessie|valhalla|dice)["'] | rules\.(bag|coins|die|tiles|follows|finish)\b
    | \.movement\b""",
    re.VERBOSE,
)


def test_nothing_outside_the_games_asks_which_game_it_has():
    sources = [
        path for name in PACKAGES for path in (ROOT / name).rglob("*") if path.suffix in (".py", ".js", ".jinja")
    ]
    asking = {path for path in sources if ASKING.search(path.read_text("utf-8"))}
    assert asking
    assert {path for path in asking if not {"games", "rules"} & set(path.relative_to(ROOT).parts)} == set()


def follow_recipe(tree):
    """Each block names a file, and has lines of context that occur once in it."""
    blocks = re.findall(r"```diff\n--- (.*?)\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    for name, hunks in blocks:
        text = (tree / name).read_text("utf-8")
        for hunk in hunks.split("@@\n"):
            old, new = ("\n".join(line[1:] for line in hunk.splitlines() if line[:1] != left) for left in "+-")
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tree / name).write_text(text, "utf-8")
    return [name for name, _ in blocks]


def test_the_recipe_for_an_effect_works_from_end_to_end(tmp_path):
    for name in PACKAGES:
        # With their bytecode, which saves most of the time.
        shutil.copytree(ROOT / name, tmp_path / name)
    assert len(follow_recipe(tmp_path)) == 3
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(tmp_path / name) for name in PACKAGES)}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/editor/waking_up.py"]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout

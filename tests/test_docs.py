"""The manual's examples run, and it names everything that it should."""

import re
import shlex

import pytest

from runeboard_editor.command_names import COMMANDS
from runeboard_editor.tools.table import TOOLS
from runeboard_engine import check, loads
from runeboard_engine.games.table import GAMES
from tests.builders import TESTS
from tests.engine.checks.test_checks import CASES

DOCS = TESTS.parent / "docs"
PAGES = [TESTS.parent / "README.md", TESTS.parent / "CONTRIBUTING.md", *sorted(DOCS.glob("*.md"))]


def text(name):
    return (DOCS / name).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["api.md", "printing.md"])
def test_python_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(DOCS / name, "python")), {})
    assert any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "name",
    [
        "balance.md",
        "books.md",
        "browser.md",
        "generating.md",
        "playtests.md",
        "printing.md",
        "puzzles.md",
        "solving.md",
    ],
)
def test_commands_run(name, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks(DOCS / name, "sh")).splitlines()
    assert {run(*shlex.split(line, comments=True)[1:])[0] for line in lines} == {0}


def test_the_example_board_has_no_issues():
    assert check(loads(blocks(DOCS / "formats.md", "json")[0])) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_nothing_is_left_out():
    assert all(f"`{code}`" in text("checks.md") for code in CASES)
    assert all(f"runeboard {command}" in text("cli.md") for command in COMMANDS)
    assert all(f"`{option}`" in text("rules.md") for game in GAMES.values() for option, _ in list(game.rules())[1:])
    keys = {
        key
        for cell in re.findall(
            r"^\| ((?:Shift\+)?[A-Z](?:, [A-Z])?) \|", text("editor.md") + text("walls.md"), re.MULTILINE
        )
        for key in cell.split(", ")
    }
    assert keys == {row.key for row in TOOLS.values()}


def test_the_quick_set_names_tests_that_exist():
    paths = (TESTS / "quick.txt").read_text("utf-8").split()
    assert [path for path in paths if not (TESTS.parent / path).exists()] == []

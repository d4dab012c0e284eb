"""What `@compiled` code may use, and what makes it compile again."""

import pytest

from runeboard_engine.balance.simulation.loop import by_reference, loop_of
from runeboard_engine.games.codegen.parts import digest_of
from runeboard_engine.games.codegen.subset import breaches
from runeboard_engine.games.core import flow
from runeboard_engine.games.table import SIMULATED

RULES = """
from enum import IntEnum

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.games.core.flow import apart, compiled

NONE, BONUS, TABLE, WORD = -1, 3, np.array([1, 2]), "goose"


class Slot(IntEnum):
    COINS = 0
    UNUSED = 1


def unmarked(row):
    return 5


def adding(amount):
    @compiled
    def add(row):
        row[Slot.COINS] += amount * TABLE[0]

    return add


gain = adding(7)


@compiled
def play(row):
    gain(row)
    row[1] = min(BONUS, limits.DIE)


@compiled
def turn(row):
    play(row)
"""


@pytest.fixture
def rules(tmp_path, monkeypatch):
    monkeypatch.setattr(flow, "TO_COMPILE", [])

    def load(old="", new=""):
        assert old in RULES
        file = tmp_path / f"rules{len(flow.TO_COMPILE)}.py"
        file.write_text(RULES.replace(old, new), newline="")
        exec(compile(file.read_bytes(), file, "exec"), names := {})
        return names

    return load


def test_all_compiled_code_keeps_to_the_subset():
    found = [each for function in flow.TO_COMPILE for each in breaches(function)]
    found += [each for game in SIMULATED for each in breaches(loop_of(game), [by_reference])]
    assert len(flow.TO_COMPILE) > 100
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("seen = [0]", "`[0]` allocates"),
        ("seen = {each for each in row}", "allocates"),
        ("seen = np.zeros(3)", "`np.zeros(3)` may allocate"),
        ("row.copy()", "may allocate"),
        ("gain(unmarked(row))", "`unmarked(row)` may allocate, or cannot be compiled. Call only functions marked"),
        ("gain(row=row)", "names an argument"),
        ("turn(row)", "leads back here"),
        ("row[-1] = 0", "counts from the end"),
        ("row[0] = row[0, NONE]", "counts from the end"),
        ("gain(row[1:])", "`1:` is not in the subset"),
        ("assert row[0]", "is not in the subset"),
        ("row[0] = len(WORD)", "`WORD` is not a number"),
        ("raise LookupError(f'{row[0]}')", "one fixed sentence"),
    ],
)
def test_what_is_outside_the_subset_is_named_with_its_line(rules, line, words):
    (sentence,) = breaches(rules("    gain(row)", f"    {line}")["play"])
    assert f"rules0.py, line {RULES.splitlines().index('    gain(row)') + 1}: " in sentence
    assert words in sentence


def test_a_default_argument_is_outside_the_subset(rules):
    (sentence,) = breaches(rules("def play(row)", "def play(row, times=2)")["play"])
    assert "`2` is not a plain parameter" in sentence


@pytest.mark.parametrize(
    ("old", "new", "compiles_again"),
    [
        ("    gain(row)", "    # A comment.\n\n    gain(row)", False),
        ("    gain(row)", '    """A docstring."""\n    gain(row)', False),
        ("\n", "\r\n", False),
        ("import numpy", "\n\n\nimport numpy", False),
        ("return 5", "return 6", False),
        ("UNUSED = 1", "UNUSED = 2", False),
        ("BONUS", "PRIZE", False),
        ("+= amount", "-= amount", True),
        ("min(", "max(", True),
        ("@compiled\ndef play", "@apart\n@compiled\ndef play", True),
        ("-1, 3,", "-1, 4,", True),
        ("-1, 3,", "-1, 3.0,", True),
        ("[1, 2]", "[1, 3]", True),
        ("COINS = 0", "COINS = 2", True),
        ("adding(7)", "adding(8)", True),
        ("limits.DIE", "limits.TURNS", True),
    ],
)
def test_only_code_that_is_compiled_and_its_constants_count_as_a_change(rules, old, new, compiles_again):
    assert (digest_of(rules()["turn"]) != digest_of(rules(old, new)["turn"])) == compiles_again

import html
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from runeboard_editor.cli.common import progress_bar
from runeboard_engine import check, load, load_record, save, schema, simulate
from runeboard_engine.balance.simulation import compiling
from runeboard_samples import NAMES, TEMPLATES
from tests.builders import TESTS, known

MAZE, WALL, SEA = (TESTS / f"boards/{name}.board.json" for name in ("maze", "goto-wall", "sea"))


def as_json(run, *words, status=0):
    code, out, _ = run(*words, "--json")
    assert code == status
    return json.loads(out)


def python(script, *words, **environment):
    environment = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
    return subprocess.run(
        [sys.executable, "-c", script, *words],
        env=environment,
        capture_output=True,
        text=True,
        check=False,
        timeout=120,
    )


def test_samples(run):
    rows = as_json(run, "samples")["samples"]
    assert [row["name"] for row in rows] == [*NAMES, *TEMPLATES]
    assert tuple(row["name"] for row in rows if row["template"]) == TEMPLATES
    assert rows[0] == {"name": "nessies-maze", "game": "nessie", "title": "Nessie's Maze", "template": False}


@pytest.mark.parametrize("name", ["board", "game"])
def test_schema(run, name):
    assert json.loads(run("schema", name)[1]) == schema(name)


def test_check(run):
    status, said, _ = run("check", "nessies-maze")
    assert (status, said.splitlines()[0]) == (0, "All paths lead to the Grotto for 2 to 4 players.")
    proved = as_json(run, "check", TESTS / "boards/faults/one-well.board.json")["proved"]
    assert (proved["players"], proved["pawns"]) == ([2, 3, 4, 5, 6], 6)
    found = as_json(run, "check", WALL, status=1)
    assert (found["ok"], found["issues"][0]["code"], found["issues"][0]["spaces"]) == (
        False,
        "trap",
        ["s0", "s1", "s2"],
    )


def test_strict_fails_on_warnings_too(run, tmp_path):
    (path := tmp_path / "a.json").write_text(MAZE.read_text().replace('"width": 192', '"width": 170'))
    assert as_json(run, "check", path)["ok"]
    assert as_json(run, "check", path, "--strict", status=1)["ok"]


@pytest.mark.parametrize(
    "words",
    [
        ["check", "nessies-mase"],
        ["check", TESTS],
        ["check", TESTS / "boards/expected.json"],
        ["check"],
        ["chek", "little-loch"],
        ["generate", "-o", "a.svg"],
        ["no-such-board"],
        ["schema", "other"],
        ["export", "little-loch", "-o", "a.doc"],
        ["export", "little-loch", "-o", "no/such/folder.svg"],
        ["play", "little-loch", "--seats", "expert,clever"],
        ["play", "valhalla-hex", "--seats", "human,expert,expert"],
        ["simulate", "little-loch", "--games", "0"],
        ["simulate", "little-loch", "--players", "0"],
        ["simulate", "little-loch", "--seats", "human,expert"],
        ["simulate", "little-loch", "--seats", "expert", "--bot", "casual"],
        ["sweep", "little-loch", "--option", "coins", "--values", "1,many"],
        ["generate", "--game", "chess", "-o", "a.json"],
        ["generate", "--turns", "nan", "-o", "a.json"],
        ["generate", "--turns", "1", "-o", "a.json"],
        ["tune", "little-loch", "-o", "a.json"],
    ],
    ids=lambda words: " ".join(map(str, words))[-40:],
)
def test_an_unusable_call_exits_2_with_a_short_message(run, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, error = run(*words)
    assert (code, out, list(tmp_path.iterdir())) == (2, "", [])
    assert 0 < len(error) < 500


@pytest.mark.parametrize(
    "words", [["analyze"], ["simulate"], ["play", "--seats", "random"], ["tune", "--turns", "9", "-o", "a.json"]]
)
def test_a_board_with_errors_is_reported_as_check_does(run, words):
    assert as_json(run, words[0], WALL, *words[1:], status=1) == as_json(run, "check", WALL, status=1)


def test_a_sound_board_with_no_exact_length_is_not_reported_as_one_with_errors(run):
    found = as_json(run, "analyze", TESTS / "boards/families/ur.board.json", status=2)
    assert (found["expected_turns"], "several pawns" in found["message"]) == (None, True)


def test_force_goes_on(run, tmp_path):
    assert (run("export", WALL, "-o", tmp_path / "a.svg")[0], list(tmp_path.iterdir())) == (1, [])
    assert run("export", WALL, "-o", tmp_path / "a.svg", "--force")[0] == 0
    assert as_json(run, "simulate", WALL, "--games", 3, "--force")["unfinished"] == 3
    assert as_json(run, "play", WALL, "--seats", "expert", "--force")["winner"] is None
    assert "cannot be won" in as_json(run, "analyze", WALL, "--force", status=1)["message"]


@pytest.mark.parametrize("words", [["export"], ["tune", "--turns", "20"]])
def test_the_board_is_never_overwritten(run, words, tmp_path):
    board = shutil.copy(MAZE, tmp_path / "a.json")
    assert run(words[0], board, *words[1:], "-o", tmp_path / "." / "a.json")[0] == 2
    assert load(board) == known("maze")


def test_playable_json_is_read_like_the_board(run, tmp_path):
    run("export", MAZE, "-o", game := tmp_path / "maze.game.json")
    for words in (
        ["check"],
        ["analyze"],
        ["play", "--seats", "expert,random", "--seed", 3],
        ["simulate", "--games", 50],
    ):
        assert as_json(run, words[0], game, *words[1:]) == as_json(run, words[0], MAZE, *words[1:])


def test_play_prints_and_records_any_game_of_a_simulation(run, tmp_path):
    found = as_json(run, "simulate", MAZE, "--games", 200, "--seats", "expert,casual", "--seed", 5)
    words = ["play", MAZE, "--seats", "expert,casual", "--seed", 5, "--game-number", found["longest_game"]]
    result = as_json(run, *words, "--record", tmp_path / "a.json")
    assert result["turns"] == max(map(int, found["length"]["histogram"]))
    assert load_record(tmp_path / "a.json").replay().outcome.winner == result["winner"]
    assert run(*words)[1].endswith(result["reason"] + "\n")


def test_analyze(run):
    found = as_json(run, "analyze", "snakes-and-ladders")
    assert (round(found["expected_turns"], 6), found["fewest_turns"]) == (39.225122, 7)
    assert as_json(run, "analyze", SEA) == {"fewest_tiles": {"c0r8": 10, "c6r8": 11}}


def test_simulate(run, tmp_path):
    found = as_json(run, "simulate", MAZE, "--games", 300, "--players", 4, "--bot", "casual", "--seed", 2, "--jobs", 1)
    direct = simulate(known("maze"), ["casual"] * 4, 300, 2)
    assert [found[key] for key in ("games", "wins_by_seat", "draws", "unfinished", "mean_turns")] == [
        300,
        list(direct.wins_by_seat),
        0,
        0,
        direct.mean_turns,
    ]
    assert "Seat 3 wins" in run("simulate", MAZE, "--games", 300, "--report", tmp_path / "a.html")[1]
    assert "Heat map" in (tmp_path / "a.html").read_text("utf-8")


def test_simulate_opens_with_the_same_three_sentences_in_every_form(run, tmp_path):
    found = as_json(run, "simulate", "little-loch", "--report", tmp_path / "a.html")
    sentences = [found["summary"][key] for key in ("length", "fairness", "advice")]
    assert run("simulate", "little-loch")[1].splitlines()[:3] == sentences
    assert re.findall("<p>(.*?)</p>", html.unescape((tmp_path / "a.html").read_text("utf-8")))[:3] == sentences
    assert found["fairness"] == "fair"
    assert 0.5 < found["luck"]["share"]["value"] < 0.7


def test_compare_and_sweep(run):
    ladders, loose = (TESTS / f"boards/{name}.board.json" for name in ("ladders", "ladders-any"))
    compared = as_json(run, "compare", ladders, loose)["differences"]
    assert compared[0]["is_clear"]
    for values in ("exact, any", '["exact", "any"]'):
        assert (
            as_json(run, "sweep", ladders, "--option", "finish", "--values", values)["results"][1]["differences"]
            == compared
        )
    assert "* Mean turns" in run("compare", ladders, loose)[1]


def test_generate_then_tune(run, tmp_path):
    made, tuned = tmp_path / "made.json", tmp_path / "tuned.json"
    assert (
        run("generate", "--game", "nessie", "--players", 2, "--turns", 30, "--seed", 1, "--page", "a3", "-o", made)[0]
        == 0
    )
    assert as_json(run, "tune", made, "--players", 2, "--turns", 24, "-o", tuned)["changes"]
    assert [simulate(load(path), seed=77).mean_turns for path in (made, tuned)] == pytest.approx([30, 24], rel=0.1)
    assert (load(made).width, check(load(tuned))) == (420, [])


IMPORTS = """
import sys
from runeboard_editor.cli import main
try:
    main(sys.argv[1:])
finally:
    print(sorted({"numba", "PySide6", "scipy"} & set(sys.modules)), file=sys.stderr)
"""


@pytest.mark.parametrize("suffix", [None, "svg", "json", "pdf", "html", "png"])
def test_check_and_export_need_no_display_and_no_numba(suffix, tmp_path):
    words = ["export", "little-loch", "-o", tmp_path / f"a.{suffix}"] if suffix else ["check", "valhalla-hex"]
    done = python(IMPORTS, *words, QT_QPA_PLATFORM=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    # The page holds the expert's advice, which takes solving the board.
    imported = {"png": ["PySide6"], "html": ["scipy"]}.get(suffix, [])
    assert (done.returncode, done.stderr) == (0, f"{imported}\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(("platform", "words"), [(None, "there is no display"), ("no-such-plugin", "apt-get install")])
def test_where_no_window_can_open_it_says_why(platform, words):
    done = python(IMPORTS, "little-loch", QT_QPA_PLATFORM=platform, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (2, True, False)


WINDOW = """
import sys
from PySide6.QtCore import QTimer
from runeboard_editor.cli import main
from runeboard_editor.shell.window import Window

def look(window, tries=100):
    if tries and not window.background.process:
        return QTimer.singleShot(50, lambda: look(window, tries - 1))
    print(window.document.board.title, window.playtest.is_running, bool(window.background.process))
    window.close()

Window.showEvent = lambda window, _: QTimer.singleShot(100, lambda: look(window))
main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("words", "seen"),
    [(["little-loch"], "Little Loch False True"), (["play", MAZE, "--seats", "human,expert"], "Maze 2 True True")],
)
def test_the_window_opens_starts_its_background_and_closes_cleanly(words, seen):
    done = python(WINDOW, *words)
    assert (done.returncode, done.stdout.strip(), "Traceback" in done.stderr) == (0, seen, False)


def test_the_bar_on_a_terminal_says_that_rules_are_compiled(monkeypatch, capsys):
    for name, value in {"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm", "COLUMNS": "100"}.items():
        monkeypatch.setenv(name, value)
    with progress_bar("Playing"):
        compiling.tell(0)
        compiling.tell(1)
    assert "Playing" in capsys.readouterr().err.partition("Compiling the rules")[2]


INTERRUPTED = """
import sys
from runeboard_editor.cli import balance, main
from contextlib import nullcontext

balance.games_bar = lambda *_: nullcontext(lambda share: share and print(flush=True))
main(sys.argv[1:])
"""


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_stops_a_simulation():
    command = [
        sys.executable,
        "-c",
        "import signal; signal.signal(2, signal.default_int_handler)" + INTERRUPTED,
        "simulate",
        MAZE,
        "--games",
        str(10**10),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), "Traceback" in process.stderr.read()) == (130, False)


def test_tuning_a_board_that_never_ends_prints_valid_json(run, tmp_path):
    found = as_json(run, "tune", WALL, "--force", "--turns", 22, "-o", tmp_path / "a.json")
    assert found["before"]["turns"] == 5000


@pytest.mark.parametrize("words", [("export", "-o"), ("simulate", "--games", 10, "--report")])
def test_a_web_page_warns_of_a_missing_character(words, run, tmp_path):
    board = known("maze")
    save(board.replace(spaces=[board.spaces[0].replace(label="龍の家"), *board.spaces[1:]]), tmp_path / "a.json")
    status, _, complaint = run(words[0], tmp_path / "a.json", *words[1:], tmp_path / "a.html")
    assert (status, "[missing-character]" in complaint) == (0, True)

"""Starting a lab, and losing one."""

import os
import pickle
import queue

import pytest

from runeboard_editor.command_names import opens_the_editor
from runeboard_editor.lab import process
from runeboard_editor.lab.client import Lab, Listener
from tests.editor.cli.test_cli import python


def tell_length(report, data):
    report.result(len(data))


def die(_report):
    os._exit(3)


@pytest.fixture
def lab(qapp, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    yield (lab := Lab(qapp))
    lab.close()
    lab.deleteLater()


def heard_of(qtbot, lab, job, *arguments):
    heard = []
    lab.run(Listener(heard.append, heard.append, heard.append, heard.append), job, *arguments)
    qtbot.waitUntil(lambda: not lab.is_busy, timeout=120_000)
    return heard


def test_a_lab_that_dies_says_so_and_is_started_again(lab, qtbot):
    assert "stopped unexpectedly" in heard_of(qtbot, lab, die)[0]
    assert heard_of(qtbot, lab, tell_length, bytes(5_000_000)) == [5_000_000, ""]


def test_a_lab_that_cannot_start_says_so(lab, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "COMMAND", [tmp_path / "no such python"])
    with process.one_started_ahead():
        assert "stopped unexpectedly" in heard_of(qtbot, lab, tell_length, b"")[0]


def test_only_a_lab_that_nobody_took_is_stopped(lab):
    with process.one_started_ahead():
        (unused,) = process._ahead
    assert unused._process.poll() is not None
    with process.one_started_ahead():
        (ahead,) = process._ahead
        assert process.obtain() is ahead
    replies = queue.SimpleQueue()
    ahead.listen(replies.put)
    ahead.send(7, tell_length, (b"abc",))
    assert pickle.loads(replies.get(timeout=120)) == (7, "result", 3)
    ahead.stop()


@pytest.mark.parametrize("words", ["", "edit", "little-loch", "edit a.json", "check", "check a", "-h", "a.json --help"])
def test_which_words_open_the_editor(words):
    assert opens_the_editor(words.split()) == (words in ("", "edit", "little-loch", "edit a.json"))


STARTS = """
import sys
from runeboard_editor import __main__

large = {"numpy", "pydantic", "PySide6", "typer"}
sys.addaudithook(lambda event, _: event == "subprocess.Popen" and print("started after", large & set(sys.modules)))
__main__.start()
"""


@pytest.mark.parametrize(("words", "printed"), [("no-such.json", "started after set()\n"), ("check no-such.json", "")])
def test_the_editors_lab_starts_before_anything_large_is_imported(words, printed):
    done = python(STARTS, *words.split())
    assert (done.returncode, done.stdout) == (2, printed)
    assert (len(done.stderr.splitlines()), "no-such.json" in done.stderr) == (1, True)

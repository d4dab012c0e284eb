"""Starting a background process, and losing one."""

import pickle
import queue
import sys
from operator import methodcaller

import pytest

from runeboard_editor.background import process
from runeboard_editor.background.client import Background, Listener
from runeboard_editor.command_names import opens_the_editor
from tests.editor.cli.test_cli import python


def echo(data):
    """A job of the standard library's, since an installed application's background cannot import these tests."""
    return methodcaller("result", data)


@pytest.fixture
def background(qapp):
    yield (background := Background(qapp))
    background.close()
    background.deleteLater()


def heard_of(qtbot, background, job):
    heard = []
    background.run(Listener(heard.append, heard.append, heard.append, heard.append), job)
    qtbot.waitUntil(lambda: not background.is_busy, timeout=120_000)
    return heard


def test_a_background_that_dies_says_so_and_is_started_again(background, qtbot):
    assert "stopped unexpectedly" in heard_of(qtbot, background, sys.exit)[0]
    more_than_a_pipe_holds = bytes(1_000_000)
    assert heard_of(qtbot, background, echo(more_than_a_pipe_holds)) == [more_than_a_pipe_holds, ""]


def test_a_background_that_cannot_start_says_so(background, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "COMMAND", [tmp_path / "no such python"])
    with process.one_started_ahead():
        assert "stopped unexpectedly" in heard_of(qtbot, background, echo(1))[0]


def test_only_a_background_that_nobody_took_is_stopped():
    with process.one_started_ahead():
        (unused,) = process._ahead
    assert unused._process.poll() is not None
    with process.one_started_ahead():
        (ahead,) = process._ahead
        assert process.obtain() is ahead
    replies = queue.SimpleQueue()
    ahead.listen(replies.put)
    ahead.send(7, echo(3), ())
    assert pickle.loads(replies.get(timeout=120)) == (7, "result", 3)
    ahead.stop()


@pytest.mark.parametrize("words", ["", "edit", "little-loch", "edit a.json", "check", "check a", "-h", "a.json --help"])
def test_which_words_open_the_editor(words):
    assert opens_the_editor(words.split()) == (words in ("", "edit", "little-loch", "edit a.json"))


STARTS = """
import sys
from runeboard_editor import __main__

def watch(event, facts):
    if event == "subprocess.Popen" and "runeboard_editor.background" in str(facts[1]):
        print("started after", {"numpy", "pydantic", "PySide6", "typer"} & set(sys.modules))
        # Only the moment matters. Under Wine, a process that is killed as it starts can leave our pipes open for good.
        raise OSError

sys.addaudithook(watch)
__main__.start()
"""


@pytest.mark.parametrize(("words", "printed"), [("no-such.json", "started after set()\n"), ("check no-such.json", "")])
def test_the_editors_background_starts_before_anything_large_is_imported(words, printed):
    done = python(STARTS, *words.split())
    assert (done.returncode, done.stdout) == (2, printed)
    assert (len(done.stderr.splitlines()), "no-such.json" in done.stderr) == (1, True)

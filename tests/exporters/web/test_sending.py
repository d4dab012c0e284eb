"""Send, with and without a share sheet. No desktop browser under test has one, so a stand-in answers."""

import json

import pytest

from runeboard_engine import load_record, read_playtests, save_record
from tests.exporters.web.boards import FORK, SPRINT

NO_SHEET = "navigator.canShare = undefined;"
# Like Chromium's, it promises more than it keeps: only some types of file really go.
SHEET = """window.shared = [];
navigator.canShare = ({ files }) => files.length > 0;
navigator.share = async ({ files: [file] }) => {
  const isAllowed = file.name.endsWith(".txt") && file.type === "text/plain";
  if (window.outcome || !isAllowed) throw new DOMException("", window.outcome ?? "NotAllowedError");
  window.shared.push([file.name, await file.text()]);
};"""


def about_to_send(visit, script):
    visitor = visit(SPRINT.replace(title="Sprint"), "phone", script)
    visitor.start("human")
    visitor.step()
    visitor.page.click("#send")
    return visitor.page


@pytest.mark.in_every_browser
def test_the_share_sheet_gets_a_record_that_the_engine_reads(visit, tmp_path):
    page = about_to_send(visit, SHEET)
    page.fill("#comment", "Good")
    page.click("#share")
    name, text = page.wait_for("shared[0]")
    (tmp_path / name).write_text(text, "utf-8")
    record = load_record(tmp_path / name)
    assert (name, record.comment, len(record.actions)) == ("sprint-7.record.txt", "Good", 2)
    assert page.wait_for("document.getElementById('send-status').textContent") == "Thank you for playing!"


def test_cancelling_is_no_error_and_a_refusal_downloads(visit):
    page = about_to_send(visit, SHEET)
    page.evaluate("window.outcome = 'AbortError'")
    page.click("#share")
    assert (page.text_content("#send-status"), page.text_contents("#which-game option")) == ("", ["Game 1: Turn 2"])
    page.evaluate("window.outcome = 'NotAllowedError'")
    assert page.download("#share").name == "sprint-7.record.json"


def test_without_a_sheet_it_downloads_says_what_the_file_holds_and_leaves_out_empty_keys(visit):
    page = about_to_send(visit, NO_SHEET)
    assert not page.is_visible("#share")
    holds = page.inner_text("#holds")
    assert all(word in holds for word in ("names", "move", "how long", "undid", "answers", "remarks"))
    keys = json.loads(page.download("#download").read_bytes()).keys()
    identity = {"format", "version", "game_id", "changes", "taken_spaces"}
    assert keys == identity | {"seed", "comment", "seats", "actions", "turn_times", "waits", "board"}


def test_the_newest_download_counts_whatever_was_changed_removed_or_undone(visit, tmp_path):
    visitor = visit(FORK, "phone")
    page = visitor.page

    def counted_after_download(name):
        save_record(record := visitor.download(), tmp_path / name)
        [game] = read_playtests(FORK, [tmp_path]).current.played
        assert game.file.name == name
        return record

    visitor.start("human")
    visitor.step(2)
    visitor.pin("s3", "Dull")
    first = counted_after_download("a.json")
    page.click("#send")
    page.click("#send-remarks .remove")
    page.press("Escape")
    assert counted_after_download("aa.json").remarks == ()
    page.reload()
    page.click("#undo")
    visitor.press(visitor.look()["targets"][1])
    assert counted_after_download("aaa.json").actions[1] != first.actions[1]
    page.click("#new-game")
    visitor.start("human")
    visitor.step()
    save_record(visitor.download(), tmp_path / "another game.json")
    assert read_playtests(FORK, [tmp_path]).current.games == 2


def test_a_game_is_called_sent_only_while_its_file_holds_all_of_it(visit):
    page = about_to_send(visit, SHEET)

    def share():
        page.click("#share")
        page.wait_for("document.getElementById('send-status').textContent.startsWith('Thank you')")

    def is_called_sent():
        return page.text_content("#which-game option").endswith("(sent)")

    share()
    assert is_called_sent()
    page.fill("#comment", "One more thing")
    again = "This game has changed since you sent it. Send it again."
    assert (is_called_sent(), page.text_content("#send-status")) == (False, again)
    share()
    assert is_called_sent()
    page.click("#to-questions")
    page.click("dialog[open] button", "Great fun")
    page.click("#feedback-send")
    assert not is_called_sent()
    # Words that are typed while the sheet is open are not in its file.
    page.evaluate("void (navigator.share = () => new Promise((resolve) => (window.closeSheet = resolve)))")
    page.click("#share")
    page.fill("#comment", "Too late")
    page.evaluate("closeSheet()")
    assert (is_called_sent(), page.text_content("#send-status")) == (False, again)

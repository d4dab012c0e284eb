"""Send, with and without a share sheet. No desktop browser under test has one, so a stand-in answers."""

import json

import pytest

from runeboard_engine import load_record
from tests.exporters.web.boards import SPRINT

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
    assert keys == {"format", "version", "seed", "comment", "seats", "actions", "turn_times", "waits", "board"}

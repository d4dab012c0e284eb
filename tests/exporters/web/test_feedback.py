"""The three questions, and remarks on spaces."""

import pytest

from runeboard_engine import load_record
from runeboard_engine.board import limits
from runeboard_engine.formats.experience import Feedback, Remark
from tests.exporters.web.boards import FORK, LONG_RACE, OPEN_SEA, SPRINT

MARKUP = "<img src=x onerror=alert(1)> {place} </script>"


@pytest.mark.in_every_browser
def test_the_end_asks_three_questions_and_each_may_be_skipped(visit):
    visitor = visit(SPRINT, "small phone")
    page = visitor.page
    visitor.start("human")
    assert not page.is_visible("#rating")
    visitor.step(2)
    assert visitor.download().feedback == Feedback()
    page.click("#rating button", "Great fun")
    page.click("dialog[open] button", "Too short")
    page.fill("#confusing", MARKUP)
    page.click("dialog[open] button", "Send game")
    assert load_record(page.download("#download")).feedback == Feedback(fun=5, length="short", confusing=MARKUP)
    page.reload()
    page.click("#send")
    page.click("#to-questions")
    page.click("dialog[open] button", "Great fun")
    page.fill("#confusing", "")
    page.click("dialog[open] button", "Not now")
    assert visitor.download().feedback == Feedback(length="short")


@pytest.mark.in_every_browser
def test_a_remark_is_pinned_seen_and_removed_and_makes_no_move(visit):
    visitor = visit(FORK, "phone")
    page = visitor.page
    visitor.start("human")
    visitor.step()
    visitor.pin("s2", MARKUP)
    assert visitor.look()["step"] == "move"
    visitor.step()
    visitor.pin("s3", "x" * (limits.LABEL_LENGTH + 1))
    page.reload()
    longest = Remark(action=2, space="s3", text="x" * limits.LABEL_LENGTH)
    assert visitor.download().remarks == (Remark(action=1, space="s2", text=MARKUP), longest)
    assert page.count("#pins .pin") == 2
    page.tap(*visitor.place_of("s2"))
    assert (page.text_contents("#remark-list span")[-1], page.count("img"), page.is_enabled("#pin")) == (
        MARKUP,
        0,
        False,
    )
    page.click("#remark-list li:last-child button")
    page.press("Escape")
    assert (page.count("#pins .pin"), visitor.download().remarks) == (1, (longest,))


def test_a_closed_remark_keeps_its_draft_which_is_sent_only_once_it_is_pinned(visit):
    visitor = visit(FORK, "phone")
    page = visitor.page
    visitor.start("human")
    page.press("p", "Enter")
    page.fill("#remark-text", "Half a thou")
    page.press("Escape")
    visitor.pin("s2", "Another")
    page.reload()
    page.press("p", "Enter")
    assert (page.evaluate("document.activeElement.value"), page.is_enabled("#pin")) == ("Half a thou", True)
    page.click("dialog[open] [data-closes]")
    assert [remark.text for remark in visitor.download().remarks] == ["Another"]
    page.click("#send")
    assert "not pinned, so it will not be sent" in page.text_content("#send-remarks small")
    assert "(sent)" not in page.text_content("#which-game")
    page.click("#send-remarks button", "Pin it")
    pinned = [(remark.space, remark.text) for remark in load_record(page.download("#download")).remarks]
    assert (pinned, page.count(".pin.draft")) == ([("s2", "Another"), ("s3", "Half a thou")], 0)


def test_a_pin_opens_while_a_move_is_on_offer_and_its_space_can_still_be_chosen(visit):
    visitor = visit(FORK, "phone")
    page = visitor.page
    visitor.start("human")
    visitor.step()
    visitor.pin("s2", "On offer")
    visitor.pin("s3", "Not on offer")
    pin = page.box("#pins [data-space=s2] .pin")
    for place in [(pin["x"] + pin["width"] / 2, pin["y"] + pin["height"] / 3), visitor.place_of("s3")]:
        page.tap(*place)
        assert (page.is_visible("#remark-dialog"), visitor.look()["step"]) == (True, "move")
        page.click("dialog[open] [data-closes]")
    page.tap(*visitor.place_of("s2"))
    assert (page.is_visible("#remark-dialog"), visitor.look()["pawns"]) == (False, ["s2"])


def test_the_keyboard_pins_a_remark_to_any_space(visit):
    visitor = visit(OPEN_SEA)
    visitor.start("human")
    visitor.page.press("p", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter")
    assert visitor.page.text_content("#remark-question") == "What do you think of the space in row 4, column 2?"
    visitor.page.press(*"Hm", "Tab", "Enter", "Enter")
    assert visitor.look()["step"] == "roll-to-lay"
    assert [(remark.space, remark.text) for remark in visitor.download().remarks] == [("b3", "Hm")]


def test_a_record_stays_within_the_engines_limits(visit):
    visitor = visit(LONG_RACE)
    page = visitor.page
    visitor.start("human")
    visitor.step(2)
    visitor.change_saved_games(f"""(games) => {{
      games.current.undos = Array({limits.UNDOS}).fill({{ action: 0 }});
      games.current.remarks = Array({limits.REMARKS}).fill({{ action: 0, space: "s1", text: "Hm" }});
      return games;
    }}""")
    page.click("#undo")
    page.press("p", "Enter")
    page.fill("#remark-text", "One more")
    assert (page.is_enabled("#pin"), page.is_visible("#remarks-full")) == (False, True)
    page.press("Escape")
    page.pause_clock()
    page.run_clock(2000 * limits.TIMED_SECONDS)
    visitor.step()
    record = visitor.download()
    assert (len(record.undos), len(record.remarks)) == (limits.UNDOS, limits.REMARKS)
    assert record.waits[-1].seconds == record.turn_times[-1].seconds == limits.TIMED_SECONDS

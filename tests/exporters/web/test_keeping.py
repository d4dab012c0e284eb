"""No game is lost: not to another tab, a new game, or a new release of the page."""

import pytest

from tests.exporters.web.boards import LONG_RACE, SPRINT

# As in a tab that a phone has put to sleep.
HEARS_NOTHING = """for (const type of ["storage", "focus", "pageshow", "visibilitychange"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);"""
KEY = "`runeboard:${document.querySelector('h1').dataset.fingerprint}`"


def two_tabs(visit, script=""):
    older = visit(LONG_RACE, script=script)
    older.start("human")
    older.step()
    return older, older.second_tab()


@pytest.mark.in_every_browser
def test_the_older_tab_says_so_and_goes_on_from_the_newer_game(visit):
    older, newer = two_tabs(visit)
    newer.step(3)
    newer.download("From the newer tab")
    assert "another tab" in older.page.text_content("dialog[open] h2")
    older.page.click("dialog[open] button", "Go on here")
    older.page.wait_for("document.querySelector('.pawn').dataset.space === 's4'")
    assert older.step()["pawns"] == ["s5"]
    assert older.download().comment == "From the newer tab"
    assert "another tab" in newer.page.text_content("dialog[open] h2")


@pytest.mark.parametrize("act", ["roll", "undo", "new game"])
def test_a_tab_that_has_heard_nothing_still_overwrites_nothing(visit, act):
    older, newer = two_tabs(visit, HEARS_NOTHING)
    newer.step(3)
    record = newer.download("From the newer tab")
    older.page.wait_for(f"localStorage[{KEY} + ':games'].includes('newer tab')")
    for control in {"roll": ["#actions button"], "undo": ["#undo"], "new game": ["#new-game", "#start"]}[act]:
        older.page.click(control)
    assert "another tab" in older.page.text_content("dialog[open] h2")
    older.page.reload()
    assert older.download() == record


def test_a_tab_that_is_only_looked_at_holds_up_no_other(visit):
    older, newer = two_tabs(visit)
    newer.page.reload()
    assert newer.look()["pawns"] == ["s1"]
    assert older.step()["pawns"] == ["s2"]
    assert older.page.count("dialog[open]") == 0


@pytest.mark.in_every_browser
def test_earlier_games_can_be_sent_with_their_words_after_a_reload(visit):
    visitor = visit(SPRINT, "phone")
    page = visitor.page
    visitor.start("human", names=("Ada",))
    visitor.step(2)
    visitor.pin("s1", "Dull")
    page.click("#rating [value='4']")
    page.click("dialog[open] button", "Not now")
    page.click("#actions button", "Play again")
    visitor.start("human", names=("Bo",))
    visitor.step()
    for _ in range(2):
        page.click("#new-game")
        visitor.start("human", names=("Cy",))
    page.reload()
    assert visitor.download().seats[0].name == "Bo"
    first = visitor.download(game=1)
    assert (first.replay().outcome.winner, first.feedback.fun, len(first.waits)) == (1, 4, 2)
    assert [remark.text for remark in first.remarks] == ["Dull"]
    titles = ["Game 3: Turn 1", "Game 2: Turn 2 (sent)", "Game 1: Ada wins! (sent)"]
    assert page.text_contents("#which-game option") == titles


def test_a_full_shelf_gives_up_a_game_that_was_sent(visit):
    visitor = visit(SPRINT)
    visitor.start("human")
    visitor.step()
    fill = """(games) => {
      const copy = (_, at) => ({ ...games.current, number: 20 - at, sentAt: at === 15 ? 2 : null });
      return { ...games, current: { ...games.current, number: 21 }, earlier: Array.from({ length: 20 }, copy) };
    }"""
    visitor.change_saved_games(fill)
    visitor.page.click("#new-game")
    visitor.start("human")
    visitor.page.click("#send")
    numbers = visitor.page.evaluate("[...document.querySelectorAll('#which-game option')].map((each) => +each.value)")
    assert numbers == [number for number in range(22, 0, -1) if number != 5]

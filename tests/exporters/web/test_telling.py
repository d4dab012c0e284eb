"""The page says what happened and what is needed, and all of it is in view."""

from collections import Counter
from typing import get_args

import pytest

from runeboard_engine import Match
from runeboard_engine.board.wording import Language
from runeboard_engine.play.prompts import prompt, title
from runeboard_samples import sample
from tests.builders import do, line, typed
from tests.exporters.web.boards import END, TOLL_ROAD, race, sea
from tests.random_boards import row

CLIMBING = race({"kind": "goto", "target": "s3"}, {}, {}, {"kind": "goto", "target": "s2"}, END)
HIGH_ROLL = "crypto.getRandomValues = (numbers) => numbers.fill(1);"
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { left, top, right, bottom, width } = each.getBoundingClientRect();
  const scrolls = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  const isSeen = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
  const isClipped = scrolls && !each.matches(".hand, input, select");
  return width > 0 && (left < 0 || right > innerWidth || isClipped || !isSeen(top + 2) || !isSeen(bottom - 2));
}).map((each) => each.id || each.textContent)"""
PROMPT = "#words, #actions button, #rating button, #recap p"


@pytest.mark.in_every_browser
def test_at_instant_speed_my_roll_and_its_ladder_or_snake_stay_in_view(visit):
    visitor = visit(CLIMBING, "small phone")
    visitor.start("human", "expert", names=("Ada",))
    for told in ("Ada climbs a ladder to 3.", "Ada slides down a snake to 2."):
        visitor.step()
        assert visitor.page.text_content("#recap p") == f"Last turn: Ada rolls 1. {told}"
        assert (visitor.page.count("#recap .die circle"), visitor.page.evaluate(CUT_OFF, PROMPT)) == (1, [])


def test_at_normal_speed_the_ladder_is_the_headline(visit):
    visitor = visit(CLIMBING)
    visitor.start("human", names=("Ada",), speed="normal")
    visitor.page.pause_clock()
    visitor.page.click("#actions button")
    visitor.page.run_clock(2200)
    assert visitor.page.text_content("#headline") == "Ada climbs a ladder to 3."
    assert not visitor.page.is_visible("#recap")


@pytest.mark.in_every_browser
def test_an_exact_roll_is_asked_for_and_a_higher_one_explained(visit):
    visitor = visit(race(END, faces=[1, 6]), script=HIGH_ROLL)
    visitor.start("human", names=("Ada",))
    assert visitor.page.text_content("#hint") == "Roll exactly 1 to reach the finish."
    visitor.step()
    told = "Last turn: Ada rolls 6. Ada needs exactly 1 to reach the finish, and stays."
    assert visitor.page.text_content("#recap p") == told


@pytest.mark.parametrize(
    ("finish", "hint"),
    [
        ("exact", "Roll exactly 3 to reach Valhalla, or you lay nothing."),
        ("no-overshoot", "Roll 3 to reach Valhalla. With more, you lay nothing."),
    ],
)
def test_valhalla_says_what_the_roll_must_be(visit, finish, hint):
    visitor = visit(sea("S..E", finish=finish))
    visitor.start("human")
    assert visitor.page.text_content("#hint") == "Valhalla is 3 tiles away."
    assert visitor.step()["step"] == "roll-to-lay"
    assert visitor.page.text_content("#hint") == hint


def test_a_pawn_that_is_sent_to_the_lair_is_asked_in_the_editors_words(visit):
    spaces = {"kind": "start"}, {"kind": "coin"}, {"kind": "goto", "target": "s3"}, {"kind": "lair"}, END
    board = row({"game": "nessie", "bag": {"red": 1}}, *(each | {"color": "red"} for each in spaces), one_way=True)
    match, visitor = Match(board, 1, seed=7), visit(board, "small phone")
    for _ in range(3):
        match.play(match.choices[0])
    visitor.start("human")
    visitor.step()
    visitor.press(visitor.look()["buttons"][1])
    assert visitor.step()["step"] == match.step == "pay"
    assert "be sent to" in prompt(match)
    assert visitor.page.text_content("#hint") == prompt(match)
    assert visitor.page.text_contents("#actions button") == [title(match, each) for each in reversed(match.choices)]
    assert visitor.page.evaluate(CUT_OFF, PROMPT) == []


@pytest.mark.in_every_browser
def test_the_lair_names_its_price_and_its_hoard(visit):
    visitor = visit(line("start red:coin red:coin red:lair red:end", one_way=True, bag={"red": 1}))
    visitor.start("human", "human", names=("Ada", "Bo"))
    asked = []
    for _ in range(9):
        seen = visitor.look()
        if seen["step"] == "pay":
            asked.append(visitor.page.text_contents("#headline, #hint, #actions button"))
        visitor.press(seen["buttons"][seen["step"] == "buy"])
    question = "Will you pay the Vikings a coin, or lose a turn?"
    assert asked[0] == ["Beware of the Lair, Ada!", question, "Pay a coin", "Lose a turn"]
    assert asked[1][1] == f"{question} If you do not pay, you also take a coin from the hoard."


@pytest.mark.parametrize("language", get_args(Language))
def test_the_lair_the_kraken_and_the_end_fit_a_small_phone_either_way_up(visit, language):
    visitor = visit(TOLL_ROAD.replace(language=language), "small phone")
    page, steps = visitor.page, []
    page.click("#seats li:last-child .remove")
    page.fill("#seats input", "Maximiliane")
    page.select_option("#speed", "instant")
    page.click("#start")
    while "over" not in steps:
        steps.append(visitor.look()["step"])
        for size in [(740, 360), (360, 640)] if steps[-1] in ("pay", "escape", "over") else []:
            page.resize(*size)
            assert page.evaluate(CUT_OFF, PROMPT) == []
        visitor.press(visitor.look()["buttons"][steps[-1] == "buy"])
    assert {"pay", "escape"} < set(steps)


@pytest.mark.in_every_browser
def test_six_players_are_set_up_in_landscape_without_scrolling(visit):
    page = visit(CLIMBING.replace(language="de"), "landscape").page
    for _ in range(4):
        assert page.evaluate(CUT_OFF, "#setup-dialog :is(button, input, select)") == []
        page.click("#add-player")
    assert page.evaluate(CUT_OFF, "#setup-dialog :is(button, input, select), #setup-dialog") == []


@pytest.mark.in_every_browser
def test_the_color_chart_is_in_view_on_every_screen(visit):
    board = sample("valhalla-hex")
    visitor = visit(board, "small phone")
    visitor.start("human", "expert")
    visitor.step(3)
    labels = visitor.page.evaluate("[...document.querySelectorAll('#chart [role=img]')].map((each) => each.title)")
    assert labels == [f"{color} then {', '.join(after)}" for color, after in board.rules.follows.items()]
    for size in [(360, 640), (740, 360), (1280, 720)]:
        visitor.page.resize(*size)
        assert visitor.page.evaluate(CUT_OFF, f"#chart [role=img], {PROMPT}") == []


@pytest.mark.in_every_browser
def test_the_newest_line_of_the_log_is_whole_on_a_small_phone(visit):
    label = "The old mill behind the seven hills, where the miller keeps his geese and his gold"
    visitor = visit(race({"label": label}, END), "small phone")
    visitor.start("human")
    visitor.step()
    assert label in visitor.page.text_content("#log li")
    assert visitor.page.evaluate(CUT_OFF, "#log li:first-child") == []


@pytest.mark.parametrize(
    ("mouths", "hint", "buttons"),
    [
        ((1, 3), "Take the secret passage?", ["Yes, go", "Stay here"]),
        ((1, 3, 4), "Take the secret passage? Choose a glowing space.", ["Stay here"]),
    ],
)
def test_a_passage_says_how_to_take_it(visit, mouths, hint, buttons):
    visitor = visit(line("start red red red red red:end", one_way=True, passages=[mouths], bag={"red": 1}))
    visitor.start("human")
    seen = visitor.step()
    assert visitor.page.text_contents("#hint, #actions button") == [hint, *buttons]
    assert visitor.press(seen["buttons"][0])["pawns"] == ["s3" if len(mouths) == 2 else "s1"]


def test_with_reduced_motion_every_message_stays_long_enough_to_read(visit):
    visitor = visit(race({}, {}, END))
    page = visitor.page
    visitor.start("human", "expert", names=("Ada", "Bo"), speed="normal")
    page.pause_clock()
    page.click("#actions button")
    seen = page.evaluate("""async () => {
      const seen = [];
      for (; !document.body.dataset.waits; await harness.runClock(100)) seen.push(headline.textContent);
      return seen;
    }""")
    tenths = Counter(seen)
    assert list(tenths) == ["Ada rolls 1.", "Ada moves to 1.", "Bo rolls 1.", "Bo moves to 1."]
    assert min(tenths.values()) >= 9


def test_tiles_that_are_drawn_make_one_growing_sentence(visit):
    visitor = visit(sea("S....E", opening_hand=3))
    page = visitor.page
    page.pause_clock()
    page.click("#start")
    page.run_clock(1100)
    assert page.text_content("#headline").count("red") == 3


def test_a_grayed_tile_says_why(visit):
    tiles, follows = {"red": 9, "green": 9, "blue": 1}, {"red": ["red"], "green": ["green"], "blue": ["green"]}
    board = sea("..... ..S.. ..... ..... ..... ..... ..... ..... ..... ..E..", tiles=tiles)
    visitor = visit(board.replace(rules=board.rules.replace(follows=follows, opening_hand=19, hand_limit=20)), "phone")
    page = visitor.page
    visitor.start("human")
    page.click(".hand[data-color=red]")
    assert visitor.step(3)["step"] == "lay"
    page.click(".hand[data-color=green]")
    assert page.text_content("#hint") == "There is no place for green now. It may only follow green or blue."
    page.press("3")
    assert page.text_content("#hint") == "There is no place for blue. It may follow no color."
    assert visitor.look()["targets"]


def test_a_card_names_its_player_and_at_instant_speed_a_bots_is_left_to_the_log(visit):
    decks = [{"id": "d", "name": "Luck", "returns": True, "cards": [{"text": "Sunny day"}]}]
    board = typed("start @q @q @q end", q=[do("draw", deck="d")], decks=decks, die=1)
    visitor = visit(board, "phone")
    page = visitor.page
    visitor.start("human", names=("Ada",))
    visitor.step(2)
    assert page.text_content("#card .deck") == "Ada · Luck"
    assert page.text_content("#recap p") == "Last turn: Ada draws a card: Sunny day."
    page.click("#new-game")
    visitor.start("human", "expert")
    visitor.step(2)
    assert not page.is_visible("#card")

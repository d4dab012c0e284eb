"""Six players, long names and long cards on a short phone: what is needed stays in view, in its own color."""

import pytest

from tests.builders import do, typed
from tests.exporters.web.boards import LONG_RACE
from tests.exporters.web.test_telling import CUT_OFF

NAMES = "Mohammed A", "Mohammed B", "Christopher", "Christina", "محمد علي", "محمد عمر"
SIX = ("human",) * 6
LONG = "A farmer has seventeen sheep, and all but nine of them run away over the hills. " * 6

# The letters that are not under an ellipsis, which is about as wide as a line is high.
LEGIBLE = """() => [...document.querySelectorAll("#players .name")].map((name) => [...name.children].map((part) => {
  const [box, range, text] = [part.getBoundingClientRect(), new Range(), part.firstChild];
  const room = box.width - (part.scrollWidth > part.clientWidth ? box.height * 0.8 : -1);
  range.setStart(text, 0);
  return [...text.data].filter((_, at) => (range.setEnd(text, at + 1), range.getBoundingClientRect().width <= room));
}).flat().join(""))"""


def with_cards(effects, **card):
    decks = [{"id": "d", "returns": True, "effects": effects, "cards": [card]}]
    return typed("start @q @q @q end", q=[do("draw", deck="d")], decks=decks, die=1).replace(height=140)


@pytest.mark.in_every_browser
def test_the_answer_to_a_long_question_comes_into_view(visit):
    visitor = visit(with_cards([do("ask")], text=LONG, answer="Nine"), "short phone")
    visitor.start(*SIX, names=NAMES)
    assert visitor.step(2)["step"] == "answer"
    assert visitor.page.evaluate(CUT_OFF, "#card .deck, #actions button") == []
    visitor.step()
    for size in [(375, 553), (740, 360), (1280, 640)]:
        visitor.page.resize(*size)
        assert visitor.page.evaluate(CUT_OFF, "#card .answer, #actions button") == []


@pytest.mark.in_every_browser
def test_the_board_and_every_rival_are_in_view_when_one_must_be_picked(visit):
    visitor = visit(with_cards([do("swap")], text=LONG), "short phone")
    page = visitor.page
    visitor.start(*SIX, names=NAMES)
    assert (visitor.step(2)["step"], page.count("#actions button")) == ("swap", 5)
    page.settle()
    stage = page.box("#stage")
    assert (stage["height"] > 150, page.evaluate(CUT_OFF, "#words, #actions button")) == (True, [])
    for pawn in (page.box(f".pawn[data-seat='{seat}'] .halo") for seat in range(6)):
        assert stage["top"] <= pawn["top"] < pawn["bottom"] <= stage["bottom"]
        assert stage["left"] <= pawn["left"] < pawn["right"] <= stage["right"]


@pytest.mark.parametrize("effect", [do("choose", options=[{"text": "Swim"}] * 3), do("lose")])
def test_no_card_pushes_the_board_or_the_buttons_away(visit, effect):
    visitor = visit(with_cards([effect], text=LONG), "short phone")
    visitor.start(*SIX, names=NAMES)
    visitor.step(2)
    assert visitor.page.box("#stage")["height"] > 95
    assert visitor.page.evaluate(CUT_OFF, "#words, #actions button, #remark") == []


@pytest.mark.in_every_browser
def test_names_that_begin_alike_can_be_told_apart(visit):
    visitor = visit(LONG_RACE, "short phone")
    visitor.start(*SIX, names=NAMES)
    for size in [(375, 553), (740, 360)]:
        visitor.page.resize(*size)
        legible = visitor.page.evaluate(LEGIBLE)
        assert (len(set(legible)), [each[0] + each[-1] for each in legible[:2]]) == (6, ["MA", "MB"])
    assert visitor.page.text_contents("#players .name") == list(NAMES)


def test_the_last_card_keeps_its_color_and_at_instant_speed_its_picture(visit):
    visitor = visit(with_cards([do("lose")], text="Sun", color="yellow"))
    page = visitor.page

    def is_pure_yellow(selector):
        ink = page.evaluate_on("#sprite-card-0 path", "(path) => path.getAttribute('fill')")
        colors = page.screenshot(selector).convert("RGB").getcolors(10**6)
        return any(count > 50 and color == tuple(bytes.fromhex(ink[1:])) for count, color in colors)

    visitor.start("human", "human")
    visitor.step(2)
    assert (page.count("#card.spent"), is_pure_yellow("#card .icon")) == (1, True)
    page.click("#new-game")
    visitor.start("human", "expert")
    visitor.step(2)
    assert (page.is_visible("#card"), is_pure_yellow("#recap")) == (False, True)


def test_five_prizes_and_five_players_to_take_from_are_in_view(visit):
    tokens = [{"id": id, "start": 1} for id in "abcde"]
    board = with_cards([do("take", token="k")], text="The magpie!")
    visitor = visit(board.replace(tokens=[*board.tokens, *tokens], rules=board.rules.replace(rounds=9)))
    visitor.start(*SIX)
    assert (visitor.step(2)["step"], visitor.page.count("#players .holding")) == ("take", 30)
    for size in [(1280, 800), (390, 760)]:
        visitor.page.resize(*size)
        assert visitor.page.evaluate(CUT_OFF, "#players .holding, #actions button") == []

"""Several pawns, teams, scores, rivals and hands, as a family at the page meets them."""

import math
import re

import pytest

from tests.builders import do
from tests.exporters.web.boards import END, TWO_WAYS, family, hunt, race, with_effect, with_hands
from tests.exporters.web.test_telling import CUT_OFF

# All that the page holds for a reader, hidden or not, but for the list of every card in the rules.
HELD = """() => [...document.querySelectorAll("body > :not(script, #sprites, #rules-dialog)")]
  .map((each) => each.outerHTML).join("")"""


def targets(seen):
    return {target["space"]: target.get("pawn") for target in seen["targets"]}


def tap(visitor, space):
    visitor.page.settle()
    visitor.page.tap(*visitor.place_of(space))
    return visitor.look()


def labels(page, selector):
    return page.evaluate("(all) => [...document.querySelectorAll(all)].map((each) => each.ariaLabel)", selector)


@pytest.mark.in_every_browser
def test_a_pawn_is_picked_and_then_its_landing_by_finger_or_by_keys(visit):
    visitor = visit(race(*[{}] * 6, END, pawns=3, faces=[2]), "phone")
    page = visitor.page
    visitor.start("human")
    assert targets(visitor.step(2)) == {"s0": "movable", "s2": "movable"}
    assert "(2 pawns)" in labels(page, ".target")[0]
    tap(visitor, "s4")
    assert page.text_content("#hint") == "First choose the pawn that goes there."
    assert targets(tap(visitor, "s2")) == {"s0": "spare", "s2": "picked", "s4": None}
    assert targets(tap(visitor, "s0")) == {"s0": "picked", "s2": None}
    assert (sorted(tap(visitor, "s2")["pawns"]), page.text_contents(".count")) == (["s0", "s2", "s2"], ["2"])

    page.press("Enter")
    visitor.look()
    page.press("Enter", "Escape")
    assert targets(visitor.look()) == {"s0": "movable", "s2": "movable"}
    page.press("ArrowRight", "Enter", "Enter")
    assert sorted(visitor.look()["pawns"]) == ["s0", "s2", "s4"]
    page.reload()
    assert sorted(visitor.look()["pawns"]) == ["s0", "s2", "s4"]
    assert sorted(visitor.download().replay().position.players[0].pawns) == ["s0", "s2", "s4"]


def test_the_way_of_each_pawn_is_lit_before_one_is_picked_for_a_card(visit):
    visitor = visit(with_hands(pawns=2))
    visitor.start("human")
    for _ in range(2):
        visitor.page.press("1")
        seen = visitor.look()
    ways = visitor.page.evaluate("() => [...document.querySelectorAll('#lit polyline')].map((w) => w.points.length)")
    # A beam names its first space twice.
    assert (targets(seen), ways) == ({"s0": "movable", "s1": "movable"}, [3, 3])
    assert sorted(tap(visitor, "s1")["pawns"]) == ["s0", "s2"]


def test_players_have_the_colors_of_their_starts(visit):
    visitor = visit(family("cross-and-circle"))
    visitor.start("human", "human")
    assert visitor.page.text_contents("#players .name") == ["Red", "Green"]
    assert labels(visitor.page, ".home") == ["0 of 4 home"] * 2


def test_pawns_wait_in_their_yard_and_can_be_picked_there(visit):
    visitor = visit(race(*[{}] * 6, END, pawns=3))
    page = visitor.page
    visitor.start("human")
    visitor.step(2)
    page.settle()
    last = page.box(".pawn:first-child .halo")
    middle = last["x"] + last["width"] / 2, last["y"] + last["height"] / 2
    assert (page.count(".count"), math.dist(middle, visitor.place_of("s0")) > last["width"]) == (0, True)
    page.tap(*middle)
    assert targets(visitor.look())["s0"] == "picked"


def test_a_secret_hand_is_in_the_page_only_while_its_holder_looks(visit):
    visitor = visit(with_hands(), "phone")
    page = visitor.page

    def hands_shown():
        held = page.evaluate(HELD)
        return [sum(each.card.text in held for each in player.cards) for player in match.position.players]

    assert visitor.start("human", "human", "casual", names=("Ada", "Ben"))["headline"] == "Pass to Ada"
    match = visitor.download().replay()
    assert hands_shown() == [0, 0, 0]
    visitor.step()
    assert hands_shown() == [3, 0, 0]
    page.reload()
    assert (visitor.look()["headline"], hands_shown()) == ("Pass to Ada", [0, 0, 0])
    assert visitor.step(2)["headline"] == "Pass to Ben"
    page.click("#undo")
    assert (visitor.look()["headline"], hands_shown()) == ("Pass to Ada", [0, 0, 0])
    visitor.step(3)
    match = visitor.download().replay()
    assert hands_shown() == [0, 3, 0]
    visitor.step()
    match = visitor.download().replay()
    assert (match.turns, hands_shown()) == (4, [0, 0, 0])


@pytest.mark.parametrize(("rules", "open_cards"), [({}, 3), ({"team": True}, 6)], ids=["against a bot", "in a team"])
def test_nothing_is_covered_where_nobody_else_could_look(visit, rules, open_cards):
    visitor = visit(with_hands(**rules))
    assert len(visitor.start("human", "casual")["buttons"]) == 3
    assert len(set(re.findall(r"Step [A-T]", visitor.page.evaluate(HELD)))) == open_cards


def test_a_teams_hands_and_its_rival_are_in_view_on_a_small_phone(visit):
    visitor = visit(family("before-dawn"), "small phone")
    page = visitor.page
    visitor.start(*["human"] * 4)
    assert (page.count("#hands .face"), page.text_content(".progress")) == (12, "Sun 7 steps to go")
    assert page.evaluate(CUT_OFF, "#standing, #hands, #words, #actions button") == []
    assert page.box("#stage")["height"] > 180


def test_a_rival_walks_on_the_board_and_defeats_a_team(visit):
    visitor = visit(hunt(team=True), "phone")
    page, walked = visitor.page, []
    seen = visitor.start("human")
    while seen["step"] != "over":
        walked.append(page.evaluate_on(".rival", "(rival) => rival.dataset.space"))
        seen = visitor.step()
    assert (walked, page.text_content(".progress")) == (["s0", "s3", "s6"], "Wolf has arrived")
    assert seen["headline"] == "Better luck next time!"
    assert page.text_content("#hint") == visitor.download().replay().outcome.reason


def test_a_way_is_chosen_by_what_it_gives_and_the_most_wins(visit):
    visitor = visit(TWO_WAYS, "phone")
    page = visitor.page
    visitor.start("human", "human", names=("Ada", "Ben"))
    for way in ("gives nothing", "gives 3"):
        visitor.step()
        page.click("#actions button", text=way)
    assert (visitor.look()["headline"], labels(page, "#players .score")) == ("Ben wins!", ["2 × Gem", "5 × Gem"])
    assert "Round 1 of 1" in page.text_content("#standing")


def test_an_option_has_the_picture_of_what_it_gives(visit):
    options = [{"effects": [do("gain", token="gem", count=count)]} for count in (1, -1)]
    visitor = visit(with_effect(do("choose", options=options)))
    visitor.start("human")
    assert (len(visitor.step()["buttons"]), visitor.page.count("#actions [href='#sprite-token-0']")) == (2, 1)


def test_the_question_of_whom_to_give_to_says_what_and_how_many(visit):
    visitor = visit(with_effect(do("take", token="gem", count=-2)), "phone")
    visitor.start(*["human"] * 3)
    visitor.step()
    assert visitor.page.text_content("#hint") == "To whom will you give 2 × Gem?"
    visitor.step()
    assert labels(visitor.page, "#players .holding") == ["4 × Gem", "2 × Gem"]


def test_a_game_without_pawns_shows_only_its_rival(visit):
    visitor = visit(family("harvest"))
    visitor.start("human", "human")
    assert visitor.page.evaluate("[...document.querySelectorAll('#pawns use')].length") == 1

"""A double tap, or a key that is held or hammered, is one action. A quick player who means it loses nothing."""

import pytest

from tests.exporters.web.boards import FULL_HAND, LONG_RACE, OPEN_SEA, SPRINT, TOLL_ROAD


def taken(visitor, step):
    return [action for action in visitor.download().actions if action.step == step]


@pytest.mark.parametrize(("gap", "count"), [(60, 2), (420, 2), (200, 6)], ids=["quick", "slow", "hammered"])
def test_more_taps_on_a_button_spend_no_coin(visit, gap, count):
    visitor = visit(TOLL_ROAD, "phone")
    draw = visitor.start("human")["buttons"][0]
    with visitor.hurrying(gap):
        visitor.page.tap(draw["x"] - 60, draw["y"], count)
    assert visitor.look()["step"] == "buy"
    assert visitor.page.text_content("#supplies").startswith("Turn 1 ")


@pytest.mark.in_every_browser
def test_a_second_tap_lays_no_tile_but_a_quick_one_on_the_next_cell_does(visit):
    visitor = visit(OPEN_SEA, "phone")
    visitor.start("human")
    cell = visitor.step(2)["targets"][-1]
    with visitor.hurrying(100):
        visitor.page.tap(cell["x"], cell["y"], 2)
        seen = visitor.look()
        assert (seen["tiles"], visitor.page.text_content("#hint")[:6]) == (["c1", "c2"], "Choose")
        assert visitor.press(seen["targets"][-1])["tiles"] == ["c1", "c2", "c3"]


def test_two_rolls_a_second_all_count_and_undo_goes_back_once(visit):
    visitor = visit(LONG_RACE, "phone")
    roll = visitor.start("human")["buttons"][0]
    with visitor.hurrying(460):
        visitor.page.tap(roll["x"], roll["y"], 5)
    assert visitor.look()["pawns"] == ["s5"]
    with visitor.hurrying(150):
        visitor.page.click("#undo", count=2)
    assert visitor.look()["pawns"] == ["s4"]
    visitor.page.hold("u", 3)
    assert visitor.look()["pawns"] == ["s3"]


@pytest.mark.in_every_browser
def test_a_second_tap_does_not_reach_into_a_dialog_or_past_the_end(visit):
    visitor = visit(SPRINT, "phone")
    page = visitor.page
    with visitor.hurrying(150):
        page.click("#seats li:first-child .remove", count=2)
    with visitor.hurrying(150):
        page.click("#add-player", count=3)
    assert page.count("#seats li") == 2
    visitor.start("human")
    roll = visitor.step()["buttons"][0]
    with visitor.hurrying(150):
        page.tap(roll["x"] - 60, roll["y"], 3)
    assert (visitor.look()["step"], page.count("dialog[open]")) == ("over", 0)
    page.click("#rating button")
    with visitor.hurrying(150):
        page.click("[value=long]", count=2)
    assert page.count("[value=long][aria-pressed=true]") == 1


def start_discarding(visit):
    visitor = visit(FULL_HAND)
    visitor.start("human")
    visitor.page.press("3")
    assert visitor.step(2)["step"] == "discard"
    return visitor


@pytest.mark.in_every_browser
def test_a_held_or_hammered_key_discards_once(visit):
    visitor = start_discarding(visit)
    for key in ("3", "Enter", "Space"):
        visitor.page.hold(key, 3)
        with visitor.hurrying(200):
            visitor.page.press(*[key] * 4)
    assert [action.color for action in taken(visitor, "discard")] == ["blue"] * 6


def test_pressing_on_when_a_color_runs_out_takes_no_other(visit):
    visitor = start_discarding(visit)
    green = visitor.look()["buttons"][1]
    visitor.page.press(*"111", "Enter", "Enter")
    visitor.page.tap(green["x"], green["y"], 3)
    assert [action.color for action in taken(visitor, "discard")] == ["red", "red", "green", "green"]


def test_keys_that_type_may_repeat(visit):
    visitor = visit(SPRINT)
    visitor.page.click("#seats input")
    with visitor.hurrying(50):
        visitor.page.type("Anna 11")
        visitor.page.press("Enter", "Enter")
    record = visitor.download()
    assert (record.seats[0].name, record.actions) == ("Anna 11", ())

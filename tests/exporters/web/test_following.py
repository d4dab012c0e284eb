"""The view follows the play, at the player's own zoom."""

import pytest

from tests.exporters.web.boards import END, race
from tests.random_boards import row

FAR_RACE = race(*[{}] * 40, END, faces=[5]).replace(width=1300)
WIDE_FORK = row({"game": "dice", "faces": [8]}, END, *[{}] * 11, {"kind": "start"}, *[{}] * 11, END).replace(width=800)


def zoom(page):
    return pytest.approx(page.box("#sheet")["width"], abs=1)


def sees_pawn(page):
    pawn, stage = page.box(".pawn"), page.box("#stage")
    return stage["left"] <= pawn["left"] < pawn["right"] <= stage["right"]


@pytest.mark.parametrize("tools", [[], ["zoom-in"], ["zoom-out"]], ids=str)
def test_all_shows_the_board_until_play_goes_on(visit, tools):
    visitor = visit(FAR_RACE, "phone")
    page = visitor.page
    visitor.start("human")
    for tool in tools:
        page.click(f"#{tool}")
    mine = zoom(page)
    visitor.step(2)
    assert (zoom(page).expected, sees_pawn(page)) == (mine, True)
    page.click("#zoom-fit")
    assert zoom(page) == page.screen.width
    visitor.step(3)
    assert (zoom(page).expected, sees_pawn(page)) == (mine, True)


@pytest.mark.in_every_browser
def test_my_zoom_stays_when_the_choices_lie_far_apart_and_an_arrow_leads_to_the_other(visit):
    visitor = visit(WIDE_FORK, "phone")
    page = visitor.page
    visitor.start("human")
    assert [target["reachable"] for target in visitor.step()["targets"]] == [True, True]
    assert page.count(".beacon") == 0
    page.click("#undo")
    page.click("#zoom-in")
    mine = zoom(page)
    assert [target["reachable"] for target in visitor.step()["targets"]] == [True, False]
    page.click(".beacon.right")
    assert visitor.press(visitor.look()["targets"][1])["pawns"] == ["s20"]
    assert (zoom(page).expected, sees_pawn(page)) == (mine, True)

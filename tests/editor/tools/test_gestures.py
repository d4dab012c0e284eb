"""How quickly a board is drawn. A gesture is a click, a drag, a shortcut, a choice from a menu, or a typed value."""

import math

from runeboard_engine.board.numbering import numbers_of


def draw_a_maze(designer):
    def wave(y, xs):
        return [(x, y + 15 * math.sin(x / 34)) for x in xs]

    def spot(x, y):
        return designer.at(x, y).id

    designer.command("Nessie's Maze")
    designer.pick(designer.window.steps.board.inspector.widget_for("size"), "A2")
    east, west = range(70, 535, 10), range(530, 65, -10)
    designer.drag(
        *wave(375, east), (560, 350), (558, 305), *wave(285, west), (36, 275), (36, 225),
        *wave(195, east), (560, 170), (558, 125), *wave(105, west[:-4]),
    )  # fmt: skip
    designer.drag(spot(520, 110), (535, 70), (510, 36), (450, 30), (405, 50), spot(395, 92))
    designer.drag(spot(255, 390), (240, 345), spot(265, 300))
    designer.drag(spot(150, 180), (175, 148), (240, 152), (290, 160), spot(310, 108))
    designer.keys("P")
    designer.drag(spot(450, 385), spot(420, 285))
    designer.drag(spot(110, 280), spot(200, 190))
    designer.keys("K")
    designer.drag((300, 205), (380, 255))
    for name, place in (("Find Gold Coin", (450, 30)), ("Visit Mermaid", (560, 150))):
        designer.push(designer.window.steps.board.palette.spaces.specials[name])
        designer.click(spot(*place))
    designer.push(designer.canvas.title_button)
    designer.qtbot.keyClicks(designer.canvas.typist, "The Great Loch")
    designer.keys("Return")
    designer.command("Scatter Scenery")


def draw_a_spiral(designer):
    designer.command("Dice race")
    designer.keys("U")
    designer.click((200, 150))
    designer.keys("N")
    by_number = {number: id for id, number in numbers_of(designer.board).items()}
    for name, numbers in (("ahead", (9, 27, 45)), ("again", (19, 31, 52)), ("back", (42, 58))):
        designer.push(designer.window.steps.board.palette.spaces.types[name])
        designer.click(*(by_number[number] for number in numbers))


def test_a_maze_of_120_spots_with_two_passages_and_a_kraken_takes_at_most_20(new_designer):
    draw_a_maze(designer := new_designer())
    board = designer.board
    assert (len(board.spaces) >= 120, len(board.passages), len(board.zones), designer.issues()) == (True, 2, 1, {})
    assert designer.gestures <= 20


def test_a_numbered_spiral_of_63_with_eight_special_spaces_takes_15_and_80_takes_2_more(new_designer):
    draw_a_spiral(designer := new_designer())
    before, gestures = designer.board, designer.gestures
    specials = [space.id for space in before.spaces if space.type]
    assert (len(numbers_of(before)), len(specials), designer.issues(), gestures <= 15) == (63, 8, {}, True)
    designer.type_into("count", "80")
    board = designer.board
    assert (max(numbers_of(board).values()), designer.issues(), designer.gestures - gestures <= 2) == (80, {}, True)
    assert [board.space(id).type for id in specials] == [before.space(id).type for id in specials]
    assert numbers_of(board)[before.spaces[-1].id] == 80

"""The four games of docs/families.md, made as it says from the welcome page."""

import math

from runeboard_engine.edits.owning import players_own
from runeboard_engine.edits.ways import reached
from tests.editor.rule_making import add, add_effect, control, tick, type_into
from tests.editor.tools.test_lanes import answer

LOOP = [(210 + 150 * math.sin(turn), 160 - 95 * math.cos(turn)) for turn in (math.tau * at / 10 for at in range(11))]


def take(designer, tool):
    designer.push(designer.window.toolbox.bar.chips[tool])


def open_rules(designer):
    designer.keys("F4")
    return designer.window.steps.rules.panel


def path_of(board):
    return reached(board, [players_own(board, "start")[0].id])


def remove_the_finish(designer):
    designer.keys("Ctrl+1", "V")
    designer.click(players_own(designer.board, "end")[0].id)
    designer.pick(designer.window.steps.board.inspector.widget_for("kind"), "Nothing special")


def make_ludo(designer):
    designer.command("Dice race")
    designer.push(designer.window.toolbox.options.more)
    designer.pick(designer.window.toolbox.symmetry, "Turn in quarters")
    designer.drag((210, 20), (240, 20), (240, 118.5), (338.5, 118.5), (338.5, 148.5))
    take(designer, "lane")
    designer.drag((210, 20), (210, 70), (210, 118))
    answer(designer, "Make it Ludo")


def add_the_crow(designer):
    take(designer, "rival")
    designer.drag((120, 170), (180, 140), (240, 180), (300, 150))
    answer(designer, "Play together")


def make_a_harvest(designer):
    designer.command("Dice race")
    designer.drag(*LOOP)
    add_the_crow(designer)
    panel = open_rules(designer)
    panel.show_section("tokens")
    panel.chooser.new.click()
    type_into(panel.page.fields["name"].widget, "Apple")
    panel.page.fields["shared"].widget.click()
    add(panel, "types")
    type_into(panel.page.fields["name"].widget, "Tree")
    add_effect(panel.page, "Take tokens")
    panel.page.paint.click()
    designer.click(*path_of(designer.board)[2:-1:4])
    open_rules(designer)
    add_effect(control(panel, "after_turn"), "If you have all of")
    add_effect(control(panel, "after_turn"), "Win the game")
    remove_the_finish(designer)


def test_ludo_takes_at_most_7_gestures(new_designer):
    make_ludo(designer := new_designer())
    assert (designer.gestures <= 7, len(players_own(designer.board, "end")), designer.issues()) == (True, 4, {})


def test_a_race_against_a_crow_takes_at_most_5(new_designer):
    (designer := new_designer()).command("Dice race")
    designer.drag((40, 240), (210, 260), (380, 240))
    add_the_crow(designer)
    assert (designer.gestures <= 5, designer.board.rules.team, designer.issues()) == (True, True, {})


def test_a_harvest(new_designer):
    make_a_harvest(designer := new_designer())
    (test,), (apple,) = designer.board.rules.after_turn, designer.board.tokens
    assert (test.has, apple.shared, players_own(designer.board, "end"), designer.issues()) == (
        {apple.id: 5},
        True,
        [],
        {},
    )


def test_laps_and_money(new_designer):
    (designer := new_designer()).command("Dice race")
    designer.drag(*LOOP)
    remove_the_finish(designer)
    panel = open_rules(designer)
    designer.pick(control(panel, "winning"), "The most of something wins")
    designer.keys("Ctrl+1", "Esc")
    for name, spaces in (("gate", slice(-1, None)), ("thief", slice(4, -1, 8))):
        designer.push(designer.window.steps.board.palette.spaces.types[name])
        designer.click(*path_of(designer.board)[spaces])
    assert (designer.board.rules.rounds, designer.board.rules.score, designer.issues()) == (10, "gem", {})


def test_a_hand_of_cards(new_designer):
    (designer := new_designer()).command("Color trail")
    designer.push_titled(designer.window.blank_offer.buttons, "Zigzag")
    tick(open_rules(designer), "hand")
    assert (designer.board.rules.hand, designer.issues()) == (3, {})

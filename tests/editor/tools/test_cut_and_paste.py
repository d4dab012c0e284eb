"""Cutting and pasting, and changing the game and back, lose nothing."""

import pytest

from runeboard_engine import Art, Deck, SpaceType
from runeboard_engine.board.effects import Goto, Lose
from runeboard_engine.board.layers import Group, Layers
from runeboard_engine.board.rule_options import DiceRules, Throw
from runeboard_engine.edits.basic import Ref, set_note, space_refs
from runeboard_engine.edits.components import delete_component
from runeboard_samples import sample
from tests.builders import line

BOARD = set_note(line("start red blue:>3 purple green purple red:end", passages=[[3, 5]]), "s3", "Too hard").replace(
    rules=DiceRules(throws=(Throw(faces=(6,), origin="s3", effects=(Lose(),)),)),
    types=[SpaceType(id="back", effects=(Goto(target="s3"), Lose()))],
    art=[Art(id=id, name="fish", x=40, y=40, width=9) for id in "ab"],
    layers=Layers(order=("zones", "spaces", "art/a", "art/b")),
    groups=[Group(id="g", name="Pond", parts=("spaces/s3", "art/a", "art/b"))],
)
BOARD = BOARD.replace(spaces=[each.replace(type="back") if each.id == "s3" else each for each in BOARD.spaces])
CHOSEN = {*space_refs(["s3"]), Ref("art", "a")}


def after(designer, *commands):
    designer.document.select(CHOSEN)
    for command in commands:
        designer.command(command)
    return designer.board


def test_what_named_a_cut_space_names_it_again(new_designer):
    board = after(designer := new_designer(BOARD), "Cut", "Paste")
    assert [(note.space, note.text) for note in board.notes] == [("s3", "Too hard")]
    assert board.space("s2").target == "s3"
    for field in ("passages", "types", "rules", "layers", "groups"):
        assert getattr(board, field) == getattr(BOARD, field), field
    designer.command("Paste")
    assert (len(designer.board.spaces), len(designer.board.notes), designer.board.space("s2").target) == (8, 2, "s3")


def test_what_was_edited_between_them_stays(new_designer):
    after(designer := new_designer(BOARD), "Cut")
    designer.document.edit("Aim", lambda board: board.replace(types=[board.types[0].replace(name="New")]))
    designer.command("Paste")
    assert (designer.board.types[0].name, designer.board.space("s2").target) == ("New", "s3")


def test_another_window_gets_the_notes_and_the_order(new_designer):
    after(new_designer(BOARD), "Cut")
    (other := new_designer(line("start red:end"))).command("Paste")
    board = other.board
    assert [(note.space, note.text) for note in board.notes] == [(board.spaces[-1].id, "Too hard")]
    assert board.layers.order == ("zones", "spaces", f"art/{board.art[0].id}")


@pytest.mark.parametrize("command", ["Duplicate", "Mirrored Copy Down the Board"])
def test_a_duplicate_has_no_note(new_designer, command):
    board = after(new_designer(BOARD), command)
    assert (len(board.spaces), board.notes) == (8, BOARD.notes)


def change(designer, *titles):
    designer.window.go_to("rules", "options")
    for title in titles:
        designer.pick(designer.window.steps.rules.panel.page.controls["game"].widget, title)
    return designer.board.rules


def test_changing_the_game_and_back_keeps_its_options(new_designer, prompts):
    rules = BOARD.rules.replace(deck="d", finish="bounce", players=(2, 6), answer_rate=40, seconds_per_turn=9)
    designer = new_designer(BOARD.replace(rules=rules, decks=[Deck(id="d")]))
    prompts.answers = ["Change the game"] * 2
    maze = change(designer, "Nessie's Maze")
    assert (maze.answer_rate, maze.players, maze.seconds_per_turn) == (40, None, 15)
    assert change(designer, "Valhalla Quest", "Dice race") == rules
    change(designer, "Nessie's Maze")
    designer.document.edit("Delete", lambda board: delete_component(board, ("decks", "d")))
    assert change(designer, "Dice race") == rules.replace(deck=None)


def test_another_board_does_not_inherit_them(new_designer):
    designer = new_designer(line("start red:end").replace(rules=DiceRules(dice=2)))
    change(designer, "Nessie's Maze")
    designer.window.filing.adopt(sample("little-loch"))
    assert change(designer, "Dice race").dice == 1

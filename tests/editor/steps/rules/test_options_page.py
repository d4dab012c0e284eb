"""How it is played."""

from typing import Literal

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from runeboard_editor.steps.rules.options_page import OptionsPage
from runeboard_engine.board.rule_options import DiceRules
from runeboard_samples import sample
from tests.builders import line

RACE = line("start . . . . . end", "dice", one_way=True)


def opened(new_designer, board):
    designer = new_designer(board)
    designer.window.go_to("rules", "options")
    panel = designer.window.steps.rules.panel
    panel.page.groups["more"].set_open(True)
    return designer, panel


def in_view(panel):
    return {name for name, field in panel.page.controls.items() if field.widget.isVisibleTo(panel)}


def test_only_what_applies_shows_and_that_follows_each_edit(new_designer):
    designer, panel = opened(new_designer, RACE)
    usual = {"game", "winning", "players", "dice", "die", "faces", "finish", "meeting", "seconds_per_turn"}
    assert in_view(panel) == usual
    designer.document.edit("Zone", lambda _: line("start . . . . . end", "dice", danger=[2]))
    assert in_view(panel) == usual | {"kraken_escape"}


def test_the_dice_the_players_and_the_turns_deck_are_set_in_sentences(new_designer):
    designer, panel = opened(new_designer, sample("quiz-race"))
    controls = panel.page.controls
    controls["dice"].widget.stepUp()
    assert panel.page.fields["dice"].widget.wording == "Players throw {value} dice"
    fewest, most = controls["players"].widget.findChildren(QSpinBox)
    most.setValue(3)
    fewest.setValue(4)
    designer.pick(controls["meeting"].widget, "sends it back to the start")
    designer.window.go_to("rules", "options/faces")
    QTest.keyClicks(designer.window.focusWidget(), "1 1, -2; 0")
    designer.keys("Return")
    designer.pick(controls["deck"].widget, "draw a card from 'Surprise'")
    rules = designer.board.rules
    assert (rules.dice, rules.faces, rules.players) == (2, (1, 1, -2, 0), (4, 4))
    assert (rules.meeting, rules.deck, in_view(panel) & {"dice", "die", "faces"}) == ("bump", "surprises", set())


def test_changing_the_game_asks_before_it_drops_a_die(new_designer, prompts):
    designer, panel = opened(new_designer, board := RACE.replace(rules=RACE.rules.replace(faces=[1, 1, 2])))
    prompts.answers = ["Cancel", "Change the game"]
    designer.pick(panel.page.controls["game"].widget, "Nessie's Maze")
    assert (designer.board, panel.page.controls["game"].widget.currentText()) == (board, "Dice race")
    designer.pick(panel.page.controls["game"].widget, "Nessie's Maze")
    assert (designer.board.rules.game, "bag" in in_view(panel)) == ("nessie", True)
    designer.pick(panel.page.controls["game"].widget, "Valhalla Quest")
    assert ("follows" in in_view(panel), panel.tabs.count()) == (True, 1)


def test_a_new_option_needs_no_code_in_the_editor(new_designer):
    class Newer(DiceRules):
        doubles_again: bool = True
        first: Literal["youngest", "oldest"] = "oldest"

    document = new_designer(RACE).document
    document.board = RACE.model_copy(update={"rules": Newer()})
    page = OptionsPage(document)
    page.refresh()
    assert page.fields["doubles_again"].widget.wording == "Doubles again {value}"
    assert page.fields["doubles_again"].widget.findChild(QCheckBox).isChecked()
    assert page.fields["first"].widget.findChild(QComboBox).currentText() == "oldest"
    document.board = RACE

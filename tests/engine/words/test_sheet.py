"""The designer's words on the rule sheet, and the notice when a rule changes under them."""

import pytest

from runeboard_engine import BoardError, check, dumps, loads
from runeboard_engine.board.wording import Names
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.edits.ready_made import equipped, own_specials, specials_of
from runeboard_engine.edits.translation import with_language
from runeboard_engine.edits.wording import relabeled, reword, things_of, with_names, with_sheet
from runeboard_engine.games.paragraphs import paragraphs_of
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import NAMES, sample

RACE = sample("snakes-and-ladders")
OWN = "Land right on the last square!"


def sheet(board):
    return {title: [line.text for line in lines] for title, lines in game_of(board).rule_sheet(graph_of(board)).items()}


def notices(board):
    return [issue for issue in check(board) if issue.code == "changed-rule"]


def with_rules(board, **changes):
    return board.replace(rules=board.rules.replace(**changes))


def test_the_story_comes_first_and_the_extra_rules_last():
    printed = sheet(with_sheet(RACE, story="Long ago.\n\n Far away.", rules=["Sing!", " "]))
    assert list(printed.items()) == [
        ("The story", ["Long ago.", "Far away."]),
        *sheet(RACE).items(),
        ("More rules", ["Sing!"]),
    ]


@pytest.mark.parametrize("name", NAMES)
def test_every_paragraph_can_be_reworded_by_itself(name):
    board = sample(name)
    count = sum(map(len, sheet(board).values()))
    for number, paragraph in enumerate(paragraphs_of(board)):
        board = reword(board, paragraph.id, f"Mine {number}")
    assert [text for lines in sheet(board).values() for text in lines] == [f"Mine {number}" for number in range(count)]
    assert not any(each.has_changed for each in paragraphs_of(board.replace(language="de", theme="candy")))
    assert dumps(loads(dumps(board))) == dumps(board)


def test_a_paragraph_is_left_out_and_brought_back():
    board = reword(RACE, "goal", "")
    assert "Goal" not in sheet(board)
    assert reword(board, "goal", None) == RACE == reword(board, "goal", sheet(RACE)["Goal"][0])


@pytest.mark.parametrize("text", [OWN, ""])
def test_a_changed_rule_is_noticed_until_the_wording_is_kept(text):
    board = reword(with_rules(RACE, finish="exact"), "finish", text)
    assert notices(with_rules(board, die=8)) == []
    changed = with_rules(board, finish="bounce").replace(language="fr")
    (issue,) = notices(changed)
    assert issue.severity == "warning"
    assert "recule d’autant" in issue.message
    assert notices(with_rules(changed, finish="exact")) == []
    kept = fix_for(changed, issue).apply()
    assert (notices(kept), sheet(kept)) == ([], sheet(changed))
    assert (OWN in sheet(kept)["À ton tour"]) == bool(text)


def test_new_names_are_no_change_of_rule():
    board = sample("game-of-the-goose")
    for paragraph in paragraphs_of(board):
        board = reword(board, paragraph.id, OWN)
    types = [each.replace(name=f"New {each.name}") for each in board.types]
    spaces = [each.replace(label=f"No. {each.label}") for each in board.spaces]
    renamed = board.replace(names=Names(end="Pond"), runes=False, types=types, spaces=spaces)
    assert any(each.reads_otherwise for each in paragraphs_of(renamed))
    assert notices(renamed) == []


def test_wording_for_a_rule_that_is_gone_is_kept_but_not_printed():
    board = reword(sample("little-loch"), "buying", OWN)
    poor = with_rules(board, coins=0)
    (issue,) = notices(poor)
    assert OWN in issue.message
    assert OWN not in str(sheet(poor))
    assert fix_for(poor, issue).apply().sheet.reworded == ()
    assert notices(with_rules(reword(board, "buying", ""), coins=0)) == []


def test_wording_that_is_typed_into_the_file_needs_no_digest():
    assert notices(with_sheet(RACE, reworded=[{"id": "goal", "text": OWN}])) == []
    assert notices(with_sheet(RACE, reworded=[{"id": "goal", "text": OWN, "was": sheet(RACE)["Goal"][0]}])) == []
    assert len(notices(with_sheet(RACE, reworded=[{"id": "goal", "text": OWN, "was": "For 9 players."}]))) == 1
    with pytest.raises(BoardError, match="reworded 2 times"):
        with_sheet(RACE, reworded=[{"id": "goal"}, {"id": "goal"}])


def test_a_jump_is_told_as_it_is_drawn():
    assert "a ladder's foot or a snake's head" in str(sheet(RACE))
    assert "Stop at a dotted trail, and" in str(sheet(RACE.replace(theme="space")))


def test_the_palette_is_english_and_its_labels_are_the_boards():
    board = sample("little-loch").replace(language="fr", theme="space", names=Names(lair="Zone 51"))
    assert [(each.name, each.label) for each in specials_of(board)] == [
        ("Find a star credit", "Tu trouves un crédit"),
        ("Go to Zone 51", "Direction «\xa0Zone 51\xa0»"),
        ("Zone 51", "Zone 51"),
        ("Visit the Robot", "Visite au robot"),
        ("Visit the Alien", "Visite au martien"),
        ("Moon Base", "Base lunaire"),
        ("Gift", "Cadeau"),
    ]
    assert specials_of(RACE) == game_of(RACE).kinds.specials


def test_labels_from_the_palette_follow_new_names_and_come_back():
    board = sample("nessies-maze")
    renamed = with_names(with_names(board, end="Mars"), end="Moon", coin="gem")
    assert {"Moon", "Find one gem"} <= {space.label for space in renamed.spaces}
    assert relabeled(renamed, renamed.replace(names=Names())) == board


def test_what_is_ready_made_follows_the_language_until_it_is_renamed():
    board = RACE
    for special in own_specials(RACE)[3:5]:
        board = equipped(board, special)
    board = board.replace(types=[board.types[0].replace(name="Nap"), board.types[1]])
    spanish = with_language(board, "es")
    assert [each.name for each in (*spanish.types, *spanish.decks)] == ["Nap", "Pregunta", "Pregunta"]
    assert spanish.decks[0].cards[0].text == "¿Cuánto es 7 × 8?"
    assert with_language(spanish, "en") == board


def test_a_game_has_only_some_of_the_things():
    shared = {"start", "end", "kraken", "passage"}
    assert things_of(RACE) == shared | {"lair"}
    assert things_of(sample("valhalla-hex")) == shared | {"tile"}
    assert things_of(sample("little-loch")) == shared | {"lair", "keepers", "coin", "stone"}

"""Which pieces and faces a board has, and how edits change them."""

import json
import subprocess
import sys

import pytest

from runeboard_engine import BoardError, Card, Token, dumps, loads
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.faces import Shown
from runeboard_engine.appearance.pieces import boxed_pieces, piece_called, pieces_of
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.icon_names import USUAL_ICONS, every_icon
from runeboard_engine.edits import pieces as edits
from runeboard_engine.edits.reloading import reloaded
from tests.builders import do, line
from tests.portraits import asset

MAZE, RACE, SEA = (line("start . end", game) for game in ("nessie", "dice", "valhalla"))
MUM = Cutout(asset="mum")


def keys(board):
    return [piece.key for piece in pieces_of(board)]


def test_pieces_are_the_designers_or_the_themes_or_the_games():
    assert keys(MAZE) == ["Nessie", "Awk-Awk", "Troll", "Mermaid", "Linda", "Craig"]
    assert keys(RACE) == keys(SEA) == keys(RACE.replace(theme="loch")) == []
    for board in (MAZE, RACE, SEA):
        assert keys(board.replace(theme="jungle")) == ["Monkey", "Toucan", "Tiger", "Elephant", "Frog", "Crocodile"]
    assert keys(SEA.replace(theme="jungle", pieces=[{"name": "Ann"}])) == ["Ann", "Toucan"]
    assert keys(RACE.replace(pieces=[{"name": "Ann"}])) == ["Ann", "Orange", "Yellow", "Green", "Blue", "Purple"]


def test_a_name_alone_keeps_the_face_and_a_face_alone_takes_the_name_of_its_color():
    own = [{"name": "Ann"}, {"icon": "cat"}, {"name": "Bo", "place": 5}]
    found = [(each.name, each.face, each.character) for each in pieces_of(MAZE.replace(pieces=own))]
    assert found == [("Ann", None, "Nessie"), ("Yellow", "cat", ""), ("Bo", None, "Linda"), ("Troll", None, "Troll")]
    assert pieces_of(MAZE.replace(theme="space", pieces=own))[0].face == Shown(art="astronaut")


def test_names_may_repeat_and_keys_do_not():
    board = MAZE.replace(pieces=[{"name": name} for name in ("Sam", " Sam\n", "Sam 2", "Craig", "שרה", " ")])
    assert keys(board) == ["Sam", "Sam 2", "Sam 2 2", "Craig", "שרה", "Craig 2"]
    assert [piece.name for piece in pieces_of(board)][:2] == ["Sam", "Sam"]
    assert len(set(keys(RACE.replace(pieces=[{}] * 12)))) == 12


def test_a_record_finds_its_character_under_another_name():
    assert piece_called(MAZE.replace(language="fr"), "Mermaid").name == "Sirène"
    assert piece_called(MAZE.replace(pieces=[{"name": "Ann"}]), "Nessie").name == "Ann"
    assert piece_called(MAZE.replace(theme="space"), "Nessie") is piece_called(MAZE, "") is None


def test_removing_a_piece_leaves_the_others_their_looks():
    board = edits.remove_piece(edits.change_piece(MAZE, 2, {"name": "Ann"}), 0)
    assert [(each.name, each.character, each.color) for each in pieces_of(board)][:2] == [
        ("Awk-Awk", "Awk-Awk", "yellow"),
        ("Ann", "Troll", "purple"),
    ]
    assert keys(edits.add_piece(board)) == ["Awk-Awk", "Ann", "Mermaid", "Linda", "Craig", "Nessie"]
    assert dumps(loads(dumps(board))) == dumps(board)


@pytest.mark.parametrize("board", [MAZE, RACE, SEA])
def test_taking_a_name_back_leaves_the_board_as_it_was(board):
    renamed = edits.change_piece(board, 1, {"name": "Ann"})
    assert (keys(renamed)[1], renamed.version) == ("Ann", 2)
    assert edits.change_piece(renamed, 1, {"name": ""}) == board


def test_photos_go_to_their_namesakes_then_to_blank_pieces_then_to_new_ones():
    board = SEA.replace(assets=[asset()], pieces=[{}, {"name": "Dad"}])
    board = edits.with_portraits(board, [("dad", MUM), ("", MUM), ("Mia", MUM)])
    assert [(each.name, each.picture) for each in board.pieces] == [("", MUM), ("Dad", MUM), ("Mia", MUM)]
    assert len(boxed_pieces(board)) == 3
    with pytest.raises(BoardError, match="13 pieces, and the limit is 12"):
        edits.with_portraits(board, [("", MUM)] * 10)


def test_only_a_name_that_a_person_gave_a_file_is_taken():
    files = "aunt_may.jpg", "Imogen.heic", "IMG_2041.HEIC", "WhatsApp Image 2026-03-01.jpeg", "Pasted picture"
    assert list(map(edits.name_in, files)) == ["Aunt may", "Imogen", "", "", ""]


def test_a_type_wears_the_face_of_the_token_that_it_hands_out():
    board = RACE.replace(
        assets=[asset()],
        tokens=[Token(id="gem", picture=MUM)],
        types=[
            {"id": id, "icon": icon, "effects": [do("gain", token="gem")]} for id, icon in (("a", None), ("b", "cat"))
        ],
    )
    assert [faces.of_type(board, each) for each in board.types] == [Shown(asset().data, icon="diamond-stone"), "cat"]


def test_any_icon_of_the_font_will_do_and_a_typo_gets_a_hint():
    assert every_icon()[: len(USUAL_ICONS)] == list(USUAL_ICONS)
    assert len(every_icon()) > 6_900
    given = "guitar-acoustic", " Guitar Acoustic", "mdi:guitar_acoustic", "lambda", ""
    assert [Card(icon=name).icon for name in given] == ["guitar-acoustic"] * 3 + ["lambda", None]
    with pytest.raises(
        BoardError, match=r'tokens\[0\] \(id "a"\).icon: unknown icon "pinguin". Did you mean "penguin"\?'
    ):
        loads(json.dumps({"format": "runeboard", "tokens": [{"id": "a", "icon": "pinguin"}]}))


def test_the_usual_icons_do_not_load_the_list_of_all():
    code = "import sys, runeboard_engine as e; e.Card(icon='star'); assert 'fonticon_mdi6' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_cards_from_a_table_keep_the_faces_of_those_that_stay():
    old = [
        Card(text="What?", answer="Cat", icon="cat"),
        Card(text="What?", answer="Dog", icon="dog"),
        Card(text="What?", answer="Dog", icon="dog-side"),
        Card(text="Who?", answer="Mum", picture=MUM),
        Card(text="Whic bird?", answer="Owl", icon="owl"),
        Card(text="Gone", icon="skull"),
    ]
    rows = [
        ("What?", "Dog"),
        ("Who?", "Mother"),
        ("Which bird?", "Owl"),
        ("What?", "Dog"),
        ("What?", "Cat"),
        ("New", ""),
    ]
    new = [Card(text=text, answer=answer) for text, answer in rows]
    cards = reloaded(old, new).cards
    assert [card.icon or card.picture for card in cards] == ["dog", MUM, "owl", "dog-side", "cat", None]

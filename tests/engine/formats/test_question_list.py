"""Questions are read in whatever shape people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runeboard_engine import Card
from runeboard_engine.board.effects import Again
from runeboard_engine.edits.questions import retyped
from runeboard_engine.formats.question_list import list_questions, read_questions


def pairs(text, written=()):
    return [(each.text, each.answer) for each in read_questions(text, written)]


@pytest.mark.parametrize("mark", ["?", " ?", "\xa0?"])
@pytest.mark.parametrize(
    "number", ["", "{}. ", "{}) ", "{}.", "{} - ", "{} ", "{}\t", "- ", "• ", "Q{}: ", "Question {} : "]
)
def test_every_numbering_goes_with_every_separator(number, mark):
    wanted = [(f"Où vit le zèbre{mark}", "En Afrique"), (f"Combien font 7 × 8{mark}", "56"), (f"Qui{mark}", "Léa")]
    gaps = " ", "", "\t", " = ", " ; ", ";", " | ", " - ", " -> ", " : ", "\n", "\r\n\r\n", "\nR : ", " Réponse : "
    for gap in gaps:
        text = "\n".join(f"{number.format(at)}{text}{gap}{answer}" for at, (text, answer) in enumerate(wanted, 1))
        assert pairs(text) == wanted, text


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("7 × 8 = 56\n12 - 5 = 7\n12 : 4 = 3", [("7 × 8", "56"), ("12 - 5", "7"), ("12 : 4", "3")]),
        ("90° is which angle? Right", [("90° is which angle?", "Right")]),
        ("1492: who? Colón\n1945 - what? Peace", [("1492: who?", "Colón"), ("1945 - what?", "Peace")]),
        ("12 - x = 5; 7\n13 - x = 5; 8", [("12 - x = 5", "7"), ("13 - x = 5", "8")]),
        ("11° Qui ? Moi\n12° Où ? Ici", [("Qui ?", "Moi"), ("Où ?", "Ici")]),
        ("What is |-3|? 3\n|2 - 7| | 5", [("What is |-3|?", "3"), ("|2 - 7|", "5")]),
        ("1.5 + 2 = 3.5", [("1.5 + 2", "3.5")]),
        ("7 × 8 =\n56\n2 - 5 = ? -3", [("7 × 8 =", "56"), ("2 - 5 = ?", "-3")]),
        ("x + 2 = 5; 3", [("x + 2 = 5", "3")]),
        ("What is x if 2x = 4?\nx = 2", [("What is x if 2x = 4?", "x = 2")]),
        ("Who? And why? Me", [("Who? And why?", "Me")]),
        ("Qui a dit « Pourquoi ? » Moi", [("Qui a dit « Pourquoi ? »", "Moi")]),
        ("¿Capital de Perú? (Lima)", [("¿Capital de Perú?", "Lima")]),
        ("Wann ist der Feiertag?\n3. Oktober", [("Wann ist der Feiertag?", "3. Oktober")]),
        ("1. Name a fruit\n- Apple\n2. Name a color", [("Name a fruit", "Apple"), ("Name a color", "")]),
        ("Cite la couleur du citron. Jaune", [("Cite la couleur du citron.", "Jaune")]),
        (
            "Name a very big wild cat. Lion\nSpell cat! C-A-T",
            [("Name a very big wild cat.", "Lion"), ("Spell cat!", "C-A-T")],
        ),
        ("Cite un fruit ! La figue\nDouble 12. 24", [("Cite un fruit !", "La figue"), ("Double 12.", "24")]),
        ("Think very hard. Name one\nFig", [("Think very hard. Name one", "Fig")]),
        ("Think hard. Name a fruit", [("Think hard. Name a fruit", "")]),
        ("Name the capital of St. Lucia", [("Name the capital of St. Lucia", "")]),
        ("Nenne den 3. Planeten", [("Nenne den 3. Planeten", "")]),
        ("Cite un livre de J. Verne", [("Cite un livre de J. Verne", "")]),
        ("Why?\nIt rains. A lot", [("Why?", "It rains. A lot")]),
        ("Why?\nHow?\nSo", [("Why?", ""), ("How?", "So")]),
        ("Name a fruit\nName a color", [("Name a fruit", ""), ("Name a color", "")]),
        ("chien\ndog\nchat\ncat", [("chien", "dog"), ("chat", "cat")]),
        ("chien - dog\nchat : cat", [("chien", "dog"), ("chat", "cat")]),
        ("Complète : le ciel est très…\nbleu", [("Complète : le ciel est très…", "bleu")]),
        ("1 mile is how many feet? 5280", [("1 mile is how many feet?", "5280")]),
        ("Question\tRéponse\nQui ?\tMoi", [("Qui ?", "Moi")]),
        ("Two\\nlines? Yes\n\n  \n3. ", [("Two\nlines?", "Yes"), ("3.", "")]),
    ],
)
def test_shapes(text, wanted):
    assert pairs(text) == wanted


@pytest.mark.parametrize("typed", ["9 x 9 = 81", "Name a fruit. Fig", "Why? So", "chien = dog", "Name a fruit"])
def test_a_line_is_listed_as_it_was_typed(typed):
    assert list_questions(pairs(typed)) == typed


WORDS = st.lists(
    st.sampled_from(["a", "Why", "?", "=", "word.", "!", ";", "1.", "-", "\n", "A:", "(b)"]), max_size=4
).map(" ".join)


@given(st.lists(st.tuples(WORDS, WORDS), max_size=5))
def test_a_list_that_is_not_touched_reads_as_its_cards(written):
    assert pairs(list_questions(written), written) == written


def test_a_card_keeps_all_else_when_it_is_reworded_or_moved_and_its_loss_is_told():
    old = [
        Card(text="Legs?", answer="8", count=3),
        Card(text="Capital of Itly?", answer="Rom", effects=(Again(),)),
        Card(text="Who?", answer="Me", icon="star"),
        Card(text="Plain?", answer="Yes"),
    ]
    cards, lost = retyped(old, [("Capital of Italy?", "Rome"), ("Spiders' legs?", "8"), ("Brand new?", "Quite")])
    assert [(card.count, card.effects, card.icon) for card in cards] == [
        (1, (Again(),), None),
        (3, None, None),
        (1, None, None),
    ]
    assert lost == [old[2]]

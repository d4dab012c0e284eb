"""Tables as people really save them give the same cards, or a message that names the cause."""

import datetime
import io

import openpyxl
import pytest

from runeboard_engine import BoardError, Card
from runeboard_engine.board import limits
from runeboard_engine.formats.card_table import cards_of, table_of

ROWS = [["Question", "Answer", "Qty", "Color"], ["7 × 8?", "56", "2", "Red"], ['Café, or "thé"; où?', "Sí", "", ""]]
CARDS = [Card(text="7 × 8?", answer="56", count=2, color="red"), Card(text='Café, or "thé"; où?', answer="Sí")]


def text(rows=ROWS, separator=",", end="\r\n"):
    quoted = [
        ['"' + cell.replace('"', '""') + '"' if set(cell) & set(',;"\n') else cell for cell in row] for row in rows
    ]
    return "".join(separator.join(row) + end for row in quoted)


def workbook(*sheets, formats=()):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cell, number_format in formats:
        sheet[cell].number_format = number_format
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp850"])
@pytest.mark.parametrize("above", [[], [["My quiz, part 2; for Tuesday"], [], ["", "", "", ""]], [["sep=;"]]])
def test_separators_encodings_titles_and_blank_rows(separator, encoding, above):
    rows = [*above, *ROWS[:2], ["", " ", "", ""], ROWS[2], []]
    assert cards_of(table_of(text(rows, separator).encode(encoding))) == CARDS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "7 × 8?"),
        ("cp1252", "12 ÷ 4 is £5, naïve"),
        ("cp1252", "Perché è così?"),
        ("cp1252", "What’s “big”? 5 €"),
        ("cp1251", "Сколько ног у паука?"),
        ("cp1250", "Która rzeka płynie przez Kraków? Ile nóg ma pająk? Co się dzieje z wodą zimą?"),
    ],
)
def test_short_files_in_windows_encodings(encoding, words):
    assert cards_of(table_of(text([["text", "answer"], [words, "1"]]).encode(encoding)))[0].text == words


def test_a_workbook_with_numbers_after_a_sheet_of_notes():
    rows = [["Quiz"], [], ROWS[0], ["7 × 8?", 56.0, 2, " RED "], [None], [ROWS[2][0], "Sí"]]
    assert cards_of(table_of(workbook([["Notes"]], rows))) == CARDS
    rows = [["name", "answer"], [1, 0.1 + 0.2], [2, 0.5], [3, datetime.date(1969, 7, 20)]]
    cards = cards_of(table_of(workbook(rows, formats=[("B3", "0%")])))
    assert [(card.text, card.answer) for card in cards] == [("1", "0.3"), ("2", "50%"), ("3", "1969-07-20")]


def test_other_columns_are_named_and_a_question_goes_before_a_name():
    table = table_of(b"Name,Notes,QUESTION,\nA,x,Why?,y\n")
    assert (cards_of(table), table.unused(table.columns)) == ([Card(text="Why?")], ['"Name"', '"Notes"', "column 4"])


def test_one_column_keeps_its_commas_and_a_cell_its_lines():
    assert [card.text for card in cards_of(table_of(b'text\nOne, two\nThree, four\n"A\r\nB"\n'))] == [
        "One, two",
        "Three, four",
        "A\nB",
    ]


def test_with_no_header_the_columns_must_be_told():
    table = table_of(b"Bronze Age;0;-3000\nPrinting, in Europe;1;1450\n")
    with pytest.raises(BoardError, match="no header"):
        cards_of(table)
    assert cards_of(table, {"text": 0, "answer": 2})[1] == Card(text="Printing, in Europe", answer="1450")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "no cards"),
        (b"text,count\nA,1\nB,many\n", "Row 3, count: should be a whole number"),
        (b"text,count\nA,1000000\n", "Row 2, count: .* over the limit of 200"),
        (b"text,color\nA,rde\n", 'Did you mean "red"'),
        (b"text,answer\nOne, two,3\n", "Row 2 has more cells"),
        (b'text,answer\n"Never closed,1\nB,2\n', "quotation mark"),
        (b"text\n" + b"x" * 501, "limit of 500 characters"),
        (b"text\n" + b"A\n" * (limits.CARDS + 1), "limit of 5,000 cards"),
        (b" " * (limits.TABLE_BYTES + 1), "limit of 8 MB"),
        (workbook(ROWS)[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(range(256)) * 4, "save it as CSV or XLSX"),
    ],
    ids=range(11),
)
def test_a_bad_table_names_the_cause(data, words):
    with pytest.raises(BoardError, match=words):
        cards_of(table_of(data))


def test_a_total_of_the_copies_is_no_card():
    assert cards_of(table_of(text([*ROWS, ["Total", "", "3"]]).encode())) == CARDS
    assert cards_of(table_of(text([*ROWS, ["Total", "", "2"]]).encode())) == [*CARDS, Card(text="Total", count=2)]


@pytest.mark.parametrize(
    "header",
    ["Question,RÉPONSE,Quantité", "Pregunta,Respuesta,Cantidad", "Frage,Antwort,Anzahl", "Nom,Solution,Quantité"],
)
def test_headers_in_the_languages_of_a_board(header):
    assert cards_of(table_of(f"{header}\nA?,B,2\n".encode())) == [Card(text="A?", answer="B", count=2)]


@pytest.mark.parametrize(
    "header",
    [
        "Question;Wrong answer;Correct answer",
        "Questions;Incorrect answers;Answers",
        "Question Text;Answer 2;Right answer (1 point)",
        "question_text;hint;correct_answer",
        "Fragen;Falsche Antwort;Richtige Antworten",
        "Preguntas;Respuesta incorrecta;Respuesta correcta",
        "Question;Mauvaise réponse;Bonne réponse",
        "Question;Answers;Answer",
    ],
)
def test_headers_as_teachers_write_them(header):
    assert cards_of(table_of(f"{header}\nLegs?;6;8".encode())) == [Card(text="Legs?", answer="8")]


def test_a_card_that_resembles_a_header_is_kept():
    table = table_of(b"Name?;Ann\nTitles;Three\nAge?;Nine")
    assert (table.header, len(table.rows)) == ((), 3)

"""Tables as people really save them give the same cards, or a message that names the cause."""

import csv
import datetime
import io
import random
from pathlib import Path

import openpyxl
import pytest

from runeboard_engine import BoardError, Card
from runeboard_engine.board import limits
from runeboard_engine.formats.card_table import table_of, table_of_text, take

TABLES = Path(__file__).parents[2] / "tables"

ROWS = [["Question", "Answer", "Qty", "Color"], ["7 × 8?", "56", "2", "Red"], ['Café, or "thé"; où?', "Sí", "", ""]]
CARDS = [Card(text="7 × 8?", answer="56", count=2, color="red"), Card(text='Café, or "thé"; où?', answer="Sí")]


def cards_of(table, columns=None):
    return take(table, columns).cards


def sides(table):
    return [(card.text, card.answer) for card in cards_of(table, table.columns or {"text": 0, "answer": 1})]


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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("above", [[], [["My quiz, part 2; for Tuesday"], [], ["", "", "", ""]], [["sep=;"]]])
def test_separators_encodings_titles_and_blank_rows(separator, encoding, above):
    rows = [*above, *ROWS[:2], ["", " ", "", ""], ROWS[2], []]
    assert cards_of(table_of(text(rows, separator).encode(encoding))) == CARDS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "7 × 8?"),
        ("cp1252", "What’s “big”? 5 €"),
        ("cp1251", "Сколько ног у паука?"),
        ("cp1250", "Która rzeka płynie przez Kraków? Ile nóg ma pająk? Co się dzieje z wodą zimą?"),
    ],
)
def test_short_files_in_windows_encodings(encoding, words):
    assert cards_of(table_of(text([["text", "answer"], [words, "1"]]).encode(encoding)))[0].text == words


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "mac_roman", "latin-1"])
def test_a_table_that_is_not_unicode_shows_a_line_and_takes_another_encoding(encoding):
    data = text([["text"], ["Plain"], ["Perché è così?"]]).encode(encoding)
    guessed, told = table_of(data), table_of(data, encoding=encoding)
    assert guessed.origin.sample == cards_of(guessed)[1].text == data.decode(guessed.origin.encoding).splitlines()[2]
    assert told.origin.sample == cards_of(told)[1].text == "Perché è così?"


def test_unicode_and_plain_ascii_leave_no_doubt():
    for data in (b"text\nC++ ~{ab~} +ADw-", "text\né".encode(), "text\né".encode("utf-16")):
        assert table_of(data).origin.sample is None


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


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("superscript.xlsx", [("What is 10³?", "1000"), ("What is 2⁵?", "32"), ("Water?", "H₂O")]),
        ("hidden-sheet.xlsx", [("Science 1?", "1"), ("Science 2?", "2"), ("Science 3?", "3")]),
        ("merged.xlsx", [("a", "Yes"), ("b", "Yes"), ("c", "Yes")]),
        ("x000D.xlsx", [("ABC\nDEF", "x")]),
        ("quote2.tsv", [('"Jaws" was directed by?', "Spielberg"), ("Capital of Peru?", "Lima")]),
        ("german.csv", [("Was ist 2+2?", "4")]),
        ("vocabulary.csv", [("chat", "cat"), ("chien", "dog"), ("nom", "name"), ("rouge", "red")]),
        ("anki.txt", [("Capital of Peru?", "Lima"), ("Salt & what?\nOne word.", "Pepper")]),
    ],
)
def test_teachers_files(name, expected):
    assert sides(table_of((TABLES / name).read_bytes())) == expected


@pytest.mark.parametrize(
    ("name", "row", "expected"),
    [
        ("enc-de2-cp1252.csv", 0, ("Was heißt ‚cat‘ auf Deutsch?", "Katze")),
        ("enc-fr-mac_roman.csv", 1, ("Où vit le zèbre ?", "En Afrique")),
        ("newline.csv", 1, ("First\nSecond?", "two")),
        ("quote.tsv", 0, ('"To be or not to be” is from?', "Hamlet")),
        ("quote.tsv", 3, ("A foot is how long?", '12"')),
    ],
)
def test_rows_of_teachers_files(name, row, expected):
    assert sides(table_of((TABLES / name).read_bytes()))[row] == expected


def test_a_card_gets_what_the_cell_shows():
    answers = [card.answer for card in cards_of(table_of((TABLES / "formats.xlsx").read_bytes()))]
    assert answers == ["007", "02134", "1/3", "1 1/2", "$2.50", "3.14", "33%", "14 July", "3:30 PM", "1/2", "12 cm"]


@pytest.mark.parametrize(
    ("value", "code", "language", "expected"),
    [
        (50, '0"%"', "en", "50%"),
        (50, "0\\%", "en", "50%"),
        (True, "General", "en", "TRUE"),
        (9781234567897, "General", "en", "9781234567897"),
        (12, '0.##" kg"', "en", "12 kg"),
        (12.05, '0.##" kg"', "en", "12.05 kg"),
        (2.5, "[$-409]0.00", "en", "2.50"),
        (-2.75, "[<1]0.00;0", "en", "-2.75"),
        (1234.5, "#,##0.00\\ [$€-407]", "de", "1.234,50 €"),
        (2.5, "General", "fr", "2,5"),
        ("Ann", '"Dr. "@', "en", "Dr. Ann"),
        ("_xD83D__xDE00_", "General", "en", "😀"),
        (datetime.time(15, 30, 45), "h:mm", "en", "15:30"),
        (datetime.time(15, 30), "h AM/PM", "en", "3 PM"),
        (datetime.timedelta(hours=36), "[h]:mm", "en", "36:00"),
        (datetime.date(1969, 7, 20), "dd.mm.yyyy", "de", "20.07.1969"),
        (datetime.date(1969, 7, 20), "mm-dd-yy", "en", "1969-07-20"),
        (datetime.date(1969, 7, 20), "[$-40C]d\\ mmmm\\ yyyy;@", "en", "20 juillet 1969"),
        (datetime.date(1969, 7, 20), "dddd d mmm", "es", "domingo 20 jul"),
    ],
)
def test_format_codes(value, code, language, expected):
    data = workbook([["text"], [value]], formats=[("A2", code)])
    assert cards_of(table_of(data, language=language)) == [Card(text=expected)]


def test_what_a_workbook_leaves_out_is_said():
    book, data = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    rows = [
        ["Quiz"],
        ["Question", "Answer", "Copies", "Notes"],
        ["Hidden", "1"],
        ["Tall", "2", 3],
        [],
        [None] * 3 + ["x"],
    ]
    for row in [*rows, ["Broken", "#DIV/0!", None, "=1+1"], ["Total", None, 4]]:
        sheet.append(row)
    for cells in ("A1:D1", "A4:A5", "B4:B5"):
        sheet.merge_cells(cells)
    sheet.row_dimensions[3].hidden, sheet["C4"].number_format = True, '0" copies"'
    book.save(data)
    assert take(table_of(data.getvalue())) == (
        [Card(text="Tall", answer="2", count=3), Card(text="Broken", answer="#DIV/0!")],
        [
            "Left out row 1: above the header.",
            "Left out row 3: hidden, or filtered out.",
            "Left out row 6: empty in the columns that are taken.",
            "Left out row 8: the total of the copies.",
            "Check what the cards say from B7 (#DIV/0!).",
        ],
    )


def test_a_formula_with_no_result_is_refused():
    with pytest.raises(BoardError, match="cell B2 that was saved without its result"):
        cards_of(table_of((TABLES / "uncached.xlsx").read_bytes()))


def test_a_row_far_below_the_rest_is_a_card():
    assert len(cards_of(table_of(b"text\nA" + b"\n" * 30_000 + b"B"))) == 2


def test_quotation_marks_that_are_typed_stay():
    rows = [('"Jaws"', "Film"), ('"Hi, you" said who?', '12"'), ("Poem", "One\nTwo")]
    assert sides(table_of_text('"Jaws"\tFilm\n"Hi, you" said who?\t12"\nPoem\t"One\nTwo"')) == rows
    assert sides(table_of(b'text,answer\n"""Jaws""" , Film\n"Hi, you" said who?,12"\nPoem,"One\nTwo"')) == rows
    assert sides(table_of(b'text\tanswer\n"Jaws"\tFilm')) == rows[:1]
    assert sides(table_of(b'text\tanswer\n"A\tB"\t1\nC\t2')) == [("A\tB", "1"), ("C", "2")]


@pytest.mark.parametrize(
    ("body", "row"),
    [
        (b'"Who said ""Eureka""?"\t"Archimedes"\nPeru?\tLima', ('Who said "Eureka"?', "Archimedes")),
        (b'"Peru?"\t"Lima"\n"2+2?"\t4', ("Peru?", "Lima")),
    ],
)
def test_a_program_may_leave_only_its_header_bare(body, row):
    assert sides(table_of(b"question\tanswer\n" + body))[0] == row


def test_rows_that_a_quotation_mark_may_have_swallowed_are_not_merged_in_silence():
    with pytest.raises(BoardError, match="Row 2 has a quotation mark"):
        table_of(b'text,answer\n"To be, or not,Hamlet\nPeru,Lima\nA foot,12"\nLast,yes')
    assert "one cell in row 2" in take(table_of(b'text,answer\nHamlet,"To be\nA foot,12"\nLast,yes')).notes[0]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_whatever_a_program_writes_is_read_back(separator, quoting):
    chance = random.Random(1)
    for _ in range(100):
        rows = [tuple("".join(chance.choices('ab"",; \n', k=5)).strip() or "c" for _ in "qa") for _ in range(4)]
        csv.writer(data := io.StringIO(), delimiter=separator, quoting=quoting).writerows([("text", "answer"), *rows])
        assert sides(table_of(data.getvalue().encode())) == rows


def test_ankis_own_columns_and_media_are_left_out():
    data = b'#separator:Pipe\n#html:true\n#deck column:1\nMath|x<sup>2</sup> &lt; 4<img src="a.png">|2<sup>1/2</sup>'
    assert take(table_of(data)) == (
        [Card(text="x² < 4", answer="2^(1/2)")],
        ["Left out the pictures and sounds of row 4."],
    )


def test_the_sheets_that_are_passed_over_are_named():
    told = table_of((TABLES / "hidden-sheet.xlsx").read_bytes()).origin.sheets_told
    assert told == 'Read the sheet "Science", and not "Old draft" (hidden) and "History".'

import pytest

from runeboard_engine import BoardError, Space, loads
from runeboard_engine.common.numerals import NumberError, read_list, read_number, read_span


@pytest.mark.parametrize(
    ("text", "most", "value"),
    [
        ("2,5", 10_000, 2.5),
        (" 2.5 ", 10_000, 2.5),
        (",5", 10, 0.5),
        ("−0,25", 10, -0.25),
        ("0,125", 10_000, 0.125),
        ("3,175", 100, 3.175),
        ("3.175", 10_000, 3.175),
        ("297,125", 10_000, 297.125),
        ("1\N{NO-BREAK SPACE}200,5", 10_000, 1200.5),
        ("1,200.5", 10_000, 1200.5),
        ("1.200,5", 10_000, 1200.5),
        ("1e2", 10_000, 100),
    ],
)
def test_either_mark_is_read(text, most, value):
    assert read_number(text, -most, most) == read_number(text, -most, most, doubts_dots=True) == value


@pytest.mark.parametrize("text", ["", "two", "2,5,1", "1,20,0", "2..5", "2 5", "nan", "1e999", "1_0", "1,000,5"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(NumberError, match="not a number"):
        read_number(text)


def test_the_range_settles_a_comma_or_else_it_is_refused():
    with pytest.raises(NumberError, match="could mean 1 or 1000"):
        read_number("1,000", 0, 10_000)
    with pytest.raises(NumberError, match="could mean 1.2 or 1200"):  # noqa: RUF043
        read_number("1.200", 0, 10_000, doubts_dots=True)
    assert (read_number("1,000", 100, 10_000), read_number("1.200", 0, 10_000)) == (1000, 1.2)
    assert read_number("1,500", 0, 10_000, is_whole=True) == 1500


def test_a_file_may_have_a_decimal_comma_in_quotes():
    assert loads('{"format": "runeboard", "width": "210,5"}').width == 210.5
    with pytest.raises(BoardError, match="could mean"):
        Space(id="a", x=0, y=0).replace(x="1,000")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        *((each, "1 2 3 4") for each in ("1-4", "1 to 4", "1 – 4", "1..4", "1…4", "From 1 TO 4", "1-2-3-4", "1/2/3/4")),
        ("0, 1-3, 3", "0 1 2 3 3"),
        ("-2 to 1", "-2 -1 0 1"),
        ("−3–−1", "-3 -2 -1"),
        ("3-1", "3 2 1"),
        ("1 -3", "1 -3"),
        ("-1, +2", "-1 +2"),
        ("5-6 or red", "5 6 red"),
        ("1 to", "1 to"),
        ("1.5-3", "1.5 3"),
    ],
)
def test_lists_and_ranges(typed, words):
    assert read_list(typed) == words.split()


def test_a_throw_is_no_range_and_a_span_is_its_ends():
    assert [read_list(each, has_ranges=False) for each in ("3-6", "3 - 6", "3+6", "3 and 6")] == [["3", "6"]] * 4
    assert [read_span(each) for each in ("2-4", "2 to 4", "2, 4", "2, 3 or 4")] == [["2", "4"]] * 4
    assert (read_span("3"), read_span("2+"), read_span("2, 4, 6")) == (["3", "3"], ["2+"], ["2", "4", "6"])
    with pytest.raises(NumberError, match="more than 1,000 numbers"):
        read_list("1-999999999")

"""Small books, which the tests of several folders share."""

from functools import cache

from runeboard_engine import Book, BookBrief, make_book
from runeboard_engine.formats.book_file import dumps_book, loads_book


@cache
def little_book() -> Book:
    return make_book(BookBrief(levels=3, first=1.5, last=3.5, seed=1, title="Mia’s Book", walls="ink"))


def damaged_bytes(book):
    """The second level lacks a comma."""
    before, title, after = dumps_book(book).partition(f'"title": "{book.levels[1].title}",'.encode())
    return before + title[:-1] + after


def damaged(book):
    return loads_book(damaged_bytes(book))

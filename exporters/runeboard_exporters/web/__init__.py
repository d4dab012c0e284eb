"""A board, or a book of them, as one web page that plays with no server and no network."""

from runeboard_exporters.web.page import to_html

__all__ = ["to_html"]

"""What a designer can want from the Print step."""

from typing import Literal, NamedTuple

from runeboard_engine.language import marked

GoalName = Literal["home", "pdf", "web", "shop", "png", "svg", "json", "tiled"]


class Goal(NamedTuple):
    title: str
    icon: str
    hint: str
    suffix: str
    file_kind: str
    saving: str = ""
    """The text of its own button, if it is no PDF."""
    is_on_sheets: bool = False
    """Of a home printer."""


_PDF = marked("PDF document")
GOALS: dict[GoalName, Goal] = {
    "home": Goal(
        marked("Print at home"),
        "printer-outline",
        marked("The whole game on ordinary paper, to cut out and glue."),
        ".pdf",
        _PDF,
        is_on_sheets=True,
    ),
    "pdf": Goal(
        marked("A PDF"),
        "file-document-outline",
        marked("The same pages in a file, to send or to print elsewhere."),
        ".pdf",
        _PDF,
        is_on_sheets=True,
    ),
    "web": Goal(
        marked("A web page to share"),
        "web",
        marked("One file that plays the game on a phone or a computer, with no internet."),
        ".html",
        marked("Web page"),
        marked("Save web page"),
    ),
    "shop": Goal(
        marked("A PDF for a print shop"),
        "storefront-outline",
        marked("The board alone, on one large sheet."),
        ".pdf",
        _PDF,
    ),
    "png": Goal(
        marked("A picture (PNG)"),
        "image-outline",
        marked("The board alone, for a maker of games or for a document."),
        ".png",
        marked("PNG picture"),
        marked("Save PNG"),
    ),
    "svg": Goal(
        marked("A drawing (SVG)"),
        "vector-curve",
        marked("The board alone, to work on in a drawing program."),
        ".svg",
        marked("SVG drawing"),
        marked("Save SVG"),
    ),
    "json": Goal(
        marked("Data for programs (JSON)"),
        "code-json",
        marked("The board and its rules, written out for other programs."),
        ".json",
        marked("Playable JSON"),
        marked("Save JSON"),
    ),
    "tiled": Goal(
        marked("A map for Tiled"),
        "map-outline",
        marked("The spaces and links, to edit in the Tiled map editor and import again."),
        ".tmj",
        marked("Tiled map"),
        marked("Save map"),
    ),
}
USUAL_GOALS: tuple[GoalName, ...] = "home", "pdf", "web"

"""The game's language, a theme to start from, and the designer's changes to it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.font_field import font_field
from runeboard_editor.forms.form import Form
from runeboard_editor.forms.title_field import title_field
from runeboard_editor.steps.look.inks import BoardInks, game_colors
from runeboard_editor.steps.look.language_choice import LanguageChoice
from runeboard_editor.steps.look.themes import ThemeTiles
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_editor.widgets.pieces import button, configured, row
from runeboard_engine import Board
from runeboard_engine.appearance.courses import is_cell
from runeboard_engine.appearance.landmarks import put_up_at
from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.appearance.settings import setting_of, unchanged_style, walls_of
from runeboard_engine.board.drawing_titles import art_title
from runeboard_engine.board.style import FrameStyle, PathStyle, Pattern, Style, TitleStyle
from runeboard_engine.edits.decor.scenery import cleared, without_scenery
from runeboard_engine.edits.phrases import Place
from runeboard_engine.edits.wording import relabeled, with_runes
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.ways import style_of

_PATHS: dict[PathStyle, str] = {
    "paved": marked("Paved"),
    "stones": marked("Stepping stones"),
    "ribbon": marked("Colored ribbon"),
    "road": marked("Road"),
}
_WALLS = {
    "none": marked("No walls"),
    "theme": marked("The theme’s walls"),
    "hedge": marked("Hedge"),
    "stone": marked("Stone wall"),
    "ink": marked("Lines of ink"),
}
_TITLES: dict[TitleStyle, str] = {
    "banner": marked("Banner"),
    "sign": marked("Wooden sign"),
    "bubble": marked("Bubble letters"),
    "arch": marked("Arch"),
    "neon": marked("Neon"),
    "chalkboard": marked("Chalkboard"),
}
_PATTERNS: dict[Pattern, str] = {
    "none": marked("No pattern"),
    "waves": marked("Waves"),
    "grass": marked("Grass"),
    "stars": marked("Starry sky"),
    "leaves": marked("Leaves"),
    "sprinkles": marked("Sprinkles"),
    "squares": marked("Squared paper"),
}
_FRAMES: dict[FrameStyle, str] = {
    "none": marked("No frame"),
    "studs": marked("Studs"),
    "lights": marked("Lights"),
    "bamboo": marked("Bamboo"),
    "stripes": marked("Stripes"),
    "ruler": marked("School ruler"),
}


def _with_style(board: Board, style: Style) -> Board:
    """The monster's name follows its drawing."""
    return relabeled(board, board.replace(style=style))


def _restyled(name: str, board: Board, value: object) -> Board:
    return cleared(_with_style(board, board.style.replace(**{name: value})))


def _walls(board: Board) -> str:
    return board.style.walls or ("theme" if walls_of(board) else "none")


def _as_the_theme_has_it(board: Board) -> Board:
    return _with_style(board, unchanged_style(board)).replace(inks={}, font="", title_font="")


def _translated(titles: Mapping[Any, str]) -> dict[str, str]:
    return {value: tr(title) for value, title in titles.items()}


class StylePage(Form):
    def __init__(self, document: Document, visit: Callable[[Place], None], share_look: Callable[[], None]) -> None:
        super().__init__(document)
        self.language, self.themes, self.inks = LanguageChoice(document, visit), ThemeTiles(document), BoardInks(self)
        self.buttons = {
            "scatter": button(
                tr("Add scenery"), partial(scatter_scenery, document), tr("Press again for another spread.")
            ),
            "clear": button(tr("Remove scenery"), partial(document.edit, tr("Remove scenery"), without_scenery)),
            "share": button(tr("Give all levels this look"), share_look),
            "reset": button(
                tr("Back to the theme’s look"),
                partial(document.edit, tr("Back to the theme’s look"), _as_the_theme_has_it),
            ),
        }
        self.section(tr("Language of the game"))
        self._add_part("language", self.language)
        self.section(tr("Theme"))
        self._add_part("theme", self.themes)
        self.rows.addRow(self.buttons["share"])
        self.rows.addRow(row(self.buttons["scatter"], self.buttons["clear"]))
        self._add_lettering()
        self._add_colors()
        self._add_details()

    def _add_part(self, name: str, part: LanguageChoice | ThemeTiles | BoardInks) -> None:
        self.add(name, "", fields.Field(part, part.show_board), lambda: self.document.board)

    def _add_choice(self, name: str, title: str, titles: Mapping[Any, str], hint: str = "") -> None:
        def read() -> object:
            board = self.document.board
            if name == "walls":
                return _walls(board)
            is_terminus = name in ("start", "end")
            return (put_up_at(board, name) if is_terminus else getattr(setting_of(board), name)) or "none"

        make = partial(fields.choice, titles, shows_colors=False)
        self.add_edited(name, title, make, read, partial(_restyled, name), hint)

    def _add_lettering(self) -> None:
        document = self.document
        self.section(tr("Make it your own"))
        self._add_choice("paths", tr("Path"), _translated(_PATHS))
        self._add_choice("walls", tr("Walls"), _translated(_WALLS), tr("With walls, the cells are drawn as a maze."))
        self.add("title", tr("Title"), title_field(self), lambda: document.board.title)
        self._add_choice("titles", tr("Title style"), _translated(_TITLES))
        for name, title in (("title_font", tr("Title font")), ("font", tr("Text font"))):
            self.add(name, title, font_field(self, name), lambda: document.board)

    def _add_colors(self) -> None:
        document, title = self.document, tr("Spaces and pawns")
        self.section(tr("Colors"))
        self._add_part("colors", self.inks)
        self.add("inks", title, game_colors(self, title), lambda: document.board)
        self.add_edited(
            "saves_ink",
            tr("Save ink: outlines on white paper"),
            fields.tick,
            lambda: document.board.style.saves_ink,
            partial(_restyled, "saves_ink"),
        )

    def _add_details(self) -> None:
        document, by_title = self.document, sorted((art_title(name), name) for name in HEIGHTS)
        drawings = {"none": tr("No picture")} | {name: title for title, name in by_title}
        self.more(tr("Pattern, frame and pictures"))
        self._add_choice("pattern", tr("Pattern"), _translated(_PATTERNS))
        self._add_choice("frame", tr("Frame"), _translated(_FRAMES))
        hint = tr("It stands beside its space, if there is room.")
        self._add_choice("start", tr("At the start"), drawings, hint)
        self._add_choice("end", tr("At the finish"), drawings, hint)
        self._add_choice("monster", tr("In the danger zones"), drawings)
        self.add_edited(
            "runes",
            tr("Runes on spaces and playing parts"),
            fields.tick,
            lambda: document.board.shows_runes,
            with_runes,
        )
        swaps = configured(QCheckBox(), checked=True)
        swaps.toggled.connect(partial(setattr, self.themes, "swaps_scenery"))
        self.add(
            "swaps_scenery",
            tr("A new theme brings its own scenery"),
            fields.Field(swaps, swaps.setChecked),
            lambda: self.themes.swaps_scenery,
            tr("Drawings of other themes give way to it. Your own pictures stay."),
        )
        self.rows.addRow(self.buttons["reset"])

    def refresh(self) -> None:
        super().refresh()
        board = self.document.board
        self._open_rows.setRowVisible(self.buttons["share"], self.document.book is not None)
        self.buttons["clear"].setEnabled(len(without_scenery(board).art) < len(board.art))
        is_restyled = board.style != unchanged_style(board)
        self.buttons["reset"].setEnabled(is_restyled or bool(board.inks or board.font or board.title_font))
        self.set_shown("walls", bool(is_cell(board).any()))
        self.set_shown("paths", not board.spaces or style_of(board) is not None)
        self.set_shown("colors", not theme_of(board).saves_ink)
        self.set_shown("monster", bool(board.zones))
        self.set_shown("runes", not game_of(board).is_puzzle)

"""Dress the application in the design, light or dark. Until the designer chooses, it follows the system."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from runeboard_editor.widgets.design import tokens
from runeboard_editor.widgets.design.tokens import DARK, LIGHT, Colors
from runeboard_editor.widgets.profile import settings

_KEY = "view/dark"
_FOLDER = Path(__file__).parent
_FONTS = {"fontpkg_noto_sans": "NotoSans[wdth,wght].ttf", "fontpkg_fredoka": "Fredoka[wdth,wght].ttf"}
_Role = QPalette.ColorRole

_worn: Colors | None = None


def colors() -> Colors:
    return _worn or LIGHT


def is_dark() -> bool:
    return _worn is DARK


def choose_dark(is_chosen: bool) -> None:
    settings().setValue(_KEY, is_chosen)
    dress()


def dress() -> None:
    global _worn
    application = _prepared()
    is_dark_outside = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if settings().value(_KEY, is_dark_outside, bool) else LIGHT
    if wanted is not _worn:
        _worn = wanted
        application.setPalette(_palette(wanted))
        application.setStyleSheet(_style_sheet(wanted))


@cache
def _prepared() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("fusion")
    for package, name in _FONTS.items():
        # Not by name: on Windows, FreeType cannot open a path with letters from outside the system's code page.
        QFontDatabase.addApplicationFontFromData(files(package).joinpath("files", name).read_bytes())
    font = QFont(tokens.TEXT_FONT)
    # In points, of which a Mac has fewer to the inch. Somebody who has enlarged the system's text keeps that size.
    usual = tokens.TEXT_PX * 72 / application.primaryScreen().logicalDotsPerInch()
    font.setPointSizeF(max(usual, application.font().pointSizeF()))
    application.setFont(font)
    application.styleHints().colorSchemeChanged.connect(lambda _scheme: dress())
    return application


def _palette(inks: Colors) -> QPalette:
    palette = QPalette(QColor(inks.surface), QColor(inks.window))
    texts = _Role.WindowText, _Role.Text, _Role.ButtonText, _Role.HighlightedText
    for ink, roles in (
        (inks.text, texts),
        (inks.surface, (_Role.Base,)),
        (inks.window, (_Role.AlternateBase,)),
        (inks.tint, (_Role.Highlight,)),
        (inks.accent, (_Role.Accent, _Role.Link, _Role.LinkVisited)),
        (inks.muted, (_Role.PlaceholderText,)),
        (inks.line, (_Role.Mid,)),
    ):
        for role in roles:
            palette.setColor(role, QColor(ink))
    for role in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(inks.disabled))
    return palette


def _style_sheet(inks: Colors) -> str:
    sizes = {name.lower(): value for name, value in vars(tokens).items() if isinstance(value, int | str)}
    return Template((_FOLDER / "style.qss").read_text("utf-8")).substitute(
        sizes, **inks._asdict(), folder=_FOLDER.as_posix()
    )

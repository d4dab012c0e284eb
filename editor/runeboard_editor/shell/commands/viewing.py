"""The View, Play and Help menus."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from runeboard_editor.help import about
from runeboard_editor.shell.commands.records import LINE, Command, Menu, given
from runeboard_editor.shell.host import Host
from runeboard_editor.starting.kinds import KINDS
from runeboard_editor.starting.opening import open_blank
from runeboard_editor.steps.table import STEPS
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.design.scheme import choose_dark, is_dark
from runeboard_editor.widgets.languages import choose_language, chosen_language, system_language
from runeboard_engine.language import LANGUAGES, marked, spoken
from runeboard_engine.language.speech import speech_in

_ZOOM = 1.4
_NEXT_START = marked("Runeboard will be in this language the next time that you start it.")


def _view_setting(message: str, keys: str, is_on: bool, icon: str = "") -> Command:
    return Command(message, lambda w: w.views.apply(), keys, "shown", icon, is_on)


def _choose_language(language: str | None) -> None:
    choose_language(language)
    if (coming := language or system_language()) != spoken():
        # In that language, since the present one may be of no use to the reader.
        dialogs.tell(QApplication.activeWindow(), LANGUAGES[coming], speech_in(coming).catalog.gettext(_NEXT_START))


def _language(message: str, language: str | None) -> Command:
    return Command(
        message,
        lambda _: _choose_language(language),
        needs="nothing",
        is_on=lambda _: chosen_language() == language,
        is_a_name=language is not None,
    )


def _show_testers(host: Host) -> None:
    if host.has_board:
        host.go_to("test", "testers")
    else:
        host.steps.test.testers.choose_folder()


def _begin_guide(host: Host) -> None:
    if not host.has_board:
        open_blank(host.filing, KINDS[0])
    host.go_to("board")
    host.guide.begin()


VISIONS = Menu(marked("Color-Blindness Preview"))
"""The views have its rows."""
VIEW = Menu(
    marked("&View"),
    [
        *(
            Command(row.title, given(lambda w, name: w.go_to(name), name), row.keys, "board", row.icon, words=row.hint)
            for name, row in STEPS.items()
        ),
        Command(
            marked("Problems"), lambda w: w.show_problems(), "F8", "board", words=marked("check, errors, warnings")
        ),
        LINE,
        Command(marked("Zoom In"), lambda w: w.canvas.zoom(_ZOOM), "Ctrl++; Ctrl+=", "shown"),
        Command(marked("Zoom Out"), lambda w: w.canvas.zoom(1 / _ZOOM), "Ctrl+-", "shown"),
        Command(marked("Fit Board"), lambda w: w.canvas.fit(glide=True), "Ctrl+0; F", "shown", "fit-to-screen-outline"),
        LINE,
        _view_setting(marked("Grid"), "Ctrl+G", True, "grid-large"),
        _view_setting(marked("Snap to Grid"), "Ctrl+Shift+G", True, "magnet"),
        _view_setting(marked("Rulers"), "", False, "ruler"),
        _view_setting(marked("Distance to the End"), "Ctrl+Shift+D", False, "map-marker-distance"),
        _view_setting(marked("Solution and Dead Ends"), "Ctrl+U", True),
        _view_setting(marked("Print Guides"), "", False),
        VISIONS,
        LINE,
        Command(
            marked("Dark Colors"),
            lambda _: choose_dark(not is_dark()),
            needs="nothing",
            icon="weather-night",
            is_on=lambda _: is_dark(),
            words=marked("dark mode, light, night"),
        ),
        Menu(
            marked("&Language"),
            [
                _language(marked("System Language"), None),
                LINE,
                *(_language(name, code) for code, name in LANGUAGES.items()),
            ],
        ),
    ],
)
PLAY = Menu(
    marked("&Play"),
    [
        Command(marked("Playtest"), lambda w: w.playtest.start_or_stop(), "F5", "board", "play"),
        Command(marked("Choose Players"), lambda w: w.playtest.set_up(), "Shift+F5", "board"),
        LINE,
        Command(marked("Open Game Record…"), lambda w: w.playtest.open_record(), needs="nothing"),
        LINE,
        Command(
            marked("Balance"),
            lambda w: w.go_to("test", "balance"),
            "F6",
            "board",
            "scale-balance",
            words=marked("fair, length, minutes, luck, simulate, tune, exact chances, odds, easier, harder"),
        ),
        Command(marked("Testers' Games"), _show_testers, "F7", "idle"),
    ],
)
SEARCH = Command(marked("Find a Command…"), lambda w: w.menus.show_search(), "Ctrl+F", "nothing", "magnify")
HELP = Menu(
    marked("&Help"),
    [
        SEARCH,
        Command(
            marked("Manual"),
            lambda w: w.menus.show_manual(),
            "Shift+F1",
            "nothing",
            "book-open-variant",
            words=marked("help, documentation, tutorial"),
        ),
        Command(
            marked("Guide Me Through a Game"), _begin_guide, needs="idle", words=marked("first game, tour, tutorial")
        ),
        Command(
            marked("Shortcuts"), lambda w: w.menus.show_shortcuts(), "F1", "nothing", words=marked("keyboard, keys")
        ),
        LINE,
        Command(marked("About Runeboard"), lambda _: about.show(), needs="nothing", role=QAction.MenuRole.AboutRole),
    ],
)

"""The window's language. Until the designer chooses one, it follows the system."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from runeboard_editor.widgets.profile import settings
from runeboard_engine.language import LANGUAGES, speak
from runeboard_engine.language.speech import ENGLISH

_KEY = "view/language"


def chosen_language() -> str | None:
    return chosen if (chosen := str(settings().value(_KEY))) in LANGUAGES else None


def choose_language(language: str | None) -> None:
    """It holds from the next start. None follows the system."""
    settings().setValue(_KEY, language or "")


def system_language() -> str:
    """The first that the user lists and that we have."""
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)


def speak_to_the_user(application: QCoreApplication) -> None:
    """Qt's own buttons, menus and dialogs too."""
    speak(language := chosen_language() or system_language())
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)

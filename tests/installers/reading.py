"""Run by an installed Python: read the whole manual, speak each language, and print what was found."""

import json
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QTextDocument

from runeboard_editor.help import pages
from runeboard_editor.help.manual import show_manual
from runeboard_editor.shell import launch
from runeboard_editor.shell.window import Window
from runeboard_editor.starting.opening import example
from runeboard_editor.widgets import languages
from runeboard_editor.widgets.design import scheme
from runeboard_engine.language import numeral, tr

application = launch._application()
window = Window()
reader = show_manual(window).reader
pictures = 0
for name in pages.names():
    reader.turn_to(name)
    assert pages.page(name).title in reader.toPlainText()
    for source in pages.page(name).pictures:
        pictures += reader.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(source)).width() > 0

spoken = {}
for code in ("de", "es", "fr"):
    languages.chosen_language = lambda code=code: code
    languages.speak_to_the_user(application)
    cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
    spoken[code] = [cancel, tr("Manual"), numeral(1.5), example("class-quiz").language]

design = Path(scheme.__file__).parent
found = {
    "pages": sorted(file.stem for file in pages.FOLDER.glob("*.md")),
    "pictures": pictures,
    "manual_bytes": sum(file.stat().st_size for file in pages.FOLDER.rglob("*.*")),
    "design": sorted(file.name for file in design.iterdir() if file.suffix in (".qss", ".png")),
    "languages": spoken,
}
print(json.dumps(found), flush=True)
window.close()

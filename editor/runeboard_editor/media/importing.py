"""Pictures from a file chooser, the clipboard or a drop."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QBuffer, QEventLoop, QMimeData, QStandardPaths, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.profile import settings
from runeboard_engine import BoardError
from runeboard_engine.board import limits
from runeboard_engine.formats.disk import read_file
from runeboard_engine.language import marked, tr, trn
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.pictures.storing import Taken, taken_in

Reader = Callable[[], Taken]
"""Reads one picture, on any thread. Raises `BoardError`."""
_Result = TypeVar("_Result")
PICTURE_FILES = marked("Pictures (*.png *.jpg *.jpeg *.webp *.heic *.heif *.svg)")
_TYPES = ("image/svg+xml", "image/x-inkscape-svg", "image/png", "image/jpeg", "image/webp", "image/heic")
"""The best first."""
PASTED = marked("Pasted picture")
"""It is saved as the picture's name, so it is translated only where it is shown."""
_READERS = 2
"""Each may hold hundreds of megabytes for a moment."""
_FRAME_SECONDS = 0.02
_PATIENCE_MS = 500
_MOST_TOLD = 3


def read_picture(path: Path, covering: Size | None = None) -> Taken:
    """Raises `BoardError` with a message that starts with the file's name."""
    return read_file(path, partial(taken_in, name=path.name, covering=covering))


def _outcome(read: Reader) -> Taken | BoardError:
    try:
        taken = read()
    except BoardError as error:
        return error
    # This also leaves it ready to be drawn.
    if sound_source(taken.asset.data):
        return taken
    return BoardError(tr("{file}: The picture is damaged.", file=taken.asset.name))


def awaited(work: Sequence[Callable[[], _Result]], parent: QWidget | None, doing: str) -> list[_Result]:
    """On other threads, so that the window stays alive. It is empty if the designer cancels."""
    progress = QProgressDialog(doing, tr("Cancel"), 0, len(work), parent, minimumDuration=_PATIENCE_MS)
    progress.setWindowTitle("Runeboard")  # not a message
    progress.setWindowModality(Qt.WindowModality.ApplicationModal)
    pool, events = ThreadPoolExecutor(_READERS, "pictures"), QEventLoop.ProcessEventsFlag
    try:
        jobs = [pool.submit(each) for each in work]
        while (left := wait(jobs, _FRAME_SECONDS).not_done) and not progress.wasCanceled():
            progress.setValue(len(jobs) - len(left))
            QApplication.processEvents(events.AllEvents if progress.isVisible() else events.ExcludeUserInputEvents)
        return [] if left else [job.result() for job in jobs]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        progress.reset()
        progress.deleteLater()


def read_all(readers: Sequence[Reader], parent: QWidget | None) -> list[Taken | BoardError]:
    return awaited([partial(_outcome, read) for read in readers], parent, tr("Reading pictures…"))


def remarks_on(outcomes: Sequence[Taken | BoardError]) -> str:
    """What could not be read, and what is left out of the rest. It is empty if all is well."""
    faults = [str(each) for each in outcomes if isinstance(each, BoardError)]
    partly = [each.remarks for each in outcomes if isinstance(each, Taken) and each.remarks]
    lines = faults[:_MOST_TOLD]
    if more := len(faults[_MOST_TOLD:]):
        lines.append(trn("{count} more could not be read.", "{count} more could not be read.", more))
    lines += chain(*partly[:_MOST_TOLD])
    if more := len(partly[_MOST_TOLD:]):
        lines.append(trn("Parts of {count} more are left out.", "Parts of {count} more are left out.", more))
    return "\n".join(lines)


def _last_folder() -> Path | None:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    folder = str(settings().value("pictures", usual))
    return Path(folder) if folder and Path(folder).is_dir() else None


def _remembered(paths: list[Path]) -> list[Path]:
    for path in paths[:1]:
        settings().setValue("pictures", str(path.parent))
    return paths


def choose_file(parent: QWidget) -> list[Path]:
    """One, or none if the designer cancels. The chooser opens where the last picture was."""
    path = dialogs.file_to_open(parent, tr("Choose a picture"), tr(PICTURE_FILES), _last_folder())
    return _remembered([path] if path else [])


def choose_files(parent: QWidget) -> list[Path]:
    return _remembered(dialogs.files_to_open(parent, tr("Choose pictures"), tr(PICTURE_FILES), _last_folder()))


def files_in(mime: QMimeData) -> list[Path]:
    """Addresses on the web are never followed."""
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def _is_svg(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("<") and text.rstrip("\0 \t\r\n").endswith("</svg>")


def has_pictures(mime: QMimeData) -> bool:
    """Whether it may have, which is told without reading a file."""
    return bool(files_in(mime)) or mime.hasImage() or any(map(mime.hasFormat, _TYPES)) or _is_svg(mime.text())


def count_in(mime: QMimeData) -> int:
    return len(files_in(mime)) or int(has_pictures(mime))


def _from_pixels(image: QImage) -> Taken:
    if image.width() * image.height() > limits.PICTURE_PIXELS:
        raise BoardError(
            tr("The picture has more than the limit of {most} million pixels.", most=limits.PICTURE_PIXELS // 10**6)
        )
    image.save(file := QBuffer(), "PNG", 85)  # type: ignore[call-overload]
    if file.size() > limits.PICTURE_BYTES:
        image.save(file := QBuffer(), "JPEG", 95)  # type: ignore[call-overload]
    return taken_in(bytes(file.data().data()), PASTED)


def readers_of(mime: QMimeData) -> list[Reader]:
    """One for each picture. They need nothing of `mime`, which does not outlive a drop."""
    if files := files_in(mime):
        return [partial(read_picture, path) for path in files]
    for kind in filter(mime.hasFormat, _TYPES):
        if data := bytes(mime.data(kind).data()):
            return [partial(taken_in, data, PASTED)]
    image = mime.imageData() if mime.hasImage() else None
    if isinstance(image, QImage | QPixmap) and not image.isNull():
        return [partial(_from_pixels, image.toImage() if isinstance(image, QPixmap) else image)]
    if _is_svg(text := mime.text()):
        # The text is decoded already, whatever its declaration says.
        text = text.strip("\ufeff\0 \t\r\n")
        text = text.partition("?>")[2] if text.startswith("<?xml ") else text
        return [partial(taken_in, text.encode(errors="replace"), PASTED)]
    return []

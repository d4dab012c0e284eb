"""Read a file up to the size limit, and write one so that a failure loses nothing."""

import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError, SaveError, reason_of
from runeboard_engine.language import tr

StrPath = str | os.PathLike[str]
_Content = TypeVar("_Content")


def read_file(path: StrPath, parse: Callable[[bytes], _Content]) -> _Content:
    """Parse a file. Raises `BoardError` with a message that starts with the file's name."""
    try:
        with Path(path).open("rb") as file:
            return parse(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise BoardError(f"{path}: " + tr("cannot be read: {reason}.", reason=reason_of(error))) from None
    except BoardError as error:
        raise BoardError(f"{path}: {error}") from None


def _copy_access(old: Path, new: Path) -> None:
    """The group, the owner, the mode and any access list, each where that is allowed."""
    if hasattr(os, "chown"):
        status = old.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(new, owner, group)
    with suppress(OSError):
        shutil.copystat(old, new)
        os.utime(new)


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace a file in one step, keeping who may use it and any symbolic link to it. Hard links are broken."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".runeboard-{secrets.token_hex(6)}.tmp"
    existed = False
    try:
        existed = target.exists()
        if existed and not target.is_file():
            raise OSError(0, tr("that is not an ordinary file"))
        if existed and not os.access(target, os.W_OK):
            raise OSError(0, tr("the file is read-only"))
        with draft.open("xb") as file:
            if existed:
                _copy_access(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        kept = tr("The old file is unchanged.") if existed else tr("Nothing was written.")
        raise SaveError(
            tr("Could not save {path}: {reason}.", path=path, reason=reason_of(error)) + f" {kept}"
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()

"""A window's recovery files on disk. A lock shows whether that window is still running."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from uuid import uuid4

from PySide6.QtCore import QLockFile, QStandardPaths

from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import Refusal
from guiapp.document.document import Document
from guiapp.files.atomic import replacing

_NOTE = "note.json"


class Snapshot(NamedTuple):
    """A document with its saved state: all that recovery restores."""

    document: Document
    path: Path | None
    unsaved: bool
    version: object  # of the file at that path


def _state_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


class RecoveryFolder:
    """A locked folder with a .blab and a note that names it. Replacing the note switches both atomically.

    `write` and `read` are for a worker, and leave the Qt lock alone.
    """

    def __init__(self, name: str = "") -> None:
        self.path = _state_folder() / "recovery" / (name or uuid4().hex)
        self._lock = QLockFile(f"{self.path}.lock")
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, never its age
        self._in_use = Lock()

    def take(self) -> bool:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not (self._lock.isLocked() or self._lock.tryLock(0)):
            return False
        self.path.mkdir(0o700, exist_ok=True)
        return True

    def take_over(self) -> "RecoveryFolder | None":
        """Lock this folder and return it, perhaps renamed; None if a running window holds it.

        Qt cannot tell that a lock's owner is dead if the lock is empty, as after a power cut, or names
        another machine. The system still knows whether anyone has the file locked.
        """
        if self.take():
            return self
        if not self._lock.removeStaleLockFile():
            return None
        # A new name, in case the owner is running on a machine whose locks do not reach us.
        renamed = RecoveryFolder()
        renamed._lock.tryLock(0)
        try:
            self.path.rename(renamed.path)
        except OSError:
            renamed.release()
            return None
        return renamed

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with self._in_use:
            shutil.rmtree(self.path, ignore_errors=True)
        self.release()

    def quarantine(self) -> Path:
        """Move an unreadable folder to where no later start will try it, and return its new path."""
        kept = self.path.parent.with_name(f"unreadable-{self.path.name[:8]}")
        self.path.rename(kept)
        self.release()
        return kept

    def write(self, snapshot: Snapshot) -> None:
        from guiapp.files.blab import save_document

        name, (document, path, unsaved, version) = f"{uuid4().hex[:8]}.blab", snapshot
        note = {"file": name, "path": path and str(path.absolute()), "unsaved": unsaved, "version": version}
        with self._in_use:
            checkpoint()
            save_document(document, self.path / name)
            with replacing(self.path / _NOTE) as file:
                file.write(json.dumps(note).encode())
            with suppress(OSError):
                for old in set(self.path.iterdir()) - {self.path / name, self.path / _NOTE}:
                    old.unlink()

    def read(self) -> Snapshot:
        from guiapp.files.blab import open_document

        try:
            note = json.loads((self.path / _NOTE).read_bytes())
            file, path, unsaved = (
                self.path / note["file"],
                note["path"] and Path(note["path"]),
                note["unsaved"],
            )
        except (OSError, ValueError, KeyError, TypeError):
            raise Refusal("blab-damaged", name=_NOTE) from None
        return Snapshot(open_document(file), path, bool(unsaved), note.get("version"))


def take_abandoned() -> RecoveryFolder | None:
    """Lock and return the newest folder that a crashed window left. Empty ones are deleted."""
    written = {}
    for entry in (_state_folder() / "recovery").glob("*"):
        written[entry.stem] = 0.0
        with suppress(OSError):
            written[entry.stem] = (entry.with_suffix("") / _NOTE).stat().st_mtime
    for name in sorted(written, key=written.__getitem__, reverse=True):
        with suppress(OSError):
            if folder := RecoveryFolder(name).take_over():
                if (folder.path / _NOTE).exists():
                    return folder
                folder.discard()
    return None

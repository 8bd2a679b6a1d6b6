"""Writing a file so that it is, at every instant, either the old one or the whole new one."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from guiapp.core.refusal import Refusal

_CAUSES = {
    errno.ENOSPC: "save-disk-full",
    errno.EDQUOT: "save-disk-full",
    errno.EACCES: "save-not-allowed",
    errno.EPERM: "save-not-allowed",
    errno.EROFS: "save-not-allowed",
    errno.ENOENT: "save-no-folder",
    errno.ENOTDIR: "save-no-folder",
}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` if the block succeeds, and is deleted otherwise."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:32]}.{uuid4().hex[:8]}.tmp"
    try:
        mode = _replaceable_mode(target, path.name)
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # memory sticks and some shares have no permissions
                    draft.chmod(mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        code = _CAUSES.get(error.errno or 0, "save-failed")
        raise Refusal(code, name=path.name, reason=error.strerror or error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _replaceable_mode(target: Path, name: str) -> int | None:
    """The old file's permissions. Renaming would pass over its write protection, so that is checked here."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise Refusal("save-not-file", name=name)
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise Refusal("save-read-only", name=name)
    return stat.S_IMODE(mode)

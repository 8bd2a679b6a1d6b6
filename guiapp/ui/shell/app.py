"""Starting the application and its window, and reporting unexpected errors."""

import gc
import logging
import signal
import sys
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication

from guiapp.core.refusal import Refusal
from guiapp.document.document import Document
from guiapp.files.builtin import FIRST, builtin_experiment
from guiapp.files.tables import Reading
from guiapp.ui.shell.window import Window
from guiapp.words import explain, tr
from guiapp.words.language import preferred_language, set_language

SWITCH_INTERVAL = 0.0005  # with Python's 5 ms, a busy Trainer leaves the window a few frames a second


def start_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("boundary-lab")
    application.setDesktopFileName("boundary-lab")
    set_language(preferred_language())
    sys.setswitchinterval(SWITCH_INTERVAL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Left to itself, the collector could finalise Qt objects on a worker.
    application.setProperty("collector", GarbageCollector(interval=2.0))
    return application


def run_window(
    document: Document | None, reading: Reading | None, path: Path | None, run: bool, fresh: bool
) -> int:
    """Show the window and return its exit code.

    Without a document, the window opens `path` itself. `fresh` is a start with no arguments.
    """
    application = start_application()
    window = Window(document or Document(builtin_experiment(FIRST)))
    sys.excepthook = partial(report_error, window)
    window.show_on_screen()
    if run:
        window.workbench.set_view(speed="full")
        window.workbench.play()
    window.files.started(path, loaded=document is not None, reading=reading, fresh=fresh)
    window.course.started(fresh)
    gc.freeze()  # what is loaded by now stays, so no collection need walk it
    code = application.exec()
    window.workbench.close()
    return code


def report_error(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """The exception hook: say so in the banner, and append the traceback to errors.log."""
    path = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation), "errors.log"
    )
    text = tr(
        "Something went wrong ({error}). Your data is safe; the details are in {path}.",
        error=kind.__name__,
        path=path,
    )
    if issubclass(kind, MemoryError):
        text = explain(Refusal("out-of-memory"))
    if window.workbench.notices.posted is None or window.workbench.notices.posted.text != text:
        window.workbench.notices.warn(text)
    if sys.stderr:
        sys.__excepthook__(kind, error, trace)
    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, maxBytes=1_000_000, backupCount=1, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s"))
    handler.emit(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
    handler.close()

"""Carrying out a command line, and its exit status."""

import atexit
import builtins
import gc
import io
import json
import sys
from argparse import Namespace

from PySide6.QtCore import QCoreApplication
from threadpoolctl import threadpool_limits

from guiapp.cli.arguments import build, parse
from guiapp.core.refusal import Refusal
from guiapp.words import explain
from guiapp.words.language import preferred_language, set_language


def run(words: list[str]) -> int:
    # PySide's hook, for a feature not used here, reads the source of each module imported after it.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    training = words[:1] == ["train"]
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console has θ
    threadpool_limits(1)  # blocked products are slower on two threads, and would round differently
    # Translation needs an application, and one with a window would need a screen even for --help.
    stand_in = None if QCoreApplication.instance() else QCoreApplication([])
    set_language(preferred_language())
    arguments = parse(words[training:], training)
    try:
        if training:
            print(_train(arguments))
            return 0
        document, reading = build(arguments, training)
    except BrokenPipeError:  # the reader, such as head, has seen enough
        return 1
    except (Refusal, MemoryError) as error:
        if training or (sys.stderr and not arguments.from_desktop):
            print(explain(error if isinstance(error, Refusal) else Refusal("out-of-memory")), file=sys.stderr)
            return 2
        # Started from the desktop, with no console to say it in: the window opens the file and says why not.
        document, reading = None, None
    if stand_in:
        stand_in.shutdown()
    from guiapp.ui.shell.app import run_window

    return run_window(
        document, reading, arguments.file, arguments.run, fresh=not set(words) - {"--from-desktop"}
    )


def _train(arguments: Namespace) -> str:
    from guiapp.cli.progress import Progress
    from guiapp.cli.report import as_text, train

    atexit.register(gc.freeze)  # the last collection would walk all that pandas has loaded
    progress = Progress()

    def work() -> str:
        document, reading = build(arguments, training=True)
        report = train(document.experiment, reading, arguments.predict, progress)
        return json.dumps(report.fields, allow_nan=False) if arguments.json else as_text(report)

    return progress.watch(work)

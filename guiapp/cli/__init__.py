"""`boundary-lab [FILE]` opens the window; `boundary-lab train FILE` trains without one."""

import atexit
import builtins
import gc
import io
import json
import sys
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from threadpoolctl import threadpool_limits

from guiapp.cli.arguments import build, parse
from guiapp.core.refusal import Refusal
from guiapp.words import explain
from guiapp.words.language import preferred_language, set_language


def main(argv: Sequence[str] | None = None) -> int:
    # PySide's hook, for a feature not used here, reads the source of each module imported after it.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    words = list(sys.argv[1:] if argv is None else argv)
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
        document, reading = build(arguments, training)
        if training:
            from guiapp.cli.report import as_text, train

            atexit.register(gc.freeze)  # the last collection would walk all that pandas has loaded
            report = train(document.experiment, reading, arguments.predict)
            print(json.dumps(report.fields, allow_nan=False) if arguments.json else as_text(report))
            return 0
    except BrokenPipeError:  # the reader, such as head, has seen enough
        return 1
    except Refusal as refusal:
        if training or (sys.stderr and not arguments.from_desktop):
            print(explain(refusal), file=sys.stderr)
            return 2
        # Started from the desktop, with no console to say it in: the window opens the file and says why not.
        document, reading = None, None
    if stand_in:
        stand_in.shutdown()
    from guiapp.ui.app import run_window

    return run_window(
        document, reading, arguments.file, arguments.run, fresh=not set(words) - {"--from-desktop"}
    )

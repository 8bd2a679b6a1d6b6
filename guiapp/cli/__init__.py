"""`boundary-lab [FILE]` opens the window; `boundary-lab train FILE` trains without one."""

import gc
import signal
import sys
from collections.abc import Sequence

from guiapp.cli.terminal import leave


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # the process is ours
        signal.signal(signal.SIGINT, leave)
        gc.disable()  # what the libraries load stays, so no collection need walk it
    from guiapp.cli.command import run  # only now, as Ctrl+C may come while they load

    if argv is None:
        gc.freeze()
        gc.enable()
    return run(list(sys.argv[1:] if argv is None else argv))

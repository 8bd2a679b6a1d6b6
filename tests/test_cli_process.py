"""`boundary-lab` as a process: on a terminal, under Ctrl+C, and short of memory."""

import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a pty, and a cap on memory")

ENDLESS = "train --data spirals --optimizer sgd --batch 1 --epochs 1000000"
# Each of these makes one stage last for ever, and says when it has begun.
STALL = """
import hashlib, sys
def stall(*_, **__):
    print("stalled", flush=True)
    hashlib.pbkdf2_hmac("sha256", b"", b"", 2**31 - 1)  # one long call, as a library's can be
"""
IMPORTING = """
import time
class Finder:
    def find_spec(name, *_):
        if name == "numpy":
            print("stalled", flush=True)
            time.sleep(600)
sys.meta_path.insert(0, Finder)
"""
READING = "import guiapp.files.tables.reading as reading; reading.first_total = stall"
SOLVING = "import guiapp.core.methods.solve as solve; solve.find_optimum = stall"
SHARING = "import guiapp.files.tables.text as text; text.TextGrid._regular_block = stall"
CAP = """
import psutil, resource, guiapp.cli.arguments
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 400 * 10**6,) * 2)
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def run(words, first="", stderr=subprocess.PIPE):
        (tmp_path / "t.csv").write_text("x,c\n" + "".join(f"{k},{k % 2}\n" for k in range(20)))
        code = f"{STALL}\n{first}\nimport runpy; runpy.run_module('guiapp', run_name='__main__')"
        private = {"XDG_CONFIG_HOME": str(tmp_path), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        command = [sys.executable, "-c", code, *(word.format(tmp_path) for word in words.split())]
        started.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, env=os.environ | private)
        )
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


class Terminal:
    def __init__(self):
        self.screen, self.device = os.openpty()
        self.written = b""

    def wait_for(self, pattern):
        while not re.search(pattern, self.written.decode(errors="replace")):
            assert select.select([self.screen], [], [], 30)[0], self.written
            self.written += os.read(self.screen, 4096)

    def left(self):
        """What can still be seen."""
        os.write(self.device, b"$")
        self.wait_for(r"\$$")
        line = ""
        for text in self.written.decode().split("\r"):
            line = text + line[len(text) :]
        return line.rstrip()


@pytest.fixture
def terminal():
    yield (made := Terminal())
    os.close(made.screen)
    os.close(made.device)


@pytest.mark.parametrize(
    ("words", "first", "line"),
    [
        (ENDLESS, "", r"Training… epoch [1-9][\d,]* of 1,000,000 \(\d+ s\)"),
        ("train {}/t.csv", READING, r"Reading… 100% \(\d+ s\)"),
        ("train {}/t.csv --optimizer solve", SOLVING, r"Solving… \(\d+ s\)"),
    ],
    ids=["training", "reading", "solving"],
)
def test_slow_work_shows_on_a_terminal_until_ctrl_c(start, terminal, words, first, line):
    process = start(words, first, terminal.device)
    terminal.wait_for(line)
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), terminal.left()) == (130, "$")


def test_the_line_is_cleared_at_the_end_and_never_piped(start, terminal):
    slowly = "import time, guiapp.cli.report as r; r.diagnose = lambda *_: time.sleep(1.5) or []"
    shown, piped = (start("train {}/t.csv --json", slowly, to) for to in (terminal.device, subprocess.PIPE))
    terminal.wait_for("Checking")
    assert (json.loads(shown.communicate()[0])["rows"], terminal.left()) == (20, "$")
    assert (piped.communicate()[1], piped.returncode) == (b"", 0)


@pytest.mark.parametrize("first", [IMPORTING, SHARING], ids=["imports", "two threads"])
def test_ctrl_c_ends_it_quietly(start, first):
    process = start("train {}/t.csv", first)
    assert process.stdout.readline().startswith(b"stalled")
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("words", ["train {}/tall.csv --features x --degree 10", "{}/wide.csv"])
def test_running_out_of_memory_gets_a_sentence(start, tmp_path, words):
    (tmp_path / "tall.csv").write_text("x,c\n" + "1,0\n2,1\n" * 2_500_000)
    (tmp_path / "wide.csv").write_text(("1," * 1_999 + "0\n") * 100 + "1\n" * 100_000)
    process = start(words, CAP)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, err.count(b"\n")) == (2, b"", 1) and b"not enough memory" in err

"""A virtual X screen, on which a program is used as a person would: by keys, and by looking."""

import io
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from tests.shipped.product import ROOT

PATIENCE = 180  # seconds; only a failure waits this long
SCALE = 2  # at which text can be read back from the pixels


@contextmanager
def running(process):
    with process:
        try:
            yield process
        finally:
            process.kill()


class Desktop(ExitStack):
    def start(self):
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "2600x1520x24", "-nolisten", "tcp", "-noreset"]
        server = self.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        self.callback(server.terminate)
        self.display = ":" + server.stdout.readline().strip()
        self._variables = {"PATH": os.environ["PATH"], "DISPLAY": self.display, "LANG": "C.UTF-8"}
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        process = subprocess.Popen(manager, env=self._variables, stdout=subprocess.PIPE, text=True)
        assert "ready\n" in self.enter_context(running(process)).stdout
        self._xdotool("mousemove", "0", "0")  # where it raises no tooltip

    @contextmanager
    def open(self, product, *arguments, home, **variables):
        """The program must raise no exception, and must quit cleanly at the end."""
        log = home / "output.txt"
        with log.open("w") as output:
            variables |= {"DISPLAY": self.display, "QT_SCALE_FACTOR": str(SCALE)}
            self._process = product.start(*arguments, home=home, stdout=output, stderr=output, **variables)
        with running(self._process):
            try:
                self.until(self._has_focus, "the window")
                yield
                self.press("ctrl+q")
                assert self._process.wait(PATIENCE) == 0
            except BaseException:
                (ROOT / "build").mkdir(exist_ok=True)
                self.screenshot().save(ROOT / "build" / "failed.png")
                raise
            finally:
                print(log.read_text("utf-8"))  # pytest shows it on a failure
        assert "Traceback" not in log.read_text("utf-8")

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self._process.poll() is None, f"the app ended before {what} appeared"
            assert time.monotonic() < deadline, f"{what} never appeared; see build/failed.png"
            time.sleep(0.1)
        return result

    def until_titled(self, text):
        self.until(lambda: text in self.title(), f"a window called {text}")

    def until_reading(self, *texts, language="eng"):
        wanted = ["".join(text.split()) for text in texts]
        self.until(lambda: all(map(self.read(language).__contains__, wanted)), f"the text {texts}")

    def press(self, *keys):
        self._xdotool("key", "--delay", "100", *keys)

    def name_file(self, dialog, name):
        self.until_titled(dialog)
        self.press("ctrl+a")
        self._xdotool("type", name)
        self.press("Return")

    def title(self):
        return self._xdotool("getactivewindow", "getwindowname")

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)

    def read(self, language):
        """All the text on the screen, less its spaces."""
        picture = io.BytesIO()
        self.screenshot().convert("L").save(picture, "PPM")
        command = ["tesseract", "stdin", "stdout", "-l", language, "--psm", "11", "--dpi", "192"]
        variables = os.environ | {"OMP_THREAD_LIMIT": "1"}
        done = subprocess.run(
            command, input=picture.getvalue(), env=variables, capture_output=True, check=True
        )
        return "".join(done.stdout.decode().split())

    def _has_focus(self):
        return self._xdotool("getactivewindow", "getwindowpid") == str(self._process.pid)

    def _xdotool(self, *arguments):
        done = subprocess.run(["xdotool", *arguments], env=self._variables, capture_output=True)
        return done.stdout.decode().strip()

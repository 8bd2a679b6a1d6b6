"""Exporting pictures, a GIF, CSV files and scripts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, SignalInstance, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from guiapp.core.experiment.problem import design_of
from guiapp.core.models import Fit
from guiapp.core.training.timeline import Timeline
from guiapp.files.atomic import replacing
from guiapp.ui.file_menu.work import Work
from guiapp.ui.kit.widgets import as_menu_text, live_menu
from guiapp.ui.plotting.plot import Plot
from guiapp.ui.services.choosing import TABLES, Button, ask, choose_source, choose_target
from guiapp.ui.services.commands import Commands
from guiapp.ui.services.task import Task
from guiapp.words import tr
from guiapp.words.language import paragraph
from guiapp.workbench.background import Job, wait_until
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench

if TYPE_CHECKING:
    from guiapp.ui.file_menu.picture import Picture

_SHARPNESS = 2  # pixels of a PNG to each one of the window
_QUICK_EXPORT = 0.5  # seconds that closing waits for one before it asks


class Exports(QObject):
    """The export commands. Each exports the step that is on show once its file has been named."""

    _commands: Commands  # replaced at each change of appearance

    def __init__(
        self,
        workbench: Workbench,
        work: Work,
        main_picture: Callable[[], QWidget],
        appearance_changed: SignalInstance,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._workbench, self._work, self._window = workbench, work, window
        self._main_picture, self._appearance_changed = main_picture, appearance_changed
        self._close_when_done = False
        workbench.framed.connect(self._refresh)

    def add_commands(self, commands: Commands) -> None:
        self._commands, add = commands, commands.add
        add("export_picture", tr("Export picture"), self._export_picture, keys=["Ctrl+E"])
        add("copy_picture", tr("Copy picture"), self._copy_picture, keys=["Ctrl+Shift+C"])
        for name, text, do, tip in (
            ("gif", tr("Run as &GIF…"), self._gif, tr("The canvas and the cost, from start to end.")),
            ("points", tr("&Points…"), self._points, tr("Every point with its prediction, as CSV.")),
            ("history", tr("&History…"), self._history, tr("The cost at every step, as CSV.")),
            (
                "predictions",
                tr("Predictions for another &table…"),
                self._predictions,
                tr("Classify the rows of a second table with this model, as CSV."),
            ),
            (
                "numpy",
                tr("&numpy script…"),
                partial(self._script, "numpy", {".py": tr("Python script")}),
                tr("A short Python program that repeats this run."),
            ),
            (
                "octave",
                tr("&Octave script…"),
                partial(self._script, "octave", {".m": tr("Octave script")}),
                tr("A short Octave program that repeats this run."),
            ),
        ):
            add(f"export_{name}", text, do, tip)
        self._refresh()

    def fill_menu(self, menu: QMenu) -> None:
        for name, text, do in (
            ("export_picture", tr("Export p&icture"), self._export_picture),
            ("copy_picture", tr("&Copy picture"), self._copy_picture),
        ):
            live_menu(menu.addMenu(text), partial(self._fill_plots, name, do)).setObjectName(f"{name}_menu")
        results = menu.addMenu(tr("&Export results"))
        results.setToolTipsVisible(True)
        for group in ("gif",), ("points", "history", "predictions"), ("numpy", "octave"):
            results.addSeparator()
            results.addActions([self._commands[f"export_{name}"] for name in group])

    def may_stop(self) -> bool:
        """Whether the window may close now. If an export is to finish first, it closes after that."""
        wait_until(lambda: not self._is_busy(), _QUICK_EXPORT)
        if not self._is_busy():
            return True
        answers = {Button.Ok: tr("&Finish, then close"), Button.Discard: tr("&Stop exporting")}
        question, detail = tr("An export is not finished."), tr("If it is stopped, its file is not written.")
        answer = ask(self._window, question, detail, answers)
        self._close_when_done = answer == Button.Ok
        return answer == Button.Discard or (answer == Button.Ok and not self._is_busy())

    def _is_busy(self) -> bool:
        return any(task.busy for task in self.findChildren(Task))

    def stop(self) -> None:
        for task in self.findChildren(Task):
            task.cancel()

    @Slot()
    def _refresh(self) -> None:
        frame = self._workbench.frame
        trained = bool(frame and frame.runners)
        predicts = bool(frame and frame.fit)
        enabled = {
            "gif": bool(frame and frame.length),
            "points": predicts,
            "predictions": predicts,
            **dict.fromkeys(("history", "numpy", "octave"), trained),
        }
        for name, value in enabled.items():
            self._commands[f"export_{name}"].setEnabled(value)

    # Pictures

    def _fill_plots(self, command: str, do: Callable[[QWidget], None], menu: QMenu) -> None:
        """List the visible plots. The main one is the command itself, so that its shortcut shows."""
        main, first = self._main_picture(), self._commands[command]
        others = [plot for plot in self._window.findChildren(Plot) if plot.isVisible() and plot is not main]
        plots: list[QWidget] = [main, *others]
        for digit, plot in enumerate(plots, 1):
            action = first if plot is main else menu.addAction("", partial(do, plot))
            action.setText(f"&{digit}  {as_menu_text(plot.accessibleName())}")
            menu.addAction(action)

    def _picture(self, widget: QWidget | None) -> "Picture":
        from guiapp.ui.file_menu.picture import Picture

        return Picture(widget or self._main_picture(), self._workbench)

    def _copy_picture(self, widget: QWidget | None = None) -> None:
        picture = self._picture(widget)
        QGuiApplication.clipboard().setImage(picture.image(_SHARPNESS))
        self._workbench.notices.post(Notice(tr("“{name}” is on the clipboard.", name=picture.title), "done"))

    def _export_picture(self, widget: QWidget | None = None) -> None:
        from guiapp.ui.file_menu.picture import png

        widget = widget or self._main_picture()
        kinds = {".png": tr("PNG image"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF page")}
        if not (path := self._choose(widget.accessibleName().lower(), kinds)) or not isValid(widget):
            return
        picture, suffix = self._picture(widget), path.suffix.lower()
        if suffix == ".png":
            image = picture.image(_SHARPNESS)
            self._write(path, lambda: _write_bytes(path, png(image)))
        else:
            self._write(
                path, partial(_write_bytes, path, picture.svg() if suffix == ".svg" else picture.pdf())
            )

    def _gif(self) -> None:
        from guiapp.ui.file_menu.gif_recorder import GifRecorder

        if path := self._choose("", {".gif": tr("Animated GIF")}):
            document, view = self._workbench.document(), type(self._main_picture())
            if document.transcript and document.transcript.length:
                recorder = GifRecorder(document, view, path, self._task(path), partial(self._written, path))
                self._appearance_changed.connect(recorder.abort)

    # Tables and scripts

    def _points(self) -> None:
        from guiapp.files.csv_export import write_points

        def write(path: Path, timeline: Timeline) -> None:
            seen = timeline.leg.experiment
            write_points(path, seen.data, _fit(timeline), design_of(seen).is_test, timeline.experiment.data)

        self._write_run(self._choose_csv(tr("points")), write)

    def _history(self) -> None:
        from guiapp.files.csv_export import write_history

        path = self._choose_csv(tr("history"))
        self._write_run(path, lambda path, timeline: write_history(path, timeline.transcript()))

    def _predictions(self) -> None:
        from guiapp.files.csv_export import write_predictions

        kinds = [tr("Tables") + f" ({TABLES})"]
        if source := choose_source(self._window, tr("Choose a table to classify"), kinds):
            path = self._choose_csv(tr("predictions"), source.name)
            self._write_run(
                path,
                lambda path, timeline: write_predictions(
                    path, source, timeline.leg.experiment.data, _fit(timeline)
                ),
            )

    def _script(self, language: Literal["numpy", "octave"], kinds: dict[str, str]) -> None:
        from guiapp.files.scripts import write_script

        def write(path: Path, timeline: Timeline) -> None:
            write_script(path, timeline.leg.record(), timeline.tick, language)

        self._write_run(self._choose("run", kinds), write)

    def _choose_csv(self, what: str, name: str = "") -> Path | None:
        return self._choose(what, {".csv": tr("CSV table")}, name)

    def _choose(self, what: str, kinds: dict[str, str], name: str = "") -> Path | None:
        """Without spaces, since Octave and Python run a script by its name."""
        stem = "_".join(f"{Path(name or self._work.shown_name).stem} {what}".split())
        return choose_target(self._window, tr("Export"), stem, kinds)

    def _write_run(self, path: Path | None, write: Callable[[Path, Timeline], int | None]) -> None:
        if path:
            document = self._workbench.document()
            self._write(path, lambda: write(path, document.timeline()))

    def _write(self, path: Path, job: Job) -> None:
        self._task(path).run(job, partial(self._written, path))

    def _task(self, path: Path) -> Task:
        self._close_when_done = False  # the user has gone back to work
        return Task(self._workbench.notices, tr("Exporting “{name}”…", name=path.name), self)

    def _written(self, path: Path, blank_rows: int | None) -> None:
        notice = Notice(tr("Exported “{name}”.", name=path.name), "done")
        if blank_rows:
            gaps = tr("{n} of the rows got no prediction, for a missing or unknown value.", n=blank_rows)
            notice = Notice(paragraph([notice.text, gaps]), "warning")
        self._workbench.notices.post(notice)
        if self._close_when_done and not self._is_busy():
            self._close_when_done = False
            QTimer.singleShot(0, self, self._window.close)


def _fit(timeline: Timeline) -> Fit:
    """The first runner's, at the cursor."""
    fit = timeline.leg.runs[0].fit(timeline.moments[0])
    assert fit is not None
    return fit


def _write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)

"""Messages, as sentences under the canvas. The banner has a fixed height, so the canvas never jumps."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QToolButton

from guiapp.core.training.history import Column
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import (
    Follower,
    column,
    container,
    describe,
    label,
    row,
    scrolling,
    with_properties,
)
from guiapp.words import explain, tr
from guiapp.words.findings import finding_sentence, fix_label, race_sentence, status_sentence
from guiapp.words.language import paragraph
from guiapp.workbench.frame import Frame
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


class Banner(QFrame):
    """Shows the current notice, or else the run's status, its diagnosis or a hint."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._workbench, self._notices = workbench, workbench.notices
        self._shown = Notice("")
        self._hidden_by: Notice | None = None  # what stands in place of the run's own message
        self._was_running = False
        self._icon, self._text = label(), label(wrap=True)
        self._text.setObjectName("message")
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._progress = with_properties(QProgressBar(textVisible=False), accessibleName=tr("Progress"))
        self._button = with_properties(QPushButton(), objectName="fix")
        self._button.clicked.connect(self._act)
        self._close = describe(
            with_properties(QToolButton(), icon=theme.icon("close")),
            tr("Dismiss"),
            tr("Dismiss this message."),
        )
        self._close.clicked.connect(workbench.notices.dismiss)
        words = scrolling(container(column(None, self._text, self._progress, None, gap=4)))
        self.setLayout(layout := row(self._icon, words, self._button, self._close))
        layout.setContentsMargins(12, 2, 8, 2)
        self.setFixedHeight(theme.current().px(56))
        Follower(self, self._refresh, workbench.framed, workbench.notices.changed)

    def _refresh(self) -> None:
        frame, notices = self._workbench.frame, self._notices
        posted, replay = notices.posted, self._replay(frame)
        if replay and posted and posted.tone == "done":  # "Saved" must not hide Cancel
            posted = None
        if notice := posted or replay or notices.lasting:
            self._show(notice)
        elif frame and (frame.settled or frame.running or self._hidden_by):
            self._show(self._run_notice(frame))
        elif frame and self._was_running:  # the exact scores and the diagnosis are still to come
            self._show(Notice(tr("Checking the result…")))
        self._hidden_by, self._was_running = notice, bool(frame and frame.running)
        self._close.setVisible(notice is not None and notice.progress is None)

    def _replay(self, frame: Frame | None) -> Notice | None:
        if frame is None or frame.replayed is None:
            return None
        text = tr("Replaying the run to reach that step…")
        return Notice(text, "info", tr("Cancel"), self._workbench.pause, frame.replayed)

    def _run_notice(self, frame: Frame) -> Notice:
        if frame.refusal:
            return Notice(explain(frame.refusal))
        experiment, status = frame.runners[0].experiment, frame.runners[0].status if frame.over else None
        for finding in frame.findings:
            if finding.is_warning:
                text = finding_sentence(finding, experiment)
                return Notice(
                    text, "warning", fix_label(finding), partial(self._workbench.apply_fix, finding.fix)
                )
        sentences = [finding_sentence(finding, experiment) for finding in frame.findings]
        winners = [runner for runner in frame.runners if runner.status == "converged"]
        if status and winners and len(frame.runners) > 1:
            first, status = min(winners, key=lambda runner: runner.row[Column.EPOCH]), "converged"
            epochs = int(frame.total_row(frame.runners.index(first))[Column.EPOCH])
            sentences.insert(0, race_sentence(first.experiment, epochs))
        elif status and not (status == "no-minimum" and sentences):
            sentences.insert(0, status_sentence(status, experiment))
        if frame.transcript and (epoch := frame.transcript.dropped_epochs) is not None:
            sentences.append(
                tr("To save memory, the run before epoch {n:,} has been dropped from the timeline.", n=epoch)
            )
        if n := frame.seen_test_rows:
            sentences.append(
                tr("Test points that were trained on before an edit: {n}. Restart for a fair test.", n=n)
            )
        tone = {"converged": "done", "diverged": "warning", "stalled": "warning"}.get(status or "", "info")
        idle = _hint(frame) if self._notices.hinting else tr("Follow the lesson on the left.")
        return Notice(paragraph(sentences) or idle, tone)

    def _show(self, notice: Notice) -> None:
        previous, self._shown = self._shown, notice
        if (notice[:3], notice.progress) == (previous[:3], previous.progress):
            return
        style = theme.current()
        colour = {"warning": style.caution, "done": style.good}.get(notice.tone, style.muted)
        self._icon.setPixmap(theme.icon(notice.tone, colour).pixmap(style.px(20)))
        self._text.setText(notice.text)
        self._button.setText(notice.button)
        self._button.setAccessibleName(notice.button)
        self._button.setVisible(notice.act is not None)
        self._progress.setVisible(notice.progress is not None)
        self._progress.setValue(round(100 * (notice.progress or 0)))
        self.setProperty("warning", notice.tone == "warning")
        self.style().polish(self)

    def _act(self) -> None:
        if act := self._shown.act:
            self._notices.post(None)
            act()


def _hint(frame: Frame) -> str:
    if frame.running and not frame.experiment.model_type.has_theta:  # it has no rate, and may not carry on
        return tr("Training…")
    if frame.running:
        return tr("Training. Move a point or change the rate, and the run carries on from there.")
    if frame.trained_in:
        return tr("θ is as the earlier training left it. Press Run to carry on from there.")
    if frame.length:
        return tr("Drag the timeline or click the cost curve to return to any step.")
    if frame.experiment.is_surface:
        return tr("Click anywhere to choose a start, then press Run.")
    return tr("Press Run to watch it learn, or Step to go one update at a time. Points can be dragged.")

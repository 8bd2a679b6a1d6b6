"""The dialog that previews how a table is read, and lets the user correct the guesses."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QProgressBar, QSizePolicy, QWidget

from guiapp.core.refusal import Refusal
from guiapp.files import tables
from guiapp.files.tables import Column, Options, Reading, Table
from guiapp.files.tables.table import GUESS
from guiapp.ui.dialogs.table_columns import TableColumns
from guiapp.ui.dialogs.table_format import TableFormat
from guiapp.ui.dialogs.table_preview import TablePreview
from guiapp.ui.kit.widgets import column, describe, label, row, with_properties
from guiapp.words import explain, tr
from guiapp.words.tables import remarks, summary
from guiapp.workbench.background import BackgroundJob

_SIDE_WIDTH = 224


@dataclass(frozen=True)
class _Survey:
    """What the first rows show, which is known long before a big file has been read."""

    table: Table
    options: Options
    label: Column | None
    features: set[Column]


def _survey(source: Path | str, options: Options, table: Table | None) -> _Survey:
    if table is None:
        table = tables.open_table(source, options)
        # Another sheet or separator may have other columns, and then the guesses come back.
        names = {column.name for column in table.columns}
        if not names >= {options.label, *(options.features or ())} - {None}:
            options = replace(options, label=None, features=None)
    label, features = None, []
    with suppress(Refusal):  # reading will say why
        label = tables.choose_label(table, options.label, options.features)
    with suppress(Refusal):
        features = tables.choose_features(table, label, options.features)
    return _Survey(table, options, label, set(features))


class ImportDialog(QDialog):
    """Previews a table with the chosen options. Once it is accepted, `reading` is the table as last shown."""

    def __init__(self, source: Path | str, parent: QWidget | None, options: Options = GUESS) -> None:
        super().__init__(parent)
        self.reading: Reading | None = None
        self._source, self._options = source, options
        self._table: Table | None = None  # None until it has been opened in the present format
        self.setWindowTitle(
            tr("Open “{name}”", name=source.name) if isinstance(source, Path) else tr("Paste a table")
        )
        self._lay_out()
        self._format.chosen.connect(self._change_format)
        self._columns.label_chosen.connect(self._change_label)
        self._columns.features_chosen.connect(self._change_features)
        self._preview.column_clicked.connect(self._columns.toggle)
        self._lister, self._surveyor, self._reader = (
            BackgroundJob(self),
            BackgroundJob(self),
            BackgroundJob(self),
        )
        self._lister.done.connect(self._format.show_sheets)
        self._surveyor.done.connect(self._show_survey)
        self._surveyor.refused.connect(self._show_no_table)
        self._reader.done.connect(self._show_reading)
        self._reader.refused.connect(self._show_refusal)
        self._reader.progressed.connect(self._show_progress)
        self._change()

    def done(self, result: int) -> None:
        for job in self._lister, self._surveyor, self._reader:
            job.cancel()
        super().done(result)

    def _lay_out(self) -> None:
        self._format = TableFormat(self._options, is_file=isinstance(self._source, Path))
        self._columns, self._preview = TableColumns(), TablePreview()
        self._columns.setFixedWidth(_SIDE_WIDTH)
        self._summary = with_properties(label(role="strong"), objectName="summary")
        self._summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._remarks = with_properties(QPlainTextEdit(readOnly=True), objectName="remarks")
        describe(self._remarks, tr("Remarks"), tr("What was left out, merged or assumed."))
        self._remarks.setFixedHeight(96)
        self._remarks.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self._progress = with_properties(QProgressBar(textVisible=False), objectName="progress")
        describe(self._progress, tr("Progress"), tr("How much of the table has been read."))
        self._progress.setFixedWidth(_SIDE_WIDTH)
        outcome = column(self._preview, column(self._summary, self._remarks), gap=16)
        body, foot = row(self._columns, outcome, gap=16), row(self._progress, self._buttons())
        self.setLayout(column(self._format, body, foot, margin=16, gap=16))
        self.resize(1000, 600)

    def _buttons(self) -> QDialogButtonBox:
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._ok = with_properties(buttons.button(kinds.Ok), default=True, role="accent")
        self._ok.style().polish(self._ok)  # the button box has styled it already
        for button, name, text, tip in (
            (self._ok, "ok", tr("Use this table"), tr("Replace the present data with this table.")),
            (buttons.button(kinds.Cancel), "cancel", tr("Cancel"), tr("Keep the present data.")),
        ):
            describe(with_properties(button, objectName=name, text=text, icon=QIcon()), text, tip)
        return buttons

    # What the user does

    @Slot(str, object)
    def _change_format(self, name: str, value: object) -> None:
        self._table = None
        self._change(**{name: value})

    @Slot(str)
    def _change_label(self, name: str) -> None:
        chosen = self._options.features
        self._change(label=name, features=chosen and tuple(other for other in chosen if other != name))

    @Slot(object)
    def _change_features(self, names: tuple[str, ...] | None) -> None:
        self._change(label=self._columns.label, features=names)

    def _change(self, **changes: Any) -> None:
        self._options = replace(self._options, **changes)
        self._reader.cancel()
        self._conclude(None, tr("Reading…"), [])
        self._surveyor.start(partial(_survey, self._source, self._options, self._table))

    # What the workers find

    @Slot(object)
    def _show_survey(self, survey: _Survey) -> None:
        self._options = survey.options
        if survey.table is not self._table:
            self._show_table(survey.table)
        self._columns.mark(survey.label, survey.features)
        self._preview.mark(survey.label, survey.features)
        self._reader.start(partial(tables.read_rows, survey.table, survey.options))

    def _show_table(self, table: Table | None) -> None:
        self._table = table
        if table:
            self._format.show_sheets(table.grid.sheets)
        else:  # another sheet may do; asked only now, so that no workbook is in memory twice
            self._lister.start(partial(tables.sheet_names, self._source))
        self._format.show_guesses(table)
        self._columns.show_columns(table.columns if table else ())
        self._preview.show_table(table)

    @Slot(float)
    def _show_progress(self, share: float) -> None:
        if share < 1:  # a small table is done in one step, and needs no bar
            self._progress.setValue(round(100 * share))
            self._progress.show()

    @Slot(object)
    def _show_reading(self, reading: Reading) -> None:
        self._conclude(reading, summary(reading), remarks(reading) or [tr("Every row was read.")])

    @Slot(object)
    def _show_no_table(self, refusal: Refusal) -> None:
        self._show_table(None)
        self._show_refusal(refusal)

    @Slot(object)
    def _show_refusal(self, refusal: Refusal) -> None:
        self._conclude(None, tr("The table cannot be used like this"), [explain(refusal)])

    def _conclude(self, reading: Reading | None, headline: str, sentences: list[str]) -> None:
        self.reading = reading
        self._ok.setEnabled(reading is not None)
        self._summary.setText(headline)
        self._remarks.setPlainText("\n".join(sentences))
        self._preview.strike_out(reading.skipped_lines if reading else None)
        self._progress.hide()

"""Asking for a file's name, and other questions about files."""

import re
from pathlib import Path

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from guiapp.words import tr
from guiapp.words.language import preferences

Button = QMessageBox.StandardButton
TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xlsm *.xls *.ods"


def ask(parent: QWidget, question: str, detail: str, answers: dict[Button, str]) -> Button:
    """Ask a modal question. The first answer is the default, and Cancel is always offered."""
    box = QMessageBox(parent, text=question, informativeText=detail, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(tr("Boundary Lab"))
    for answer, text in {**answers, Button.Cancel: tr("Cancel")}.items():
        button = box.addButton(answer)
        button.setText(text)
        button.setIcon(QIcon())
    box.setDefaultButton(next(iter(answers)))
    given = Button(box.exec())
    box.deleteLater()
    return given


def choose_source(parent: QWidget, title: str, kinds: list[str]) -> Path | None:
    kinds = [*kinds, tr("All files") + " (*)"]
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_folder()), ";;".join(kinds))
    return remember_folder(Path(name)) if name else None


def choose_target(parent: QWidget, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
    """Ask where to save. `kinds` describes each suffix; a name typed without one gets the chosen kind's."""
    filters = {f"{text} (*{suffix})": suffix for suffix, text in kinds.items()}
    first = next(iter(kinds))
    offered = _folder() / (re.sub(r'[\\/:*?"<>|]', "_", stem) + first * (len(kinds) == 1))
    name, kind = QFileDialog.getSaveFileName(parent, title, str(offered), ";;".join(filters))
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds:
        path = Path(name + filters.get(kind, first))
        if path.exists() and not _may_overwrite(parent, path):  # the dialog knew only the name as typed
            return None
    return remember_folder(path)


def remember_folder(path: Path) -> Path:
    preferences().setValue("folder", str(path.absolute().parent))
    return path


def _folder() -> Path:
    return Path(str(preferences().value("folder", QDir.homePath())))


def _may_overwrite(parent: QWidget, path: Path) -> bool:
    question = tr("“{name}” already exists. Replace it?", name=path.name)
    answers = {Button.Cancel: tr("Cancel"), Button.Yes: tr("&Replace")}
    return ask(parent, question, tr("What it holds now will be lost."), answers) == Button.Yes

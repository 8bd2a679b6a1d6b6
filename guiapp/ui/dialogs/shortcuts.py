"""The list of keyboard shortcuts."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import column, with_properties
from guiapp.ui.services.commands import Commands
from guiapp.words import tr


def show_shortcuts(parent: QWidget, commands: Commands) -> None:
    def written(*keys: QKeySequence | str) -> str:
        return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)

    listed = [action for action in commands.all() if action.text() and action.shortcuts()]
    rows = [(_title(a), written(*[*filter(_is_common, a.shortcuts())][:2])) for a in listed]
    rows += [
        (tr("Choose the class to draw"), "1 … 9"),
        (tr("Move the pointer on the canvas"), written("Ctrl+Left", "Ctrl+Up") + ", …"),
        (tr("Click at the pointer"), written("Return")),
        (tr("Hold on, to drag"), written("Shift+Return")),
    ]
    cells = [
        f"<td>{html.escape(a)}</td><td style='color: {theme.current().muted}'>{html.escape(b)}</td>"
        for a, b in rows
    ]
    half = (len(cells) + 1) // 2
    lines = (
        f"<tr>{left}<td width=24></td>{right}</tr>"
        for left, right in zip(cells[:half], [*cells[half:], ""], strict=False)
    )
    page = with_properties(QTextBrowser(), accessibleName=tr("Keyboard shortcuts"))
    page.document().setDocumentMargin(16)
    page.setHtml(f"<table width='99%' cellpadding=4>{''.join(lines)}</table>")
    dialog = with_properties(QDialog(parent), windowTitle=tr("Keyboard shortcuts"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(page))
    page.document().setTextWidth(width := theme.current().px(800))
    dialog.resize(QSize(width, round(page.document().size().height()) + 8).boundedTo(parent.size()))
    dialog.show()


def _title(action: QAction) -> str:
    """An action's original text, less its mnemonic, which Chinese gives in brackets."""
    return re.sub(r"\(&.\)|&|…", "", action.property("firstText"))


def _is_common(keys: QKeySequence) -> bool:
    """Whether most keyboards have the key. Qt's standard bindings include F14 and Zoom In."""
    return bool(keys[0].key() <= Qt.Key.Key_F12)  # type: ignore[index]

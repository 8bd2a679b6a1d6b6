"""A lesson's text on screen. Its only markup is **bold** and a blank line between paragraphs."""

import html
import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from guiapp.files.lessons import Text
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import label, with_properties
from guiapp.words.language import current_language

_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_SIGN = re.compile(r" ([=≥≤≈×−]|:=) |(?<=\d) (?=%|cm\b)|(?<=\d,) (?=−?\d)")


def localised(text: Text) -> str:
    """The text in the window's language, or else in whichever it has."""
    return text.get(current_language()) or next(iter(text.values()), "")


def prose(name: str = "", role: str = "") -> QLabel:
    made = with_properties(label(role=role, wrap=True), objectName=name, textFormat=Qt.TextFormat.RichText)
    return with_properties(made, font=theme.font(14), minimumWidth=1)


def set_prose(shown: QLabel, text: str) -> None:
    """Show lesson text in a label. No line breaks at a sign but plus, in coordinates or before a unit."""
    joined = _SIGN.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
    paragraphs = re.split(r"\n\s*\n", _BOLD.sub(r"<b>\1</b>", html.escape(joined)))
    shown.setText(
        "".join(
            f"<p style='margin: {7 if index else 0}px 0 0 0; line-height: 108%'>{paragraph}</p>"
            for index, paragraph in enumerate(paragraphs)
        )
    )
    shown.setAccessibleName(_BOLD.sub(r"\1", text))
    shown.setVisible(bool(text))

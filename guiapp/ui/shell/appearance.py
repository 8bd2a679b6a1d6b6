"""The theme, the language and presentation mode. A change to any of them rebuilds the widgets."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from guiapp.words.language import preferences, set_language


class Appearance(QObject):
    """Holds the three choices, and stores the theme and the language in the preferences."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.theme = str(preferences().value("theme", "system"))
        self.presenting = False
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.changed)

    def set_theme(self, name: str) -> None:
        self.theme = name
        preferences().setValue("theme", name)
        self.changed.emit()

    def set_language(self, code: str) -> None:
        set_language(code)
        preferences().setValue("language", code)
        self.changed.emit()

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self.changed.emit()

"""One of a question's answers, as a button whose text can wrap."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import describe, row
from guiapp.ui.lessons.prose import prose, set_prose
from guiapp.words import tr


class ChoiceButton(QAbstractButton):
    """An answer's button. Its `mark` is "" or "chosen", and after marking "right" or "wrong"."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.mark, style = "", theme.current()
        words = prose()
        words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(layout := row(words))
        layout.setContentsMargins(style.px(32), 5, 8, 5)
        set_prose(words, text)
        describe(self, words.accessibleName(), tr("Choose this answer."))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_mark(self, mark: str) -> None:
        self.mark = mark
        said = {"chosen": tr("Your prediction"), "right": tr("Right"), "wrong": tr("Not this one")}
        self.setAccessibleDescription(said.get(mark, ""))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, painter = theme.current(), QPainter(self)
        colour = {"chosen": style.accent, "right": style.good, "wrong": style.caution}.get(self.mark)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(QColor(colour or (style.accent if self.hasFocus() else style.edge)), 1 + self.hasFocus())
        )
        painter.setBrush(QColor(style.hover if self.underMouse() else style.paper))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        size = style.px(16)
        spot = QRectF(style.px(9), (self.height() - size) / 2, size, size)
        if icon := {"right": "done", "wrong": "close"}.get(self.mark):
            theme.icon(icon, colour).paint(painter, spot.toRect())
        else:
            painter.setPen(QPen(QColor(colour or style.muted), 1.2))
            painter.drawEllipse(spot.center(), size * 0.4, size * 0.4)
            if colour:
                painter.setBrush(QColor(colour))
                painter.drawEllipse(spot.center(), size * 0.2, size * 0.2)
        painter.end()

"""Typeset formulas. ziamath is imported and run off the GUI thread, and each formula is set only once."""

from threading import Lock

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from guiapp.ui.kit import theme
from guiapp.workbench.background import BackgroundJob

_PIXELS = 17
_MARGIN = 4

_drawings: dict[str, bytes] = {}
_typesetting = Lock()  # ziamath's fonts are shared, and read lazily


def typeset(latex: str) -> bytes:
    with _typesetting:
        import ziamath

        ziamath.config.svg2 = False  # QtSvg draws no <symbol>
        _drawings[latex] = ziamath.Latex(latex, size=_PIXELS, color="currentColor").svg().encode()
    return _drawings[latex]


class Formula(QWidget):
    """A LaTeX formula, centred and shrunk to fit. It is for symbols only: no live numbers, and no words."""

    def __init__(self) -> None:
        super().__init__()
        self.latex, self._ready = "", False
        self._drawing = QSvgRenderer(self)
        self._picture = QPixmap()
        self._job = BackgroundJob(self)
        self._job.done.connect(self._load)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.current().px(_PIXELS + 2 * _MARGIN))

    def set(self, latex: str) -> None:
        if latex != self.latex:
            self.latex, self._ready = latex, False
            self._job.cancel()
            if _drawings:  # the first waits to be painted, so that the import cannot hold up the window
                self._request()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._ready:
            QTimer.singleShot(0, self, self._request)
            return
        natural, ratio = self._drawing.viewBoxF().size(), self.devicePixelRatioF()
        size = (natural * ratio * min(theme.current().scale, self.width() / natural.width())).toSize()
        if (self._picture.size(), self._picture.devicePixelRatio()) != (size, ratio):
            self._picture = self._render(size)
            self._picture.setDevicePixelRatio(ratio)
        spare = self.size() - size / ratio
        with QPainter(self) as painter:
            painter.drawPixmap(spare.width() // 2, spare.height() // 2, self._picture)

    def _render(self, size: QSize) -> QPixmap:
        picture = QPixmap(size.expandedTo(QSize(1, 1)))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            self._drawing.render(painter, QRectF(picture.rect()))
        return picture

    @Slot()
    def _request(self) -> None:
        latex = self.latex
        if not self._job.busy:
            self._job.start(lambda: _drawings.get(latex) or typeset(latex), inline=latex in _drawings)

    @Slot(object)
    def _load(self, drawing: bytes) -> None:
        style = theme.current()
        self._drawing.load(drawing.replace(b"currentColor", style.ink.encode()))
        self._picture, self._ready = QPixmap(), True
        self.setFixedHeight(style.px(self._drawing.viewBoxF().height() + 2 * _MARGIN))
        self.update()

"""A class has one marker shape, everywhere."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from guiapp.ui.kit import theme

RING = -1  # in place of a class: the ring around a wrong point

# Corners, the reach of the odd and the even ones, and a turn. Eleven shapes against ten colours
# keep all fifty classes apart.
_POLYGONS = (
    (3, 1.35, 1.35, 0),
    (4, 1.25, 1.25, 45),
    (4, 1.3, 1.3, 0),
    (3, 1.35, 1.35, 180),
    (10, 1.45, 0.65, 0),
    (8, 1.5, 0.55, 45),
    (8, 1.5, 0.55, 0),
    (3, 1.35, 1.35, 90),
    (3, 1.35, 1.35, 270),
    (5, 1.15, 1.15, 0),
)


def marker_path(label: int, radius: float) -> QPainterPath:
    path, shape = QPainterPath(), max(label, 0) % (len(_POLYGONS) + 1)
    if shape == 0:
        path.addEllipse(QPointF(), radius, radius)
        return path
    corners, *reaches, turn = _POLYGONS[shape - 1]
    angles = [math.radians(turn + 360 * k / corners) for k in range(corners)]
    path.addPolygon(
        QPolygonF(
            [QPointF(math.sin(a), -math.cos(a)) * radius * reaches[k % 2] for k, a in enumerate(angles)]
        )
    )
    path.closeSubpath()
    return path


def paint_marker(
    painter: QPainter, at: QPointF, label: int, radius: float, colour: str, hollow: bool
) -> None:
    style = theme.current()
    pen = QPen(
        QColor(colour if hollow else style.paper), (1.5 if hollow and label != RING else 1.1) * style.scale
    )
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if label == RING else QColor(style.paper if hollow else colour))
    painter.drawPath(marker_path(label, radius - 0.6 * hollow).translated(at))


@lru_cache(512)
def sprite(label: int, radius: float, colour: str, hollow: bool, ratio: float, style: theme.Theme) -> QImage:
    """A marker as a cached image. `style` is an argument so that it keys the cache."""
    side = 2 * math.ceil((1.5 * radius + style.scale) * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_marker(painter, QPointF(side, side) / 2 / ratio, label, radius, colour, hollow)
    return image


def class_icon(label: int) -> QIcon:
    style = theme.current()
    image = sprite(label, 7 * style.scale, style.class_colour(label), False, 2, style)
    return QIcon(QPixmap.fromImage(image))

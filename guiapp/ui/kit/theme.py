"""Colours, type, markers and icons, light and dark. Widgets read `current()` when they are built."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from guiapp.files.bundled import RESOURCES

GAP = 8
_TEXT_PIXELS = 13
_DASHES = ((), (4, 2), (1, 2), (5, 2, 1, 2), (10, 2), (1, 4), (5, 2, 1, 2, 1, 2), (2, 1.5), (6, 3))


@dataclass(frozen=True)
class Theme:
    """A colour scheme, and the scale of text, lines and markers."""

    dark: bool
    paper: str
    surface: str
    hover: str
    line: str
    edge: str
    ink: str
    muted: str
    faint: str  # never for text that must be read
    accent: str
    accent_wash: str
    on_accent: str
    caution: str
    caution_wash: str
    good: str
    classes: tuple[str, ...]  # Okabe-Ito first
    series: tuple[str, ...]  # for runners and pins
    scale: float = 1.0

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def class_colour(self, label: int) -> str:
        return self.classes[label % len(self.classes)]

    def stroke(self, index: int) -> tuple[str, tuple[float, ...]]:
        """The colour and dashes of a runner. Pins count back from −1, so that no race recolours them."""
        return self.series[index % len(self.series)], _DASHES[index % len(_DASHES)]


# fmt: off
LIGHT = Theme(
    False, paper="#ffffff", surface="#f5f6f8", hover="#eceef2", line="#e2e5ea", edge="#d0d4dc",
    ink="#1d2230", muted="#5b6372", faint="#9aa1ad", accent="#5145cd", accent_wash="#e7e5fb",
    on_accent="#ffffff", caution="#8f4b00", caution_wash="#fff3df", good="#0b7049",
    classes=("#0072b2", "#dd8f00", "#009e73", "#c8679d", "#d55e00",
             "#3fa7e0", "#8a7d00", "#6a4c9c", "#7b4a2d", "#55606e"),
    series=("#1d2230", "#c2255c", "#087f5b", "#5145cd", "#5b6372",
            "#5c6b00", "#a85400", "#9c36b5", "#0b7285"),
)
DARK = Theme(
    True, paper="#16181e", surface="#1e2129", hover="#2a2e38", line="#2d313b", edge="#3e4350",
    ink="#e8eaf0", muted="#a3aab8", faint="#6b7280", accent="#a59dff", accent_wash="#322f58",
    on_accent="#14122b", caution="#ffc471", caution_wash="#3a2d16", good="#5fd6a2",
    classes=("#56b4e9", "#f0a820", "#21c293", "#de8cba", "#f2762e",
             "#4f83e8", "#f0e442", "#b39ddb", "#c49a78", "#aab4c2"),
    series=("#e8eaf0", "#ff8fb3", "#63e6be", "#a59dff", "#a3aab8",
            "#c0eb75", "#ffb066", "#e599f7", "#66d9e8"),
)
# fmt: on

_current = LIGHT


def current() -> Theme:
    return _current


def presenting_scale(screen: QSize) -> float:
    """The scale for presentation mode: the largest that leaves the canvas room on this screen."""
    return round(max(1.25, min(screen.width() / 1080, screen.height() / 600)), 2)


def apply(choice: str, scale: float) -> None:
    """Style the application. `choice` is "light", "dark" or "system"; `scale` enlarges text and marks."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = choice == "dark" or (choice == "system" and system_dark)
    theme = replace(DARK if dark else LIGHT, scale=scale)
    if theme == _current and application.styleSheet():
        return
    _current = theme
    if not application.styleSheet():
        application.setStyle("Fusion")
        for path in (RESOURCES / "fonts").glob("*.otf"):
            QFontDatabase.addApplicationFont(str(path))
    application.setFont(font())
    application.setPalette(_palette(theme))
    sizes = {"small": theme.px(11), "large": theme.px(17), "row": theme.px(20), "mark": theme.px(14)}
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    icons = (RESOURCES / "icons").as_posix()
    application.setStyleSheet(sheet.substitute(asdict(theme), **sizes, icons=icons, tick=LIGHT.accent))


def font(pixels: float = _TEXT_PIXELS, bold: bool = False) -> QFont:
    face = QFont()
    face.setFamilies(["Inter", "PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC"])
    face.setPixelSize(_current.px(pixels))
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    face.setFeature(QFont.Tag("tnum"), 1)
    face.setFeature(QFont.Tag("calt"), 0)  # or 2x3 in a user's text would turn into 2×3
    return face


def icon(name: str, colour: str | None = None) -> QIcon:
    return _icon(name, colour or _current.ink)


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


@cache
def _icon(name: str, colour: str) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap()
    pixmap.loadFromData(drawing)
    return QIcon(pixmap)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.surface))
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.paper, (role.Base, role.ToolTipBase)),
        (theme.surface, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette

"""The main window. It assembles the parts and does nothing else."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QMenuBar, QSplitter, QWidget

from guiapp.document.document import Document
from guiapp.files.bundled import RESOURCES
from guiapp.ui.cost import CostView
from guiapp.ui.file_menu.files import Files
from guiapp.ui.form.data_choice import DataChoice
from guiapp.ui.form.form import Form, FormState
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import column, scrolling, with_properties
from guiapp.ui.lessons.course import Course
from guiapp.ui.lessons.pointer import Pointer
from guiapp.ui.lessons.side import Side
from guiapp.ui.panels.tabs import Tabs
from guiapp.ui.services.commands import Commands
from guiapp.ui.shell import menus
from guiapp.ui.shell.appearance import Appearance
from guiapp.ui.shell.focus import FocusRules, tab_onwards
from guiapp.ui.shell.stage import Stage
from guiapp.ui.shell.transport import Transport
from guiapp.words import tr
from guiapp.workbench.background import cancel_jobs
from guiapp.workbench.workbench import Workbench

_USUAL_SIZE = QSize(1280, 720)
_FRAME_SIZE = QSize(16, 48)  # room for the title bar and borders, which are unknown until it is shown


class Window(QMainWindow):
    """The main window. What `__init__` makes lasts; `_build` remakes the rest when the appearance changes."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.workbench = Workbench(document, self)
        self.appearance = Appearance(self)
        self.form_state = FormState(self)
        self.files = Files(self.workbench, lambda: self.stage.picture, self.appearance.changed, self)
        self.course = Course(self.workbench, self.files, self.form_state, self)
        self.course.entered.connect(self._focus_canvas)
        Pointer(self.course, self._find_control, self)
        self._data = DataChoice(self.workbench, self.files.may_replace_points, self)
        self.appearance.changed.connect(self._build, Qt.ConnectionType.QueuedConnection)
        FocusRules(self).fields.left.connect(self._focus_canvas)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
        self._full_screen = False
        self.resize(_USUAL_SIZE)
        self._build()

    def show_on_screen(self) -> None:
        """Two thirds of a large screen, and all that the taskbar leaves of a small one."""
        room = self.screen().availableSize()
        wanted = (room * 2 / 3).expandedTo(_USUAL_SIZE)
        self.resize(size := wanted.boundedTo(room - _FRAME_SIZE))
        if size == wanted:
            self.show()
        else:
            self.showMaximized()

    @Slot()
    def _build(self) -> None:
        workbench, presenting = self.workbench, self.appearance.presenting
        self.workbench.end_gesture()
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        theme.apply(
            self.appearance.theme, theme.presenting_scale(self.screen().size()) if presenting else 1.0
        )
        central = QWidget()
        self.commands = commands = Commands(workbench, central, self.files.may_undo)
        commands.add(
            "present", tr("Present"), lambda: self.appearance.set_presenting(not presenting), keys=["F5"]
        )
        commands.add("leave", tr("Deselect, or stop presenting"), self._escape, keys=["Esc"])
        self.files.add_commands(commands)
        self.stage = Stage(workbench, commands, presenting)
        self.form = Form(workbench, commands, self._data, self.form_state, presenting)
        self.tabs = Tabs(workbench)
        central.setLayout(
            column(self._columns(presenting), Transport(workbench, commands, presenting), gap=0)
        )
        self.setCentralWidget(central)
        self._build_menus()
        self.menuBar().setVisible(not presenting)
        if presenting != self._full_screen:
            full, self._full_screen = Qt.WindowState.WindowFullScreen, presenting
            self.setWindowState(self.windowState() | full if presenting else self.windowState() & ~full)
        self._focus_canvas()

    def _build_menus(self) -> None:
        bar, commands = QMenuBar(), self.commands
        self.setMenuBar(bar)
        self.files.fill_menu(menus.add_menu(bar, tr("&File"), commands))
        menus.add_edit_menu(bar, commands, self.stage.classes)
        view = menus.add_view_menu(bar, commands, self.stage, self.tabs)
        menus.add_appearance_items(view, commands, self.workbench, self.appearance)
        menus.add_train_menu(bar, commands)
        self.course.fill_menu(menus.add_menu(bar, tr("&Lessons"), commands), commands)
        menus.add_help_menu(bar, commands, self.workbench.notices)

    def _columns(self, presenting: bool) -> QSplitter:
        px, kept = theme.current().px, self.workbench.view["kept"]
        insights = with_properties(
            QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False),
            objectName="insights",
        )
        insights.addWidget(CostView(self.workbench, self.commands))
        insights.addWidget(self.tabs)
        insights.setSizes([2100, 4200])
        insights.setMinimumWidth(px(360))
        self.tabs.setVisible(not presenting or "panel" in kept)
        side = Side(self.course, scrolling(self.form), wanted=not presenting or bool(set(kept) - {"panel"}))
        columns = QSplitter(handleWidth=1, childrenCollapsible=False)
        for index, (widget, stretch) in enumerate(
            ((side, 0), (self.stage, 3), (insights, int(not presenting)))
        ):
            columns.addWidget(widget)
            columns.setStretchFactor(index, stretch)
        columns.setSizes([1, 900 - px(232) * (not side.isHidden()), 1 if presenting else 380])
        return columns

    def _find_control(self, name: str) -> QWidget | None:
        return self.stage.picture if name == "canvas" else self.form.control(name)

    def _escape(self) -> None:
        self.stage.canvas.released()
        self.workbench.point_at(selection=self.workbench.selection[:0])
        self.appearance.set_presenting(False)

    @Slot()
    def _focus_canvas(self) -> None:
        self.stage.canvas.setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return tab_onwards(self.centralWidget() or self, forwards, fallback=self.stage.canvas)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_close():
            event.ignore()
            return
        cancel_jobs()
        self.workbench.close()

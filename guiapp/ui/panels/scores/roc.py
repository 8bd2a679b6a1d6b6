"""What every threshold would do, with a dot for the one in use."""

from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.metrics import Report
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.words import tr

_TEST_DASHES = (2, 2)
_MOST_BOLD = 4  # curves


class RocPlot(SmallPlot):
    def __init__(self) -> None:
        super().__init__(tr("ROC curve"), "roc", tr("false positive rate"), tr("true positive rate"))
        self.reports: Sequence[Report] = ()
        self._test = False
        for side in "left", "bottom":
            self.getAxis(side).setTicks([[(0, "0"), (0.5, "0.5"), (1, "1")]])
        self.set_window((-0.05, 1.05, -0.05, 1.05))

    def present(self, reports: Sequence[Report], test: bool, by_lead: bool) -> None:
        """`by_lead` says that the classes are ranked by their lead over the others, which is no h."""
        self.reports, self._test = reports, test
        self.heading.setToolTip(
            tr("What every threshold would do for each class's lead over the rest; the markers are at 0.")
            if by_lead
            else tr("What every threshold would do for each class against the rest; the markers are at 0.5.")
            if len(reports[test].confusion) > 2
            else tr("What every threshold would do; the dot is what the model does now.")
        )
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        style = painter.style
        painter.line([(0, 0), (1, 1)], style.edge, 1, (3, 3))
        if not self.reports:
            return
        shown = self.reports[self._test]
        if len(shown.confusion) > 2:
            few = len(shown.rocs) <= _MOST_BOLD
            for roc in shown.rocs:
                painter.line(roc.curve, style.class_colour(roc.label), 1.5 if few else 1)
            for roc in shown.rocs:
                painter.markers(np.array([roc.point]), roc.label, 4, hollow=self._test)
            rows = tr("test") if self._test else tr("training")
            painter.text(painter.area.bottomRight(), rows, style.muted, (1, 1.3))
            return
        styles = (style.accent, ()), (style.caution, _TEST_DASHES)
        for test, (report, (colour, dashes)) in enumerate(zip(self.reports, styles, strict=False)):
            for roc in report.rocs:
                if report is shown:
                    painter.fill(np.vstack([roc.curve, (1, 0)]), theme.tint(colour, 0.08))
                painter.line(roc.curve, colour, 1.8, dashes)
                painter.dot(roc.point, colour, 4.5 - test, hollow=bool(test))
        if len(self.reports) > 1:
            box = painter.text(painter.area.bottomRight(), tr("test"), style.caution, (1, 1.3))
            painter.text(box.topRight(), tr("training"), style.accent, (1, 0.8))

"""What every threshold would do, with a dot for the one in use."""

from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.metrics import Report
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.plotting.painter import Ink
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

    def present(self, reports: Sequence[Report], test: bool) -> None:
        self.reports, self._test = reports, test
        self.heading.setToolTip(
            tr("What every threshold would do for each class against the rest; the markers are at 0.5.")
            if len(reports[test].confusion) > 2
            else tr("What every threshold would do; the dot is what the model does now.")
        )
        self.redraw()

    def draw(self, ink: Ink) -> None:
        look = ink.look
        ink.line([(0, 0), (1, 1)], look.edge, 1, (3, 3))
        if not self.reports:
            return
        shown = self.reports[self._test]
        if len(shown.confusion) > 2:
            few = len(shown.rocs) <= _MOST_BOLD
            for roc in shown.rocs:
                ink.line(roc.curve, look.class_colour(roc.label), 1.5 if few else 1)
            for roc in shown.rocs:
                ink.markers(np.array([roc.point]), roc.label, 4, hollow=self._test)
            rows = tr("test") if self._test else tr("training")
            ink.text(ink.area.bottomRight(), rows, look.muted, (1, 1.3))
            return
        styles = (look.accent, ()), (look.caution, _TEST_DASHES)
        for test, (report, (colour, dashes)) in enumerate(zip(self.reports, styles, strict=False)):
            for roc in report.rocs:
                if report is shown:
                    ink.fill(np.vstack([roc.curve, (1, 0)]), theme.tint(colour, 0.08))
                ink.line(roc.curve, colour, 1.8, dashes)
                ink.dot(roc.point, colour, 4.5 - test, hollow=bool(test))
        if len(self.reports) > 1:
            box = ink.text(ink.area.bottomRight(), tr("test"), look.caution, (1, 1.3))
            ink.text(box.topRight(), tr("training"), look.accent, (1, 0.8))

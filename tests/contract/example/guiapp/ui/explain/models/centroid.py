"""Nearest centroid, explained: its centres in a table and on the canvas."""

import numpy as np

from guiapp.core.models.centroid import Centroid
from guiapp.ui.explain.base import ModelContext, ModelExplainer
from guiapp.ui.explain.texts import LinkText, LossText, mistakes, sign
from guiapp.ui.kit.page import Blocks
from guiapp.ui.kit.table import Table, figure
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.words.numbers import subscript
from guiapp.workbench.frame import Frame

_MOST_FEATURES = 4  # in the table


class CentroidExplainer(ModelExplainer):
    name = Centroid.name
    model: Centroid

    def hypothesis_latex(self) -> str:
        return rf"\hat{{y}} = \mathrm{{arg\,min}}_k \; \|x - \mu_k\|_{self.model.norm}"

    def link(self) -> LinkText:
        return sign(self.model.is_joint)

    def loss(self) -> LossText:
        return mistakes(self.model.is_joint)

    def model_page(self, context: ModelContext) -> Blocks:
        centres = context.frame.runners[0].params["centres"][0, :, :_MOST_FEATURES]
        names = class_names(context.frame.experiment.data)
        rows = [(name, *map(figure, centre)) for name, centre in zip(names, centres, strict=True)]
        head = tr("centre of"), *(f"x{subscript(j + 1)}" for j in range(centres.shape[1]))
        tip = tr("A point gets the class whose centre is nearest.")
        return {"hypothesis": self.hypothesis(), "centres": Table(tr("Centres"), tip, rows, head)}

    def draw_marks(self, painter: PlotPainter, frame: Frame, radius: float) -> None:
        """Each centre, as a large hollow marker of its class."""
        scaling, plane = self.model.features.scaling, frame.projected.plane
        spread = np.nan_to_num(scaling.spread, posinf=0)  # a constant feature's is infinite
        places = plane.project(scaling.mean + spread * frame.runners[0].params["centres"][0])
        if plane.is_line:  # each class is drawn at a height of its own
            labels = np.arange(len(places))
            places[:, 1] = labels if self.model.outputs > 1 else labels == self.model.positive
        for label, place in enumerate(places):
            painter.markers(place[None], label, radius + 3, hollow=True)

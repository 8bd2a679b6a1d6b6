"""Adds the example to a copy of the project: the files beside this one, and these lines in four others."""

import shutil
from pathlib import Path

# For each file, texts that it holds once, each with what goes in just before it.
ADDITIONS = {
    "guiapp/core/models/__init__.py": {
        "from guiapp.core.models.least_squares": "from guiapp.core.models.centroid import Centroid\n",
        ")\nSURFACES:": ", Centroid",
    },
    "guiapp/core/methods/__init__.py": {
        "from guiapp.core.methods.conjugate": "from guiapp.core.methods.class_means import ClassMeans\n",
        "    Solve,\n": "    ClassMeans,\n",
    },
    "guiapp/ui/explain/__init__.py": {
        "from guiapp.ui.explain.methods.conjugate": (
            "from guiapp.ui.explain.methods.class_means import ClassMeansExplainer\n"
        ),
        "from guiapp.ui.explain.models.least_squares": (
            "from guiapp.ui.explain.models.centroid import CentroidExplainer\n"
        ),
        "    BowlExplainer,\n": "    CentroidExplainer,\n",
        "    SolveExplainer,\n": "    ClassMeansExplainer,\n",
    },
    "guiapp/words/names.py": {
        '        "bowl": Name(': (
            '        "centroid": Name(tr("Nearest centroid"), tr("The nearest class centre wins.")),\n'
        ),
        '        "solve": Name(': (
            '        "class-means": Name(tr("Class means"), tr("Puts each centre at its class mean.")),\n'
        ),
        '        "layers": Name(': (
            '        "distance": Name(tr("Distance"), tr("In a straight line, or along the axes.")),\n'
        ),
        '        "tanh": ': '        "euclidean": tr("Euclidean"),\n        "manhattan": tr("Manhattan"),\n',
    },
}


def install(project):
    for folder in "guiapp", "resources", "tests":
        shutil.copytree(Path(__file__).with_name(folder), project / folder, dirs_exist_ok=True)
    for name, additions in ADDITIONS.items():
        text = (project / name).read_text("utf-8")
        for anchor, addition in additions.items():
            assert text.count(anchor) == 1, f"{name} no longer holds {anchor!r} exactly once"
            text = text.replace(anchor, addition + anchor)
        (project / name).write_text(text, "utf-8")

"""The built-in data sets' names. A user's own names are never translated."""

from guiapp.core.data.dataset import Dataset
from guiapp.words.language import tr
from guiapp.words.names import Name


def builtins() -> dict[str, Name]:
    return {
        "images": Name(tr("Image sizes"), tr("Wide or tall? A line through the origin can tell.")),
        "tumours": Name(tr("Tumour sizes"), tr("One feature, and a threshold to find.")),
        "tumours_far": Name(tr("Tumours, one far case"), tr("One very large tumour misleads least squares.")),
        "exams": Name(tr("Exam scores"), tr("Two scores, and who was admitted.")),
        "chips": Name(tr("Chip tests"), tr("Only a curved boundary fits, and λ decides how curved.")),
        "blobs": Name(tr("Blobs"), tr("Two overlapping clouds.")),
        "xor": Name(tr("XOR"), tr("The simplest pattern that no line separates.")),
        "circles": Name(tr("Circles"), tr("One class surrounds the other.")),
        "moons": Name(tr("Moons"), tr("Two interlocking arcs.")),
        "spirals": Name(tr("Spirals"), tr("A hard test for a network.")),
        "three": Name(tr("Three classes"), tr("One classifier for each class, against all the rest.")),
        "four": Name(tr("Four classes"), tr("Four clouds, for one-vs-all or softmax.")),
        "iris": Name(tr("Iris"), tr("Three species of flower, by four measurements.")),
        "penguins": Name(tr("Palmer penguins"), tr("Three species of penguin, by four measurements.")),
        "breast_cancer": Name(tr("Breast cancer"), tr("Wisconsin biopsies, by thirty measurements.")),
        "digits": Name(tr("Digits"), tr("Handwritten digits of 8 × 8 pixels.")),
        "blank": Name(tr("Blank canvas"), tr("Draw your own points.")),
    }


def data_name(data: Dataset) -> str:
    known = builtins().get(data.source.key) if data.source else None
    return known.text if known else data.name or tr("Pasted table")


def feature_names(data: Dataset) -> tuple[str, ...]:
    return _translated(data, data.features)


def class_names(data: Dataset) -> tuple[str, ...]:
    return _translated(data, data.classes)


def label_name(data: Dataset) -> str:
    return _translated(data, (data.label,))[0]


def _translated(data: Dataset, names: tuple[str, ...]) -> tuple[str, ...]:
    if data.source is None:
        return names
    known = {
        "width (px)": tr("width (px)"),
        "height (px)": tr("height (px)"),
        "shape": tr("shape"),
        "wide": tr("wide"),
        "tall": tr("tall"),
        "tumour size (cm)": tr("tumour size (cm)"),
        "diagnosis": tr("diagnosis"),
        "benign": tr("benign"),
        "malignant": tr("malignant"),
        "exam 1 score": tr("exam 1 score"),
        "exam 2 score": tr("exam 2 score"),
        "decision": tr("decision"),
        "admitted": tr("admitted"),
        "rejected": tr("rejected"),
        "test 1": tr("test 1"),
        "test 2": tr("test 2"),
        "result": tr("result"),
        "passed": tr("passed"),
        "failed": tr("failed"),
        "species": tr("species"),
        "setosa": tr("setosa"),
        "versicolor": tr("versicolor"),
        "virginica": tr("virginica"),
        "Adelie": tr("Adelie"),
        "Chinstrap": tr("Chinstrap"),
        "Gentoo": tr("Gentoo"),
        "digit": tr("digit"),
        "sepal length (cm)": tr("sepal length (cm)"),
        "sepal width (cm)": tr("sepal width (cm)"),
        "petal length (cm)": tr("petal length (cm)"),
        "petal width (cm)": tr("petal width (cm)"),
        "bill length (mm)": tr("bill length (mm)"),
        "bill depth (mm)": tr("bill depth (mm)"),
        "flipper length (mm)": tr("flipper length (mm)"),
        "body mass (g)": tr("body mass (g)"),
    }
    return tuple(known.get(name, name) for name in names)

"""Comparing documents, and altering a copy of a `.blab` file."""

import json
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

from guiapp.core.data.dataset import Dataset
from guiapp.core.refusal import Refusal
from guiapp.files.blab import open_document
from guiapp.words import explain

VERSION_1 = Path(__file__).with_name("version1.blab")


def assert_same_data(ours, theirs):
    for field in fields(Dataset):
        np.testing.assert_equal(getattr(ours, field.name), getattr(theirs, field.name))


def assert_same(ours, theirs):
    def experiments(document):
        legs = document.transcript.legs if document.transcript else ()
        return [document.experiment, *(item.experiment for item in (*legs, *document.pins))]

    def sharing(document):
        datasets = [experiment.data for experiment in experiments(document)]
        return [datasets.index(data) for data in datasets]

    def fitted(pin):
        return pin.fit and (vars(pin.fit.model.features.scaling), pin.fit.params, pin.fit.threshold)

    def numbers(document):
        pins = [(fitted(p), p.params, p.curve, p.cost, p.accuracies) for p in document.pins]
        if not (transcript := document.transcript):
            return pins
        moments = [
            (m.tick, [tuple(part._replace(gradient=None, detail=None)) for part in m.parts])
            for m in transcript.moments
        ]
        return pins, transcript.position, moments, [(leg.starts, leg.curves) for leg in transcript.legs]

    for a, b in zip(experiments(ours), experiments(theirs), strict=True):
        assert a.chosen == b.chosen
        assert_same_data(a.data, b.data)
    assert (sharing(ours), ours.view) == (sharing(theirs), theirs.view)
    np.testing.assert_equal(numbers(ours), numbers(theirs))


def without_run(document):
    return replace(document, transcript=None)


def refusal_of(path):
    with pytest.raises(Refusal) as raised:
        open_document(path)
    assert path.name in explain(raised.value)
    return raised.value.code


def rewritten(path, change, source=VERSION_1):
    """A copy of the source, after `change` has had its way with the manifest and the arrays."""
    with np.load(source) as archive:
        manifest = json.loads(archive["experiment.json"])
        arrays = {f"{name}.npy": archive[name] for name in archive if name.startswith("arrays/")}
    change(manifest, arrays)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("experiment.json", json.dumps(manifest))
        for name, array in arrays.items():
            with archive.open(name, "w") as stream:
                np.save(stream, array)
    return path

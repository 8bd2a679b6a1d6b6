"""Running exported scripts, and comparing what they print with the app's own numbers."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.methods.fixed_rate import FixedRate
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.training.leg import Leg

OCTAVE = shutil.which("octave-cli") or shutil.which("octave")

RUN_IN_PYTHON = """
import json, runpy, sys
for path, names in json.load(sys.stdin).items():
    variables = runpy.run_path(path)
    for name in names:
        print("exactly", name, json.dumps(variables[name].ravel().tolist()))
    print("====")
"""
SHOW_IN_OCTAVE = "printf('exactly {0} [%s]\\n', sprintf('%.17g,', {0})(1:end-1));"


def run_scripts(language, scripts):
    """What each printed, and then all the digits of the variables that are listed under its path.

    One interpreter runs them all, away from their folder.
    """
    if language == "numpy":
        command = [sys.executable, "-I", "-W", "error", "-c", RUN_IN_PYTHON]
        given = json.dumps({str(path): list(names) for path, names in scripts.items()})
    elif OCTAVE:
        command = [OCTAVE, "--norc", "--quiet", "--no-history", "--no-window-system"]
        given = "".join(
            f"clear all; source('{path}'); {' '.join(map(SHOW_IN_OCTAVE.format, names))} disp('====');\n"
            for path, names in scripts.items()
        )
    else:
        pytest.skip("Octave is not installed")
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", timeout=120)
    outputs = done.stdout.split("====")[:-1]
    assert done.returncode == 0 and "warning" not in done.stderr and len(outputs) == len(scripts), done.stderr
    return outputs


def exact(output, name):
    """Flattened: numpy's by rows and Octave's by columns, so Octave's must be the transpose."""
    return json.loads(re.search(f"exactly {name} (.*)", output)[1])


def printed(output, name):
    return float(re.search(rf"^{name} = (\S+)", output, re.MULTILINE)[1])


def assert_agrees(output, experiment, ticks):
    """A script repeats each step, unless it hands J to another library's search."""
    run = Leg(experiment).runs[0]
    moment = run.seek(ticks)
    searches = issubclass(experiment.method, Optimizer) and not issubclass(experiment.method, FixedRate)
    tolerance = 2e-5 if searches else 1e-9
    for name, array in moment.params.items():
        np.testing.assert_allclose(exact(output, name), array.ravel(), rtol=tolerance, atol=tolerance)
    assert printed(output, "J") == pytest.approx(np.mean(run.costs(moment)), rel=1e-8, abs=1e-12)
    if not experiment.is_surface:
        verdict = predict_rows(run.fit(moment), experiment.data, run.problem.design.is_test)
        assert printed(output, "accuracy") == pytest.approx(100 * verdict.accuracy(), abs=0.006)
        if experiment["test_share"]:
            assert printed(output, "test accuracy") == pytest.approx(100 * verdict.accuracy(True), abs=0.006)

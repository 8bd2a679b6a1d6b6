"""The worked example in example/, which has no θ, keeps the contract once it is added to the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.contract import test_contract
from tests.contract.example.install import install

ROOT = Path(__file__).resolve().parents[2]
MODEL, METHOD = "centroid", "class-means"


def test_a_new_model_needs_only_its_own_files_and_its_lines_in_the_registries(tmp_path):
    project, unwanted = tmp_path / "project", shutil.ignore_patterns("__pycache__", "test_example.py")
    for folder in "guiapp", "resources", "data", "tests":
        shutil.copytree(ROOT / folder, project / folder, ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", project)
    install(project)
    chosen = ["tests/contract", "-k", f"{MODEL} or {METHOD} or test_one_home"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-rpf", f"--basetemp={tmp_path / 'tmp'}", *chosen],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project), "PYTHONUTF8": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    passed = set(re.findall(r"^PASSED \S+::(\w+)", done.stdout, re.MULTILINE))
    for_any_model = {name for name in vars(test_contract) if re.match("test_(?!.*(gradient|newton))", name)}
    assert passed >= for_any_model | {
        "test_a_models_formulas_are_true",
        "test_an_optimisers_formulas_reproduce_its_run",
        "test_no_other_file_names_a_model_or_a_method",
    }
